package dev.tenon.eval.internal.page;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.tenon.tool.Media;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.Base64;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** One HTML file, and what its parts share: the anchors, and the images that it already holds. */
final class Page {
    /** Unlike SVG, these can hold no script and no link. */
    private static final Set<String> RASTER_TYPES = Set.of("image/png", "image/jpeg", "image/gif", "image/webp");

    private static final String STYLE = style();
    private static final String POLICY = "default-src 'none'; img-src data:; style-src 'sha256-" + digest(STYLE)
            + "'; base-uri 'none'; form-action 'none'";

    private final Map<Media, String> images = new HashMap<>();
    private int anchors;

    String newAnchor() {
        anchors++;
        return "a" + anchors;
    }

    void addMedia(Markup html, List<Media> media) {
        for (Media medium : media) {
            String type = medium.type().split(";", -1)[0].strip();
            String earlier = images.get(medium);
            if (!RASTER_TYPES.contains(type)) {
                html.element("p", "aside", medium + " is not shown here.");
            } else if (earlier != null) {
                html.open("p", "aside")
                        .link("#" + earlier, "The same image as before")
                        .text(" " + medium)
                        .close("p");
            } else {
                String anchor = newAnchor();
                images.put(medium, anchor);
                html.raw("<img id=\"" + anchor + "\" alt=\"").plainText(medium.toString());
                html.raw("\" src=\"data:" + type + ";base64,")
                        .raw(medium.base64())
                        .raw("\">");
            }
        }
    }

    static String document(String title, Markup body) {
        return new Markup()
                .raw("<!DOCTYPE html>\n<html lang=\"en\"><head><meta charset=\"utf-8\">\n")
                .raw("<meta http-equiv=\"Content-Security-Policy\" content=\"" + POLICY + "\">\n")
                .raw("<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n<title>")
                .plainText(title)
                .raw("</title>\n<style>" + STYLE + "</style></head>\n<body><main>\n")
                .add(body)
                .raw("\n</main></body></html>\n")
                .toString();
    }

    private static String style() {
        try (InputStream in = requireNonNull(Page.class.getResourceAsStream("page.css"), "page.css")) {
            // A browser drops carriage returns before it checks the digest.
            return new String(in.readAllBytes(), UTF_8).replace("\r", "");
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static String digest(String text) {
        try {
            return Base64.getEncoder()
                    .encodeToString(MessageDigest.getInstance("SHA-256").digest(text.getBytes(UTF_8)));
        } catch (NoSuchAlgorithmException e) {
            throw new AssertionError("Every JVM has SHA-256.", e);
        }
    }
}
