package dev.tenon.mcp.client;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;

/** Reads a stream as one line after another, so that no line has to be held whole. It ends where the line does. */
final class ChildLines extends InputStream {
    private final InputStream source;
    private final byte[] buffer = new byte[8192];
    private int start;
    private int end;
    private boolean inLine;

    ChildLines(InputStream source) {
        this.source = source;
    }

    /** Passes over the rest of this line, and returns whether there is another. */
    boolean next() throws IOException {
        transferTo(OutputStream.nullOutputStream());
        inLine = fill();
        return inLine;
    }

    @Override
    public int read(byte[] target, int offset, int length) throws IOException {
        if (length == 0) {
            return 0;
        }
        if (!inLine || !fill()) {
            return -1;
        }
        int count = 0;
        while (inLine && count < length && start < end) {
            byte next = buffer[start++];
            target[offset + count++] = next;
            inLine = next != '\n';
        }
        return count;
    }

    @Override
    public int read() throws IOException {
        byte[] one = new byte[1];
        return read(one, 0, 1) < 0 ? -1 : Byte.toUnsignedInt(one[0]);
    }

    private boolean fill() throws IOException {
        if (start == end) {
            start = 0;
            end = Math.max(0, source.read(buffer));
        }
        return start < end;
    }
}
