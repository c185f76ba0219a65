package dev.tenon.provider.internal.anthropic;

import com.fasterxml.jackson.core.JsonGenerator;
import dev.tenon.internal.json.Json;
import dev.tenon.provider.internal.RepeatedCalls;
import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** A content block, as it began and with the pieces that a stream has added. */
final class DraftBlock {
    private final long index;
    private final Json start;
    private final Map<String, StringBuilder> texts = new LinkedHashMap<>();
    private final StringBuilder input = new StringBuilder();
    private final List<Json> citations = new ArrayList<>();

    DraftBlock(long index, Json start) {
        this.index = index;
        this.start = start;
        citations.addAll(start.get("citations").values());
    }

    void add(Json delta) {
        switch (delta.get("type").text()) {
            case "text_delta" -> append("text", delta);
            case "thinking_delta" -> append("thinking", delta);
            case "signature_delta" -> append("signature", delta);
            case "input_json_delta" -> input.append(delta.get("partial_json").text());
            case "citations_delta" -> citations.add(delta.get("citation"));
            default -> {}
        }
    }

    private void append(String field, Json delta) {
        texts.computeIfAbsent(
                        field, unused -> new StringBuilder(start.get(field).text()))
                .append(delta.get(field).text());
    }

    String get(String field) {
        StringBuilder text = texts.get(field);
        return text == null ? start.get(field).text() : text.toString();
    }

    /** Returns a call's arguments as the model wrote them, which in a reply that was cut off need not be JSON. */
    String arguments() {
        String arguments = input.toString().isBlank() ? start.get("input").text() : input.toString();
        return arguments.isBlank() ? "{}" : arguments;
    }

    /** Blocks have their own indexes, so a call repeats another only under the same one. */
    RepeatedCalls.Sent asCall() {
        String id = get("id");
        return new RepeatedCalls.Sent(id.isBlank() ? "" : index + " " + id, get("name"), arguments());
    }

    /** Returns the block as a reply that was not streamed would hold it; of a call, only the type. */
    Json toKeep() {
        if (get("type").equals("tool_use")) {
            return Kept.CALL;
        }
        Set<String> names = new LinkedHashSet<>(start.names());
        names.addAll(texts.keySet());
        if (!citations.isEmpty()) {
            names.add("citations");
        }
        return Json.parse(Json.write(out -> {
            out.writeStartObject();
            for (String name : names) {
                out.writeFieldName(name);
                writeValue(out, name);
            }
            out.writeEndObject();
        }));
    }

    private void writeValue(JsonGenerator out, String name) throws IOException {
        if (texts.containsKey(name)) {
            out.writeString(get(name));
        } else if (name.equals("input")) {
            Json.parse(arguments()).or(start.get(name)).writeTo(out);
        } else if (name.equals("citations") && !citations.isEmpty()) {
            out.writeRawValue(citations.toString());
        } else {
            start.get(name).writeTo(out);
        }
    }
}
