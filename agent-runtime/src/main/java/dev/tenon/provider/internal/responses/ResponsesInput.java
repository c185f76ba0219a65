package dev.tenon.provider.internal.responses;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonGenerator;
import dev.tenon.internal.json.Json;
import dev.tenon.model.Message;
import dev.tenon.model.Part;
import dev.tenon.provider.internal.PastCalls;
import dev.tenon.provider.internal.Piece;
import dev.tenon.provider.internal.RequestMedia;
import dev.tenon.tool.ToolCall;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Set;
import java.util.UUID;

/** Writes one request's conversation as input items. */
final class ResponsesInput {
    private static final int LONGEST_ID = 64;

    private final JsonGenerator out;
    private final String source;
    private final RequestMedia media;
    private final ResponsesContent content;
    // Compatible servers feed chat templates, which want results right after their calls and roles that alternate.
    private final List<Piece> userPieces = new ArrayList<>();

    ResponsesInput(JsonGenerator out, String source, RequestMedia media) {
        this.out = out;
        this.source = source;
        this.media = media;
        this.content = new ResponsesContent(out, media);
    }

    void write(List<Message> messages) throws IOException {
        out.writeStartArray();
        for (Message message : messages) {
            if (message.role() == Message.Role.ASSISTANT) {
                writeAssistant(message);
                continue;
            }
            for (Part part : message.parts()) {
                if (part instanceof Part.Result result) {
                    writeResult(result);
                }
            }
            userPieces.addAll(media.userPieces(message));
        }
        flushUser();
        out.writeEndArray();
    }

    private void flushUser() throws IOException {
        if (!userPieces.isEmpty()) {
            writeMessage("user", userPieces);
            userPieces.clear();
        }
    }

    private void writeAssistant(Message message) throws IOException {
        String text = message.text();
        List<ToolCall> calls = message.calls();

        List<Json> items = message.original()
                .filter(original -> original.source().equals(source))
                .map(original -> Json.parse(original.data()).values())
                .orElse(List.of());
        boolean replays = standFor(items, text, calls.size());
        boolean comments = replays && items.stream().anyMatch(Items::isCommentary);
        if (text.isEmpty() && calls.isEmpty() && !comments) {
            return;
        }
        flushUser();
        if (replays) {
            replay(items, calls.iterator());
            return;
        }
        if (!text.isEmpty()) {
            writeMessage("assistant", List.of(Piece.of(text)));
        }
        for (ToolCall call : calls) {
            writeCall(call, Json.ABSENT, false);
        }
    }

    // A message may have been edited since it came, and then its parts are what counts.
    private static boolean standFor(List<Json> items, String text, int calls) {
        return items.stream().filter(item -> Items.is(item, "function_call")).count() == calls
                && (Items.answer(items).equals(text) || Items.allText(items).equals(text));
    }

    private void replay(List<Json> items, Iterator<ToolCall> calls) throws IOException {
        int end = items.size();
        while (Items.is(items.get(end - 1), "reasoning")) {
            end--; // Reasoning is refused without the item that it led to.
        }
        // An item's id ties it to the reasoning before it, so once that is left out, ids must be too.
        boolean withIds = true;
        for (Json item : items.subList(0, end)) {
            if (Items.is(item, "function_call")) {
                writeCall(calls.next(), item, withIds);
            } else if (Items.is(item, "reasoning") && !Items.isSelfContained(item)) {
                withIds = false;
            } else {
                out.writeStartObject();
                copy(item, withIds || Items.is(item, "reasoning") ? Set.of() : Set.of("id"));
                out.writeEndObject();
            }
        }
    }

    // Output may hold nulls where input takes none.
    private void copy(Json item, Set<String> except) throws IOException {
        for (String name : item.names()) {
            if (!except.contains(name) && item.get(name).hasValue()) {
                out.writeFieldName(name);
                item.get(name).writeTo(out);
            }
        }
    }

    private void writeCall(ToolCall call, Json item, boolean withId) throws IOException {
        out.writeStartObject();
        out.writeStringField("type", "function_call");
        if (withId && item.get("id").hasValue()) {
            out.writeStringField("id", item.get("id").text());
        }
        out.writeStringField("call_id", callId(call.id()));
        out.writeStringField("name", PastCalls.name(call.name()));
        out.writeStringField("arguments", PastCalls.arguments(call.arguments()));
        copy(item, Set.of("type", "id", "call_id", "name", "arguments", "status"));
        out.writeEndObject();
    }

    private void writeResult(Part.Result result) throws IOException {
        out.writeStartObject();
        out.writeStringField("type", "function_call_output");
        out.writeStringField("call_id", callId(result.callId()));
        content.write("output", media.pieces(result));
        out.writeEndObject();
    }

    private void writeMessage(String role, List<Piece> pieces) throws IOException {
        out.writeStartObject();
        out.writeStringField("type", "message"); // Optional for OpenAI, but not for llama.cpp.
        out.writeStringField("role", role);
        content.write("content", pieces);
        out.writeEndObject();
    }

    private static String callId(String id) {
        return id.isEmpty() || id.length() > LONGEST_ID ? "call_" + UUID.nameUUIDFromBytes(id.getBytes(UTF_8)) : id;
    }
}
