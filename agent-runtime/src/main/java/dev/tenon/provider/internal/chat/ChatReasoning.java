package dev.tenon.provider.internal.chat;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.core.JsonGenerator;
import dev.tenon.internal.json.Json;
import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Gathers a reply's reasoning and signatures, which the server needs back, as the data of a message's original. */
final class ChatReasoning {
    /** The keys of that data: fields of the message, thinking parts of its content, and what each call carried. */
    static final String FIELDS = "fields";

    static final String THINKING = "thinking";
    static final String CALLS = "calls";

    private static final List<String> TEXT_FIELDS = List.of("reasoning_content", "reasoning");
    private static final Set<String> SENT_IN_PIECES = Set.of("text", "summary", "signature");

    private final Map<String, StringBuilder> texts = new LinkedHashMap<>();
    // Each of OpenRouter's reasoning_details, as the fragments in which it came.
    private final List<List<Json>> details = new ArrayList<>();
    private final List<Json> thinking = new ArrayList<>();
    private Json extra = Json.ABSENT;

    /** Takes in a message or a delta, and returns the reasoning in it that a person can read, once. */
    String read(Json message, boolean isFragment) {
        String readable = "";
        for (String field : TEXT_FIELDS) {
            Json piece = message.get(field);
            if (piece.isString() && !piece.text().isEmpty()) {
                texts.computeIfAbsent(field, unused -> new StringBuilder()).append(piece.text());
                readable = piece.text();
            }
        }
        StringBuilder detailed = new StringBuilder();
        for (Json detail : message.get("reasoning_details").values()) {
            if (!isFragment || !continuesLast(detail)) {
                details.add(new ArrayList<>());
            }
            details.get(details.size() - 1).add(detail);
            detailed.append(detail.get("text").or(detail.get("summary")).text());
        }
        extra = message.get("extra_content").or(extra);
        return readable.isEmpty() ? detailed.toString() : readable;
    }

    /** Takes in one of Mistral's thinking parts, and returns its text. */
    String readThinking(Json part) {
        thinking.add(part);
        Json inner = part.get("thinking");
        return inner.isArray()
                ? inner.values().stream().map(piece -> piece.get("text").text()).collect(joining())
                : inner.text();
    }

    private boolean continuesLast(Json detail) {
        if (details.isEmpty() || detail.get("data").hasValue()) {
            return false;
        }
        List<Json> last = details.get(details.size() - 1);
        Json previous = last.get(last.size() - 1);
        boolean afterSignature = !previous.get("signature").text().isEmpty()
                && !detail.get("text").text().isEmpty();
        return !afterSignature
                && previous.get("type").text().equals(detail.get("type").text())
                && previous.get("index").count() == detail.get("index").count();
    }

    /** Returns the data to keep, or the empty string if there is none. */
    String original(List<Json> callExtras) {
        if (texts.isEmpty() && details.isEmpty() && thinking.isEmpty() && !extra.hasValue() && callExtras.isEmpty()) {
            return "";
        }
        return Json.write(out -> {
            out.writeStartObject();
            out.writeObjectFieldStart(FIELDS);
            writeFields(out);
            out.writeEndObject();
            writeUnlessEmpty(out, THINKING, thinking);
            writeUnlessEmpty(out, CALLS, callExtras);
            out.writeEndObject();
        });
    }

    private void writeFields(JsonGenerator out) throws IOException {
        if (details.isEmpty()) {
            for (Map.Entry<String, StringBuilder> text : texts.entrySet()) {
                out.writeStringField(text.getKey(), text.getValue().toString());
            }
        } else {
            out.writeArrayFieldStart("reasoning_details");
            for (List<Json> fragments : details) {
                writeJoined(out, fragments);
            }
            out.writeEndArray();
        }
        if (extra.hasValue()) {
            out.writeFieldName("extra_content");
            extra.writeTo(out);
        }
    }

    private static void writeJoined(JsonGenerator out, List<Json> fragments) throws IOException {
        Map<String, Json> fields = new LinkedHashMap<>();
        for (Json fragment : fragments) {
            fragment.names().forEach(name -> fields.merge(name, fragment.get(name), Json::or));
        }
        out.writeStartObject();
        for (Map.Entry<String, Json> field : fields.entrySet()) {
            String name = field.getKey();
            out.writeFieldName(name);
            if (SENT_IN_PIECES.contains(name) && field.getValue().isString()) {
                out.writeString(
                        fragments.stream().map(piece -> piece.get(name).text()).collect(joining()));
            } else {
                field.getValue().writeTo(out);
            }
        }
        out.writeEndObject();
    }

    private static void writeUnlessEmpty(JsonGenerator out, String name, List<Json> items) throws IOException {
        if (!items.isEmpty()) {
            out.writeArrayFieldStart(name);
            for (Json item : items) {
                item.writeTo(out);
            }
            out.writeEndArray();
        }
    }
}
