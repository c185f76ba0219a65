package dev.tenon.mcp.client;

import static dev.tenon.mcp.client.LoopbackServer.answer;
import static dev.tenon.mcp.client.LoopbackServer.events;
import static dev.tenon.mcp.client.LoopbackServer.result;
import static dev.tenon.mcp.client.LoopbackServer.send;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tenon.tool.Cancellation;
import dev.tenon.tool.Observation;
import dev.tenon.tool.ToolContext;
import dev.tenon.tool.ToolSpec;
import io.modelcontextprotocol.client.McpClient;
import io.modelcontextprotocol.client.McpSyncClient;
import io.modelcontextprotocol.client.transport.HttpClientStreamableHttpTransport;
import java.net.URI;
import java.time.Duration;
import java.util.Collections;
import java.util.Map;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.locks.LockSupport;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

@Timeout(50)
class HttpTest {
    private final LoopbackServer server = new LoopbackServer();
    private final Logged log = new Logged();

    @AfterEach
    void stop() {
        server.close();
        log.close();
    }

    @Test
    void fallsBackAndEndsItsSession() {
        try (McpToolbox tools = server.client().connect()) {
            assertThat(tools.instructions()).contains("Be brief.");
        }
        assertThat(server.methods)
                .containsExactly("server/discover", "initialize", "notifications/initialized", "tools/list", "DELETE");
    }

