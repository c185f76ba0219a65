package dev.tenon.provider.internal.schema;

import dev.tenon.internal.json.Json;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Prepares an answer's schema for a provider's structured output. Each method gives nothing if the provider cannot hold it. */
public final class AnswerSchemas {
    private AnswerSchemas() {}

    public static Optional<String> forOpenAi(Json schema) {
        return ToolSchemas.fitsOpenAi(schema)
                ? Optional.of(ToolSchemas.OPENAI_STRICT.rewrite(schema))
                : Optional.empty();
    }

    /** The answer gets what the strict tools leave of the request's limits. */
    public static Optional<String> forAnthropic(Json schema, List<ToolSchemas.Prepared> tools) {
        int optional = 0;
        int unions = 0;
        for (ToolSchemas.Prepared tool : tools) {
            if (tool.strict()) {
                Census census = new Census(Json.parse(tool.schema()));
                optional += census.optional;
                unions += census.unions;
            }
        }
        boolean fits = ToolSchemas.fitsAnthropic(new Census(schema), optional, unions);
        return fits ? Optional.of(ToolSchemas.ANTHROPIC_STRICT.rewrite(schema)) : Optional.empty();
    }

    /** Gemini takes a type within itself only by way of an optional property. */
    public static Optional<String> forGemini(Json schema) {
        boolean cycles = requires(schema, schema, "#", new HashSet<>());
        for (String name : schema.get("$defs").names()) {
            cycles |= requires(schema, schema.get("$defs").get(name), "#/$defs/" + name, new HashSet<>());
        }
        return cycles ? Optional.empty() : Optional.of(ToolSchemas.GEMINI.rewrite(schema));
    }

    /** Returns whether the schema leads to this reference with no optional property on the way. */
    private static boolean requires(Json root, Json schema, String reference, Set<Json> seen) {
        if (!schema.isObject() || !seen.add(schema)) {
            return false;
        }
        String own = schema.get("$ref").text();
        if (own.equals(reference)) {
            return true;
        }
        List<Json> next = new ArrayList<>(List.of(schema.get("items"), schema.get("additionalProperties")));
        next.add(own.equals("#") ? root : root.get("$defs").get(own.substring(own.lastIndexOf('/') + 1)));
        for (String keyword : List.of("anyOf", "oneOf", "prefixItems")) {
            next.addAll(schema.get(keyword).values());
        }
        for (Json name : schema.get("required").values()) {
            next.add(schema.get("properties").get(name.text()));
        }
        return next.stream().anyMatch(inner -> requires(root, inner, reference, seen));
    }
}
