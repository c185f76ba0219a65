package dev.tenon.provider.internal.schema;

import dev.tenon.internal.json.Json;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** All the parts of a schema that may describe one value, with references and alternatives followed. */
final class SchemaPlace {
    private final Json root;
    private final Set<Json> schemas = new LinkedHashSet<>();

    SchemaPlace(Json root, List<Json> starts) {
        this.root = root;
        Deque<Json> open = new ArrayDeque<>(starts);
        while (!open.isEmpty()) {
            Json schema = open.remove();
            if (schema.isObject() && schemas.add(schema)) {
                open.add(new References(root).target(schema.get("$ref").text()));
                for (String keyword : List.of("anyOf", "oneOf", "allOf", "dependentSchemas", "dependencies")) {
                    open.addAll(schema.get(keyword).values());
                }
                open.addAll(List.of(schema.get("if"), schema.get("then"), schema.get("else")));
            }
        }
    }

    /** Returns whether the schema says nothing of this value. */
    boolean isFree() {
        return schemas.isEmpty();
    }

    /** Returns whether one of the schemas names this JSON type. */
    boolean hasType(String type) {
        return schemas.stream().anyMatch(schema -> schema.get("type").text().contains(type));
    }

    /** Returns whether the key is a property here, as opposed to a key of a map. */
    boolean declares(String key) {
        return schemas.stream()
                .anyMatch(schema -> schema.get("properties").get(key).exists());
    }

    SchemaPlace member(String key) {
        List<Json> next = new ArrayList<>();
        for (Json schema : schemas) {
            Json property = schema.get("properties").get(key);
            if (property.exists()) {
                next.add(property);
            } else {
                next.add(schema.get("additionalProperties"));
                next.add(schema.get("unevaluatedProperties"));
                next.addAll(schema.get("patternProperties").values());
            }
        }
        return new SchemaPlace(root, next);
    }

    SchemaPlace item(int index) {
        List<Json> next = new ArrayList<>();
        for (Json schema : schemas) {
            Json items = schema.get("items");
            // Older drafts write a tuple as a list under "items".
            List<Json> tuple = (items.isArray() ? items : schema.get("prefixItems")).values();
            Json rest = items.isArray() ? schema.get("additionalItems") : items;
            next.add(index < tuple.size() ? tuple.get(index) : rest);
            next.add(schema.get("contains"));
        }
        return new SchemaPlace(root, next);
    }
}
