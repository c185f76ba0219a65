package dev.tenon.provider.internal.schema;

import dev.tenon.internal.json.Json;
import java.util.Map;

/** Says in the keywords of draft 2020-12 what older drafts said otherwise. */
final class OldDrafts {
    private OldDrafts() {}

    static void modernize(Map<String, Json> schema) {
        tuple(schema);
        exclusiveBound(schema, "exclusiveMinimum", "minimum");
        exclusiveBound(schema, "exclusiveMaximum", "maximum");
        dependencies(schema);
        if (!schema.getOrDefault("required", Json.ABSENT).isArray()) {
            schema.remove("required");
        }
    }

    private static void tuple(Map<String, Json> schema) {
        Json items = schema.getOrDefault("items", Json.ABSENT);
        Json rest = schema.remove("additionalItems");
        if (items.isArray()) {
            schema.put("items", rest == null ? Json.object(Map.of()) : rest);
            if (!items.values().isEmpty()) {
                schema.put("prefixItems", items);
            }
        }
        if (schema.getOrDefault("items", Json.ABSENT).text().equals("false")) {
            int length =
                    schema.getOrDefault("prefixItems", Json.ABSENT).values().size();
            schema.put("items", Json.object(Map.of()));
            schema.putIfAbsent("maxItems", Json.parse(String.valueOf(length)));
        }
    }

    private static void exclusiveBound(Map<String, Json> schema, String exclusive, String inclusive) {
        Json flag = schema.get(exclusive);
        if (flag == null || flag.isNumber()) {
            return;
        }
        schema.remove(exclusive);
        if (flag.text().equals("true") && schema.containsKey(inclusive)) {
            schema.put(exclusive, schema.remove(inclusive));
        }
    }

    private static void dependencies(Map<String, Json> schema) {
        Json old = schema.remove("dependencies");
        if (old == null) {
            return;
        }
        old.members().forEach((name, dependency) -> {
            String keyword = dependency.isArray() ? "dependentRequired" : "dependentSchemas";
            Map<String, Json> members =
                    schema.getOrDefault(keyword, Json.ABSENT).members();
            members.put(name, dependency);
            schema.put(keyword, Json.object(members));
        });
    }
}
