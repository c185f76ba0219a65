package dev.tenon.tests.support;

import static dev.tenon.tests.support.OpenAiRules.json;
import static dev.tenon.tests.support.OpenAiRules.require;

import com.fasterxml.jackson.databind.JsonNode;
import dev.tenon.provider.ModelBuilder;
import dev.tenon.provider.OpenAi;
import dev.tenon.tool.ToolCall;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** OpenAI's Responses, for a model that reasons before every reply, on a server that stores nothing. */
public final class ResponsesMock implements MockProvider {
    @Override
    public ModelBuilder client(String serverUrl) {
        return OpenAi.responses("mock").baseUrl(serverUrl + "/v1").apiKey("mock-key");
    }

    @Override
    public Optional<String> refusal(LoopbackServer.Received request) {
        return OpenAiRules.refusal(() -> {
            JsonNode body = request.json();
            require(request.path().equals("/v1/responses"), "Unknown path.");
            OpenAiRules.checkRequest(body, "");
            OpenAiRules.checkAnswer(body.at("/text/format"));
            MediaRules.responses(body).ifPresent(reason -> require(false, reason));
            for (String field : List.of("stop", "messages", "max_tokens", "reasoning_effort")) {
                require(!body.has(field), "Unknown parameter: " + field);
            }
            require(body.path("max_output_tokens").asInt(16) >= 16, "max_output_tokens is below 16.");
            JsonNode input = body.path("input");
            require(!input.isEmpty(), "input is empty.");
            Set<String> open = new HashSet<>();
            for (int i = 0; i < input.size(); i++) {
                checkItem(input.get(i), open);
                checkReasoning(input.path(i - 1), input.get(i), input.path(i + 1));
            }
            require(open.isEmpty(), "No tool output found for " + open);
        });
    }

    private static void checkItem(JsonNode item, Set<String> open) {
        String callId = item.path("call_id").asText();
        switch (item.path("type").asText("message")) {
            case "function_call" -> {
                require(item.path("id").asText("fc").startsWith("fc"), "A call's item id must begin with fc.");
                OpenAiRules.checkCall(item, callId, 64, open);
            }
            case "function_call_output" -> {
                require(open.remove(callId), "No tool call found for " + callId);
                require(item.hasNonNull("output"), "Missing output.");
            }
            case "message" -> {
                require(item.path("role").asText().matches("system|developer|user|assistant"), "Invalid role.");
                require(item.hasNonNull("content"), "Missing content.");
                require(!item.has("id") || item.has("phase"), "A message came back without its phase.");
            }
            case "reasoning" -> require(item.path("summary").isArray(), "Missing summary.");
            default -> require(false, "Unknown type of item: " + item.get("type"));
        }
    }

    // A reply's items are rs_N, then msg_N_0 or fc_N_0, and so on: their ids say what must stand beside them.
    private static void checkReasoning(JsonNode before, JsonNode item, JsonNode after) {
        String id = item.path("id").asText();
        if (item.path("type").asText().equals("reasoning")) {
            require(item.hasNonNull("encrypted_content"), "Item " + id + " not found.");
            require(
                    item.get("encrypted_content").asText().equals(sealed(id)),
                    "The encrypted content could not be verified.");
            require(
                    after.path("id").asText().endsWith(id.substring(2) + "_0"),
                    id + " lacks its required following item.");
        } else if (id.endsWith("_0")) {
            require(before.path("type").asText().equals("reasoning"), id + " lacks its required reasoning item.");
        }
    }

    private static String sealed(String id) {
        return "gAAAA+/" + Integer.toHexString(id.hashCode()) + "==";
    }

    @Override
    public List<String> results(LoopbackServer.Received request) {
        return request.json().path("input").findValues("output").stream()
                .map(output -> output.at("/0/text").asText(output.asText()))
                .toList();
    }

    @Override
    public Body reply(LoopbackServer.Received request, String text, List<ToolCall> calls) {
        JsonNode body = request.json();
        List<Map<String, Object>> output = output(body, text, calls);
        Map<String, Object> response = Map.of(
                "status", "completed", "output", output, "usage", Map.of("input_tokens", 10, "output_tokens", 5));
        if (!body.path("stream").asBoolean()) {
            return new Body("application/json", json(response));
        }
        StringBuilder events = new StringBuilder(event("created", Map.of("response", Map.of("status", "in_progress"))));
        for (int i = 0; i < output.size(); i++) {
            Map<String, Object> item = output.get(i);
            events.append(
                    event("output_item.added", Map.of("output_index", i, "item", Map.of("type", item.get("type")))));
            for (String piece : item.containsKey("role") ? OpenAiRules.halves(text) : List.<String>of()) {
                events.append(event("output_text.delta", Map.of("output_index", i, "delta", piece)));
            }
            events.append(event("output_item.done", Map.of("output_index", i, "item", item)));
        }
        return new Body("text/event-stream", events + event("completed", Map.of("response", response)));
    }

    private static List<Map<String, Object>> output(JsonNode body, String text, List<ToolCall> calls) {
        String turn = "_" + body.path("input").size();
        Map<String, Object> reasoning =
                new HashMap<>(Map.of("type", "reasoning", "id", "rs" + turn, "summary", List.of()));
        if (body.path("include").toString().contains("reasoning.encrypted_content")) {
            reasoning.put("encrypted_content", sealed("rs" + turn));
        }
        List<Map<String, Object>> output = new ArrayList<>(List.of(reasoning));
        if (!text.isEmpty()) {
            output.add(Map.of(
                    "type",
                    "message",
                    "id",
                    "msg" + turn + "_0",
                    "role",
                    "assistant",
                    "phase",
                    calls.isEmpty() ? "final_answer" : "commentary",
                    "content",
                    List.of(Map.of("type", "output_text", "text", text))));
        }
        for (ToolCall call : calls) {
            output.add(Map.of(
                    "type",
                    "function_call",
                    "id",
                    "fc" + turn + "_" + (output.size() - 1),
                    "call_id",
                    call.id(),
                    "name",
                    call.name(),
                    "arguments",
                    call.arguments()));
        }
        return output;
    }

    private static String event(String name, Map<String, Object> fields) {
        Map<String, Object> data = new HashMap<>(fields);
        data.put("type", "response." + name);
        return "event: response." + name + "\ndata: " + json(data) + "\n\n";
    }

    @Override
    public String error(int status, String message) {
        return OpenAiRules.error(status, message);
    }
}
