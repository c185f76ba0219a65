package dev.tenon.langchain4j;

import static java.util.Objects.requireNonNullElse;

import dev.langchain4j.data.message.AudioContent;
import dev.langchain4j.data.message.Content;
import dev.langchain4j.data.message.ImageContent;
import dev.langchain4j.data.message.PdfFileContent;
import dev.langchain4j.data.message.TextContent;
import dev.langchain4j.data.message.VideoContent;
import dev.tenon.tool.Media;
import dev.tenon.tool.Observation;
import java.net.URI;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Converts between our media and LangChain4j's contents. */
final class Contents {
    private final List<String> lines = new ArrayList<>();
    private final List<Media> media = new ArrayList<>();

    private Contents() {}

    /** Each medium is an image, a recording or a PDF. */
    static List<Content> of(String text, List<Media> media) {
        List<Content> contents = new ArrayList<>(List.of(TextContent.from(text)));
        media.forEach(medium -> contents.add(content(medium)));
        return contents;
    }

    private static Content content(Media media) {
        return switch (media.type().substring(0, media.type().indexOf('/'))) {
            case "image" -> ImageContent.from(media.base64(), media.type());
            case "audio" -> AudioContent.from(media.base64(), media.type());
            case "video" -> VideoContent.from(media.base64(), media.type());
            default -> PdfFileContent.from(media.base64(), media.type());
        };
    }

    static Observation.Success observation(List<Content> contents) {
        Contents read = new Contents();
        contents.forEach(read::add);
        return new Observation.Success(String.join("\n", read.lines), read.media);
    }

    private void add(Content content) {
        if (content instanceof TextContent text) {
            lines.add(text.text());
        } else if (content instanceof ImageContent it) {
            add(it.image().mimeType(), it.image().base64Data(), it.image().url());
        } else if (content instanceof PdfFileContent it) {
            add("application/pdf", it.pdfFile().base64Data(), it.pdfFile().url());
        } else if (content instanceof VideoContent it) {
            add(it.video().mimeType(), it.video().base64Data(), it.video().url());
        } else if (content instanceof AudioContent it) {
            byte[] bytes = it.audio().binaryData();
            String base64 = bytes == null
                    ? it.audio().base64Data()
                    : Base64.getEncoder().encodeToString(bytes);
            add(it.audio().mimeType(), base64, it.audio().url());
        } else {
            lines.add("[" + content.type() + ", not shown]");
        }
    }

    private void add(@Nullable String type, @Nullable String base64, @Nullable URI url) {
        if (base64 == null) {
            lines.add("[a file, not shown: " + url + "]");
            return;
        }
        try {
            Media medium = Media.of(
                    requireNonNullElse(type, "application/octet-stream"),
                    Base64.getMimeDecoder().decode(base64));
            media.add(medium);
            lines.add(medium.toString());
        } catch (IllegalArgumentException e) {
            // The tool has done its work, so this must not read as a failure.
            lines.add("[a file, not shown: " + e.getMessage() + "]");
        }
    }
}
