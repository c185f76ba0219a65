package dev.tenon.provider.internal;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import org.jspecify.annotations.Nullable;

/** Reads a response's body, whole or as server-sent events, and refuses more than 32 MiB of it after any gzip. */
final class ReplyBody {
    private static final int LIMIT = 32 << 20;

    private final InputStream in;
    private final byte[] buffer = new byte[8192];
    private final ByteArrayOutputStream pending = new ByteArrayOutputStream();
    private int position;
    private int end;
    private int total;
    private boolean afterReturn;
    private boolean exhausted;

    ReplyBody(InputStream in) {
        this.in = in;
    }

    String whole() throws IOException, Fault {
        while (fill()) {
            pending.write(buffer, 0, end);
        }
        return takePending();
    }

    /** Returns the data of the next event, or null at the end. Every format repeats an event's name in its data. */
    @Nullable
    String nextEvent() throws IOException, Fault {
        StringBuilder data = new StringBuilder();
        boolean bare = false;
        for (String line = nextLine(); line != null; line = nextLine()) {
            if (line.startsWith("data:")) {
                data.append(line, "data:".length(), line.length()).append('\n');
            } else if (!line.isEmpty() && (bare || (data.isEmpty() && line.startsWith("{")))) {
                bare = true; // Gemini writes an error into a stream as plain JSON, over several lines.
                data.append(line).append('\n');
            } else if (line.isEmpty() && !data.isEmpty()) {
                String event = data.toString().strip();
                if (!event.isEmpty()) {
                    return event;
                }
                data.setLength(0);
            }
        }
        String last = data.toString().strip();
        return last.isEmpty() ? null : last;
    }

    /** Returns whether the body has ended, so that the last event may have been cut short. */
    boolean exhausted() {
        return exhausted;
    }

    private @Nullable String nextLine() throws IOException, Fault {
        while (position < end || fill()) {
            if (afterReturn && buffer[position] == '\n') {
                position++;
            }
            afterReturn = false;
            int from = position;
            while (position < end && buffer[position] != '\n' && buffer[position] != '\r') {
                position++;
            }
            pending.write(buffer, from, position - from);
            if (position < end) {
                afterReturn = buffer[position++] == '\r';
                return takePending();
            }
        }
        return pending.size() == 0 ? null : takePending();
    }

    private String takePending() {
        String text = pending.toString(UTF_8);
        pending.reset();
        boolean byteOrderMark = !text.isEmpty() && text.charAt(0) == 0xfeff;
        return byteOrderMark ? text.substring(1) : text;
    }

    private boolean fill() throws IOException, Fault {
        int count = exhausted ? -1 : in.read(buffer);
        exhausted = count < 0;
        position = 0;
        end = Math.max(count, 0);
        total += end;
        if (total > LIMIT) {
            throw Fault.of(Fault.Reason.TOO_LARGE);
        }
        return !exhausted;
    }
}
