package dev.tenon.mcp.server;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.util.List;

/** Sends single requests of revision 2026-07-28 over HTTP, so that a test sees every message. */
record StatelessClient(URI uri, String capabilities) {
    static final ObjectMapper JSON = new ObjectMapper();
    static final HttpClient HTTP =
            HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();

    StatelessClient(McpHttpEndpoint endpoint) {
        this(endpoint.uri(), "{'elicitation':{}}");
    }

    static JsonNode json(String text) {
        return read(text.replace('\'', '"'));
    }

    private static JsonNode read(String text) {
        try {
            return JSON.readTree(text);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    static ObjectNode params(String tool, String arguments) {
        return JSON.createObjectNode().put("name", tool).set("arguments", json(arguments));
    }

    /** Returns the last message, which has a {@code result} or an {@code error}. */
    JsonNode call(String tool, String arguments) throws Exception {
        return last(send("tools/call", params(tool, arguments)));
    }

    /** Sends a call again, with the state of a reply and an answer to its question. */
    JsonNode answer(String tool, String arguments, JsonNode asked, String answer) throws Exception {
        ObjectNode params = params(tool, arguments);
        params.set("requestState", asked.at("/result/requestState"));
        params.putObject("inputResponses")
                .set(asked.at("/result/inputRequests").fieldNames().next(), json(answer));
        return last(send("tools/call", params));
    }

    HttpResponse<String> send(String method, ObjectNode params) throws Exception {
        return HTTP.send(request(method, params), HttpResponse.BodyHandlers.ofString());
    }

    HttpRequest request(String method, ObjectNode params) {
        params.putObject("_meta")
                .put("progressToken", "p")
                .put("io.modelcontextprotocol/protocolVersion", "2026-07-28")
                .set("io.modelcontextprotocol/clientCapabilities", json(capabilities));
        ObjectNode message =
                JSON.createObjectNode().put("jsonrpc", "2.0").put("id", 1).put("method", method);
        return post(uri, message.set("params", params).toString())
                .headers(
                        "MCP-Protocol-Version",
                        "2026-07-28",
                        "Mcp-Method",
                        method,
                        "Mcp-Name",
                        params.path("name").asText("-"))
                .build();
    }

    static HttpRequest.Builder post(URI uri, String body) {
        return HttpRequest.newBuilder(uri)
                .headers("Content-Type", "application/json", "Accept", "application/json, text/event-stream")
                .POST(HttpRequest.BodyPublishers.ofString(body));
    }

    static List<JsonNode> messages(HttpResponse<String> response) {
        return response.body()
                .lines()
                .map(line -> line.replaceFirst("^data: ", ""))
                .filter(line -> line.startsWith("{"))
                .map(StatelessClient::read)
                .toList();
    }

    static JsonNode last(HttpResponse<String> response) {
        List<JsonNode> messages = messages(response);
        return messages.get(messages.size() - 1);
    }
}
