package dev.tenon.store;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import org.jspecify.annotations.Nullable;

/**
 * Which file a path names. While a file is open, no other can get its identity.
 *
 * @param key null where the file system has none, as on Windows
 */
record FileIdentity(boolean exists, @Nullable Object key) {
    static final FileIdentity MISSING = new FileIdentity(false, null);

    static FileIdentity of(Path path) throws IOException {
        try {
            return new FileIdentity(
                    true, Files.readAttributes(path, BasicFileAttributes.class).fileKey());
        } catch (NoSuchFileException e) {
            return MISSING;
        }
    }
}