    @Test
    void listsAgainIntoAnotherToolbox() {
        try (McpToolbox tools = server.client().connect()) {
            server.tools = "[{'name':'u','outputSchema':{'type':'object'}}]";
            McpToolbox again = tools.listAgain();

            assertThat(tools.specs()).extracting(ToolSpec::name).containsExactly("t");
            assertThat(again.specs()).extracting(ToolSpec::name).containsExactly("u");
            assertThat(again.specs().get(0).resultSchema()).isEmpty();
            assertThat(again.call("u", "{}")).isInstanceOf(Observation.Success.class);
            again.close();
            assertThat(tools.call("t", "{}")).isInstanceOf(Observation.Failed.class);
            assertThatThrownBy(tools::listAgain).hasMessageContaining("closed");
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {404, 400})
    void aForgottenSessionIsOpenedAnew(int status) {
        server.forgotten = status;
        try (McpToolbox tools = server.client().connect()) {
            server.session.incrementAndGet();
            server.methods.clear();

            assertThat(tools.call("t", "{}")).isInstanceOf(Observation.Success.class);
            assertThat(server.methods)
                    .containsExactly(
                            "tools/call", "server/discover", "initialize", "notifications/initialized", "tools/call");
        }
    }

    @ParameterizedTest
    @CsvSource({"404,Failed,2", "401,Failed,1", "413,Failed,1", "429,Failed,1", "500,Interrupted,1", "503,Interrupted,1"
    })
    void theStatusSaysWhetherACallMayHaveHappened(int status, String observation, int sent) {
        server.onCall = (exchange, request) -> send(exchange, status, "text/plain", "No.");
        try (McpToolbox tools = server.client().connect()) {
            assertThat(tools.call("t", "{}").getClass().getSimpleName()).isEqualTo(observation);
            assertThat(Collections.frequency(server.methods, "tools/call")).isEqualTo(sent);
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {301, 302, 307, 308})
    void followsARedirectOnTheSameOrigin(int status) {
        try (McpToolbox tools = McpToolbox.http(redirect(status, "/mcp/")).connect()) {
            assertThat(tools.call("t", "{\"a\":1}").text()).isEqualTo("{\"a\":1}");
        }
    }

    @Test
    void followsNoRedirectToAnotherOrigin() {
        try (LoopbackServer other = new LoopbackServer()) {
            assertThatThrownBy(McpToolbox.http(
                            redirect(307, other.uri("/mcp?key=hidden").toString()))::connect)
                    .hasMessageContaining("another origin, " + other.uri(""))
                    .hasMessageNotContaining("hidden");
            assertThat(other.methods).isEmpty();
        }
    }

    @Test
    void followsNoCircleOfRedirects() {
        assertThatThrownBy(McpToolbox.http(redirect(307, "/old"))::connect).hasMessageContaining("more than 5 times");
    }

    private URI redirect(int status, String location) {
        return server.route("/old", (exchange, request) -> {
            exchange.getResponseHeaders().set("Location", location);
            exchange.sendResponseHeaders(status, -1);
        });
    }

    @ParameterizedTest
    @ValueSource(ints = {401, 429, 500})
    void repeatsNoKey(int status) {
        server.onCall = (exchange, request) -> send(exchange, status, "text/plain", "Bad sk-header or sk-query");
        try (McpToolbox tools = McpToolbox.http(
                        server.uri("/mcp?key=sk-query"), Map.of("Authorization", "Bearer sk-header"))
                .connect()) {
            assertThat(tools.call("t", "{}").text() + log.text())
                    .contains("HTTP " + status, "Bad [Authorization] or [query]")
                    .doesNotContain("sk-");
        }
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void theCallAfterALargeAnswerWorks(boolean streamed) {
        try (McpToolbox tools = server.client().connect()) {
            LoopbackServer.Reply usual = server.onCall;
            String large = "{'structuredContent':'" + "x".repeat(17 << 20) + "'}";
            server.onCall = streamed
                    ? (exchange, request) -> events(exchange, "", answer(request, large))
                    : (exchange, request) -> result(exchange, request, large);
            assertThat(tools.call("t", "{}").toString()).startsWith("Failed").contains("16 MiB");

            server.onCall = usual;
            assertThat(tools.call("t", "{}")).isInstanceOf(Observation.Success.class);
        }
    }

    @Test
    void answersAPingAndNoticesAStreamThatEndsEarly() throws InterruptedException {
        server.onCall = (exchange, request) -> events(exchange, "{'jsonrpc':'2.0','id':'p','method':'ping'}");
        try (McpToolbox tools = server.client().connect()) {
            assertThat(tools.call("t", "{}")).isInstanceOf(Observation.Interrupted.class);
            assertThat(server.inPassing.take()).hasToString("{\"jsonrpc\":\"2.0\",\"id\":\"p\",\"result\":{}}");
        }
    }

    @Test
    void tellsOfACancellationBeforeItCloses() {
        Cancellation cancellation = new Cancellation();
        AtomicLong id = new AtomicLong();
        server.onCall = (exchange, request) -> {
            id.set(request.get("id").asLong());
            cancellation.cancel();
            LockSupport.parkNanos(Duration.ofSeconds(30).toNanos());
        };
        try (McpToolbox tools = server.client().connect()) {
            assertThat(tools.call(
                            "t",
                            "{}",
                            ToolContext.builder().cancellation(cancellation).build()))
                    .isInstanceOf(Observation.Interrupted.class);
        }
        assertThat(server.methods).endsWith("tools/call", "notifications/cancelled", "DELETE");
        assertThat(server.inPassing.remove().at("/params/requestId").asLong()).isEqualTo(id.get());
    }

    @Test
    void aClientOfYourOwnGivesInstructionsAndFailsAtA429() {
        String base = server.uri("").toString();
        try (McpSyncClient client = McpClient.sync(
                                HttpClientStreamableHttpTransport.builder(base).build())
                        .build();
                McpToolbox tools = McpToolbox.using(client).connect()) {
            assertThat(tools.instructions()).contains("Be brief.");

            server.onCall = (exchange, request) -> send(exchange, 429, "text/plain", "Slow down.");
            assertThat(tools.call("t", "{}")).isInstanceOf(Observation.Failed.class);
        }
    }

    @Test
    void namesTheRevisionsWhenNoneIsShared() {
        URI future = server.route(
                "/future",
                (exchange, request) -> send(
                        exchange,
                        400,
                        "application/json",
                        LoopbackServer.json("{'jsonrpc':'2.0','id':" + request.get("id")
                                + ",'error':{'code':-32022,'message':'No.','data':{'supported':['2031-01-01']}}}")));
        assertThatThrownBy(McpToolbox.http(future)::connect).hasMessageContainingAll("2031-01-01", "2026-07-28");
    }
}
