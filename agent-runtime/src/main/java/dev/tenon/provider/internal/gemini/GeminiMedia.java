package dev.tenon.provider.internal.gemini;

import com.fasterxml.jackson.core.JsonGenerator;
import dev.tenon.provider.internal.MediaTypes;
import dev.tenon.provider.internal.RequestMedia;
import dev.tenon.tool.Media;
import java.io.IOException;
import java.util.Set;

/** Which media Gemini takes, and where. */
final class GeminiMedia {
    private static final Set<String> IN_RESULTS =
            Set.of("image/png", "image/jpeg", "image/webp", MediaTypes.PDF, "text/plain");
    private static final Set<String> OTHERS =
            Set.of("image/heic", "image/heif", "text/html", "text/csv", "text/markdown", "text/xml");

    private GeminiMedia() {}

    static boolean carries(String type) {
        return IN_RESULTS.contains(type)
                || OTHERS.contains(type)
                || type.startsWith("audio/")
                || type.startsWith("video/");
    }

    /** Returns whether a result of Gemini 3 or later can hold it. */
    static boolean fitsResult(Media media) {
        return IN_RESULTS.contains(MediaTypes.of(media));
    }

    static void write(JsonGenerator out, Media medium, RequestMedia media) throws IOException {
        out.writeStartObject();
        out.writeObjectFieldStart("inlineData");
        out.writeStringField("mimeType", MediaTypes.of(medium));
        media.writeBase64(out, "data", medium);
        out.writeEndObject();
        out.writeEndObject();
    }
}
