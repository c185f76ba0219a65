package dev.tenon.mcp.client;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URI;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.atomic.AtomicInteger;

/** An HTTP server of an earlier revision, with one tool, whose answers a test sets. */
final class LoopbackServer implements AutoCloseable {
    interface Reply {
        void send(HttpExchange exchange, JsonNode request) throws IOException;
    }

    private static final String GREETING = "{'protocolVersion':'2025-06-18','capabilities':{'tools':{}},"
            + "'serverInfo':{'name':'s','version':'1'},'instructions':'Be brief.'}";

    final List<String> methods = new CopyOnWriteArrayList<>();
    final BlockingQueue<JsonNode> inPassing = new LinkedBlockingQueue<>();
    volatile String tools = "[{'name':'t','inputSchema':{}}]";
    volatile Reply onCall = (exchange, request) ->
            result(exchange, request, "{'structuredContent':" + request.at("/params/arguments") + "}");
    volatile int forgotten = 404;
    final AtomicInteger session = new AtomicInteger();

    private final ExecutorService threads = Executors.newCachedThreadPool();
    private final HttpServer server;

    LoopbackServer() {
        try {
            server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        server.setExecutor(threads);
        route("/mcp", this::serve);
        server.start();
    }

    URI route(String path, Reply reply) {
        server.createContext(path, exchange -> {
            try (exchange) {
                reply.send(
                        exchange,
                        ExactJson.parse(new String(exchange.getRequestBody().readAllBytes(), UTF_8)));
            }
        });
        return uri(path);
    }

    URI uri(String path) {
        return URI.create("http://127.0.0.1:" + server.getAddress().getPort() + path);
    }

    McpToolbox.Builder client() {
        return McpToolbox.http(uri("/mcp"));
    }

    private void serve(HttpExchange exchange, JsonNode request) throws IOException {
        String method = request.path("method").asText(exchange.getRequestMethod());
        methods.add(method);
        String given = exchange.getRequestHeaders().getFirst("Mcp-Session-Id");
        if (method.equals("GET")) {
            exchange.sendResponseHeaders(405, -1);
        } else if (method.equals("initialize")) {
            exchange.getResponseHeaders().set("Mcp-Session-Id", "s" + session.incrementAndGet());
            result(exchange, request, GREETING);
        } else if (!("s" + session.get()).equals(given)) {
            send(exchange, given == null ? 400 : forgotten, "text/plain", "No such session");
        } else if (method.equals("tools/list")) {
            result(exchange, request, "{'tools':" + tools + "}");
        } else if (method.equals("tools/call")) {
            onCall.send(exchange, request);
        } else {
            if (!method.equals("notifications/initialized")) {
                inPassing.add(request);
            }
            exchange.sendResponseHeaders(202, -1);
        }
    }

    static String answer(JsonNode request, String result) {
        return json("{'result':" + result + ",'jsonrpc':'2.0','id':" + request.get("id") + "}");
    }

    static String json(String singleQuoted) {
        return singleQuoted.replace('\'', '"');
    }

    static void result(HttpExchange exchange, JsonNode request, String result) throws IOException {
        send(exchange, 200, "application/json", answer(request, result));
    }

    static void events(HttpExchange exchange, String... events) throws IOException {
        send(exchange, 200, "text/event-stream", "data: " + json(String.join("\n\ndata: ", events)) + "\n\n");
    }

    static void send(HttpExchange exchange, int status, String type, String body) throws IOException {
        exchange.getResponseHeaders().set("Content-Type", type);
        exchange.sendResponseHeaders(status, 0);
        exchange.getResponseBody().write(body.getBytes(UTF_8));
    }

    @Override
    public void close() {
        server.stop(0);
        threads.shutdownNow();
    }
}
