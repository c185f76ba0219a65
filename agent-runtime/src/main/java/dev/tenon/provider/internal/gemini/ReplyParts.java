package dev.tenon.provider.internal.gemini;

import static java.util.stream.Collectors.joining;

import dev.tenon.internal.json.Json;
import dev.tenon.model.Message;
import dev.tenon.model.Part;
import dev.tenon.provider.internal.CallIds;
import dev.tenon.provider.internal.RepeatedCalls;
import dev.tenon.tool.ToolCall;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;

/** Gathers a reply's parts. A stream's pieces of text are joined, but never with a part that carries a signature. */
final class ReplyParts {
    private List<Json> parts = new ArrayList<>();
    private final StringBuilder pieces = new StringBuilder();
    private boolean piecesAreThought;

    void add(Json part) {
        boolean plain = part.names().stream()
                .allMatch(name -> name.equals("text")
                        || name.equals("thought")
                        || !part.get(name).hasValue());
        if (!plain || ModelTurn.isThought(part) != piecesAreThought) {
            joinPieces();
        }
        if (plain) {
            piecesAreThought = ModelTurn.isThought(part);
            pieces.append(part.get("text").text());
        } else {
            parts.add(part);
        }
    }

    private void joinPieces() {
        if (!pieces.isEmpty()) {
            parts.add(Json.parse(Json.write(out -> {
                out.writeStartObject();
                out.writeStringField("text", pieces.toString());
                if (piecesAreThought) {
                    out.writeBooleanField("thought", true);
                }
                out.writeEndObject();
            })));
            pieces.setLength(0);
        }
    }

    void dropRepeatedCalls() {
        parts = RepeatedCalls.dropFrom(parts, part -> {
            Json call = part.get(ModelTurn.CALL);
            return new RepeatedCalls.Sent(
                    call.get("id").text(),
                    call.get("name").text(),
                    call.get("args").text());
        });
    }

    Message message(String source) {
        joinPieces();
        Iterator<ToolCall> calls = calls().iterator();
        List<Part> content = new ArrayList<>();
        for (Json part : parts) {
            String text = part.get("text").text();
            if (part.get(ModelTurn.CALL).isObject()) {
                content.add(Part.call(calls.next()));
            } else if (!text.isEmpty()) {
                content.add(ModelTurn.isThought(part) ? Part.thought(text) : Part.text(text));
            }
        }
        Message message = Message.of(Message.Role.ASSISTANT, content);
        boolean onlyText = parts.stream().allMatch(part -> part.names().equals(List.of("text")));
        return onlyText
                ? message
                : message.withOriginal(
                        source, parts.stream().map(Json::toString).collect(joining(",", "[", "]")));
    }

    private List<ToolCall> calls() {
        List<ToolCall> calls = new ArrayList<>();
        for (Json part : parts) {
            Json call = part.get(ModelTurn.CALL);
            if (call.isObject()) {
                String arguments = call.get("args").text();
                calls.add(ToolCall.of(
                        call.get("id").text(), call.get("name").text(), arguments.isEmpty() ? "{}" : arguments));
            }
        }
        return CallIds.unique(calls);
    }
}
