package dev.tenon.store;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.RandomAccessFile;
import java.util.Optional;

/**
 * Where a run's file goes on. It is found from the back, so its cost does not grow with the run.
 *
 * @param entries how many the file has
 * @param position where the last of them ends; only blank lines or a torn write can follow
 */
record FileEnd(long entries, long position) {
    static final FileEnd EMPTY = new FileEnd(0, 0);

    private static final int BLOCK = 8192;

    private record LastLine(RunFile.Line line, long end) {}

    static FileEnd find(RunFile file, RandomAccessFile in) throws IOException {
        return lastLine(file, in)
                .map(last -> new FileEnd(last.line().number() + 1, last.end()))
                .orElse(EMPTY);
    }

    static Optional<String> lastEntry(RunFile file, RandomAccessFile in) throws IOException {
        return lastLine(file, in).map(last -> last.line().entry());
    }

    private static Optional<LastLine> lastLine(RunFile file, RandomAccessFile in) throws IOException {
        // Asked once, since a driver may be appending.
        long length = in.length();
        long end = startOfLine(in, length);
        file.checkTail(text(in, end, length));
        while (end > 0) {
            long start = startOfLine(in, end - 1);
            String text = text(in, start, end - 1);
            if (text.isBlank()) {
                end = start;
                continue;
            }
            RunFile.Line line = RunFile.parse(text);
            if (line != null) {
                return Optional.of(new LastLine(line, end));
            }
            if (!text(in, 0, Math.min(start, BLOCK)).isBlank()) {
                throw file.damaged("its last line fails its checksum");
            }
            // The header, with no entry after it.
            break;
        }
        return Optional.empty();
    }

    /** The position after the last line feed before the given one, or zero. */
    private static long startOfLine(RandomAccessFile in, long before) throws IOException {
        byte[] block = new byte[BLOCK];
        for (long to = before; to > 0; to -= BLOCK) {
            int count = (int) Math.min(BLOCK, to);
            in.seek(to - count);
            in.readFully(block, 0, count);
            for (int i = count - 1; i >= 0; i--) {
                if (block[i] == '\n') {
                    return to - count + i + 1;
                }
            }
        }
        return 0;
    }

    private static String text(RandomAccessFile in, long from, long to) throws IOException {
        byte[] bytes = new byte[Math.toIntExact(to - from)];
        in.seek(from);
        in.readFully(bytes);
        return new String(bytes, UTF_8);
    }
}
