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

/** OpenAI's Chat Completions. */
public final class ChatMock implements MockProvider {
    private static final Set<String> MESSAGE_FIELDS =
            Set.of("role", "content", "name", "refusal", "tool_calls", "tool_call_id");
    private static final Map<String, Integer> USAGE = Map.of("prompt_tokens", 10, "completion_tokens", 5);

    @Override
    public ModelBuilder client(String serverUrl) {
        return OpenAi.chat("mock").baseUrl(serverUrl + "/v1").apiKey("mock-key");
    }

    @Override
    public Optional<String> refusal(LoopbackServer.Received request) {
        return OpenAiRules.refusal(() -> {
            JsonNode body = request.json();
            require(request.path().equals("/v1/chat/completions"), "Unknown path.");
            OpenAiRules.checkRequest(body, "/function");
            OpenAiRules.checkAnswer(body.at("/response_format/json_schema"));
            MediaRules.chat(body).ifPresent(reason -> require(false, reason));
            require(!body.has("tools") || !body.get("tools").isEmpty(), "tools is an empty array.");
            require(body.path("stop").size() <= 4, "More than 4 stop sequences.");
            require(!body.has("stream_options") || body.path("stream").asBoolean(), "stream_options needs stream.");
            require(!body.path("messages").isEmpty(), "messages is empty.");
            Set<String> open = new HashSet<>();
            body.get("messages").forEach(message -> check(message, open));
            require(open.isEmpty(), "No tool message answers " + open);
        });
    }

    private static void check(JsonNode message, Set<String> open) {
        String role = message.path("role").asText();
        require(role.matches("system|developer|user|assistant|tool"), "Invalid role: " + role);
        message.fieldNames().forEachRemaining(name -> require(MESSAGE_FIELDS.contains(name), "Unknown field: " + name));
        require(message.hasNonNull("content") || message.has("tool_calls"), "A message has no content.");
        require(!message.has("tool_calls") || !message.get("tool_calls").isEmpty(), "tool_calls is an empty array.");
        if (role.equals("tool")) {
            require(open.remove(message.path("tool_call_id").asText()), "A tool message answers no call.");
        } else {
            require(open.isEmpty(), "No tool message answers " + open);
        }
        for (JsonNode call : message.path("tool_calls")) {
            OpenAiRules.checkCall(call.path("function"), call.path("id").asText(), 40, open);
        }
    }

    @Override
    public List<String> results(LoopbackServer.Received request) {
        return request.json().path("messages").findParents("tool_call_id").stream()
                .map(message -> message.path("content").asText())
                .toList();
    }

    @Override
    public Body reply(LoopbackServer.Received request, String text, List<ToolCall> calls) {
        String finish = calls.isEmpty() ? "stop" : "tool_calls";
        if (request.json().path("stream").asBoolean()) {
            return stream(text, calls, finish);
        }
        Map<String, Object> message = new HashMap<>(Map.of("role", "assistant"));
        message.put("content", text.isEmpty() ? null : text);
        if (!calls.isEmpty()) {
            message.put(
                    "tool_calls",
                    calls.stream().map(call -> call(call, call.arguments())).toList());
        }
        return new Body(
                "application/json",
                json(Map.of("choices", List.of(Map.of("message", message, "finish_reason", finish)), "usage", USAGE)));
    }

    private static Map<String, Object> call(ToolCall call, String arguments) {
        return new HashMap<>(Map.of(
                "id", call.id(), "type", "function", "function", Map.of("name", call.name(), "arguments", arguments)));
    }

    private static Body stream(String text, List<ToolCall> calls, String finish) {
        List<String> events = new ArrayList<>();
        OpenAiRules.halves(text).forEach(piece -> events.add(delta("content", piece)));
        for (int i = 0; i < calls.size(); i++) {
            Map<String, Object> start = call(calls.get(i), "");
            start.put("index", i);
            events.add(delta("tool_calls", List.of(start)));
            for (String piece : OpenAiRules.halves(calls.get(i).arguments())) {
                events.add(delta("tool_calls", List.of(Map.of("index", i, "function", Map.of("arguments", piece)))));
            }
        }
        events.add(json(Map.of("choices", List.of(Map.of("delta", Map.of(), "finish_reason", finish)))));
        events.add(json(Map.of("choices", List.of(), "usage", USAGE)));
        events.add("[DONE]");
        return new Body("text/event-stream", "data: " + String.join("\n\ndata: ", events) + "\n\n");
    }

    private static String delta(String field, Object value) {
        return json(Map.of("choices", List.of(Map.of("index", 0, "delta", Map.of(field, value)))));
    }

    @Override
    public String error(int status, String message) {
        return OpenAiRules.error(status, message);
    }
}
