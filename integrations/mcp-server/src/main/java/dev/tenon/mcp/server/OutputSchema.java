package dev.tenon.mcp.server;

import dev.tenon.tool.ToolSpec;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The schema that is listed for a tool whose results are objects. A client refuses a success that has no object which
 * fits it, and MCP has no null there, so the empty object stands for a success that has no data.
 */
final class OutputSchema {
    private static final Map<String, Object> NULL = Map.of("type", "null");
    private static final Map<String, Object> EMPTY = Map.of("type", "object", "maxProperties", 0);
    private static final String DEFINITIONS = "#/$defs/";
    private static final int MAX_HOPS = 4;

    private final Map<String, Object> schema;

    private OutputSchema(Map<String, Object> schema) {
        this.schema = schema;
    }

    static Optional<OutputSchema> of(ToolSpec spec) {
        return spec.resultSchema()
                .flatMap(Wire::object)
                .filter(root -> !"optional".equals(root.get("$comment")) && isObjectOrNull(root, root, 0))
                .map(OutputSchema::withoutNull)
                .filter(root -> Wire.VALIDATOR.validateSchema(root).valid())
                .map(OutputSchema::new);
    }

    private static boolean isObjectOrNull(@Nullable Object node, Map<String, Object> root, int hops) {
        if (!(node instanceof Map<?, ?> schema) || hops > MAX_HOPS) {
            return false;
        }
        Object type = schema.get("type");
        if (type != null) {
            List<?> types = type instanceof List<?> several ? several : List.of(type);
            return types.contains("object")
                    && types.stream().allMatch(each -> "object".equals(each) || "null".equals(each));
        }
        if (schema.get("anyOf") instanceof List<?> cases) {
            return cases.stream().allMatch(each -> NULL.equals(each) || isObjectOrNull(each, root, hops + 1));
        }
        return schema.get("$ref") instanceof String target
                && target.startsWith(DEFINITIONS)
                && root.get("$defs") instanceof Map<?, ?> definitions
                && isObjectOrNull(definitions.get(target.substring(DEFINITIONS.length())), root, hops + 1);
    }

    private static Map<String, Object> withoutNull(Map<String, Object> root) {
        Map<String, Object> listed = new LinkedHashMap<>(root);
        listed.put("type", "object");
        if (root.get("anyOf") instanceof List<?> cases) {
            listed.put(
                    "anyOf",
                    cases.stream().map(each -> NULL.equals(each) ? EMPTY : each).toList());
        }
        return listed;
    }

    Map<String, Object> listed() {
        return schema;
    }

    /** Returns the structured content for the text of a success. Empty if not even the empty object fits. */
    Optional<Map<String, Object>> contentOf(String text) {
        return Wire.object(text)
                .filter(this::fits)
                .or(() -> Optional.of(Map.<String, Object>of()).filter(this::fits));
    }

    private boolean fits(Map<String, Object> content) {
        return Wire.VALIDATOR.validate(schema, content).valid();
    }
}
