package dev.tenon.provider.internal.gemini;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonGenerator;
import dev.tenon.internal.json.Json;
import dev.tenon.model.Message;
import dev.tenon.provider.internal.PastCalls;
import dev.tenon.tool.ToolCall;
import java.io.IOException;
import java.util.Base64;
import java.util.Iterator;
import java.util.List;
import java.util.regex.Pattern;

/** Writes the parts of a model's past turn: as they came if this model wrote them, and else from the message alone. */
final class ModelTurn {
    static final String CALL = "functionCall";
    static final String SIGNATURE = "thoughtSignature";

    private static final String SKIP_VALIDATION =
            Base64.getEncoder().encodeToString("skip_thought_signature_validator".getBytes(UTF_8));
    private static final Pattern LEGAL_NAME = Pattern.compile("[a-zA-Z_][\\w.:-]{0,127}");

    private ModelTurn() {}

    static boolean isThought(Json part) {
        return part.get("thought").text().equals("true");
    }

    static void write(JsonGenerator out, Message message, String source, boolean withIds) throws IOException {
        List<ToolCall> calls = withIds ? message.calls() : withoutIds(message.calls());
        Message.Original original = message.original().orElse(null);
        Json kept = original != null && original.source().equals(source) ? Json.parse(original.data()) : Json.ABSENT;
        if (kept.isArray() && saysTheSame(kept.values(), message)) {
            replay(out, kept.values(), calls.iterator());
            return;
        }
        if (!message.text().isEmpty()) {
            writeText(out, message.text());
        }
        String signature = SKIP_VALIDATION;
        for (ToolCall call : calls) {
            writeCall(out, call, signature);
            signature = ""; // Only a turn's first call is checked.
        }
    }

    private static List<ToolCall> withoutIds(List<ToolCall> calls) {
        return calls.stream()
                .map(call -> ToolCall.of("", call.name(), call.arguments()))
                .toList();
    }

    // Whoever edits a message may leave its original on it.
    private static boolean saysTheSame(List<Json> parts, Message message) {
        StringBuilder text = new StringBuilder();
        int calls = 0;
        for (Json part : parts) {
            text.append(isThought(part) ? "" : part.get("text").text());
            calls += part.get(CALL).isObject() ? 1 : 0;
        }
        return calls == message.calls().size() && message.text().contentEquals(text);
    }

    private static void replay(JsonGenerator out, List<Json> parts, Iterator<ToolCall> calls) throws IOException {
        for (Json part : parts) {
            if (part.get(CALL).isObject()) {
                writeCall(out, calls.next(), part.get(SIGNATURE).text());
            } else {
                part.writeTo(out);
            }
        }
    }

    static void writeText(JsonGenerator out, String text) throws IOException {
        out.writeStartObject();
        out.writeStringField("text", text);
        out.writeEndObject();
    }

    private static void writeCall(JsonGenerator out, ToolCall call, String signature) throws IOException {
        out.writeStartObject();
        out.writeObjectFieldStart(CALL);
        writeIdAndName(out, call.id(), call.name());
        out.writeFieldName("args");
        out.writeRawValue(PastCalls.arguments(call.arguments()));
        out.writeEndObject();
        if (!signature.isEmpty()) {
            out.writeStringField(SIGNATURE, signature);
        }
        out.writeEndObject();
    }

    static void writeIdAndName(JsonGenerator out, String id, String name) throws IOException {
        if (!id.isEmpty()) {
            out.writeStringField("id", id);
        }
        out.writeStringField("name", legal(name));
    }

    private static String legal(String name) {
        if (LEGAL_NAME.matcher(name).matches()) {
            return name;
        }
        String plain = PastCalls.name(name);
        return LEGAL_NAME.matcher(plain).matches() ? plain : "_" + plain;
    }
}
