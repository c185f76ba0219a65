package dev.tenon.mcp.client;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.SequenceInputStream;
import java.io.StringReader;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A child's stdout with only those lines that the SDK's transport can take. That transport stops for good at a long
 * line, and leaves the requests of an earlier server unanswered.
 */
final class Stdout extends InputStream {
    /** Hears of the lines that are held back. */
    interface Listener {
        void onRequest(Object id, String method);

        void onLostAnswer(Object id, Failure why);

        void onEnd();
    }

    private static final Set<String> OUR_METHODS =
            Set.of(Request.DISCOVER, Request.INITIALIZE, Request.LIST, Request.CALL);

    private static final Pattern START_OF_OBJECT = Pattern.compile("\\{\\s*+\"");
    private static final int MOST_STARTS = 8;

    private final InputStream source;
    private final ChildLines lines;
    private final HiddenValues secrets;
    private final Listener listener;
    private ByteArrayInputStream message = new ByteArrayInputStream(new byte[0]);

    Stdout(InputStream source, HiddenValues secrets, Listener listener) {
        this.source = source;
        this.lines = new ChildLines(source);
        this.secrets = secrets;
        this.listener = listener;
    }

    @Override
    public int read(byte[] target, int offset, int length) throws IOException {
        return hasMessage() ? message.read(target, offset, length) : -1;
    }

    @Override
    public int read() throws IOException {
        return hasMessage() ? message.read() : -1;
    }

    /** The SDK closes this as soon as it has read the end, and before it fails the open requests. */
    @Override
    public void close() throws IOException {
        listener.onEnd();
        source.close();
    }

    private boolean hasMessage() throws IOException {
        while (message.available() == 0) {
            if (!lines.next()) {
                return false;
            }
            byte[] head = lines.readNBytes(Failure.MAX_MESSAGE_BYTES + 1);
            if (head.length > Failure.MAX_MESSAGE_BYTES) {
                passOver(head);
            } else {
                sort(new String(head, UTF_8).strip());
            }
        }
        return true;
    }

    // The id may well come last.
    private void passOver(byte[] head) throws IOException {
        InputStream line = new SequenceInputStream(new ByteArrayInputStream(head), lines);
        Object id = Envelope.of(new InputStreamReader(line, UTF_8)).answers();
        if (id != null) {
            listener.onLostAnswer(id, Failure.tooLarge());
        } else {
            ClientLog.info("Skipped a line on the MCP server's stdout that is over the limit of a message.");
        }
    }

    private void sort(String line) throws IOException {
        int start = 0;
        Envelope envelope = Envelope.of(new StringReader(line));
        // A banner with no line end runs into the next message.
        Matcher object = START_OF_OBJECT.matcher(line);
        for (int tries = 0; tries < MOST_STARTS && envelope.isForeign() && object.find(); tries++) {
            start = object.start();
            envelope = Envelope.of(new StringReader(line.substring(start)));
        }
        String json = line.substring(start);
        String method = envelope.method();
        boolean isEcho = method != null && OUR_METHODS.contains(method);
        if (!envelope.isMessage() || isEcho) {
            skip(line);
            Object answered = envelope.answers();
            if (start == 0 && answered != null) {
                listener.onLostAnswer(answered, Failure.unreadable());
            }
            return;
        }
        skip(line.substring(0, start));
        Object id = envelope.id();
        if (method != null && id != null) {
            listener.onRequest(id, method);
        } else {
            message = new ByteArrayInputStream((json + "\n").getBytes(UTF_8));
        }
    }

    private void skip(String text) {
        if (!text.isBlank()) {
            ClientLog.info("Skipped text on the MCP server's stdout that is no message: " + secrets.quote(text));
        }
    }
}
