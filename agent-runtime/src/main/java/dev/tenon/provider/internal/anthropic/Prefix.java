package dev.tenon.provider.internal.anthropic;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A running digest of what a request holds. Each piece is hashed at most once, and none if nobody asks. */
final class Prefix {
    private final List<String> pending = new ArrayList<>();
    private @Nullable MessageDigest hashed;

    void add(String piece) {
        pending.add(piece);
    }

    String digest() {
        try {
            MessageDigest sha = hashed == null ? MessageDigest.getInstance("SHA-256") : hashed;
            hashed = sha;
            for (String piece : pending) {
                sha.update(piece.getBytes(UTF_8));
                sha.update((byte) 0xff); // Never a part of UTF-8.
            }
            pending.clear();
            return HexFormat.of().formatHex(((MessageDigest) sha.clone()).digest());
        } catch (NoSuchAlgorithmException | CloneNotSupportedException e) {
            throw new IllegalStateException(
                    "This JVM has no SHA-256 that can be copied; check its security providers.", e);
        }
    }
}
