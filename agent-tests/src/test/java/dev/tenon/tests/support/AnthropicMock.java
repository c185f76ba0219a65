package dev.tenon.tests.support;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.util.RawValue;
import dev.tenon.provider.Anthropic;
import dev.tenon.provider.ModelBuilder;
import dev.tenon.tool.ToolCall;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.UUID;

/** Anthropic's side of the Messages API. Every reply thinks, and the signature binds all that came before it. */
public final class AnthropicMock implements MockProvider {
    @Override
    public ModelBuilder client(String serverUrl) {
        return Anthropic.messages("claude-opus-5-5").baseUrl(serverUrl).apiKey("key-of-the-mock");
    }

    @Override
    public Optional<String> refusal(LoopbackServer.Received request) {
        return new AnthropicRules(request).broken();
    }

    @Override
    public List<String> results(LoopbackServer.Received request) {
        List<String> results = new ArrayList<>();
        for (JsonNode message : request.json().path("messages")) {
            for (JsonNode block : message.path("content")) {
                if (block.has("tool_use_id")) {
                    results.add(block.at("/content/0/text")
                            .asText(block.path("content").asText()));
                }
            }
        }
        return results;
    }

    /** Returns the signature of a thought in the message at this index. */
    static String signature(JsonNode request, int index, String thought) {
        ArrayNode before = HttpReply.MAPPER
                .createArrayNode()
                .add(thought)
                .add(request.get("system"))
                .add(request.get("tools"));
        for (int i = 0; i < index; i++) {
            before.add(request.get("messages").get(i));
        }
        String unmarked = before.toString().replace(",\"cache_control\":{\"type\":\"ephemeral\"}", "");
        return UUID.nameUUIDFromBytes(unmarked.getBytes(UTF_8)).toString();
    }

    @Override
    public Body reply(LoopbackServer.Received request, String text, List<ToolCall> calls) {
        JsonNode asked = request.json();
        int index = asked.path("messages").size();
        String thought = "Thought " + index;
        ObjectNode message = typed("message").put("role", "assistant");
        ArrayNode content = message.putArray("content");
        content.add(typed("thinking").put("thinking", thought).put("signature", signature(asked, index, thought)));
        if (!text.isEmpty()) {
            content.add(typed("text").put("text", text));
        }
        for (ToolCall call : calls) {
            content.add(typed("tool_use")
                    .put("id", call.id())
                    .put("name", call.name())
                    .putRawValue("input", new RawValue(call.arguments())));
        }
        message.put("stop_reason", calls.isEmpty() ? "end_turn" : "tool_use");
        message.putObject("usage")
                .put("input_tokens", request.body().length() / 4)
                .put("output_tokens", 10);
        return asked.path("stream").asBoolean()
                ? new Body("text/event-stream", events(message))
                : new Body("application/json", message.toString());
    }

    private static String events(ObjectNode message) {
        List<JsonNode> events = new ArrayList<>();
        ObjectNode start = message.deepCopy().putNull("stop_reason");
        start.putArray("content");
        events.add(typed("message_start").set("message", start));
        events.add(typed("ping"));
        for (int i = 0; i < message.get("content").size(); i++) {
            addBlock(events, i, (ObjectNode) message.get("content").get(i));
        }
        ObjectNode end = typed("message_delta");
        end.putObject("delta").set("stop_reason", message.get("stop_reason"));
        events.add(end.set("usage", message.get("usage")));
        events.add(typed("message_stop"));
        StringBuilder text = new StringBuilder();
        events.forEach(event -> text.append("event: " + event.get("type").asText() + "\ndata: " + event + "\n\n"));
        return text.toString();
    }

    private static void addBlock(List<JsonNode> events, int index, ObjectNode block) {
        List<JsonNode> deltas = new ArrayList<>();
        for (String field : List.of("text", "thinking", "signature")) {
            if (block.has(field)) {
                deltas.add(typed(field + "_delta").set(field, block.get(field)));
                block.put(field, "");
            }
        }
        if (block.has("input")) {
            String input = block.get("input").toString();
            input.codePoints()
                    .forEach(c -> deltas.add(typed("input_json_delta").put("partial_json", Character.toString(c))));
            block.putObject("input");
        }
        events.add(typed("content_block_start").put("index", index).set("content_block", block));
        deltas.forEach(delta ->
                events.add(typed("content_block_delta").put("index", index).set("delta", delta)));
        events.add(typed("content_block_stop").put("index", index));
    }

    @Override
    public String error(int status, String message) {
        String type = switch (status) {
            case 401 -> "authentication_error";
            case 402 -> "billing_error";
            case 429 -> "rate_limit_error";
            case 529 -> "overloaded_error";
            default -> status < 500 ? "invalid_request_error" : "api_error";
        };
        return typed("error").set("error", typed(type).put("message", message)).toString();
    }

    private static ObjectNode typed(String type) {
        return HttpReply.MAPPER.createObjectNode().put("type", type);
    }
}
