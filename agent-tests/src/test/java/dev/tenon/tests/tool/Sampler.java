package dev.tenon.tests.tool;

import static dev.tenon.tests.tool.Calls.json;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.regex.Matcher;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Makes JSON for a schema. Most is valid, and some is just past a bound or of another type. */
final class Sampler {
    private static final JsonNodeFactory NODES = JsonNodeFactory.instance;
    private static final java.util.regex.Pattern EXAMPLE = java.util.regex.Pattern.compile("[Ll]ike ([^ ;]*[^ ;.])");
    private static final Map<String, String> FORMATS = Map.of(
            "date-time",
            "2026-03-04T09:30:00.25-02:00",
            "date",
            "2024-02-29",
            "time",
            "09:30:00Z",
            "uuid",
            "123e4567-e89b-12d3-a456-426614174000",
            "uri",
            "urn:a:b");
    private static final List<String> PIECES =
            List.of("a", "B", " ", "\"", "\\", "\n", "\0", "é", "😀", "{", "[", ",", "'", "1", "null", "//");

    private final JsonNode root;
    private final Random random;

    Sampler(JsonNode root, long seed) {
        this.root = root;
        this.random = new Random(seed);
    }

    JsonNode next() {
        return value(root, 0);
    }

    private JsonNode value(JsonNode schema, int depth) {
        if (depth > 20 || random.nextInt(150) == 0) {
            return json(pick(List.of("null", "true", "[]", "{}")));
        } else if (schema.has("$ref")) {
            return value(root.at(schema.get("$ref").asText().substring(1)), depth);
        } else if (schema.has("anyOf")) {
            return value(pick(schema.get("anyOf").valueStream().toList()), depth);
        } else if (schema.has("enum")) {
            return pick(schema.get("enum").valueStream().toList());
        }
        return switch (schema.path("type")
                .asText(pick(List.of("object", "array", "string", "integer", "number", "null")))) {
            case "object" -> object(schema, depth);
            case "array" ->
                NODES.arrayNode()
                        .addAll(Stream.generate(() -> value(schema.path("items"), depth + 1))
                                .limit(count(depth))
                                .toList());
            case "string" -> NODES.textNode(string(schema));
            case "integer" -> integer(schema);
            case "number" ->
                NODES.numberNode(BigDecimal.valueOf(random.nextLong() >> random.nextInt(64), random.nextInt(-9, 25)));
            case "boolean" -> NODES.booleanNode(random.nextBoolean());
            default -> NODES.nullNode();
        };
    }

    private JsonNode object(JsonNode schema, int depth) {
        ObjectNode object = NODES.objectNode();
        List<String> required =
                schema.path("required").valueStream().map(JsonNode::asText).toList();
        List<Map.Entry<String, JsonNode>> properties =
                new ArrayList<>(schema.path("properties").properties());
        Collections.shuffle(properties, random);
        for (Map.Entry<String, JsonNode> property : properties) {
            if (random.nextInt(100) < (required.contains(property.getKey()) ? 99 : 50)) {
                object.set(property.getKey(), value(property.getValue(), depth + 1));
            }
        }
        JsonNode keys = schema.path("propertyNames");
        for (int i = schema.has("properties") ? 0 : count(depth); i > 0; i--) {
            String key = keys.has("enum")
                    ? value(keys, depth).asText()
                    : keys.has("pattern") ? String.valueOf(random.nextInt(-99, 99)) : string(keys);
            object.set(key, value(schema.path("additionalProperties"), depth + 1));
        }
        return object;
    }

    private JsonNode integer(JsonNode schema) {
        if (schema.has("maximum") && random.nextInt(5) == 0) {
            return NODES.numberNode(
                    schema.get(pick(List.of("minimum", "maximum"))).asLong() + random.nextInt(-1, 2));
        }
        return NODES.numberNode(random.nextLong() >> (schema.has("maximum") ? 57 : random.nextInt(64)));
    }

    private String string(JsonNode schema) {
        String description = schema.path("description").asText();
        Matcher example = EXAMPLE.matcher(description);
        if (schema.has("format")) {
            return FORMATS.get(schema.get("format").asText());
        } else if (example.find()) {
            return example.group(1);
        } else if (schema.has("contentEncoding") || description.contains("path")) {
            return pick(List.of("", "AA==", "a/+9"));
        }
        return Stream.generate(() -> pick(PIECES))
                .limit(schema.path("maxLength").asInt(random.nextInt(5)))
                .collect(Collectors.joining());
    }

    private int count(int depth) {
        return depth > 6 ? 0 : random.nextInt(3);
    }

    private <T> T pick(List<T> choices) {
        return choices.get(random.nextInt(choices.size()));
    }
}
