package dev.tenon.mcp.server;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tenon.agent.Agent;
import dev.tenon.examples.helpdesk.HelpDesk;
import dev.tenon.examples.helpdesk.HelpDeskToolbox;
import dev.tenon.model.ModelReply;
import dev.tenon.tool.Observation;
import dev.tenon.tool.ToolSpec;
import dev.tenon.tool.Toolbox;
import io.modelcontextprotocol.client.McpClient;
import io.modelcontextprotocol.client.McpSyncClient;
import io.modelcontextprotocol.client.transport.HttpClientStreamableHttpTransport;
import io.modelcontextprotocol.client.transport.ServerParameters;
import io.modelcontextprotocol.client.transport.StdioClientTransport;
import io.modelcontextprotocol.spec.McpClientTransport;
import io.modelcontextprotocol.spec.McpError;
import io.modelcontextprotocol.spec.McpSchema;
import io.modelcontextprotocol.spec.McpSchema.CallToolRequest;
import io.modelcontextprotocol.spec.McpSchema.CallToolResult;
import io.modelcontextprotocol.spec.McpSchema.TextContent;
import java.io.IOException;
import java.net.InetAddress;
import java.net.Socket;
import java.net.URI;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import reactor.core.publisher.Mono;

@Timeout(120)
class McpToolServerTest {
    private static final String INITIALIZE = """
            {"jsonrpc": "2.0", "id": 0, "method": "initialize", "params":
             {"protocolVersion": "2025-06-18", "capabilities": {}, "clientInfo": {"name": "t", "version": "1"}}}""";

    private final List<String> paid = new CopyOnWriteArrayList<>();
    private final Toolbox bank = Toolbox.of(
            ToolSpec.builder("pay", "Pays.", Fixtures.OBJECT).approval(true).build(), (arguments, context) -> {
                paid.add(context.runId() + arguments);
                return new Observation.Success("Paid.");
            });

    @Test
    void servesTheHelpDeskOverHttp() {
        McpToolServer server = HelpDeskServer.server();
        try (McpHttpEndpoint endpoint = server.serveHttp(0)) {
            URI uri = endpoint.uri();
            assertThat(uri.getHost()).isEqualTo("127.0.0.1");
            checkHelpDesk(http(uri));
        }
    }

    @Test
    void servesTheHelpDeskOverStdio() {
        checkHelpDesk(stdio(HelpDeskServer.class));
    }

    @Test
    void aToolAttachesContentAndAsksTheClientOverBothTransports() {
        try (McpHttpEndpoint endpoint = McpToolServer.builder("all", "1", ConformanceToolbox.of())
                .build()
                .serveHttp(0)) {
            checkChannel(http(endpoint.uri()));
        }
        checkChannel(stdio(Fixtures.class));
    }

    @Test
    void keepsEveryDigitOverHttp() throws IOException {
        try (McpHttpEndpoint endpoint =
                McpToolServer.builder("echo", "1", Fixtures.echo()).build().serveHttp(0)) {
            String session = post(endpoint, "Host: localhost", INITIALIZE)
                    .lines()
                    .filter(line -> line.startsWith("Mcp-Session-Id"))
                    .findFirst()
                    .orElseThrow();
            assertThat(post(endpoint, "Host: localhost\r\n" + session, Fixtures.ECHO))
                    .contains(Fixtures.ECHOED);
        }
    }

    @Test
    void refusesAnApprovalToolWithNoApprover() {
        CallToolResult result = pay(McpToolServer.builder("bank", "1", bank), 5);
        assertThat(result.isError()).isTrue();
        assertThat(text(result)).contains("needs a person's approval");
        assertThat(paid).isEmpty();
    }

