package dev.tenon.provider.internal.chat;

import com.fasterxml.jackson.core.JsonGenerator;
import dev.tenon.internal.json.Json;
import dev.tenon.model.Message;
import dev.tenon.model.ModelRequest;
import dev.tenon.model.Part;
import dev.tenon.provider.internal.MovedMedia;
import dev.tenon.provider.internal.PastCalls;
import dev.tenon.provider.internal.Piece;
import dev.tenon.provider.internal.RequestMedia;
import dev.tenon.tool.ToolCall;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/** Writes one request's conversation, in a shape that strict servers and chat templates also take. */
final class ChatMessages {
    private final JsonGenerator out;
    private final Dialect dialect;
    private final String source;
    private final ModelRequest request;
    private final RequestMedia media;
    private final MovedMedia moved = new MovedMedia();
    // Many chat templates insist that roles alternate, so neighbouring user messages go as one.
    private final List<Piece> userPieces = new ArrayList<>();
    private boolean afterResult;

    ChatMessages(JsonGenerator out, Dialect dialect, String source, ModelRequest request, RequestMedia media) {
        this.out = out;
        this.dialect = dialect;
        this.source = source;
        this.request = request;
        this.media = media;
    }

    void write() throws IOException {
        out.writeStartArray();
        if (!request.instructions().isEmpty()) {
            writeText("system", request.instructions());
        }
        for (Message message : request.messages()) {
            if (message.role() == Message.Role.ASSISTANT) {
                writeAssistant(message);
            } else {
                writeInput(message);
            }
        }
        flushUser();
        out.writeEndArray();
    }

    private void writeInput(Message message) throws IOException {
        for (Part part : message.parts()) {
            if (part instanceof Part.Result result) {
                writeResult(result);
            }
        }
        userPieces.addAll(media.userPieces(message));
    }

    // Results must follow their calls directly, so anything that the user said meanwhile waits.
    private void writeResult(Part.Result result) throws IOException {
        out.writeStartObject();
        out.writeStringField("role", "tool");
        String id = dialect.callId(result.callId());
        out.writeStringField("tool_call_id", id);
        out.writeStringField("content", moved.take(result.toolName(), id, media.pieces(result)));
        out.writeEndObject();
        afterResult = true;
    }

    private void flushUser() throws IOException {
        moved.moveBefore(userPieces);
        if (!userPieces.isEmpty()) {
            if (afterResult && dialect == Dialect.MISTRAL) {
                writeText("assistant", "OK"); // Mistral refuses a user's message right after a tool's.
            }
            out.writeStartObject();
            out.writeStringField("role", "user");
            out.writeFieldName("content");
            new ChatContent(out, dialect, media).write(userPieces);
            out.writeEndObject();
            userPieces.clear();
        }
        afterResult = false;
    }

    private void writeText(String role, String text) throws IOException {
        out.writeStartObject();
        out.writeStringField("role", role);
        out.writeStringField("content", text);
        out.writeEndObject();
    }

    private void writeAssistant(Message message) throws IOException {
        String text = message.text();
        List<ToolCall> calls = message.calls();
        if (text.isEmpty() && calls.isEmpty()) {
            return; // Several servers refuse an empty turn, and it tells the model nothing.
        }
        flushUser();
        Message.Original original = message.original().orElse(null);
        Json kept = original != null && original.source().equals(source) ? Json.parse(original.data()) : Json.ABSENT;
        out.writeStartObject();
        out.writeStringField("role", "assistant");
        writeContent(text, kept.get(ChatReasoning.THINKING));
        writeReasoning(kept.get(ChatReasoning.FIELDS));
        if (!calls.isEmpty()) {
            List<Json> extras = kept.get(ChatReasoning.CALLS).values();
            out.writeArrayFieldStart("tool_calls");
            for (int i = 0; i < calls.size(); i++) {
                writeCall(calls.get(i), i < extras.size() ? extras.get(i) : Json.ABSENT);
            }
            out.writeEndArray();
        }
        out.writeEndObject();
    }

    private void writeContent(String text, Json thinking) throws IOException {
        if (!thinking.isArray()) {
            out.writeStringField("content", text.isEmpty() ? null : text);
            return;
        }
        out.writeArrayFieldStart("content");
        for (Json part : thinking.values()) {
            part.writeTo(out);
        }
        if (!text.isEmpty()) {
            out.writeStartObject();
            out.writeStringField("type", "text");
            out.writeStringField("text", text);
            out.writeEndObject();
        }
        out.writeEndArray();
    }

    private void writeReasoning(Json fields) throws IOException {
        for (String name : fields.names()) {
            // Groq's recorded requests never hold the reasoning that it sent.
            if (dialect != Dialect.GROQ) {
                out.writeFieldName(name);
                fields.get(name).writeTo(out);
            }
        }
        if (dialect == Dialect.DEEPSEEK
                && !request.tools().isEmpty()
                && !fields.get("reasoning_content").exists()) {
            out.writeStringField("reasoning_content", "");
        }
    }

    private void writeCall(ToolCall call, Json extra) throws IOException {
        out.writeStartObject();
        out.writeStringField("id", dialect.callId(call.id()));
        out.writeStringField("type", "function");
        out.writeObjectFieldStart("function");
        out.writeStringField("name", PastCalls.name(call.name()));
        out.writeStringField("arguments", PastCalls.arguments(call.arguments()));
        out.writeEndObject();
        if (extra.hasValue()) {
            out.writeFieldName("extra_content");
            extra.writeTo(out);
        }
        out.writeEndObject();
    }
}
