package dev.tenon.mcp.client;

import dev.tenon.tool.Cancellation;
import io.modelcontextprotocol.client.McpClient;
import io.modelcontextprotocol.client.McpSyncClient;
import io.modelcontextprotocol.client.transport.HttpClientStreamableHttpTransport;
import io.modelcontextprotocol.client.transport.ServerParameters;
import io.modelcontextprotocol.client.transport.StdioClientTransport;
import io.modelcontextprotocol.json.jackson2.JacksonMcpJsonMapper;
import io.modelcontextprotocol.spec.McpClientTransport;
import io.modelcontextprotocol.spec.McpSchema;
import io.modelcontextprotocol.spec.McpSchema.JSONRPCMessage;
import java.net.URI;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import reactor.core.publisher.Mono;

/** Sets up the SDK's clients. */
final class Transports {
    private Transports() {}

    static Connection stdio(String command, List<String> arguments, Map<String, String> environment, Duration timeout) {
        Cancellation gone = new Cancellation();
        ServerParameters server = ServerParameters.builder(command)
                .args(arguments)
                .env(environment)
                .build();
        return open(new ChildProcess(server, gone), timeout, gone);
    }

    static Connection http(URI endpoint, Map<String, String> headers, Duration timeout) {
        McpClientTransport transport = HttpClientStreamableHttpTransport.builder(
                        endpoint.getScheme() + "://" + endpoint.getRawAuthority())
                .endpoint((endpoint.getRawPath().isEmpty() ? "/" : endpoint.getRawPath())
                        + (endpoint.getRawQuery() == null ? "" : "?" + endpoint.getRawQuery()))
                .jsonMapper(new JacksonMcpJsonMapper(ExactJson.MAPPER))
                .addHttpRequestCustomizer((request, method, uri, body, context) -> headers.forEach(request::setHeader))
                .build();
        return open(transport, timeout, new Cancellation());
    }

    // The JDK's own refusals would quote the address or the value, and either may hold a key.
    static void check(URI endpoint, Map<String, String> headers) {
        if (endpoint.getHost() == null || !String.valueOf(endpoint.getScheme()).matches("(?i)https?")) {
            throw new IllegalArgumentException("The MCP server's address needs http:// or https:// and a host.");
        }
        headers.forEach((name, value) -> {
            if (!value.chars().allMatch(c -> c >= ' ' && c <= '~')) {
                throw new IllegalArgumentException(
                        "The header " + name + " is not printable ASCII. Look for a line break at its end.");
            }
        });
    }

    private static Connection open(McpClientTransport transport, Duration timeout, Cancellation gone) {
        McpSyncClient client = McpClient.sync(transport)
                .clientInfo(McpSchema.Implementation.builder("tenon", "1").build())
                .initializationTimeout(timeout)
                .requestTimeout(timeout)
                .build();
        return new Connection(client, timeout, gone, client::closeGracefully);
    }

    private static final class ChildProcess extends StdioClientTransport {
        private final Cancellation gone;

        ChildProcess(ServerParameters server, Cancellation gone) {
            super(server, new JacksonMcpJsonMapper(ExactJson.MAPPER));
            this.gone = gone;
        }

        @Override
        protected ProcessBuilder getProcessBuilder() {
            // Or the server would inherit the providers' keys. The SDK puts back PATH and the like.
            ProcessBuilder builder = new ProcessBuilder();
            builder.environment().clear();
            return builder;
        }

        @Override
        public Mono<Void> connect(Function<Mono<JSONRPCMessage>, Mono<JSONRPCMessage>> handler) {
            return super.connect(handler).doOnSuccess(started -> watch()).doOnError(failure -> gone.cancel());
        }

        // The SDK's queue refuses a message while another thread adds one.
        @Override
        public synchronized Mono<Void> sendMessage(JSONRPCMessage message) {
            return super.sendMessage(message);
        }

        private void watch() {
            Thread watcher = new Thread(
                    () -> {
                        awaitForExit();
                        gone.cancel();
                    },
                    "tenon-mcp-exit");
            watcher.setDaemon(true);
            watcher.start();
        }
    }
}
