package dev.tenon.jdbc;

import static java.util.stream.Collectors.joining;

import java.nio.ByteBuffer;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A run's id in forms that no collation, index limit or text encoding can confuse with another's. */
record RunKey(String id) {
    private static final Pattern ESCAPE = Pattern.compile("%(\\p{XDigit}{4})");

    RunKey {
        if (id.isEmpty() || id.length() > 1000) {
            throw new IllegalArgumentException("The run id has " + id.length() + " characters. Give 1 to 1,000.");
        }
    }

    String hash() {
        ByteBuffer units = ByteBuffer.allocate(2 * id.length());
        units.asCharBuffer().put(id);
        try {
            return HexFormat.of().formatHex(MessageDigest.getInstance("SHA-256").digest(units.array()));
        } catch (NoSuchAlgorithmException e) {
            throw new AssertionError("Every JVM has SHA-256.", e);
        }
    }

    String escaped() {
        return id.chars()
                .mapToObj(c -> c >= ' ' && c <= '~' && c != '%'
                        ? Character.toString(c)
                        : "%" + HexFormat.of().toHexDigits((char) c))
                .collect(joining());
    }

    static String unescape(String escaped) {
        return ESCAPE.matcher(escaped)
                .replaceAll(
                        unit -> Matcher.quoteReplacement(Character.toString(HexFormat.fromHexDigits(unit.group(1)))));
    }
}
