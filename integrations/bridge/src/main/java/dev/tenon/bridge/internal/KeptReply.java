package dev.tenon.bridge.internal;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.tenon.model.Message;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Keeps the plain data of a host's message, such as reasoning and signatures, as JSON in the message's original. */
public final class KeptReply {
    private static final ObjectMapper JSON = new ObjectMapper();
    private static final String BYTES = "$bytes";

    private KeptReply() {}

    static Message attach(Message message, String model, Map<String, Object> values) {
        JsonNode json = write(values);
        return json == null || json.isEmpty() ? message : message.withOriginal(model, json.toString());
    }

    /** Returns what this model left on the message. Another's signatures would be refused. */
    static Map<String, Object> of(Message message, String model) {
        Message.Original original = message.original().orElse(null);
        if (original == null || !original.source().equals(model)) {
            return Map.of();
        }
        try {
            return readMap(JSON.readTree(original.data()));
        } catch (IOException e) {
            throw new UncheckedIOException("What was stored for " + model + " with a message is not JSON.", e);
        }
    }

    private static @Nullable JsonNode write(@Nullable Object value) {
        if (value instanceof byte[] bytes) {
            return JSON.createObjectNode().put(BYTES, bytes);
        }
        if (value instanceof Map<?, ?> map) {
            ObjectNode object = JSON.createObjectNode();
            map.forEach((key, each) -> {
                JsonNode written = write(each);
                if (written != null) {
                    object.set(String.valueOf(key), written);
                }
            });
            return object;
        }
        if (value instanceof List<?> list) {
            ArrayNode array = JSON.createArrayNode();
            list.stream().map(KeptReply::write).filter(Objects::nonNull).forEach(array::add);
            return array;
        }
        boolean plain = value instanceof String || value instanceof Number || value instanceof Boolean;
        return plain ? JSON.valueToTree(value) : null;
    }

    private static Map<String, Object> readMap(JsonNode json) throws IOException {
        Map<String, Object> map = new LinkedHashMap<>();
        for (Map.Entry<String, JsonNode> entry : json.properties()) {
            map.put(entry.getKey(), read(entry.getValue()));
        }
        return map;
    }

    private static Object read(JsonNode json) throws IOException {
        if (json.isObject()) {
            return json.has(BYTES) ? json.get(BYTES).binaryValue() : readMap(json);
        }
        if (json.isArray()) {
            List<Object> list = new ArrayList<>();
            for (JsonNode each : json) {
                list.add(read(each));
            }
            return list;
        }
        return JSON.treeToValue(json, Object.class);
    }
}
