package dev.tenon.provider.internal.responses;

import com.fasterxml.jackson.core.JsonGenerator;
import dev.tenon.provider.internal.MediaTypes;
import dev.tenon.provider.internal.Piece;
import dev.tenon.provider.internal.RequestMedia;
import dev.tenon.tool.Media;
import java.io.IOException;
import java.util.List;

/** Writes the content of a user's message, or a call's output: a string, unless it has media. */
record ResponsesContent(JsonGenerator out, RequestMedia media) {
    void write(String field, List<Piece> pieces) throws IOException {
        if (!Piece.anyMedia(pieces)) {
            out.writeStringField(field, Piece.joined(pieces));
            return;
        }
        out.writeArrayFieldStart(field);
        for (Piece piece : pieces) {
            out.writeStartObject();
            writeFields(piece);
            out.writeEndObject();
        }
        out.writeEndArray();
    }

    private void writeFields(Piece piece) throws IOException {
        Media medium = piece.media();
        if (medium == null) {
            out.writeStringField("type", "input_text");
            out.writeStringField("text", piece.text());
        } else if (MediaTypes.of(medium).equals(MediaTypes.PDF)) {
            out.writeStringField("type", "input_file");
            out.writeStringField("filename", "document.pdf");
            media.writeDataUrl(out, "file_data", medium);
        } else {
            out.writeStringField("type", "input_image");
            out.writeStringField("detail", "auto");
            media.writeDataUrl(out, "image_url", medium);
        }
    }
}
