package dev.tenon.model.internal;

import static dev.tenon.model.internal.Stored.text;

import com.fasterxml.jackson.core.JsonGenerator;
import dev.tenon.internal.json.Json;
import dev.tenon.model.Message;
import dev.tenon.model.Part;
import dev.tenon.tool.ToolCall;
import java.io.IOException;
import java.util.List;

/** Writes a message's parts, and its provider's own form of it, as the fields of an object, and reads them back. */
public final class StoredMessages {
    private StoredMessages() {}

    public static void write(Message message, StoredMedia media, JsonGenerator out) throws IOException {
        out.writeArrayFieldStart("parts");
        for (Part part : message.parts()) {
            out.writeStartObject();
            write(part, media, out);
            out.writeEndObject();
        }
        out.writeEndArray();
        Message.Original original = message.original().orElse(null);
        if (original != null) {
            out.writeStringField("source", original.source());
            out.writeStringField("original", original.data());
        }
    }

    private static void write(Part part, StoredMedia media, JsonGenerator out) throws IOException {
        if (part instanceof Part.Text text) {
            out.writeStringField("text", text.text());
        } else if (part instanceof Part.Thought thought) {
            out.writeStringField("thought", thought.text());
        } else if (part instanceof Part.Call call) {
            StoredReplies.writeCall(call.call(), out);
        } else if (part instanceof Part.Attachment attachment) {
            media.write(List.of(attachment.media()), out);
        } else {
            Part.Result result = (Part.Result) part;
            out.writeStringField("id", result.callId());
            out.writeStringField("name", result.toolName());
            out.writeStringField("result", result.text());
            out.writeBooleanField("error", result.isError());
            media.write(result.media(), out);
        }
    }

    public static Message read(Message.Role role, Json json, StoredMedia media) {
        Message message = Message.of(
                role,
                Stored.list(json, "parts").stream()
                        .map(part -> part(part, media))
                        .toList());
        return json.get("source").exists()
                ? message.withOriginal(text(json, "source"), text(json, "original"))
                : message;
    }

    private static Part part(Json json, StoredMedia media) {
        if (json.get("text").exists()) {
            return Part.text(text(json, "text"));
        } else if (json.get("thought").exists()) {
            return Part.thought(text(json, "thought"));
        } else if (json.get("result").exists()) {
            return Part.result(
                    ToolCall.of(text(json, "id"), text(json, "name"), ""),
                    text(json, "result"),
                    Stored.flag(json, "error"),
                    media.read(json));
        } else if (json.get("media").exists()) {
            return Part.attachment(media.read(json).get(0));
        }
        return Part.call(StoredReplies.call(json));
    }
}
