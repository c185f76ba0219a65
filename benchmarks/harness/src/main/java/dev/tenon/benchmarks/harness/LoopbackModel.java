package dev.tenon.benchmarks.harness;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import dev.tenon.benchmarks.Work;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;

/** An OpenAI server that calls {@code stock} twice, and answers with the sum of the results. */
final class LoopbackModel implements AutoCloseable {
    static final String ANSWER = "15";

    private static final ObjectMapper JSON = new ObjectMapper();

    private record Held(HttpExchange exchange, ObjectNode reply) {}

    private final HttpServer server;
    private final int gathers;
    private final List<Held> held = new ArrayList<>();
    private final AtomicInteger requests = new AtomicInteger();

    /** Starts a server that holds its replies back until so many requests are waiting. */
    LoopbackModel(int gathers) throws IOException {
        System.setProperty("sun.net.httpserver.nodelay", "true");
        System.setProperty("sun.net.httpserver.maxIdleConnections", "100000");
        this.gathers = gathers;
        server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), gathers);
        server.createContext("/v1/chat/completions", this::receive);
        server.start();
    }

    static JsonNode json(String text) {
        try {
            return JSON.readTree(text);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    String url() {
        return "http://127.0.0.1:" + server.getAddress().getPort() + "/v1";
    }

    int requests() {
        return requests.get();
    }

    private void receive(HttpExchange exchange) throws IOException {
        held.add(new Held(exchange, reply(JSON.readTree(exchange.getRequestBody()))));
        if (requests.incrementAndGet() >= gathers) {
            List<Held> ready = List.copyOf(held);
            held.clear();
            for (Held each : ready) {
                send(each.exchange(), JSON.writeValueAsBytes(each.reply()));
            }
        }
    }

    private static void send(HttpExchange exchange, byte[] body) throws IOException {
        try (exchange) {
            exchange.getResponseHeaders().add("Content-Type", "application/json");
            exchange.sendResponseHeaders(200, body.length);
            exchange.getResponseBody().write(body);
        }
    }

    private static ObjectNode reply(JsonNode request) {
        int results = 0;
        int sum = 0;
        for (JsonNode message : request.path("messages")) {
            if (message.path("role").asText().equals("tool")) {
                results++;
                sum += Integer.parseInt(message.path("content").asText());
            }
        }
        ObjectNode reply =
                JSON.createObjectNode().put("id", "r").put("model", "m").put("created", 1);
        reply.putObject("usage")
                .put("prompt_tokens", 100)
                .put("completion_tokens", 10)
                .put("total_tokens", 110);
        ObjectNode choice = reply.putArray("choices").addObject().put("index", 0);
        choice.put("finish_reason", results < 2 ? "tool_calls" : "stop");
        ObjectNode message = choice.putObject("message").put("role", "assistant");
        if (results < 2) {
            ObjectNode call = message.putArray("tool_calls")
                    .addObject()
                    .put("id", "call_" + results)
                    .put("type", "function");
            call.putObject("function").put("name", "stock").put("arguments", Work.stockArguments(results));
        } else {
            message.put("content", String.valueOf(sum));
        }
        return reply;
    }

    @Override
    public void close() {
        server.stop(0);
    }
}
