package dev.tenon.loopback;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import dev.tenon.tool.ToolCall;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.List;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.CopyOnWriteArrayList;

/** A scripted OpenAI server for other frameworks' clients. After its calls, it answers with the last tool result. */
public final class LoopbackModel implements AutoCloseable {
    private static final ObjectMapper JSON = new ObjectMapper();

    private final ConcurrentLinkedQueue<ToolCall> script = new ConcurrentLinkedQueue<>();
    private final List<JsonNode> requests = new CopyOnWriteArrayList<>();
    private final HttpServer server;

    public LoopbackModel() {
        try {
            server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        server.createContext("/v1/chat/completions", this::reply);
        server.start();
    }

    public static JsonNode json(String text) throws IOException {
        return JSON.readTree(text);
    }

    public String url() {
        return "http://localhost:" + server.getAddress().getPort() + "/v1";
    }

    public LoopbackModel call(String name, String arguments) {
        script.add(ToolCall.of(name, arguments));
        return this;
    }

    /** Returns the schema of the first tool, as it came over the wire. */
    public JsonNode schema() {
        return requests.get(0).at("/tools/0/function/parameters");
    }

    /** Returns the last message of each request but the first. */
    public List<String> results() {
        return requests.stream().skip(1).map(LoopbackModel::lastText).toList();
    }

    @Override
    public void close() {
        server.stop(0);
    }

    private static String lastText(JsonNode request) {
        JsonNode messages = request.path("messages");
        return messages.path(messages.size() - 1).path("content").asText();
    }

    private void reply(HttpExchange exchange) throws IOException {
        JsonNode request = JSON.readTree(exchange.getRequestBody());
        requests.add(request);
        ToolCall call = script.poll();
        ObjectNode reply =
                JSON.createObjectNode().put("id", "r").put("model", "m").put("created", 1);
        ObjectNode choice = reply.putArray("choices").addObject().put("index", 0);
        choice.put("finish_reason", call == null ? "stop" : "tool_calls");
        ObjectNode message = choice.putObject("message").put("role", "assistant");
        if (call == null) {
            message.put("content", "Seen: " + lastText(request));
        } else {
            ObjectNode entry = message.putArray("tool_calls").addObject();
            entry.put("id", "call_" + requests.size()).put("type", "function");
            entry.putObject("function").put("name", call.name()).put("arguments", call.arguments());
        }
        byte[] body = JSON.writeValueAsBytes(reply);
        exchange.getResponseHeaders().add("Content-Type", "application/json");
        exchange.sendResponseHeaders(200, body.length);
        exchange.getResponseBody().write(body);
        exchange.close();
    }
}
