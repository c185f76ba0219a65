package dev.tenon.tests.provider;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import dev.tenon.model.Delta;
import dev.tenon.model.Model;
import dev.tenon.model.ModelReply;
import dev.tenon.tests.support.HttpReply;
import dev.tenon.tests.support.LoopbackServer;
import dev.tenon.tests.support.Outside;
import dev.tenon.tool.ToolCall;
import java.io.IOException;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;

/** Replies that real providers gave. */
class ChatRecordingsTest {
    @Test
    void everyRecordedReplyGivesWhatItMeansHoweverItIsSplit() throws IOException {
        List<JsonNode> records = records();
        assertThat(records).hasSizeGreaterThan(200);
        Random random = new Random(2);
        for (JsonNode record : records) {
            try (LoopbackServer server = LoopbackServer.replying(reply(record, random))) {
                check(record, model(record, server));
            }
        }
    }

    @Test
    void aReplyGoesBackInTheShapeThatItsProviderAccepted() throws IOException {
        Map<String, JsonNode> byId = new HashMap<>();
        records().forEach(record -> byId.put(record.get("id").asText(), record));
        int compared = 0;
        for (JsonNode first : records()) {
            String id = first.get("id").asText();
            JsonNode second = id.endsWith("#0") ? byId.get(id.replace("#0", "#1")) : null;
            if (second == null || first.at("/expect/calls").isEmpty()) {
                continue;
            }
            JsonNode accepted = second.at("/request/messages")
                    .path(first.at("/request/messages").size());
            if (!accepted.has("tool_calls")) {
                continue;
            }
            try (LoopbackServer server = LoopbackServer.replying(reply(first, new Random(2)), Chat.HELLO)) {
                Model model = model(first, server);
                model.complete(Chat.after(Chat.HI, model.complete(Chat.HI).message()));
                JsonNode ours = server.requests().get(1).json().at("/messages/1");
                assertThat(ours.findValues("name")).as(id).isEqualTo(accepted.findValues("name"));
                assertThat(arguments(ours)).as(id).isEqualTo(arguments(accepted));
                assertThat(ours.path("reasoning")).as(id).isEqualTo(accepted.path("reasoning"));
                compared++;
            }
        }
        assertThat(compared).isGreaterThan(10);
    }

    private static List<JsonNode> arguments(JsonNode message) {
        return message.findValuesAsText("arguments").stream()
                .map(HttpReply::parse)
                .toList();
    }

    private static List<JsonNode> records() throws IOException {
        return Outside.records("wire/exchanges.jsonl").stream()
                .filter(record -> record.get("api").asText().equals("chat"))
                .toList();
    }

    private static Model model(JsonNode record, LoopbackServer server) {
        return Chat.posingAs("https://" + record.get("host").asText() + "/v1", server).stream(
                        record.get("stream").asBoolean())
                .build();
    }

    private static HttpReply reply(JsonNode record, Random random) {
        JsonNode response = record.get("response");
        if (!response.isTextual()) {
            return HttpReply.json(record.get("status").asInt(), response.toString());
        }
        byte[] bytes = response.asText().getBytes(UTF_8);
        return socket -> {
            HttpReply.chunked("text/event-stream").send(socket);
            int from = 0;
            while (from < bytes.length) {
                int to = Math.min(bytes.length, from + 1 + random.nextInt(60));
                HttpReply.chunk(Arrays.copyOfRange(bytes, from, to)).send(socket);
                from = to;
            }
            HttpReply.chunk(new byte[0]).send(socket);
        };
    }

    private static void check(JsonNode record, Model model) {
        String id = record.get("id").asText();
        JsonNode expect = record.get("expect");
        if (expect.has("error")) {
            assertThat(Chat.failure(model, Chat.HI).providerMessage())
                    .as(id)
                    .contains(expect.get("error").asText());
            return;
        }
        StringBuilder streamed = new StringBuilder();
        ModelReply reply =
                model.stream(Chat.HI, delta -> streamed.append(delta.kind() == Delta.Kind.ANSWER ? delta.text() : ""));
        assertThat(reply.text()).as(id).isEqualTo(expect.get("text").asText()).isEqualTo(streamed.toString());
        ArrayNode calls = JsonNodeFactory.instance.arrayNode();
        reply.calls()
                .forEach(call ->
                        calls.addObject().put("name", call.name()).set("arguments", HttpReply.parse(call.arguments())));
        assertThat((JsonNode) calls).as(id).isEqualTo(expect.get("calls"));
        assertThat(reply.calls())
                .extracting(ToolCall::id)
                .as(id)
                .doesNotHaveDuplicates()
                .doesNotContain("");
        assertThat(reply.usage().inputTokens())
                .as(id)
                .isEqualTo(expect.get("input_tokens").asLong());
        assertThat(reply.usage().outputTokens())
                .as(id)
                .isEqualTo(expect.get("output_tokens").asLong());
    }
}
