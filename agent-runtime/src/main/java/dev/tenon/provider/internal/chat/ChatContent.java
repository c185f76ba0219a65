package dev.tenon.provider.internal.chat;

import com.fasterxml.jackson.core.JsonGenerator;
import dev.tenon.provider.internal.MediaTypes;
import dev.tenon.provider.internal.Piece;
import dev.tenon.provider.internal.RequestMedia;
import dev.tenon.tool.Media;
import java.io.IOException;
import java.util.List;

/** Writes the content of a user's message: a string, unless it has media. */
record ChatContent(JsonGenerator out, Dialect dialect, RequestMedia media) {
    void write(List<Piece> pieces) throws IOException {
        if (!Piece.anyMedia(pieces)) {
            out.writeString(Piece.joined(pieces));
            return;
        }
        out.writeStartArray();
        for (Piece piece : pieces) {
            Media medium = piece.media();
            if (medium != null) {
                writeMedium(medium);
            } else if (!piece.text().isEmpty()) {
                out.writeStartObject();
                out.writeStringField("type", "text");
                out.writeStringField("text", piece.text());
                out.writeEndObject();
            }
        }
        out.writeEndArray();
    }

    private void writeMedium(Media medium) throws IOException {
        String type = MediaTypes.of(medium);
        out.writeStartObject();
        if (type.startsWith("image/")) {
            start("image_url");
            media.writeDataUrl(out, "url", medium);
            out.writeEndObject();
        } else if (type.startsWith("audio/")) {
            start("input_audio");
            media.writeBase64(out, "data", medium);
            out.writeStringField("format", type.equals(MediaTypes.WAV) ? "wav" : "mp3");
            out.writeEndObject();
        } else if (dialect == Dialect.MISTRAL) {
            out.writeStringField("type", "document_url");
            media.writeDataUrl(out, "document_url", medium);
        } else {
            start("file");
            out.writeStringField("filename", "document.pdf");
            media.writeDataUrl(out, "file_data", medium);
            out.writeEndObject();
        }
        out.writeEndObject();
    }

    private void start(String kind) throws IOException {
        out.writeStringField("type", kind);
        out.writeObjectFieldStart(kind);
    }
}
