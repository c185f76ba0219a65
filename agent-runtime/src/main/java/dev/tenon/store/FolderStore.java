package dev.tenon.store;

import dev.tenon.internal.Log;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A file for each run. */
final class FolderStore implements RunStore {
    private static final Pattern PLAIN_ID = Pattern.compile("[a-z0-9_-]{1,100}");
    private static final Pattern FILE_NAME = Pattern.compile("run([-~])(.+)\\.jsonl");

    private final Path folder;

    FolderStore(Path folder) {
        this.folder = folder.toAbsolutePath();
    }

    /** Only an id that every file system keeps apart from all others is its own name. The rest are hashed. */
    private RunFile file(String runId) {
        return new RunFile(
                folder.resolve("run"
                        + (PLAIN_ID.matcher(runId).matches()
                                ? "-" + runId
                                : "~" + HexFormat.of().formatHex(digest(runId)))
                        + ".jsonl"),
                runId);
    }

    private static byte[] digest(String runId) {
        // The UTF-16 units themselves, because encoding would make all lone surrogates alike.
        ByteBuffer units = ByteBuffer.allocate(2 * runId.length());
        units.asCharBuffer().put(runId);
        try {
            return MessageDigest.getInstance("SHA-256").digest(units.array());
        } catch (NoSuchAlgorithmException e) {
            throw new AssertionError("Every JVM has SHA-256.", e);
        }
    }

    @Override
    public Lease acquire(String runId) {
        return FileLease.open(file(runId), lock(runId));
    }

    private FolderLocks.Lock lock(String runId) {
        try {
            return FolderLocks.tryLock(
                            Files.createDirectories(folder),
                            ByteBuffer.wrap(digest(runId)).getLong())
                    .orElseThrow(() -> new RunStoreException(RunStoreException.Kind.BUSY, runId, "", null));
        } catch (IOException e) {
            throw file(runId).unavailable(e);
        }
    }

    @Override
    public List<String> read(String runId) {
        return file(runId).entries(Integer.MAX_VALUE);
    }

    @Override
    public Optional<String> firstEntry(String runId) {
        return file(runId).entries(1).stream().findFirst();
    }

    @Override
    public List<String> list() {
        return ids(RunFile::idIn);
    }

    @Override
    public void forEachLastEntry(BiConsumer<String, String> visitor) {
        for (String id : ids((path, plainId) -> plainId != null ? Optional.of(plainId) : RunFile.idIn(path, null))) {
            lastEntry(id).ifPresent(entry -> visitor.accept(id, entry));
        }
    }

    private Optional<String> lastEntry(String runId) {
        try {
            return file(runId).lastEntry();
        } catch (RunStoreException e) {
            if (e.kind() == RunStoreException.Kind.UNAVAILABLE) {
                throw e;
            }
            Log.warn("A stored run is passed over, since it cannot be read.", e);
            return Optional.empty();
        }
    }

    private interface IdFinder {
        /** The second argument is the id in the file's name, or null if that is a hash. */
        Optional<String> idOf(Path path, @Nullable String plainId);
    }

    private List<String> ids(IdFinder finder) {
        if (Files.notExists(folder)) {
            return List.of();
        }
        try (Stream<Path> files = Files.list(folder)) {
            return files.flatMap(path -> {
                        Matcher name = FILE_NAME.matcher(path.getFileName().toString());
                        if (!name.matches()) {
                            return Stream.empty();
                        }
                        boolean isPlain = name.group(1).equals("-");
                        return finder.idOf(path, isPlain ? name.group(2) : null).stream();
                    })
                    .sorted()
                    .toList();
        } catch (IOException | UncheckedIOException e) {
            throw new RunStoreException(RunStoreException.Kind.UNAVAILABLE, "", folder + ": " + e, e);
        }
    }

    @Override
    public boolean delete(String runId) {
        FolderLocks.Lock lock = lock(runId);
        try (lock) {
            return Files.deleteIfExists(file(runId).path());
        } catch (IOException e) {
            throw file(runId).unavailable(e);
        }
    }
}
