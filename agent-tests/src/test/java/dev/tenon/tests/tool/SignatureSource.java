package dev.tenon.tests.tool;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Writes a function's JSON Schema as a Java class whose one tool returns all its arguments. */
final class SignatureSource {
    private final StringBuilder types = new StringBuilder();
    private int count;

    private SignatureSource() {}

    static String of(String className, String tool, JsonNode signature) {
        SignatureSource source = new SignatureSource();
        String parameters = source.parameters(signature.get("schema"));
        String names = IntStream.range(0, signature.at("/schema/properties").size())
                .mapToObj(i -> "p" + i)
                .collect(Collectors.joining(", "));
        return "class %s { %s record All(%s) {} @Tool(name = \"%s\", value = %s) static All echo(%3$s) { return new All(%s); } }"
                .formatted(className, source.types, parameters, tool, signature.get("description"), names);
    }

    // A JSON string is also a Java literal.
    private String parameters(JsonNode schema) {
        List<String> required =
                schema.path("required").valueStream().map(JsonNode::asText).toList();
        List<String> parameters = new ArrayList<>();
        for (Map.Entry<String, JsonNode> property : schema.path("properties").properties()) {
            parameters.add("@Param(name = %s, value = %s) %s %s p%d"
                    .formatted(
                            JsonNodeFactory.instance.textNode(property.getKey()),
                            JsonNodeFactory.instance.textNode(
                                    property.getValue().path("description").asText()),
                            required.contains(property.getKey()) ? "" : "@Nullable",
                            type(property.getValue()),
                            parameters.size()));
        }
        return String.join(", ", parameters);
    }

    private String type(JsonNode schema) {
        if (schema.has("enum")) {
            return enumeration(schema);
        }
        return switch (schema.path("type").asText()) {
            case "string" -> "String";
            case "integer" -> "Long";
            case "number" -> "Double";
            case "boolean" -> "Boolean";
            case "array" -> "List<" + type(schema.path("items")) + ">";
            case "object" ->
                schema.has("properties") ? declare("record", "(" + parameters(schema) + ") {}") : "Map<String, Object>";
            default -> "JsonNode";
        };
    }

    private String enumeration(JsonNode schema) {
        List<JsonNode> values = schema.get("enum").valueStream().distinct().toList();
        boolean named = values.get(0).isTextual();
        String constants = IntStream.range(0, values.size())
                .mapToObj(i -> (named ? "@JsonProperty(" + values.get(i) + ") C" : "C") + i)
                .collect(Collectors.joining(", "));
        String numbers = values.stream().map(value -> value + "L").collect(Collectors.joining(", "));
        return declare(
                "enum",
                "{" + constants
                        + (named
                                ? "}"
                                : "; @JsonValue long value() { return new long[] {" + numbers + "}[ordinal()]; } }"));
    }

    private String declare(String kind, String body) {
        String name = "T" + count++;
        types.append(kind).append(' ').append(name).append(body).append('\n');
        return name;
    }
}
