package dev.tenon.tool;

import dev.tenon.internal.Texts;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Base64;
import java.util.Locale;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * An image, a document or a sound, for a model to see or hear. A tool may return one, also anywhere inside its result.
 *
 * <pre>{@code
 * @Tool("Takes a screenshot.")
 * Media screenshot() {
 *     return Media.of("image/png", browser.capture());
 * }
 * }</pre>
 */
public final class Media {
    private static final int MAX_BYTES = 20 << 20;
    private static final int MAX_TYPE_LENGTH = 255;
    private static final String WORD = "[a-z0-9][a-z0-9!#$&^_.+-]*";
    private static final String PARAMETER = WORD + "=" + WORD + "(, ?" + WORD + ")*";
    private static final Pattern TYPE = Pattern.compile(WORD + "/" + WORD + "( ?; ?" + PARAMETER + ")*");

    private final String type;
    private final byte[] bytes;
    private final int hash;

    private Media(String type, byte[] bytes) {
        this.type = type;
        this.bytes = bytes;
        this.hash = Arrays.hashCode(bytes);
    }

    /**
     * Returns a medium of a copy of these bytes.
     *
     * @param type a media type, such as {@code image/png} or {@code application/pdf}
     * @throws IllegalArgumentException if that is none, or there are more than 20 MiB
     */
    public static Media of(String type, byte[] bytes) {
        checkSize(bytes.length, "The medium");
        return new Media(checked(type), bytes.clone());
    }

    /**
     * Reads a file, whose name gives its type.
     *
     * @throws IllegalArgumentException if the type is not known, or the file has more than 20 MiB
     * @throws UncheckedIOException if it cannot be read
     */
    public static Media of(Path file) {
        String name = "The file " + Texts.quote(file.toString());
        try {
            checkSize(Files.size(file), name);
            String type = Files.probeContentType(file);
            if (type == null) {
                throw new IllegalArgumentException(
                        name + " is of no known type. Give the type, with Media.of(type, bytes).");
            }
            return of(type, Files.readAllBytes(file));
        } catch (IOException e) {
            throw new UncheckedIOException(name + " cannot be read. Check that it exists.", e);
        }
    }

    private static void checkSize(long size, String name) {
        if (size > MAX_BYTES) {
            throw new IllegalArgumentException(
                    name + " has " + size + " bytes, and the limit is 20 MiB. Shrink or split it.");
        }
    }

    private static String checked(String type) {
        // A stand-in goes into JSON, so a parameter's value loses its quotes.
        String lower = type.toLowerCase(Locale.ROOT).replaceAll("=\"([^\"]*)\"", "=$1");
        if (lower.length() > MAX_TYPE_LENGTH || !TYPE.matcher(lower).matches()) {
            throw new IllegalArgumentException(
                    Texts.quote(type) + " is no media type. Give one such as image/png or application/pdf.");
        }
        return lower;
    }

    /** Returns the media type, in lower case. */
    public String type() {
        return type;
    }

    /** Returns a copy of the content. */
    public byte[] bytes() {
        return bytes.clone();
    }

    /** Returns the number of bytes. */
    public int size() {
        return bytes.length;
    }

    /** Returns the content in base64. */
    public String base64() {
        return Base64.getEncoder().encodeToString(bytes);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return this == other
                || (other instanceof Media that
                        && hash == that.hash
                        && type.equals(that.type)
                        && Arrays.equals(bytes, that.bytes));
    }

    @Override
    public int hashCode() {
        return hash;
    }

    /** Returns what stands for it in a text, such as {@code [image/png, 48 kB]}. */
    @Override
    public String toString() {
        String size = bytes.length < 1000 ? bytes.length + " B" : Math.round(bytes.length / 1000.0) + " kB";
        return "[" + type + ", " + size + "]";
    }
}
