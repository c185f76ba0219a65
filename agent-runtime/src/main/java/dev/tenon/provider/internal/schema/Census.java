package dev.tenon.provider.internal.schema;

import dev.tenon.internal.json.Json;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** Counts what the strict modes limit in a schema. */
final class Census {
    private static final int LARGE_ENUM = 250;
    private static final Set<String> BESIDE_A_REFERENCE = Set.of("$ref", "description", "title", "default", "examples");

    /** Whether every value has a type and every object a fixed set of keys. */
    boolean closable;

    boolean hasReferences;
    int levels;
    int properties;
    int optional;
    int unions;
    int enumValues;
    int characters;
    int largeEnumCharacters;

    Census(Json root) {
        closable = root.get("type").text().equals("object");
        visit(root, 0);
        root.get("$defs").values().forEach(definition -> visit(definition, 1));
    }

    private void visit(Json schema, int depth) {
        Json members = schema.get("properties");
        boolean isObject = schema.get("type").text().contains("object");
        Json others = schema.get("additionalProperties");
        boolean isOpen = isObject
                && (others.exists()
                        ? !others.text().equals("false")
                        : members.names().isEmpty() && depth > 0);
        boolean typed = schema.get("type").exists()
                || schema.get("anyOf").exists()
                || schema.get("$ref").text().matches("#|#/\\$defs/.*");
        boolean lacksItems = schema.get("type").text().contains("array")
                && !schema.get("items").isObject();
        boolean narrowsReference = schema.get("$ref").exists() && !BESIDE_A_REFERENCE.containsAll(schema.names());
        closable &= typed
                && !narrowsReference
                && !isOpen
                && !lacksItems
                && Stream.of("oneOf", "not", "if", "patternProperties", "prefixItems")
                        .noneMatch(keyword -> schema.get(keyword).exists())
                && schema.get("allOf").values().stream()
                        .allMatch(part -> part.names().equals(List.of("pattern")));
        hasReferences |= schema.get("$ref").exists();
        unions += schema.get("anyOf").exists() || schema.get("type").isArray() ? 1 : 0;
        properties += members.names().size();
        optional += members.names().size() - schema.get("required").values().size();
        List<Json> values = schema.get("enum").values();
        int valueCharacters =
                values.stream().mapToInt(value -> value.text().length()).sum();
        enumValues += values.size();
        characters += valueCharacters
                + members.names().stream().mapToInt(String::length).sum();
        largeEnumCharacters = Math.max(largeEnumCharacters, values.size() > LARGE_ENUM ? valueCharacters : 0);
        int level = depth + (isObject ? 1 : 0);
        levels = Math.max(levels, level);
        for (Json member : members.values()) {
            visit(member, level);
        }
        for (Json alternative : schema.get("anyOf").values()) {
            visit(alternative, level);
        }
        if (schema.get("items").exists()) {
            visit(schema.get("items"), level);
        }
    }
}
