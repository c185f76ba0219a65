package dev.tenon.loopback;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.CopyOnWriteArrayList;

/** Answers each request, on any path, with the next body of a script. */
public final class ScriptedServer implements AutoCloseable {
    @SuppressWarnings("ArrayRecordComponent") // never compared
    private record Reply(int status, String type, byte[] body, boolean stalls) {}

    private final ConcurrentLinkedQueue<Reply> script = new ConcurrentLinkedQueue<>();
    private final List<JsonNode> requests = new CopyOnWriteArrayList<>();
    private final CompletableFuture<Void> asked = new CompletableFuture<>();
    private final CompletableFuture<Void> hungUp = new CompletableFuture<>();
    private final HttpServer server;
    private volatile boolean closed;

    public ScriptedServer() {
        try {
            server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        server.createContext("/", this::reply);
        server.start();
    }

    public String url() {
        return "http://localhost:" + server.getAddress().getPort();
    }

    public void send(int status, String type, byte[] body) {
        script.add(new Reply(status, type, body, false));
    }

    /** Sends JSON that is written with single quotes. */
    public void json(int status, String body) {
        send(status, "application/json", body.replace('\'', '"').getBytes(UTF_8));
    }

    /** Sends the body again and again, until the client hangs up. */
    public void stall(String type, String body) {
        script.add(new Reply(200, type, body.getBytes(UTF_8), true));
    }

    public List<JsonNode> requests() {
        return requests;
    }

    public CompletableFuture<Void> asked() {
        return asked;
    }

    public CompletableFuture<Void> hungUp() {
        return hungUp;
    }

    @Override
    public void close() {
        closed = true;
        server.stop(0);
    }

    private void reply(HttpExchange exchange) throws IOException {
        try (exchange) {
            requests.add(LoopbackModel.json(new String(exchange.getRequestBody().readAllBytes(), UTF_8)));
            asked.complete(null);
            Reply reply = script.remove();
            exchange.getResponseHeaders().add("Content-Type", reply.type());
            exchange.sendResponseHeaders(reply.status(), 0);
            exchange.getResponseBody().write(reply.body());
            while (reply.stalls() && !closed) {
                exchange.getResponseBody().write(reply.body());
                exchange.getResponseBody().flush();
                Thread.sleep(20);
            }
        } catch (IOException e) {
            hungUp.complete(null);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }
}
