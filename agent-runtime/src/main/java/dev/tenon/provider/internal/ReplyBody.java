package dev.tenon.provider.internal;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads a response's body, whole or as server-sent events, and refuses more than 32 MiB of it after any gzip. */
final class ReplyBody {
    private static final int LIMIT = 32 << 20;

    private static final Pattern EVENT_LINE = Pattern.compile("(data|event|id|retry)?:");

    private final InputStream in;
    private final Attempt attempt;
    private final StringBuilder data = new StringBuilder();
    private final byte[] buffer = new byte[8192];
    private final ByteArrayOutputStream pending = new ByteArrayOutputStream();
    private @Nullable String peekedLine;
    private int position;
    private int end;
    private int total;
    private boolean afterReturn;
    private boolean exhausted;

    ReplyBody(InputStream in, Attempt attempt) {
        this.in = in;
        this.attempt = attempt;
    }

    /** Returns whether the body begins as events do, whatever it is labelled. Nothing is used up but blank lines. */
    boolean beginsWithEvents() throws IOException, Fault {
        if (!fill() || buffer[0] == '{') {
            return false;
        }
        String line = nextLine();
        while (line != null && line.isBlank()) {
            line = nextLine();
        }
        peekedLine = line;
        return line != null && EVENT_LINE.matcher(line).lookingAt();
    }

    String whole() throws IOException, Fault {
        do {
            pending.write(buffer, position, end - position);
        } while (fill());
        return peekedLine == null ? takePending() : peekedLine + "\n" + takePending();
    }

    /** Returns the data of the next event, or null at the end. Every format repeats an event's name in its data. */
    @Nullable
    String nextEvent() throws IOException, Fault {
        data.setLength(0);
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

    /** Returns whether a read that failed had got no part of another event. */
    boolean failedBetweenEvents() {
        return data.isEmpty() && pending.size() == 0;
    }

    private @Nullable String nextLine() throws IOException, Fault {
        if (peekedLine != null) {
            String line = peekedLine;
            peekedLine = null;
            return line;
        }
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
        attempt.startWaiting();
        int count = exhausted ? -1 : in.read(buffer);
        attempt.stopWaiting();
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
