package dev.tenon.tests.provider;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import dev.tenon.model.Delta;
import dev.tenon.model.Model;
import dev.tenon.model.ModelReply;
import dev.tenon.model.ModelRequest;
import dev.tenon.provider.Anthropic;
import dev.tenon.provider.Gemini;
import dev.tenon.provider.ModelBuilder;
import dev.tenon.provider.OpenAi;
import dev.tenon.tests.support.HttpReply;
import dev.tenon.tests.support.LoopbackServer;
import dev.tenon.tests.support.Outside;
import dev.tenon.tool.ToolCall;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Function;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Replies that real providers gave. */
@Tag("slow")
class RecordingsTest {
    // Some versions of the recorder put these on a call that came unsigned. Others, like us, sent it back as it came.
    private static final List<String> STAND_IN_SIGNATURES =
            List.of("c2tpcF90aG91Z2h0X3NpZ25hdHVyZV92YWxpZGF0b3I=", "Y29udGV4dF9lbmdpbmVlcmluZ19pc190aGVfd2F5X3RvX2dv");

    /**
     * One format's recordings.
     *
     * @param name its name in the corpus
     * @param root the path of its base URL
     * @param history the field of a request that holds the conversation
     * @param facts the fields of an assistant's turn, at any depth, that must be as the provider accepted them
     */
    record Api(String name, Function<String, ModelBuilder> client, String root, String history, List<String> facts) {
        @Override
        public String toString() {
            return name;
        }
    }

    static List<Api> apis() {
        List<Api> apis = new ArrayList<>();
        apis.add(new Api("chat", OpenAi::chat, "/v1", "messages", List.of("name", "arguments", "reasoning")));
        apis.add(new Api(
                "anthropic",
                Anthropic::messages,
                "",
                "messages",
                List.of("type", "id", "name", "input", "text", "thinking", "signature", "data")));
        apis.add(new Api("gemini", Gemini::content, "", "contents", List.of("name", "args", "thoughtSignature")));
        apis.add(new Api(
                "responses",
                OpenAi::responses,
                "/v1",
                "input",
                List.of("name", "arguments", "encrypted_content", "phase")));
        return apis;
    }

    @ParameterizedTest
    @MethodSource("apis")
    void everyRecordedReplyGivesWhatItMeansHoweverItIsSplit(Api api) throws IOException {
        List<JsonNode> records = records(api);
        assertThat(records).hasSizeGreaterThan(70);
        Random random = new Random(2);
        for (JsonNode record : records) {
            try (LoopbackServer server = LoopbackServer.replying(reply(record, random))) {
                check(record, model(api, record, server));
            }
        }
    }

    @ParameterizedTest
    @MethodSource("apis")
    void aReplyGoesBackInTheShapeThatItsProviderAccepted(Api api) throws IOException {
        Map<String, JsonNode> byId = new HashMap<>();
        List<JsonNode> records = records(api);
        records.forEach(record -> byId.put(record.get("id").asText(), record));
        int compared = 0;
        for (JsonNode first : records) {
            String id = first.get("id").asText();
            JsonNode second = id.endsWith("#0") ? byId.get(id.replace("#0", "#1")) : null;
            if (second == null || first.at("/expect/calls").isEmpty()) {
                continue;
            }
            JsonNode accepted = turn(api, first.get("request"), second.get("request"));
            if (accepted.findValue("name") != null) {
                JsonNode ours = sentBack(api, first);
                for (String fact : api.facts()) {
                    assertThat(values(ours, fact)).as("%s of %s", fact, id).isEqualTo(values(accepted, fact));
                }
                compared++;
            }
        }
        assertThat(compared).isGreaterThan(10);
    }

    private static JsonNode sentBack(Api api, JsonNode record) throws IOException {
        try (LoopbackServer server = LoopbackServer.replying(reply(record, new Random(2)))) {
            Model model = model(api, record, server);
            ModelRequest ask = Chat.HI.toBuilder().tools(List.of(Chat.PING)).build();
            model.complete(Chat.after(ask, model.complete(ask).message()));
            return turn(
                    api,
                    server.requests().get(0).json(),
                    server.requests().get(1).json());
        }
    }

    /** Returns what the later request adds to the conversation, up to the first result or message of the user's. */
    private static JsonNode turn(Api api, JsonNode earlier, JsonNode later) {
        ArrayNode turn = JsonNodeFactory.instance.arrayNode();
        JsonNode history = later.path(api.history());
        for (int i = earlier.path(api.history()).size(); i < history.size(); i++) {
            JsonNode item = history.get(i);
            if (item.path("role").asText(item.path("type").asText()).matches("user|tool|function_call_output")) {
                break;
            }
            turn.add(item);
            if (item.path("role").asText().equals("model")) {
                break; // A reply of Gemini is one item. A second one is a call that the recorder made up.
            }
        }
        return turn;
    }

    private static List<JsonNode> values(JsonNode turn, String fact) {
        return turn.findValues(fact).stream()
                .filter(value -> !value.isNull() && !STAND_IN_SIGNATURES.contains(value.asText()))
                .map(value -> fact.equals("arguments") ? HttpReply.parse(value.asText()) : value)
                // The recorder's SDK rewrote signatures in the URL-safe alphabet of base64. The service takes both.
                .map(value -> fact.equals("thoughtSignature")
                        ? JsonNodeFactory.instance.textNode(
                                value.asText().replace('-', '+').replace('_', '/'))
                        : value)
                .toList();
    }

    private static List<JsonNode> records(Api api) throws IOException {
        return Outside.records("wire/exchanges.jsonl").stream()
                .filter(record -> record.get("api").asText().equals(api.name()))
                .toList();
    }

    private static Model model(Api api, JsonNode record, LoopbackServer server) {
        return api
                .client()
                .apply(record.at("/request/model").asText("m"))
                .baseUrl("https://" + record.get("host").asText() + api.root())
                .httpClient(Chat.divertedTo(server.url()))
                .stream(record.get("stream").asBoolean())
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
