package dev.tenon.examples.boot;

import static dev.tenon.examples.boot.ShopClient.JSON;
import static org.assertj.core.api.Assertions.assertThat;

import io.modelcontextprotocol.client.McpClient;
import io.modelcontextprotocol.client.McpSyncClient;
import io.modelcontextprotocol.client.transport.HttpClientStreamableHttpTransport;
import io.modelcontextprotocol.spec.McpSchema.CallToolRequest;
import io.modelcontextprotocol.spec.McpSchema.ElicitResult;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.util.Map;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.springframework.boot.SpringApplication;
import org.springframework.context.ConfigurableApplicationContext;
import org.springframework.jdbc.core.simple.JdbcClient;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

@Timeout(60)
class McpEndpointTest {
    private static final HttpClient HTTP =
            HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();

    private static ConfigurableApplicationContext service;
    private static String url;

    @BeforeAll
    static void start() {
        service = SpringApplication.run(ShopService.class, "--server.port=0", "--logging.level.root=off");
        url = "http://127.0.0.1:" + service.getEnvironment().getRequiredProperty("local.server.port") + "/mcp";
    }

    @AfterAll
    static void stop() {
        service.close();
    }

    @Test
    void turnsAStrangerAway() throws Exception {
        assertThat(send("", "", call("listOrders", Map.of())).statusCode()).isEqualTo(401);
    }

    @Test
    void eachCallerSeesItsOwnTenant() throws Exception {
        assertThat(send("north", "clerk", call("listOrders", Map.of())).body())
                .contains("kettle")
                .doesNotContain("lamp");
        assertThat(send("south", "clerk", call("listOrders", Map.of())).body())
                .contains("lamp")
                .doesNotContain("kettle");
    }

    @Test
    void aRefundWaitsForTheAnswerOfTheUserWhoWasAsked() throws Exception {
        ObjectNode refund = call("refund", Map.of("order", 18, "euros", 500));
        JsonNode asked = resultOf(send("north", "clerk", refund));
        refund.set("requestState", asked.get("requestState"));
        String question = asked.get("inputRequests").propertyNames().iterator().next();
        refund.putObject("inputResponses").putObject(question).put("action", "accept");

        assertThat(send("north", "manager", refund).statusCode()).isEqualTo(400);
        assertThat(refunded(18)).isZero();
        assertThat(resultOf(send("north", "clerk", refund))
                        .at("/structuredContent/refunded")
                        .asInt())
                .isEqualTo(500);
        assertThat(refunded(18)).isEqualTo(500);
    }

    @Test
    void servesAClientOfAnEarlierRevision() {
        var transport = HttpClientStreamableHttpTransport.builder(url)
                .requestBuilder(HttpRequest.newBuilder().headers("X-Tenant", "south", "X-User", "clerk"))
                .build();
        try (McpSyncClient client = McpClient.sync(transport)
                .elicitation(question -> new ElicitResult(ElicitResult.Action.ACCEPT, Map.of()))
                .build()) {
            client.initialize();
            client.callTool(CallToolRequest.builder("refund")
                    .arguments(Map.of("order", 21, "euros", 9))
                    .build());
        }
        assertThat(refunded(21)).isEqualTo(9);
    }

    private static int refunded(int order) {
        return service.getBean(JdbcClient.class)
                .sql("SELECT refunded FROM orders WHERE id = ?")
                .param(order)
                .query(Integer.class)
                .single();
    }

    private static ObjectNode call(String tool, Map<String, Integer> arguments) {
        Map<String, Object> meta = Map.of(
                "io.modelcontextprotocol/protocolVersion",
                "2026-07-28",
                "io.modelcontextprotocol/clientCapabilities",
                Map.of("elicitation", Map.of()));
        return JSON.valueToTree(Map.of("name", tool, "arguments", arguments, "_meta", meta));
    }

    private static HttpResponse<String> send(String tenant, String user, ObjectNode call) throws Exception {
        String body =
                JSON.writeValueAsString(Map.of("jsonrpc", "2.0", "id", 1, "method", "tools/call", "params", call));
        HttpRequest request = HttpRequest.newBuilder(URI.create(url))
                .headers("X-Tenant", tenant, "X-User", user)
                .headers("Content-Type", "application/json", "Accept", "application/json, text/event-stream")
                .headers("MCP-Protocol-Version", "2026-07-28", "Mcp-Method", "tools/call")
                .header("Mcp-Name", call.get("name").asString())
                .POST(HttpRequest.BodyPublishers.ofString(body))
                .build();
        return HTTP.send(request, HttpResponse.BodyHandlers.ofString());
    }

    private static JsonNode resultOf(HttpResponse<String> stream) {
        return JSON.readTree(stream.body().substring(stream.body().indexOf('{')))
                .get("result");
    }
}
