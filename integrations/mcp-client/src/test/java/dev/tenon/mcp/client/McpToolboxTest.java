package dev.tenon.mcp.client;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.sun.net.httpserver.HttpServer;
import dev.tenon.tool.Observation;
import dev.tenon.tool.ToolContext;
import dev.tenon.tool.ToolSpec;
import dev.tenon.tool.Toolbox;
import io.modelcontextprotocol.client.McpClient;
import io.modelcontextprotocol.client.McpSyncClient;
import io.modelcontextprotocol.client.transport.HttpClientStreamableHttpTransport;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

@Timeout(50)
class McpToolboxTest {
    private static final String EXACT =
            "{\"a\":0.12345678901234567890123,\"b\":123456789012345678901234567890,\"c\":\"é日本\"}";

    private final List<String> keys = new CopyOnWriteArrayList<>();
    private HttpServer server;

    @AfterEach
    void stop() {
        if (server != null) {
            server.stop(0);
        }
    }

    @Test
    void drivesAChildProcessAndRestartsIt() {
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        try (McpToolbox tools = McpToolbox.stdio(
                        Map.of("GIVEN", "1"),
                        java,
                        "-XX:TieredStopAtLevel=1",
                        "-cp",
                        System.getProperty("java.class.path"),
                        FakeServer.class.getName())
                .connect()) {
            assertThat(tools.call("echo", EXACT).text()).contains(EXACT);
            assertThat(tools.call("env", "{}").text()).contains("GIVEN").doesNotContain("MAVEN");
            assertThat(sideBySide(tools)).hasSize(40).allMatch(Observation.Success.class::isInstance);
            ToolContext soon = ToolContext.builder()
                    .deadline(Instant.now().plusMillis(500))
                    .build();
            assertThat(tools.call("hang", "{}", soon)).isInstanceOf(Observation.TimedOut.class);
            assertThat(tools.call("die", "{}")).isInstanceOf(Observation.Interrupted.class);
            assertThat(tools.call("echo", "{}")).isInstanceOf(Observation.Success.class);
        }
    }

    private static List<Observation> sideBySide(Toolbox tools) {
        return IntStream.range(0, 40)
                .parallel()
                .mapToObj(i -> tools.call("echo", "{}"))
                .toList();
    }

    @Test
    void pagesAndMakesNamesLegalAndUnique() throws IOException {
        try (McpToolbox tools =
                McpToolbox.http(serve(), Map.of("Authorization", "Bearer k")).connect()) {
            assertThat(tools.specs())
                    .extracting(ToolSpec::name)
                    .containsExactly("echo", "a_b_17215", "_9_lives", "a_b", "fail", "hang", "die", "env", "refuse");
            assertThat(tools.specs()).noneMatch(ToolSpec::readOnly);
            assertThat(tools.call("a_b_17215", "{}").text()).isEqualTo("a.b\n[image, not shown]");
            assertThat(tools.call("a_b", "{}").text()).startsWith("a_b");
            assertThat(tools.call("echo", EXACT).text()).contains(EXACT);
            assertThat(keys).containsOnly("Bearer k");
        }
    }

    @Test
    void failuresAreObservations() throws IOException {
        try (McpToolbox tools = McpToolbox.http(serve()).trustHints(true).connect()) {
            assertThat(tools.specs()).allMatch(ToolSpec::readOnly);
            assertThat(tools.call("fail", "{}"))
                    .isInstanceOf(Observation.Failed.class)
                    .extracting(Observation::text)
                    .isEqualTo("Error: No such file.");
            assertThat(tools.call("refuse", "{}"))
                    .isInstanceOf(Observation.Failed.class)
                    .extracting(Observation::text)
                    .isEqualTo("Error: Give a path.");
            server.stop(0);
            assertThat(tools.call("echo", "{}"))
                    .isInstanceOfAny(Observation.Failed.class, Observation.Interrupted.class);
        }
    }

    @Test
    void leavesTheUsersClientOpen() throws IOException {
        String base = "http://" + serve().getAuthority();
        try (McpSyncClient client = McpClient.sync(
                        HttpClientStreamableHttpTransport.builder(base).build())
                .build()) {
            McpToolbox tools = McpToolbox.using(client).connect();
            assertThat(tools.call("echo", EXACT)).isInstanceOf(Observation.Success.class);
            tools.close();
            assertThat(tools.call("echo", "{}")).isInstanceOf(Observation.Failed.class);
            assertThat(client.isInitialized()).isTrue();
        }
    }

    @Test
    void anEndlessListIsRefused() {
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        assertThatThrownBy(McpToolbox.stdio(
                        java,
                        "-XX:TieredStopAtLevel=1",
                        "-cp",
                        System.getProperty("java.class.path"),
                        FakeServer.class.getName(),
                        "endless")::connect)
                .hasMessageContaining("1000 pages");
    }

    @Test
    void refusesWhatCannotWork() {
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        assertThatThrownBy(McpToolbox.stdio(java + "-missing")::connect).hasMessageContaining("Check its command");
        assertThatThrownBy(() -> McpToolbox.http(URI.create("/mcp"))).hasMessageContaining("and a host");
    }

    private URI serve() throws IOException {
        server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        server.createContext("/mcp", exchange -> {
            try (exchange) {
                keys.add(String.valueOf(exchange.getRequestHeaders().getFirst("Authorization")));
                String body = new String(exchange.getRequestBody().readAllBytes(), StandardCharsets.UTF_8);
                byte[] reply = (body.isEmpty() ? "" : FakeServer.reply(body, false)).getBytes(StandardCharsets.UTF_8);
                if (reply.length == 0) {
                    exchange.sendResponseHeaders(body.isEmpty() ? 405 : 202, -1);
                } else {
                    exchange.getResponseHeaders().set("Content-Type", "application/json");
                    exchange.sendResponseHeaders(200, reply.length);
                    exchange.getResponseBody().write(reply);
                }
            }
        });
        server.start();
        return URI.create("http://127.0.0.1:" + server.getAddress().getPort() + "/mcp");
    }
}
