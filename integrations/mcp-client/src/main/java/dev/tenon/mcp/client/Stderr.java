package dev.tenon.mcp.client;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.time.Duration;
import java.util.concurrent.Future;

/** Logs what a child writes to stderr, and keeps the end of it. */
final class Stderr {
    private static final int MAX_LINE_BYTES = 1 << 20;
    private static final int KEPT = 2000;

    private final StringBuilder end = new StringBuilder();
    private final Future<?> reading;

    Stderr(InputStream stream, HiddenValues secrets) {
        reading = Background.WORKERS.submit(() -> read(stream, secrets));
    }

    private void read(InputStream stream, HiddenValues secrets) {
        try (stream) {
            ChildLines lines = new ChildLines(stream);
            while (lines.next()) {
                String line = secrets.line(new String(lines.readNBytes(MAX_LINE_BYTES), UTF_8));
                ClientLog.debug("The MCP server wrote to stderr: " + line);
                keep(line);
            }
        } catch (IOException e) {
            ClientLog.debug("The MCP server's stderr broke off.");
        }
    }

    private synchronized void keep(String line) {
        end.append(line).append('\n');
        end.delete(0, Math.max(0, end.length() - KEPT));
    }

    /** Returns the last lines of a child that has been stopped. */
    String end() {
        try {
            Background.await(reading, Duration.ofSeconds(1));
        } catch (Failure e) {
            ClientLog.debug("Another process holds the MCP server's stderr open.");
        }
        synchronized (this) {
            return end.toString().strip();
        }
    }
}
