package dev.tenon.mcp.server;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.function.Consumer;

/** Splits a stream into lines, and holds no more of one than a limit. */
final class Lines {
    private Lines() {}

    /** Reads to the end of the stream. A line over the limit is passed over, and {@code tooLong} runs in its place. */
    static void read(InputStream stream, int maxBytes, Consumer<String> lines, Runnable tooLong) throws IOException {
        InputStream in = new BufferedInputStream(stream);
        for (int next = 0; next >= 0; ) {
            ByteArrayOutputStream line = new ByteArrayOutputStream();
            for (next = in.read(); next >= 0 && next != '\n'; next = in.read()) {
                if (line.size() <= maxBytes) {
                    line.write(next);
                }
            }
            if (line.size() > maxBytes) {
                tooLong.run();
            } else {
                lines.accept(line.toString(UTF_8));
            }
        }
    }
}
