package dev.tenon.tests.agent;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tenon.model.Model;
import dev.tenon.model.ModelException;
import dev.tenon.provider.OpenAi;
import dev.tenon.run.Outcome;
import dev.tenon.run.Run;
import dev.tenon.tests.support.HttpReply;
import dev.tenon.tests.support.LoopbackServer;
import dev.tenon.tests.support.Outside;
import java.io.IOException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The loop with the HTTP client: against servers that fail, and against llama.cpp. */
class OverHttpTest {
    private static final HttpReply CALL = HttpReply.json("""
            {"choices": [{"finish_reason": "tool_calls", "message": {"tool_calls": [
              {"id": "c1", "type": "function", "function": {"name": "sell", "arguments": "{\\"sku\\": \\"a\\"}"}}]}}]}""");
    private static final HttpReply ANSWER =
            HttpReply.json("{\"choices\": [{\"finish_reason\": \"stop\", \"message\": {\"content\": \"Sold.\"}}]}");

    private final Shop shop = new Shop();

    private static Model at(String url) {
        return OpenAi.chat("m")
                .baseUrl(url + "/v1")
                .apiKey("sk-secret-key")
                .maxRetries(0)
                .build();
    }

    private void assertFailsAndResumes(Run run, ModelException.Kind kind, String advice) throws IOException {
        ModelException cause = (ModelException) ((Outcome.Failed) run.outcome()).cause();
        assertThat(cause.kind()).isEqualTo(kind);
        assertThat(cause.getMessage()).containsIgnoringCase(advice).doesNotContain("\n", "sk-secret-key", "<html");
        try (LoopbackServer server = LoopbackServer.replying(ANSWER)) {
            assertThat(shop.agent(at(server.url())).build().resume(run).answer())
                    .contains("Sold.");
        }
    }

    @Test
    void noKey() throws IOException {
        try (LoopbackServer server =
                LoopbackServer.replying(HttpReply.json(401, "{\"error\": {\"message\": \"No key given\"}}"))) {
            Run run = shop.agent(OpenAi.chat("m").baseUrl(server.url() + "/v1").build())
                    .build()
                    .run("Sell.");
            assertFailsAndResumes(run, ModelException.Kind.AUTHENTICATION, "apiKey");
        }
    }

    @Test
    void aWrongKey() throws IOException {
        try (LoopbackServer server = LoopbackServer.replying(
                HttpReply.json(401, "{\"error\": {\"message\": \"Wrong key sk-secret-key\"}}"))) {
            assertFailsAndResumes(
                    shop.agent(at(server.url())).build().run("Sell."), ModelException.Kind.AUTHENTICATION, "key");
        }
    }

    @Test
    void aServerThatIsDown() throws IOException {
        LoopbackServer server = LoopbackServer.replying();
        server.close();
        assertFailsAndResumes(
                shop.agent(at(server.url())).build().run("Sell."), ModelException.Kind.NETWORK, "127.0.0.1");
    }

    @Test
    void anHtmlReplyAfterAToolRanDoesNotRunItAgain() throws IOException {
        try (LoopbackServer server =
                LoopbackServer.replying(CALL, HttpReply.of(200, "text/html", "<html><body>Sign in</body></html>"))) {
            assertFailsAndResumes(
                    shop.agent(at(server.url())).build().run("Sell."), ModelException.Kind.SERVER, "html");
        }
        assertThat(shop.ran).containsExactly("sell a 1");
    }

    @Test
    void onlyTheRequestIsRetried() throws IOException {
        try (LoopbackServer server =
                LoopbackServer.replying(CALL, HttpReply.json(503, "{}", "retry-after-ms: 1"), ANSWER)) {
            assertThat(shop.agent(OpenAi.chat("m").baseUrl(server.url() + "/v1").build())
                            .build()
                            .run("Sell.")
                            .answer())
                    .contains("Sold.");
        }
        assertThat(shop.ran).containsExactly("sell a 1");
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void llamaServerTakesOurSchemasAndItsCallsDispatch(boolean stream) {
        Model llama = OpenAi.chat("tiny").baseUrl(Outside.variable("TENON_LLAMA_URL") + "/v1").stream(stream)
                .maxOutputTokens(1000)
                .bodyField("seed", "1")
                .build();

        Run run = shop.agent(llama)
                .tools(ShopToolbox.of(shop).only(ShopToolbox.COUNT, ShopToolbox.SELL))
                .maxSteps(4)
                .build()
                .run("Sell one.");

        assertThat(Runs.kinds(run)).isNotEmpty().containsOnly("Success");
        assertThat(shop.ran).hasSameSizeAs(Runs.kinds(run));
        assertThat(run.outcome()).isInstanceOf(Outcome.Answered.class);
    }
}