    @Test
    void refusesADeferredToolAndAnAgent() {
        Agent child = Agent.builder().model(request -> ModelReply.of("Paid.")).build();
        Toolbox tools = Toolbox.of(
                bank.withSpecs(spec -> spec.toBuilder().deferred(true).build()), child.asTool("clerk", "Pays."));
        var builder = McpToolServer.builder("bank", "1", tools).approver((call, context) -> true);
        try (McpHttpEndpoint endpoint = builder.build().serveHttp(0);
                McpSyncClient client = connect(http(endpoint.uri()))) {
            for (String tool : List.of("pay", "clerk")) {
                CallToolResult result = call(client, tool, Map.of("task", "Pay."));
                assertThat(result.isError()).isTrue();
                assertThat(text(result)).contains("Not run", tool, "only a Tenon agent can wait");
            }
        }
        assertThat(paid).isEmpty();
    }

    @Test
    void runsOnlyWhatTheApproverAllows() {
        var builder = McpToolServer.builder("bank", "1", bank)
                .context((call, context) ->
                        context.runId(call.header("CONTENT-type").orElseThrow().substring(0, 3)
                                + call.header("X-User").orElse("-")))
                .approver((call, context) -> call.arguments().equals("{\"sum\":5}"));
        assertThat(pay(builder, 5).isError()).isFalse();
        assertThat(pay(builder, 6).isError()).isTrue();
        builder.approver((call, context) -> {
            throw new IllegalStateException("secret");
        });
        assertThat(text(pay(builder, 5))).contains("IllegalStateException").doesNotContain("secret");
        assertThat(paid).containsExactly("app-{\"sum\":5}");
    }

    @ParameterizedTest
    @CsvSource({
        "localhost:1,,200",
        "[::1]:1,http://localhost:3000,200",
        "TOOLS.test,https://app.test,200",
        "other.test,,403",
        "localhost.other.test,,403",
        "localhost,null,403",
        "localhost,http://app.test,403",
        "localhost,http://localhost.other.test,403"
    })
    void checksHostAndOrigin(String host, String origin, int status) throws IOException {
        var server = McpToolServer.builder("echo", "1", Fixtures.echo())
                .allowHost("tools.test")
                .allowOrigin("https://app.test")
                .build();
        String headers = "Host: " + host + (origin == null ? "" : "\r\nOrigin: " + origin);
        try (McpHttpEndpoint endpoint = server.serveHttp(0)) {
            assertThat(post(endpoint, headers, INITIALIZE))
                    .startsWith("HTTP/1.1 " + status)
                    .contains(status == 200 ? "serverInfo" : "is not allowed");
        }
    }

    @Test
    void refusesAnOversizedRequest() throws IOException {
        try (McpHttpEndpoint endpoint = HelpDeskServer.server().serveHttp(0)) {
            assertThat(post(endpoint, "Host: localhost", (4 << 20) + 1, "{")).startsWith("HTTP/1.1 413");
        }
    }

    @Test
    void explainsBadSettings() {
        var builder = McpToolServer.builder("bank", "1", bank);
        assertThatThrownBy(() -> builder.allowHost("tools.test:80")).hasMessageContaining("no scheme or port");
        assertThatThrownBy(() -> builder.allowOrigin("https://app.test/")).hasMessageContaining("no path");
        try (McpHttpEndpoint first = builder.build().serveHttp(0)) {
            assertThatThrownBy(() -> builder.build().serveHttp(first.uri().getPort()))
                    .hasMessageContaining("another port");
        }
    }

