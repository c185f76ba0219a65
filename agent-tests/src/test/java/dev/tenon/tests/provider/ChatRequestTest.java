package dev.tenon.tests.provider;

import static dev.tenon.tests.provider.Chat.HELLO;
import static dev.tenon.tests.provider.Chat.HI;
import static dev.tenon.tests.provider.Chat.PING;
import static dev.tenon.tests.provider.Chat.after;
import static dev.tenon.tests.provider.Chat.at;
import static dev.tenon.tests.provider.Chat.error;
import static dev.tenon.tests.provider.Chat.failure;
import static dev.tenon.tests.provider.Chat.posingAs;
import static dev.tenon.tests.provider.Chat.q;
import static dev.tenon.tests.provider.Chat.result;
import static dev.tenon.tests.provider.Chat.tree;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import dev.tenon.model.Message;
import dev.tenon.model.Model;
import dev.tenon.model.ModelException;
import dev.tenon.model.ModelReply;
import dev.tenon.model.ModelRequest;
import dev.tenon.model.ToolChoice;
import dev.tenon.provider.ModelBuilder;
import dev.tenon.provider.OpenAi;
import dev.tenon.tests.support.HttpReply;
import dev.tenon.tests.support.LoopbackServer;
import dev.tenon.tool.ToolCall;
import dev.tenon.tool.ToolSpec;
import java.io.IOException;
import java.util.List;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ChatRequestTest {
    private static JsonNode sent(UnaryOperator<ModelBuilder> settings, ModelRequest request) throws IOException {
        try (LoopbackServer server = LoopbackServer.replying(HELLO)) {
            settings.apply(posingAs(server.url(), server)).build().complete(request);
            return server.requests().get(0).json();
        }
    }

    private static ModelRequest history(Message... messages) {
        return ModelRequest.builder()
                .messages(List.of(messages))
                .tools(List.of(PING))
                .build();
    }

    private static ModelRequest afterCall(ToolCall call) {
        return after(history(Message.user("Hi")), ModelReply.of("", call).message());
    }

    @Test
    void nothingIsSentThatWasNotAskedFor() throws IOException {
        assertThat(sent(model -> model.toolChoice(ToolChoice.REQUIRED), HI))
                .isEqualTo(tree("{'model':'m','messages':[{'role':'user','content':'Hi'}]}"));
    }

    @Test
    void everySettingIsSent() throws IOException {
        JsonNode body = sent(
                model -> model.stream(true)
                        .temperature(0.5)
                        .maxOutputTokens(9)
                        .reasoningEffort("low")
                        .toolChoice(ToolChoice.REQUIRED)
                        .bodyField("seed", "7")
                        .bodyField("model", "\"other\""),
                HI.toBuilder()
                        .instructions("Be brief.")
                        .tools(List.of(PING))
                        .toolChoice(ToolChoice.NONE)
                        .stopSequences(List.of("a", "b", "c", "d", "e"))
                        .build());
        assertThat(body).isEqualTo(tree("""
                {'model':'other','messages':[{'role':'system','content':'Be brief.'},{'role':'user','content':'Hi'}],
                 'tools':[{'type':'function','function':{'name':'ping','description':'Pings a device.','parameters':%s}}],
                 'tool_choice':'none','stop':['a','b','c','d'],'temperature':0.5,'max_tokens':9,'reasoning_effort':'low',
                 'stream':true,'stream_options':{'include_usage':true},'seed':7}""".formatted(PING.schema())));
    }

    @ParameterizedTest
    @CsvSource({
        "http://local.test/v1/, /v1/chat/completions, Authorization, Bearer k, max_tokens",
        "https://api.openai.com/v1, /v1/chat/completions, Authorization, Bearer k, max_completion_tokens",
        "https://a.openai.azure.com, /openai/v1/chat/completions, api-key, k, max_completion_tokens",
        "https://gw.test/openai/deployments/d?api-version=1, /openai/deployments/d/chat/completions?api-version=1, api-key, k, max_tokens"
    })
    void eachServerGetsItsPathKeyAndLimit(String url, String path, String header, String value, String limit)
            throws IOException {
        try (LoopbackServer server = LoopbackServer.replying(HELLO)) {
            posingAs(url, server)
                    .apiKey("k\n")
                    .header("X-Team", "ops")
                    .maxOutputTokens(5)
                    .build()
                    .complete(HI);
            LoopbackServer.Received request = server.requests().get(0);
            assertThat(request.path()).isEqualTo(path);
            assertThat(request.headers()).containsEntry(header, value).containsEntry("X-Team", "ops");
            assertThat(request.json().path(limit).asInt()).isEqualTo(5);
        }
    }

    @Test
    void anUntidyHistoryBecomesAValidRequest() throws IOException {
        ToolCall call = ToolCall.of("a", "net.ping it", "");
        Message foreign =
                ModelReply.of("", call).message().withOriginal("elsewhere", q("{'fields':{'reasoning':'x'}}"));
        ModelRequest request = history(
                Message.user("A"),
                ModelReply.of("").message(),
                Message.user("B"),
                foreign,
                Message.user("C"),
                result(call, ""));
        assertThat(sent(model -> model, request).get("messages")).isEqualTo(tree("""
                [{'role':'user','content':'A\\n\\nB'},
                 {'role':'assistant','content':null,'tool_calls':[{'id':'a','type':'function','function':{'name':'net_ping_it','arguments':'{}'}}]},
                 {'role':'tool','tool_call_id':'a','content':''},{'role':'user','content':'C'}]"""));
    }

    @ParameterizedTest
    @ValueSource(strings = {"{\"a\":", "[1]", "{} {}", "null", "{\"a\":1e999}", "{\"a\":\"\\ud800\"}"})
    void argumentsThatAServerCannotParseGoBackInsideAnObject(String arguments) throws IOException {
        String back = sent(model -> model, afterCall(ToolCall.of("a", "ping", arguments)))
                .findValue("arguments")
                .asText();
        assertThat(HttpReply.parse(back).get("unparsed_arguments").asText()).isEqualTo(arguments);
    }

    @Test
    void mistralGetsItsKindOfIdAndNoUserRightAfterATool() throws IOException {
        ModelRequest request = afterCall(ToolCall.of("call_1", "ping", "{}")).toBuilder()
                .message(Message.user("And?"))
                .build();
        JsonNode body = sent(model -> model.baseUrl("https://api.mistral.ai/v1"), request);
        assertThat(body.findValue("id").asText())
                .matches("[a-zA-Z0-9]{9}")
                .isEqualTo(body.findValue("tool_call_id").asText());
        assertThat(body.findValuesAsText("role")).containsExactly("user", "assistant", "tool", "assistant", "user");
    }

    @Test
    void deepSeekAlwaysGetsReasoningBesideTools() throws IOException {
        JsonNode body =
                sent(model -> model.baseUrl("https://api.deepseek.com"), afterCall(ToolCall.of("a", "ping", "{}")));
        assertThat(body.at("/messages/1/reasoning_content").textValue()).isEmpty();
    }

    @Test
    void aRefusedFieldIsLeftOutFromThenOn() throws IOException {
        ModelRequest request =
                HI.toBuilder().stopSequences(List.of("Observation:")).build();
        try (LoopbackServer server = LoopbackServer.replying(
                error(400, "Unsupported parameter: stop", ""),
                error(422, "stream_options is not permitted", ""),
                error(400, "Use max_completion_tokens in place of max_tokens", ""),
                HELLO)) {
            Model model =
                    at(server).maxRetries(0).stream(true).maxOutputTokens(5).build();
            model.complete(request);
            model.complete(request);
            assertThat(server.requests()).hasSize(5);
            assertThat(server.requests().get(4).json().fieldNames())
                    .toIterable()
                    .containsExactly("model", "messages", "max_completion_tokens", "stream");
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"stop", "stop_sequences", "stopSequences"})
    void stopIsDroppedOnlyOnce(String field) throws IOException {
        try (LoopbackServer server = LoopbackServer.replying(error(400, "Unsupported: " + field, ""))) {
            ModelException failure = failure(
                    at(server).build(),
                    HI.toBuilder().stopSequences(List.of("x")).build());
            assertThat(failure.kind()).isEqualTo(ModelException.Kind.BAD_REQUEST);
            assertThat(server.requests())
                    .extracting(request -> request.json().has("stop"))
                    .containsExactly(true, false);
        }
    }

    @Test
    void oneModelServesSeveralToolLists() throws IOException {
        ToolSpec other = ToolSpec.builder("other", "Other.", "{}").build();
        try (LoopbackServer server = LoopbackServer.replying(HELLO)) {
            Model model = at(server).build();
            List<ToolSpec> first = List.of(PING);
            for (List<ToolSpec> tools : List.of(first, List.of(other), first)) {
                model.complete(HI.toBuilder().tools(tools).build());
            }
            assertThat(server.requests())
                    .extracting(request -> request.json().findValue("name").asText())
                    .containsExactly("ping", "other", "ping");
        }
    }

    @Test
    void aBadSettingIsRefusedWithoutQuotingWhatMayBeAKey() {
        assertThatThrownBy(() -> OpenAi.chat("m").baseUrl("sk-secret").build())
                .hasMessageContaining("baseUrl")
                .hasMessageNotContaining("secret");
        assertThatThrownBy(() -> OpenAi.chat("m").header("X-Key", "se\ncret"))
                .hasMessageContaining("X-Key")
                .hasMessageNotContaining("cret");
        assertThatThrownBy(() -> OpenAi.chat("m").bodyField("tier", "flex")).hasMessageContaining("needs its quotes");
    }
}
