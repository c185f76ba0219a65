package dev.tenon.provider.internal.gemini;

import com.fasterxml.jackson.core.JsonGenerator;
import dev.tenon.model.Message;
import dev.tenon.model.Part;
import dev.tenon.provider.internal.MovedMedia;
import dev.tenon.provider.internal.Piece;
import dev.tenon.provider.internal.RequestMedia;
import dev.tenon.tool.Media;
import dev.tenon.tool.ToolCall;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** Writes one request's conversation. It starts and ends with the user, and each turn of calls has one of results. */
final class GeminiContents {
    // Gemini refuses an empty text, and a model's turn that the user's does not precede or follow.
    private static final String NOTHING_SAID = "(no message)";

    private final JsonGenerator out;
    private final String source;
    private final boolean withIds;
    private final boolean resultsHoldMedia;
    private final RequestMedia media;
    private final MovedMedia moved = new MovedMedia();
    private final List<Piece> userPieces = new ArrayList<>();
    private final List<Part.Result> results = new ArrayList<>();
    private List<ToolCall> openCalls = List.of();

    GeminiContents(JsonGenerator out, String source, boolean withIds, boolean resultsHoldMedia, RequestMedia media) {
        this.resultsHoldMedia = resultsHoldMedia;
        this.media = media;
        this.withIds = withIds;
        this.out = out;
        this.source = source;
    }

    void write(List<Message> messages) throws IOException {
        out.writeStartArray();
        for (Message message : messages) {
            if (message.role() != Message.Role.ASSISTANT) {
                gather(message);
            } else if (!message.text().isEmpty() || !message.calls().isEmpty()) {
                flushInput();
                startTurn(out, "model");
                ModelTurn.write(out, message, source, withIds);
                endTurn(out);
                openCalls = message.calls();
            }
        }
        flushInput();
        out.writeEndArray();
    }

    private void gather(Message message) {
        for (Part part : message.parts()) {
            if (part instanceof Part.Result result) {
                results.add(result);
            } else if (part instanceof Part.Text text && !text.text().isEmpty()) {
                userPieces.add(Piece.of(text.text()));
            } else if (part instanceof Part.Attachment attachment) {
                userPieces.add(media.piece(attachment.media()));
            }
        }
    }

    private void flushInput() throws IOException {
        if (!results.isEmpty()) {
            // Models that give no ids match results to calls by position.
            List<String> order = openCalls.stream().map(ToolCall::id).toList();
            results.sort(Comparator.comparingInt(result -> order.indexOf(result.callId())));
            startTurn(out, "user");
            for (Part.Result result : results) {
                writeResult(result);
            }
            endTurn(out);
        }
        moved.moveBefore(userPieces);
        if (!userPieces.isEmpty()) {
            writeUserPieces();
        } else if (results.isEmpty()) {
            writeUserTurn(out, NOTHING_SAID);
        }
        results.clear();
        userPieces.clear();
    }

    private void writeUserPieces() throws IOException {
        startTurn(out, "user");
        for (Piece piece : userPieces) {
            Media medium = piece.media();
            if (medium == null) {
                ModelTurn.writeText(out, piece.text());
            } else {
                GeminiMedia.write(out, medium, media);
            }
        }
        endTurn(out);
    }

    private void writeResult(Part.Result result) throws IOException {
        String id = withIds ? result.callId() : "";
        List<Media> held = new ArrayList<>();
        List<Piece> rest = new ArrayList<>();
        // Once a medium has to follow the results, so do all later ones, which keeps their order.
        boolean holding = resultsHoldMedia && moved.isEmpty();
        for (Piece piece : media.pieces(result)) {
            Media medium = piece.media();
            holding &= medium == null || GeminiMedia.fitsResult(medium);
            if (medium != null && holding) {
                held.add(medium);
            } else {
                rest.add(piece);
            }
        }
        out.writeStartObject();
        out.writeObjectFieldStart("functionResponse");
        ModelTurn.writeIdAndName(out, id, result.toolName());
        out.writeObjectFieldStart("response");
        out.writeStringField(result.isError() ? "error" : "output", moved.take(result.toolName(), id, rest));
        out.writeEndObject();
        if (!held.isEmpty()) {
            out.writeArrayFieldStart("parts");
            for (Media medium : held) {
                GeminiMedia.write(out, medium, media);
            }
            out.writeEndArray();
        }
        out.writeEndObject();
        out.writeEndObject();
    }

    static void writeUserTurn(JsonGenerator out, String text) throws IOException {
        startTurn(out, "user");
        ModelTurn.writeText(out, text);
        endTurn(out);
    }

    private static void startTurn(JsonGenerator out, String role) throws IOException {
        out.writeStartObject();
        out.writeStringField("role", role);
        out.writeArrayFieldStart("parts");
    }

    private static void endTurn(JsonGenerator out) throws IOException {
        out.writeEndArray();
        out.writeEndObject();
    }
}
