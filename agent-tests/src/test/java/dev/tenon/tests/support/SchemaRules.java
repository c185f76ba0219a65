package dev.tenon.tests.support;

import com.fasterxml.jackson.databind.JsonNode;
import java.net.URLDecoder;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;

/** What the services refuse in a tool's schema, strict or not. */
final class SchemaRules {
    private final JsonNode root;
    private final List<String> problems = new ArrayList<>();

    private SchemaRules(JsonNode root) {
        this.root = root;
    }

    static List<String> problemsOf(JsonNode root) {
        SchemaRules rules = new SchemaRules(root);
        rules.need(root.path("type").asText().equals("object"), "A schema's root must be an object.");
        rules.need(root.path("properties").isObject(), "An object schema is missing properties.");
        for (String keyword : List.of("oneOf", "anyOf", "allOf", "enum", "not")) {
            rules.need(!root.has(keyword), "A schema may not have " + keyword + " at the top level.");
        }
        rules.check(root);
        return rules.problems;
    }

    private void check(JsonNode schema) {
        need(schema.isObject(), schema + " is not a schema.");
        boolean isArray = schema.path("type").toString().contains("array");
        need(!isArray || schema.has("items"), "An array schema is missing items.");
        need(
                !schema.path("exclusiveMinimum").isBoolean()
                        && !schema.path("exclusiveMaximum").isBoolean(),
                "A bound must be a number.");
        need(!schema.has("required") || schema.get("required").isArray(), "required must be a list.");
        if (schema.has("$ref")) {
            String reference = URLDecoder.decode(schema.get("$ref").asText(), StandardCharsets.UTF_8);
            need(
                    reference.matches("#|#/\\$defs/[^/]+")
                            && root.at(reference.substring(1)).isObject(),
                    "The reference " + reference + " leads to no definition.");
        }
        for (String keyword : List.of("properties", "$defs", "anyOf", "oneOf", "allOf", "prefixItems")) {
            schema.path(keyword).forEach(this::check);
        }
        if (schema.has("items")) {
            check(schema.get("items"));
        }
        if (schema.path("additionalProperties").isObject()) {
            check(schema.get("additionalProperties"));
        }
    }

    private void need(boolean rule, String otherwise) {
        if (!rule) {
            problems.add(otherwise);
        }
    }
}
