package dev.tenon.provider.internal.schema;

import dev.tenon.internal.json.Json;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;

/** The keywords that hold further schemas. */
final class Subschemas {
    private static final Set<String> ONE = Set.of("items", "contains", "propertyNames", "not", "if", "then", "else");
    private static final Set<String> ONE_OR_BOOLEAN =
            Set.of("additionalProperties", "unevaluatedProperties", "unevaluatedItems");
    private static final Set<String> LIST = Set.of("anyOf", "oneOf", "allOf", "prefixItems");
    private static final Set<String> BY_NAME = Set.of("properties", "patternProperties", "dependentSchemas");

    private Subschemas() {}

    /** Replaces each schema that stands directly in this one. */
    static void replace(Map<String, Json> schema, UnaryOperator<Json> change) {
        schema.replaceAll((keyword, value) -> changed(keyword, value, change));
    }

    private static Json changed(String keyword, Json value, UnaryOperator<Json> change) {
        if (ONE.contains(keyword) || (ONE_OR_BOOLEAN.contains(keyword) && value.isObject())) {
            return change.apply(value);
        } else if (LIST.contains(keyword)) {
            return Json.array(value.values().stream().map(change).toList());
        } else if (BY_NAME.contains(keyword)) {
            Map<String, Json> members = value.members();
            members.replaceAll((name, member) -> change.apply(member));
            return Json.object(members);
        }
        return value;
    }
}
