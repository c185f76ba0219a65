package dev.tenon.examples.boot;

import static java.nio.charset.StandardCharsets.UTF_8;

import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.time.Duration;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import tools.jackson.databind.json.JsonMapper;

/**
 * Server-sent events on the request's own thread. Nothing is written before the first event, so until then a refusal
 * can still be an HTTP status.
 */
final class EventStream implements AutoCloseable {
    private static final JsonMapper JSON = new JsonMapper();

    private final HttpServletResponse response;
    private final Duration heartbeat;
    private final Runnable onClientGone;
    private final CountDownLatch open = new CountDownLatch(1);
    private boolean begun;

    EventStream(HttpServletResponse response, Duration heartbeat, Runnable onClientGone) {
        this.response = response;
        this.heartbeat = heartbeat;
        this.onClientGone = onClientGone;
    }

    /** The data is one line of JSON, so no text from a model can pose as an event. */
    synchronized void send(String event, Object data) {
        if (!begun) {
            begun = true;
            response.setContentType("text/event-stream");
            response.setHeader("Cache-Control", "no-store");
            // A thread for each stream, so that a client that stops reading holds up no other.
            new Thread(this::beat, "heartbeat").start();
        }
        write("event: " + event + "\ndata: " + JSON.writeValueAsString(data) + "\n\n");
    }

    /** A servlet learns that its client has left only by writing, so write while the model is silent too. */
    private void beat() {
        try {
            while (!open.await(heartbeat.toMillis(), TimeUnit.MILLISECONDS)) {
                write(":\n\n");
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    private synchronized void write(String text) {
        if (open.getCount() == 0) {
            return;
        }
        try {
            response.getOutputStream().write(text.getBytes(UTF_8));
            response.flushBuffer();
        } catch (IOException gone) {
            close();
            onClientGone.run();
        }
    }

    @Override
    public synchronized void close() {
        open.countDown();
    }
}
