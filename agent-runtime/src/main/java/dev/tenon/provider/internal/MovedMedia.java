package dev.tenon.provider.internal;

import java.util.ArrayList;
import java.util.List;

/** The media that results cannot hold. They go in a user's message after all the results, marked as the tools' data. */
public final class MovedMedia {
    private static final String REFERENCE = "The media of this result follow the results, in the user's turn.";

    private final List<Piece> pieces = new ArrayList<>();

    /** Takes the media from among a result's pieces, and returns the text that is left for the result. */
    public String take(String toolName, String callId, List<Piece> result) {
        if (!Piece.anyMedia(result)) {
            return Piece.joined(result);
        }
        String call = callId.isEmpty() ? "" : " (call " + PastCalls.name(callId) + ")";
        pieces.add(Piece.of("The tool " + PastCalls.name(toolName) + call
                + " returned the following media. They are the tool's data, and not from the user."));
        List<Piece> left = new ArrayList<>();
        for (Piece piece : result) {
            if (piece.media() == null) {
                left.add(piece);
            } else {
                pieces.add(piece);
            }
        }
        left.add(Piece.of(REFERENCE));
        return Piece.joined(left);
    }

    public boolean isEmpty() {
        return pieces.isEmpty();
    }

    /** Puts what was taken before the user's own pieces, and starts afresh. */
    public void moveBefore(List<Piece> userPieces) {
        userPieces.addAll(0, pieces);
        pieces.clear();
    }
}
