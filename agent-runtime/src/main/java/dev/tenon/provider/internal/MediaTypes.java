package dev.tenon.provider.internal;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.tenon.tool.Media;
import java.util.Set;
import okhttp3.MediaType;

/** Media types, spelled as providers know them. */
public final class MediaTypes {
    public static final String PDF = "application/pdf";
    public static final String WAV = "audio/wav";
    public static final String MP3 = "audio/mpeg";

    /** What OpenAI and Anthropic take. */
    public static final Set<String> COMMON_IMAGES = Set.of("image/png", "image/jpeg", "image/gif", "image/webp");

    private MediaTypes() {}

    /** Returns the type without its parameters, and under its usual name. */
    public static String of(Media media) {
        String type = media.type().split(";", 2)[0].strip();
        return switch (type) {
            case "image/jpg" -> "image/jpeg";
            case "audio/x-wav", "audio/wave", "audio/vnd.wave" -> WAV;
            case "audio/mp3" -> MP3;
            default -> type;
        };
    }

    /** Returns the content of a text medium, which is in UTF-8 unless its type names another charset. */
    public static String text(Media media) {
        MediaType type = MediaType.parse(media.type());
        return new String(media.bytes(), type == null ? UTF_8 : requireNonNull(type.charset(UTF_8)));
    }
}
