package dev.tenon.provider.internal;

import com.fasterxml.jackson.core.JsonGenerator;
import dev.tenon.model.Message;
import dev.tenon.model.Part;
import dev.tenon.tool.Media;
import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import okhttp3.RequestBody;

/** The media of one request: those that go into its body, and the types that its format had to leave out. */
public final class RequestMedia {
    private final Predicate<String> carries;
    private final List<Media> slotted = new ArrayList<>();
    private final Set<String> typesLeftOut = new LinkedHashSet<>();

    public RequestMedia(Format format) {
        this.carries = format::carries;
    }

    /** Returns the medium as a piece, or else a text which tells the model that it is not shown. */
    public Piece piece(Media media) {
        if (media.size() == 0) {
            return Piece.of(media + " is not shown, because it is empty."); // Every provider refuses it.
        }
        String type = MediaTypes.of(media);
        if (carries.test(type)) {
            return Piece.of(media);
        }
        typesLeftOut.add(type);
        return Piece.of(media + " is not shown, because you cannot be sent media of this type.");
    }

    /** Returns the texts and attachments of a message in their order, with neighbouring texts as one. */
    public List<Piece> userPieces(Message message) {
        List<Piece> pieces = new ArrayList<>();
        boolean afterText = false;
        for (Part part : message.parts()) {
            if (part instanceof Part.Text text) {
                String before = afterText ? pieces.remove(pieces.size() - 1).text() : "";
                pieces.add(Piece.of(before.concat(text.text())));
                afterText = true;
            } else if (part instanceof Part.Attachment attachment) {
                pieces.add(piece(attachment.media()));
                afterText = false;
            }
        }
        return pieces;
    }

    /** Returns a result's text, and then a piece for each of its media. */
    public List<Piece> pieces(Part.Result result) {
        if (result.media().isEmpty()) {
            return List.of(Piece.of(result.text()));
        }
        List<Piece> pieces = new ArrayList<>();
        if (!result.text().isBlank()) {
            pieces.add(Piece.of(result.text()));
        }
        result.media().forEach(media -> pieces.add(piece(media)));
        return pieces;
    }

    /** Writes a field that holds the medium in base64. */
    public void writeBase64(JsonGenerator out, String field, Media media) throws IOException {
        write(out, field, "", media);
    }

    /** Writes a field that holds the medium as a data URL. */
    public void writeDataUrl(JsonGenerator out, String field, Media media) throws IOException {
        write(out, field, "data:" + MediaTypes.of(media) + ";base64,", media);
    }

    // A media type has no character that JSON escapes.
    private void write(JsonGenerator out, String field, String prefix, Media media) throws IOException {
        out.writeFieldName(field);
        out.writeRawValue('"' + prefix + SplicedBody.slot(slotted.size()) + '"');
        slotted.add(media);
    }

    /** Returns the body to send for JSON that was written with these media. */
    RequestBody body(String json) {
        return new SplicedBody(json, slotted);
    }

    Set<String> typesLeftOut() {
        return typesLeftOut;
    }
}
