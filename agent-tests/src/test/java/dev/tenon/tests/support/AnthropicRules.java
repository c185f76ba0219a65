package dev.tenon.tests.support;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** What Anthropic refuses in a request. */
final class AnthropicRules {
    private final List<String> broken = new ArrayList<>();
    private final Set<String> ids = new HashSet<>();
    private final Set<String> open = new HashSet<>();
    private final JsonNode body;

    AnthropicRules(LoopbackServer.Received request) {
        body = request.json();
        need(request.path().equals("/v1/messages"), "no such path");
        need(request.headers().containsKey("x-api-key"), "x-api-key is required");
        need(request.headers().containsKey("anthropic-version"), "anthropic-version is required");
        need(body.path("max_tokens").asInt() > 0, "max_tokens is required");
        need(body.findValues("cache_control").size() <= 4, "at most 4 blocks may have cache_control");
        body.path("stop_sequences").forEach(stop -> need(!stop.asText().isBlank(), "a stop sequence is blank"));
        body.path("system").forEach(this::checkText);
        checkThinking();
        checkTools();
        MediaRules.anthropic(body).ifPresent(broken::add);
        JsonNode messages = body.path("messages");
        for (int i = 0; i < messages.size(); i++) {
            checkMessage(messages.get(i), i);
        }
        need(messages.path(0).path("role").asText().equals("user"), "the first message must be the user's");
        need(messages.path(messages.size() - 1).path("role").asText().equals("user"), "prefill is not supported");
    }

    Optional<String> broken() {
        return broken.stream().findFirst();
    }

    private void need(boolean holds, String otherwise) {
        if (!holds) {
            broken.add(otherwise);
        }
    }

    private void checkThinking() {
        String model = body.path("model").asText();
        boolean forced = body.at("/tool_choice/type").asText().matches("any|tool");
        boolean recent = model.matches("claude-(opus-4-[78]|[a-z]+-5).*");
        need(
                !recent || !(body.has("temperature") || body.has("top_p") || body.has("top_k")),
                "sampling is not supported");
        need(!forced || !model.matches("claude-(fable-5|[a-z]+-5-5).*"), "this model cannot be forced to call a tool");
        if (body.at("/thinking/type").asText().equals("enabled")) {
            int budget = body.at("/thinking/budget_tokens").asInt();
            need(!recent, "this model takes no thinking budget");
            need(budget >= 1024 && budget < body.path("max_tokens").asInt(), "budget_tokens is out of range");
            need(!forced, "a call cannot be forced while thinking");
        }
    }

    private void checkTools() {
        need(body.has("tools") || !body.has("tool_choice"), "tool_choice needs tools");
        Set<String> names = new HashSet<>();
        List<JsonNode> strict = new ArrayList<>();
        for (JsonNode tool : body.path("tools")) {
            String name = tool.path("name").asText();
            need(name.matches("[\\w-]{1,128}") && names.add(name), "a tool's name is illegal or repeated");
            SchemaRules.problemsOf(tool.path("input_schema")).forEach(problem -> need(false, problem));
            checkKeys(tool.path("input_schema"));
            if (tool.path("strict").asBoolean()) {
                strict.add(tool.path("input_schema"));
            }
        }
        need(strict.size() <= 20, "too many strict tools");
        JsonNode answer = body.at("/output_config/format/schema");
        if (!answer.isMissingNode()) {
            checkKeys(answer);
            strict.add(answer);
        }
        List<String> costs = new ArrayList<>();
        strict.forEach(schema -> checkStrict(schema, costs));
        need(Collections.frequency(costs, "optional") <= 24, "too many optional parameters");
        need(Collections.frequency(costs, "union") <= 16, "too many parameters with unions");
    }

    private void checkKeys(JsonNode schema) {
        schema.path("properties")
                .fieldNames()
                .forEachRemaining(key -> need(
                        key.matches("[a-zA-Z0-9_.-]{1,64}"),
                        "Property keys should match pattern '^[a-zA-Z0-9_.-]{1,64}$'"));
        for (String keyword : List.of(
                "properties", "patternProperties", "$defs", "definitions", "anyOf", "oneOf", "allOf", "prefixItems")) {
            schema.path(keyword).forEach(this::checkKeys);
        }
        for (String keyword : List.of("items", "additionalProperties", "not", "if", "then", "else")) {
            if (schema.has(keyword)) {
                checkKeys(schema.get(keyword));
            }
        }
    }

    private void checkStrict(JsonNode schema, List<String> costs) {
        for (String keyword : List.of(
                "minimum", "maximum", "exclusiveMinimum", "exclusiveMaximum", "minLength", "maxLength", "maxItems")) {
            need(!schema.has(keyword), keyword + " is not supported in strict mode");
        }
        // Our schemas refer to a definition only for recursion.
        need(
                !schema.has("$ref") && schema.path("minItems").asInt() <= 1,
                "$ref or minItems is not supported in strict mode");
        need(
                !schema.has("properties")
                        || schema.path("additionalProperties").toString().equals("false"),
                "an object is open");
        costs.addAll(Collections.nCopies(
                Math.max(
                        0,
                        schema.path("properties").size()
                                - schema.path("required").size()),
                "optional"));
        if (schema.has("anyOf") || schema.path("type").isArray()) {
            costs.add("union");
        }
        schema.path("properties").forEach(inner -> checkStrict(inner, costs));
        schema.path("anyOf").forEach(inner -> checkStrict(inner, costs));
        if (schema.has("items")) {
            checkStrict(schema.get("items"), costs);
        }
    }

    private void checkMessage(JsonNode message, int index) {
        boolean assistant = message.path("role").asText().equals("assistant");
        need(assistant || message.path("role").asText().equals("user"), "no such role");
        need(!assistant || open.isEmpty(), "a tool_use has no tool_result");
        String type = "";
        for (JsonNode block : message.path("content")) {
            type = block.path("type").asText();
            need(assistant || type.equals("tool_result") || open.isEmpty(), "every tool_result must come first");
            switch (type) {
                case "text" -> checkText(block);
                case "image", "document" -> need(block.has("source"), "source is required");
                case "tool_use" -> checkCall(block);
                case "tool_result" -> {
                    need(open.remove(block.path("tool_use_id").asText()), "a tool_result has no tool_use");
                    need(
                            !block.path("is_error").asBoolean()
                                    || !block.path("content").asText().isEmpty()
                                    || !block.path("content").isEmpty(),
                            "an error is empty");
                }
                case "thinking" ->
                    need(
                            block.path("signature")
                                    .asText()
                                    .equals(AnthropicMock.signature(
                                            body, index, block.path("thinking").asText())),
                            "a thinking block is bound to a different conversation");
                default -> need(false, "no such block: " + type);
            }
        }
        need(!type.isEmpty() && !type.equals("thinking"), "a message is empty, or ends with thinking");
        need(assistant || open.isEmpty(), "a tool_use has no tool_result");
    }

    private void checkText(JsonNode block) {
        need(!block.path("text").asText().isBlank(), "text content blocks must be non-empty");
    }

    private void checkCall(JsonNode block) {
        String id = block.path("id").asText();
        need(body.has("tools"), "tool_use needs tools to be defined");
        need(id.matches("[\\w-]+") && ids.add(id), "a tool_use id is illegal or repeated");
        need(block.path("name").asText().matches("[\\w-]{1,128}"), "a tool_use name is illegal");
        need(block.path("input").isObject(), "input must be an object");
        open.add(id);
    }
}
