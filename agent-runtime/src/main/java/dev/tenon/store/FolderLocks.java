package dev.tenon.store;

import dev.tenon.internal.Log;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.channels.FileLock;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * The operating system's locks, which end with their process. A run is locked by one byte of the folder's one lock
 * file, so runs leave no lock files behind. The process opens that file once, since on POSIX closing any descriptor of a
 * file drops all locks on it.
 */
final class FolderLocks {
    private static final Map<Path, FolderLocks> OPEN = new HashMap<>();

    /** This process's locks, which outlast a lock file that somebody deletes. */
    private static final Set<Place> HELD = new HashSet<>();

    private record Place(Path path, long position) {}

    private final Path path;
    private final FileIdentity identity;
    private final FileChannel channel;
    private int users;

    interface Lock extends AutoCloseable {
        @Override
        void close();
    }

    private FolderLocks(Path path) throws IOException {
        this.path = path;
        this.channel = FileChannel.open(path, StandardOpenOption.CREATE, StandardOpenOption.WRITE);
        this.identity = FileIdentity.of(path);
    }

    static synchronized Optional<Lock> tryLock(Path folder, long hash) throws IOException {
        Path path = folder.toRealPath().resolve(".lock");
        Place place = new Place(path, hash >>> 2);
        if (HELD.contains(place)) {
            return Optional.empty();
        }
        FolderLocks locks = current(path);
        try {
            FileLock lock = locks.channel.tryLock(place.position(), 1, false);
            if (lock == null) {
                return Optional.empty();
            }
            locks.users++;
            HELD.add(place);
            return Optional.of(() -> release(locks, lock));
        } catch (OverlappingFileLockException e) {
            return Optional.empty();
        } finally {
            locks.closeIfUnused();
        }
    }

    /** Other processes cannot see a lock on a file that has been deleted, so new locks go on the one that is there now. */
    private static FolderLocks current(Path path) throws IOException {
        FolderLocks locks = OPEN.get(path);
        if (locks == null || !locks.identity.equals(FileIdentity.of(path))) {
            locks = new FolderLocks(path);
            OPEN.put(path, locks);
        }
        return locks;
    }

    private static synchronized void release(FolderLocks locks, FileLock lock) {
        try {
            HELD.remove(new Place(locks.path, lock.position()));
            locks.users--;
            lock.release();
            locks.closeIfUnused();
        } catch (IOException e) {
            Log.warn("A lock on " + locks.path + " could not be released. It ends with this process.", e);
        }
    }

    private void closeIfUnused() throws IOException {
        if (users == 0) {
            OPEN.remove(path, this);
            channel.close();
        }
    }
}
