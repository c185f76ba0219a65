package dev.tenon.store;

import static java.util.Objects.requireNonNull;

import dev.tenon.internal.Log;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.channels.FileChannel;
import java.nio.channels.FileLock;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.Files;
import org.jspecify.annotations.Nullable;

/**
 * Appends to a run's file. The folder's lock keeps other drivers out only until somebody deletes the lock file, so each
 * append also checks that the run's file is as this lease left it.
 */
final class FileLease implements RunStore.Lease {
    /** Past any content, since on Windows a lock also keeps readers out. */
    private static final long APPEND_LOCK_POSITION = Long.MAX_VALUE - 1;

    private final RunFile file;
    private final FolderLocks.Lock lock;
    private @Nullable RandomAccessFile data;
    private FileIdentity identity = FileIdentity.MISSING;
    private FileEnd end = FileEnd.EMPTY;
    private boolean open = true;

    private FileLease(RunFile file, FolderLocks.Lock lock) {
        this.file = file;
        this.lock = lock;
    }

    /** The lease owns the lock from here on, even if it cannot be opened. */
    static FileLease open(RunFile file, FolderLocks.Lock lock) {
        FileLease lease = new FileLease(file, lock);
        try {
            if (!Files.notExists(file.path())) {
                file.checkHeader();
                lease.end = FileEnd.find(file, lease.data());
            }
            return lease;
        } catch (IOException e) {
            lease.close();
            throw file.unavailable(e);
        } catch (RuntimeException | Error e) {
            lease.close();
            throw e;
        }
    }

    private RandomAccessFile data() throws IOException {
        if (data == null) {
            data = new RandomAccessFile(file.path().toFile(), "rw");
            identity = FileIdentity.of(file.path());
        }
        return data;
    }

    @Override
    public long length() {
        return end.entries();
    }

    @Override
    public void append(long expectedLength, String entry) {
        Appends.check(file.runId(), open, end.entries(), expectedLength);
        byte[] bytes = file.bytesFor(end.entries(), entry);
        try {
            RandomAccessFile out = data();
            FileLock appending = lockForAppend(out);
            try (appending) {
                checkUnchanged(out);
                write(out, bytes);
            }
        } catch (IOException e) {
            throw file.unavailable(e);
        }
        end = new FileEnd(end.entries() + 1, end.position() + bytes.length);
    }

    private FileLock lockForAppend(RandomAccessFile out) throws IOException {
        FileLock taken;
        try {
            taken = out.getChannel().tryLock(APPEND_LOCK_POSITION, 1, false);
        } catch (OverlappingFileLockException e) {
            taken = null;
        }
        if (taken == null) {
            throw lostToAnother(RunStoreException.Kind.BUSY, "is being written to");
        }
        return taken;
    }

    private void checkUnchanged(RandomAccessFile out) throws IOException {
        if (!identity.equals(FileIdentity.of(file.path()))) {
            throw lostToAnother(RunStoreException.Kind.STALE, "was deleted or replaced");
        }
        if (out.length() != end.position() && !FileEnd.find(file, out).equals(end)) {
            throw lostToAnother(RunStoreException.Kind.STALE, "was written to");
        }
    }

    private RunStoreException lostToAnother(RunStoreException.Kind kind, String how) {
        String detail =
                file.path() + " " + how + " while this driver holds it; see that nothing deletes the folder's .lock";
        return new RunStoreException(kind, file.runId(), detail, null);
    }

    private void write(RandomAccessFile out, byte[] bytes) throws IOException {
        long position = end.position();
        try {
            if (out.length() > position) {
                out.setLength(position);
            }
            out.seek(position);
            out.write(bytes);
            out.getFD().sync();
        } catch (IOException e) {
            // The caller is told that nothing was stored, so a line that is whole but not durable must go.
            try {
                out.setLength(position);
            } catch (IOException alsoFailed) {
                e.addSuppressed(alsoFailed);
            }
            throw e;
        }
        if (position == 0) {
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
