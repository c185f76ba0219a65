package dev.tenon.tests.support;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** What both of OpenAI's formats refuse. A broken rule is thrown, and {@link #refusal} catches it. */
final class OpenAiRules {
    private static final List<String> NOT_STRICT =
            List.of("oneOf", "allOf", "not", "if", "default", "uniqueItems", "minLength", "maxLength");

    private OpenAiRules() {}

    static Optional<String> refusal(Runnable checks) {
        try {
            checks.run();
            return Optional.empty();
        } catch (IllegalArgumentException broken) {
            return Optional.of(broken.getMessage());
        }
    }

    static void require(boolean rule, String otherwise) {
        if (!rule) {
            throw new IllegalArgumentException(otherwise);
        }
    }

    static String error(int status, String message) {
        String type = status >= 500 ? "server_error" : status == 429 ? "rate_limit_error" : "invalid_request_error";
        return json(Map.of("error", Map.of("message", message, "type", type)));
    }

    static String json(Object value) {
        return HttpReply.MAPPER.valueToTree(value).toString();
    }

    /** Returns a text in the two pieces in which it is streamed. */
    static List<String> halves(String text) {
        int middle = text.offsetByCodePoints(0, text.codePointCount(0, text.length()) / 2);
        return List.of(text.substring(0, middle), text.substring(middle));
    }

    static void checkName(JsonNode function) {
        require(
                function.path("name").asText().matches("[a-zA-Z0-9_-]{1,64}"),
                "Invalid name: " + function.path("name"));
    }

    static void checkCall(JsonNode function, String id, int longestId, Set<String> open) {
        checkName(function);
        require(function.path("arguments").isTextual(), "A call's arguments must be a string.");
        require(!id.isEmpty() && id.length() <= longestId && open.add(id), "Invalid or repeated call id: " + id);
    }

    /** Checks the model and the tools, whose definitions lie at this pointer in each. */
    static void checkRequest(JsonNode body, String definition) {
        require(!body.path("model").asText().isEmpty(), "Missing model.");
        JsonNode tools = body.path("tools");
        require(tools.size() <= 128, "More than 128 tools.");
        require(!body.has("tool_choice") || !tools.isEmpty(), "tool_choice is only allowed with tools.");
        require(
                !body.path("tool_choice").isTextual()
                        || body.get("tool_choice").asText().matches("auto|none|required"),
                "Invalid tool_choice.");
        for (JsonNode tool : tools) {
            JsonNode function = tool.at(definition);
            require(tool.path("type").asText().equals("function"), "Invalid type of tool.");
            checkName(function);
            SchemaRules.problemsOf(function.path("parameters")).forEach(problem -> require(false, problem));
            if (function.path("strict").asBoolean()) {
                checkStrict(function.get("parameters"), 0);
            }
        }
    }

    /** Checks the object that describes an answer, if there is one. */
    static void checkAnswer(JsonNode format) {
        if (!format.isMissingNode()) {
            checkName(format);
            require(format.at("/schema/type").asText().equals("object"), "An answer's root must be an object.");
            if (format.path("strict").asBoolean()) {
                checkStrict(format.get("schema"), 0);
            }
        }
    }

    private static void checkStrict(JsonNode schema, int depth) {
        NOT_STRICT.forEach(word -> require(!schema.has(word), word + " is not permitted in a strict schema."));
        require(!schema.has("$ref") || schema.size() == 1, "A reference cannot have siblings.");
        require(!schema.path("format").asText().equals("uri"), "uri is not a valid format.");
        require(!schema.path("pattern").asText().matches(".*[(][?]<?[=!].*"), "Lookaround is not supported.");
        require(schema.path("enum").size() <= 1000, "More than 1000 enum values.");
        if (schema.path("type").toString().contains("object")) {
            require(depth < 10, "More than 10 levels.");
            require(
                    schema.path("additionalProperties").toString().equals("false"),
                    "additionalProperties must be false.");
            Set<String> optional = new HashSet<>();
            schema.path("properties").fieldNames().forEachRemaining(optional::add);
            schema.path("required").forEach(name -> optional.remove(name.asText()));
            require(optional.isEmpty(), "Missing from required: " + optional);
        }
        schema.path("properties").forEach(inner -> checkStrict(inner, depth + 1));
        schema.path("anyOf").forEach(inner -> checkStrict(inner, depth));
        schema.path("$defs").forEach(inner -> checkStrict(inner, 0));
        if (schema.has("items")) {
            checkStrict(schema.get("items"), depth);
        }
    }
}
