package dev.tenon.store;

import dev.tenon.internal.Log;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.channels.FileLock;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;

/**
 * The operating system's locks, which end with their process. A run is locked by one byte of the folder's one lock
 * file, so runs leave no lock files behind. The process opens that file once, since on POSIX closing any descriptor of a
 * file drops all locks on it.
 */
final class FolderLocks {
    private static final Map<Path, FolderLocks> OPEN = new HashMap<>();

    private final Path path;
    private final FileChannel channel;
    private int users;

    interface Lock extends AutoCloseable {
        @Override
        void close();
    }

    private FolderLocks(Path path) throws IOException {
        this.path = path;
        this.channel = FileChannel.open(path, StandardOpenOption.CREATE, StandardOpenOption.WRITE);
    }

    static synchronized Optional<Lock> tryLock(Path folder, long hash) throws IOException {
        Path path = folder.toRealPath().resolve(".lock");
        FolderLocks open = OPEN.get(path);
        FolderLocks locks = open != null ? open : new FolderLocks(path);
        OPEN.put(path, locks);
        try {
            FileLock lock = locks.channel.tryLock(hash >>> 2, 1, false);
            if (lock == null) {
                return Optional.empty();
            }
            locks.users++;
            return Optional.of(() -> release(locks, lock));
        } catch (OverlappingFileLockException e) {
            return Optional.empty();
        } finally {
            locks.closeIfUnused();
        }
    }

    private static synchronized void release(FolderLocks locks, FileLock lock) {
        try {
            locks.users--;
            lock.release();
            locks.closeIfUnused();
        } catch (IOException e) {
            Log.warn("A lock on " + locks.path + " could not be released. It ends with this process.", e);
        }
    }

    private void closeIfUnused() throws IOException {
        if (users == 0) {
            OPEN.remove(path);
            channel.close();
        }
    }
}
