package dev.tenon.store;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.tenon.internal.Log;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import org.jspecify.annotations.Nullable;

/** Appends to a run's file. It reads only the file's first and last lines, so its cost does not grow with the run. */
final class FileLease implements RunStore.Lease {
    private static final int BLOCK = 8192;

    private final RunFile file;
    private final FolderLocks.Lock lock;
    private @Nullable RandomAccessFile data;
    private long length;
    /** Where the last whole entry ends. */
    private long end;

    private boolean open = true;

    FileLease(RunFile file, FolderLocks.Lock lock) throws IOException {
        this.file = file;
        this.lock = lock;
        if (!Files.notExists(file.path())) {
            try (RandomAccessFile in = new RandomAccessFile(file.path().toFile(), "r")) {
                findEnd(in);
            }
        }
    }

    private void findEnd(RandomAccessFile in) throws IOException {
        long wholeLines = startOfLine(in, in.length());
        file.checkTail(text(in, wholeLines, in.length()));
        if (wholeLines == 0) {
            return;
        }
        String start = text(in, 0, Math.min(wholeLines, BLOCK));
        file.checkHeader(start.substring(0, Math.max(0, start.indexOf('\n'))));
        long lastLine = startOfLine(in, wholeLines - 1);
        if (lastLine > 0) {
            RunFile.Line line = RunFile.parse(text(in, lastLine, wholeLines - 1));
            if (line == null) {
                throw file.damaged("its last line fails its checksum");
            }
            length = line.number() + 1;
            end = wholeLines;
        }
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

    @Override
    public long length() {
        return length;
    }

    @Override
    public void append(long expectedLength, String entry) {
        Appends.check(file.runId(), open, length, expectedLength);
        byte[] bytes = file.bytesFor(length, entry);
        try {
            if (data == null) {
                data = new RandomAccessFile(file.path().toFile(), "rw");
            }
            write(data, bytes);
        } catch (IOException e) {
            throw file.unavailable(e);
        }
        end += bytes.length;
        length++;
    }

    private void write(RandomAccessFile out, byte[] bytes) throws IOException {
        try {
            if (out.length() > end) {
                out.setLength(end);
            }
            out.seek(end);
            out.write(bytes);
            out.getFD().sync();
        } catch (IOException e) {
            // The caller is told that nothing was stored, so a line that is whole but not durable must go.
            try {
                out.setLength(end);
            } catch (IOException alsoFailed) {
                e.addSuppressed(alsoFailed);
            }
            throw e;
        }
        if (end == 0) {
            syncFolder();
        }
    }

    /** A new file is durable only once its folder is. */
    private void syncFolder() {
        try (FileChannel folder = FileChannel.open(requireNonNull(file.path().getParent()))) {
            folder.force(true);
        } catch (IOException ignored) {
            // Windows cannot open a folder, and does not need to.
        }
    }

    @Override
    public void close() {
        if (open) {
            open = false;
            try (lock) {
                if (data != null) {
                    data.close();
                }
            } catch (IOException e) {
                Log.warn(file.path() + " could not be closed. Its entries are stored.", e);
            }
        }
    }
}
