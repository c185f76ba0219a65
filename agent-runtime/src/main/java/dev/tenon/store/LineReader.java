package dev.tenon.store;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.Closeable;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** Reads a file a line at a time. Unlike a {@code BufferedReader}, it tells a whole line from one that has no end. */
final class LineReader implements Closeable {
    private static final String BYTE_ORDER_MARK = "\uFEFF";

    private final InputStream in;
    private final byte[] block = new byte[8192];
    private int position;
    private int limit;
    private long number;
    private @Nullable String tail;

    LineReader(Path path) throws IOException {
        // Not a channel, which an interrupt of this thread would close.
        this.in = new FileInputStream(path.toFile());
    }

    /** Returns the next whole line that is not blank, without its line feed, or null if there is none. */
    @Nullable
    String next() throws IOException {
        for (String line = nextOfAny(); line != null; line = nextOfAny()) {
            number++;
            if (number == 1 && line.startsWith(BYTE_ORDER_MARK)) {
                line = line.substring(1);
            }
            if (!line.isBlank()) {
                return line;
            }
        }
        return null;
    }

    /** The number of the line that was returned last, as an editor counts. */
    long number() {
        return number;
    }

    private @Nullable String nextOfAny() throws IOException {
        if (tail != null) {
            // The file may have grown since, but what comes next is the middle of a line.
            return null;
        }
        ByteArrayOutputStream line = new ByteArrayOutputStream();
        while (position < limit || refill()) {
            int start = position;
            while (position < limit && block[position] != '\n') {
                position++;
            }
            line.write(block, start, position - start);
            if (position < limit) {
                position++;
                return line.toString(UTF_8);
            }
        }
        tail = line.toString(UTF_8);
        return null;
    }

    /** What follows the last line feed, once {@link #next} has returned null. */
    String tail() {
        return tail == null ? "" : tail;
    }

    private boolean refill() throws IOException {
        position = 0;
        limit = in.read(block);
        return limit > 0;
    }

    @Override
    public void close() throws IOException {
        in.close();
    }
}