    private static void checkHelpDesk(McpClientTransport transport) {
        try (McpSyncClient client = connect(transport)) {
            assertThat(client.listTools().tools())
                    .filteredOn(tool -> tool.annotations().readOnlyHint())
                    .extracting(McpSchema.Tool::name)
                    .containsExactly("list_devices", "get_device_status");
            assertThat(client.listTools().tools())
                    .filteredOn(tool -> tool.annotations().idempotentHint())
                    .extracting(McpSchema.Tool::name)
                    .contains("restart_device")
                    .doesNotContain("create_ticket");
            CallToolResult found = call(client, "list_devices", Map.of("office", "Delhi"));
            assertThat(found.isError()).isFalse();
            assertThat(text(found)).contains("router-2");
            assertThat(call(client, "restart_device", Map.of("device", "router-2"))
                            .isError())
                    .isTrue();
            CallToolResult invalid = call(client, "create_ticket", Map.of());
            assertThat(invalid.isError()).isTrue();
            assertThat(text(invalid))
                    .isEqualTo(HelpDeskToolbox.of(new HelpDesk())
                            .call("create_ticket", "{}")
                            .text());
            assertThatThrownBy(() -> call(client, "nope", Map.of())).isInstanceOf(McpError.class);
        }
    }

    private static void checkChannel(McpClientTransport transport) {
        try (McpSyncClient client = connect(transport)) {
            assertThat(call(client, "test_multiple_content_types", Map.of()).content())
                    .extracting(McpSchema.Content::type)
                    .containsExactly("text", "image", "resource");
            assertThat(call(client, "test_error_handling", Map.of()).content()).hasSize(1);
            assertThat(text(call(client, "test_elicitation", Map.of("message", "Who?"))))
                    .isEqualTo("ACCEPT Who?");
            assertThat(call(client, "test_sampling", Map.of("prompt", "This client has no model."))
                            .isError())
                    .isTrue();
        }
    }

    private static String post(McpHttpEndpoint endpoint, String headers, String body) throws IOException {
        return post(endpoint, headers, body.getBytes(UTF_8).length, body);
    }

    private static String post(McpHttpEndpoint endpoint, String headers, int length, String body) throws IOException {
        try (Socket socket =
                new Socket(InetAddress.getLoopbackAddress(), endpoint.uri().getPort())) {
            String request = "POST /mcp HTTP/1.0\r\n" + headers
                    + "\r\nConnection: close\r\nContent-Type: application/json\r\n"
                    + "Accept: application/json, text/event-stream\r\nContent-Length: " + length + "\r\n\r\n" + body;
            socket.getOutputStream().write(request.getBytes(UTF_8));
            socket.shutdownOutput();
            return new String(socket.getInputStream().readAllBytes(), UTF_8);
        }
    }

    private static CallToolResult pay(McpToolServer.Builder builder, int sum) {
        try (McpHttpEndpoint endpoint = builder.build().serveHttp(0);
                McpSyncClient client = connect(http(endpoint.uri()))) {
            return call(client, "pay", Map.of("sum", sum));
        }
    }

    private static McpClientTransport stdio(Class<?> main) {
        List<String> command = Fixtures.command(main);
        return new StdioClientTransport(
                ServerParameters.builder(command.get(0))
                        .args(command.subList(1, command.size()))
                        .build(),
                Wire.JSON) {
            // The SDK's queue refuses a message while another thread adds one.
            @Override
            public synchronized Mono<Void> sendMessage(McpSchema.JSONRPCMessage message) {
                return super.sendMessage(message);
            }
        };
    }

    private static McpClientTransport http(URI uri) {
        return HttpClientStreamableHttpTransport.builder(uri.toString()).build();
    }

    private static McpSyncClient connect(McpClientTransport transport) {
        Duration patience = Duration.ofMinutes(1);
        McpSyncClient client = McpClient.sync(transport)
                .initializationTimeout(patience)
                .requestTimeout(patience)
                .elicitation(question -> new McpSchema.ElicitResult(
                        McpSchema.ElicitResult.Action.ACCEPT, Map.of("username", question.message())))
                .build();
        client.initialize();
        return client;
    }

    private static CallToolResult call(McpSyncClient client, String name, Map<String, Object> arguments) {
        return client.callTool(
                CallToolRequest.builder(name).arguments(arguments).build());
    }

    private static String text(CallToolResult result) {
        return ((TextContent) result.content().get(0)).text();
    }
}
