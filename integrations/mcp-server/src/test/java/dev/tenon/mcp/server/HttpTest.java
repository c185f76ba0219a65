package dev.tenon.mcp.server;

import static dev.tenon.mcp.server.StatelessClient.HTTP;
import static dev.tenon.mcp.server.StatelessClient.params;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import jakarta.servlet.http.HttpServlet;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.net.http.HttpResponse.BodyHandlers;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

/** Sessions, cancellation, refusals and closing over HTTP. */
@Timeout(120)
class HttpTest {
    private static final String INITIALIZE = "{'jsonrpc':'2.0','id':0,'method':'initialize','params':"
            + "{'protocolVersion':'2025-11-25','capabilities':{},'clientInfo':{'name':'t','version':'1'}}}";
    private static final String EXPOSE = "{'jsonrpc':'2.0','id':4,'method':'tools/call','params':{'name':'expose'}}";

    private final Studio studio = new Studio();

    @Test
    void twoInstancesServeOneClientByTurnsWithNoSession() throws Exception {
        try (McpHttpEndpoint first = HelpDeskServer.server().serveHttp(0);
                McpHttpEndpoint second = HelpDeskServer.server().serveHttp(0)) {
            var discovered =
                    new StatelessClient(first).send("server/discover", StatelessClient.JSON.createObjectNode());
            assertThat(discovered.body()).contains("2026-07-28", "help-desk");
            for (McpHttpEndpoint next : List.of(second, first, second)) {
                var response =
                        new StatelessClient(next).send("tools/call", params("list_devices", "{'office':'Delhi'}"));
                assertThat(response.body()).contains("router-2");
                assertThat(response.headers().firstValue("Mcp-Session-Id")).isEmpty();
            }
        }
    }

    @Test
    void closingTheStreamCancelsACall() throws Exception {
        try (McpHttpEndpoint endpoint = studio.server().build().serveHttp(0)) {
            var request = new StatelessClient(endpoint).request("tools/call", params("expose", "{}"));
            try (Stream<String> lines =
                    HTTP.send(request, BodyHandlers.ofLines()).body()) {
                assertThat(lines.anyMatch(line -> line.contains("Begun"))).isTrue();
                assertThat(studio.cancelled.availablePermits()).isZero();
            }
            assertThat(studio.stopped()).isTrue();
        }
    }

    @Test
    void aNoticeCancelsACallOfItsOwnSession() throws Exception {
        String cancel = "{'jsonrpc':'2.0','method':'notifications/cancelled','params':{'requestId':4}}";
        try (McpHttpEndpoint endpoint = studio.server().build().serveHttp(0)) {
            String session = startSession(endpoint);
            var call = HTTP.sendAsync(post(endpoint, session, EXPOSE), BodyHandlers.ofString());
            studio.waiting.acquire();
            HTTP.send(post(endpoint, startSession(endpoint), cancel), BodyHandlers.discarding());
            assertThat(studio.cancelled.availablePermits()).isZero();
            HTTP.send(post(endpoint, session, cancel), BodyHandlers.discarding());
            assertThat(studio.stopped()).isTrue();
            call.join();
        }
    }

    @Test
    void closingTheServerCancelsACall() throws Exception {
        try (McpHttpEndpoint endpoint = studio.server().build().serveHttp(0)) {
            var unused = HTTP.sendAsync(post(endpoint, startSession(endpoint), EXPOSE), BodyHandlers.discarding());
            studio.waiting.acquire();
        }
        assertThat(studio.stopped()).isTrue();
    }

    @Test
    void refusalsAreShortJsonRpcErrors() throws Exception {
        try (McpHttpEndpoint endpoint = studio.server().build().serveHttp(0)) {
            checkRefusal(post(endpoint, null, EXPOSE), 400, "Session ID required");
            checkRefusal(post(endpoint, "gone", EXPOSE), 404, "Session not found");
            for (String body : List.of("{oops", "null", "[]", "7", "")) {
                checkRefusal(post(endpoint, null, body), 400, "Invalid message");
            }
            checkRefusal(post(endpoint, null, "{'a':'" + "x".repeat(9000) + "'}"), 400, "Invalid message");
            checkRefusal(HttpRequest.newBuilder(endpoint.uri()).build(), 400, "Session ID required");
        }
    }

    @Test
    void paramsOfTheWrongShapeGetAnError() throws Exception {
        try (McpHttpEndpoint endpoint = studio.server().build().serveHttp(0)) {
            String session = startSession(endpoint);
            for (String rest : List.of(
                    "'tools/call'",
                    "'tools/call','params':{'name':'album','arguments':[1]}",
                    "'tools/call','params':{'name':'album','arguments':'{}'}",
                    "'initialize'")) {
                var request = post(endpoint, session, "{'jsonrpc':'2.0','id':7,'method':" + rest + "}");
                assertThat(HTTP.send(request, BodyHandlers.ofString()).body())
                        .contains("\"id\":7", "-32602", "needs params");
            }
        }
    }

    @Test
    void sessionsOnlyRefusesTheCurrentRevision() throws Exception {
        try (McpHttpEndpoint endpoint = studio.server().sessionsOnly().build().serveHttp(0)) {
            var discover =
                    new StatelessClient(endpoint).request("server/discover", StatelessClient.JSON.createObjectNode());
            checkRefusal(discover, 400, "Session ID required");
            assertThat(startSession(endpoint)).isNotBlank();
        }
    }

    @Test
    void theJvmExitsAfterAPortInUseAndAfterClose() throws Exception {
        Process process =
                new ProcessBuilder(Fixtures.command(HttpTest.class)).inheritIO().start();
        try {
            assertThat(process.waitFor()).isZero();
        } finally {
            process.destroyForcibly();
        }
    }

    public static void main(String[] args) throws Exception {
        McpToolServer server = HelpDeskServer.server();
        HttpServlet unused = server.servlet();
        server.serveHttp(0).close();
        try (McpHttpEndpoint endpoint = server.serveHttp(0)) {
            assertThatThrownBy(() -> server.serveHttp(endpoint.uri().getPort())).hasMessageContaining("another port");
            startSession(endpoint);
            new StatelessClient(endpoint).call("list_devices", "{'office':'Delhi'}");
        }
    }

    private static void checkRefusal(HttpRequest request, int status, String reason) throws Exception {
        HttpResponse<String> response = HTTP.send(request, BodyHandlers.ofString());
        assertThat(response.statusCode()).isEqualTo(status);
        assertThat(response.body()).hasSizeLessThan(500).doesNotContain("stackTrace");
        assertThat(StatelessClient.last(response).at("/error/message").asText()).contains(reason);
    }

    private static String startSession(McpHttpEndpoint endpoint) throws Exception {
        return HTTP.send(post(endpoint, null, INITIALIZE), BodyHandlers.discarding())
                .headers()
                .firstValue("Mcp-Session-Id")
                .orElseThrow();
    }

    private static HttpRequest post(McpHttpEndpoint endpoint, @Nullable String session, String body) {
        HttpRequest.Builder request = StatelessClient.post(endpoint.uri(), body.replace('\'', '"'));
        if (session != null) {
            request.header("Mcp-Session-Id", session);
        }
        return request.build();
    }
}
