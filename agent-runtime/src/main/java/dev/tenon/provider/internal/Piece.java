package dev.tenon.provider.internal;

import dev.tenon.tool.Media;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** One part of what a user or a tool gives the model: a medium if there is one, and else a text. */
public record Piece(String text, @Nullable Media media) {
    public static Piece of(String text) {
        return new Piece(text, null);
    }

    public static Piece of(Media media) {
        return new Piece("", media);
    }

    public static boolean anyMedia(List<Piece> pieces) {
        return pieces.stream().anyMatch(piece -> piece.media() != null);
    }

    /** Returns pieces that are all texts as one. */
    public static String joined(List<Piece> pieces) {
        if (pieces.size() == 1) {
            return pieces.get(0).text();
        }
        return pieces.stream().map(Piece::text).collect(Collectors.joining("\n\n"));
    }
}
