package dev.tenon.model.internal;

import com.fasterxml.jackson.core.JsonGenerator;
import dev.tenon.internal.json.Json;
import dev.tenon.model.FinishReason;
import dev.tenon.model.Message;
import dev.tenon.model.ModelException;
import dev.tenon.model.ModelReply;
import dev.tenon.model.Part;
import dev.tenon.model.Usage;
import dev.tenon.tool.ToolCall;
import java.io.IOException;
import java.util.List;

/** Writes replies and failures as the fields of an object, and reads them back. */
public final class StoredReplies {
    private StoredReplies() {}

    public static void write(ModelReply reply, JsonGenerator out) throws IOException {
        if (reply.message().parts().stream()
                .anyMatch(part -> part instanceof Part.Result || part instanceof Part.Attachment)) {
            throw new IllegalArgumentException(
                    "A model's reply holds a tool's result or a medium. Give it only text, thoughts and calls.");
        }
        StoredMessages.write(reply.message(), new StoredMedia(List.of()), out);
        out.writeStringField("finish", Stored.name(reply.finishReason()));
        writeUsage(reply.usage(), out);
    }

    private static void writeUsage(Usage usage, JsonGenerator out) throws IOException {
        out.writeObjectFieldStart("usage");
        out.writeNumberField("input", usage.inputTokens());
        out.writeNumberField("output", usage.outputTokens());
        out.writeNumberField("cacheRead", usage.cacheReadTokens());
        out.writeNumberField("cacheWrite", usage.cacheWriteTokens());
        out.writeNumberField("reasoning", usage.reasoningTokens());
        out.writeEndObject();
    }

    public static ModelReply reply(Json json) {
        Json usage = json.get("usage");
        return ModelReply.of(StoredMessages.read(Message.Role.ASSISTANT, json, new StoredMedia(List.of())))
                .withFinishReason(Stored.constant(json, "finish", FinishReason.values()))
                .withUsage(Usage.of(Stored.number(usage, "input"), Stored.number(usage, "output"))
                        .withCache(Stored.number(usage, "cacheRead"), Stored.number(usage, "cacheWrite"))
                        .withReasoning(Stored.number(usage, "reasoning")));
    }

    public static void writeCall(ToolCall call, JsonGenerator out) throws IOException {
        out.writeStringField("id", call.id());
        out.writeStringField("name", call.name());
        out.writeStringField("arguments", call.arguments());
    }

    public static ToolCall call(Json json) {
        return ToolCall.of(Stored.text(json, "id"), Stored.text(json, "name"), Stored.text(json, "arguments"));
    }

    public static void write(ModelException failure, JsonGenerator out) throws IOException {
        out.writeStringField("failure", Stored.name(failure.kind()));
        out.writeStringField("message", String.valueOf(failure.getMessage()));
        out.writeNumberField("status", failure.status());
        out.writeStringField("providerMessage", failure.providerMessage());
    }

    public static boolean isFailure(Json json) {
        return json.get("failure").exists();
    }

    public static ModelException failure(Json json) {
        return new ModelException(
                Stored.constant(json, "failure", ModelException.Kind.values()),
                Stored.text(json, "message"),
                (int) Stored.number(json, "status"),
                Stored.text(json, "providerMessage"),
                null);
    }
}
