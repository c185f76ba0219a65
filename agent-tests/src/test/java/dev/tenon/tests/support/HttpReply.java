package dev.tenon.tests.support;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.net.Socket;
import java.util.Arrays;
import java.util.concurrent.CountDownLatch;

/** What a {@link LoopbackServer} does about one request. Beyond the ready-made ones, write to the socket yourself. */
public interface HttpReply {
    ObjectMapper MAPPER =
            new ObjectMapper().enable(com.fasterxml.jackson.databind.DeserializationFeature.USE_BIG_DECIMAL_FOR_FLOATS);

    void send(Socket socket) throws IOException, InterruptedException;

    static JsonNode parse(String json) {
        try {
            return MAPPER.readTree(json);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** A 200 with this JSON. */
    static HttpReply json(String body) {
        return json(200, body);
    }

    /** Each header is a whole line, such as {@code Retry-After: 1}. */
    static HttpReply json(int status, String body, String... headers) {
        return of(status, "application/json", body, headers);
    }

    static HttpReply of(int status, String type, String body, String... headers) {
        return of(status, type, body.getBytes(UTF_8), headers);
    }

    static HttpReply of(int status, String type, byte[] body, String... headers) {
        ByteArrayOutputStream all = new ByteArrayOutputStream();
        all.writeBytes(head(status, type, "Content-Length: " + body.length, headers));
        all.writeBytes(body);
        return socket -> all.writeTo(socket.getOutputStream());
    }

    /** A whole stream of events with this data. */
    static HttpReply events(String... data) {
        return of(
                200,
                "text/event-stream",
                Arrays.stream(data).map(event -> "data: " + event + "\n\n").collect(joining()));
    }

    /** The start of a 200 whose body comes in chunks. Follow it with {@link #chunk}. */
    static HttpReply chunked(String type) {
        return socket -> socket.getOutputStream().write(head(200, type, "Transfer-Encoding: chunked"));
    }

    /** A piece of a chunked body. An empty one ends it. */
    static HttpReply chunk(byte[] bytes) {
        ByteArrayOutputStream all = new ByteArrayOutputStream();
        all.writeBytes((Integer.toHexString(bytes.length) + "\r\n").getBytes(UTF_8));
        all.writeBytes(bytes);
        all.writeBytes("\r\n".getBytes(UTF_8));
        return socket -> all.writeTo(socket.getOutputStream());
    }

    /** Sends nothing until the client hangs up. */
    static HttpReply stall() {
        return socket -> {
            try (socket) {
                socket.getInputStream().transferTo(OutputStream.nullOutputStream());
            }
        };
    }

    /** Stalls, and counts down once the client has gone. One that leaves bytes unread resets, and the read throws. */
    static HttpReply stall(CountDownLatch closed) {
        return socket -> {
            try {
                stall().send(socket);
            } finally {
                closed.countDown();
            }
        };
    }

    static HttpReply hangUp() {
        return Socket::close;
    }

    default HttpReply then(HttpReply next) {
        return socket -> {
            send(socket);
            next.send(socket);
        };
    }

    private static byte[] head(int status, String type, String framing, String... headers) {
        String more = Arrays.stream(headers).map(header -> header + "\r\n").collect(joining());
        return ("HTTP/1.1 " + status + " Status\r\nContent-Type: " + type + "\r\n" + framing + "\r\n" + more + "\r\n")
                .getBytes(UTF_8);
    }
}
