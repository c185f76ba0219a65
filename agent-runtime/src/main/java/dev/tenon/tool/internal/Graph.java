package dev.tenon.tool.internal;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The objects of one result whose types can contain themselves. Each is written once, with a placeholder for every such
 * object in it, and the pieces are put together at the end.
 *
 * <p>An object on a cycle goes only where it is nearest to the root, so a list keeps its own elements. Any other object
 * goes wherever it is referred to.
 */
public final class Graph {
    /** Written JSON never holds it. */
    static final char PLACEHOLDER = 0;

    private static final int MAX_OBJECTS = 500_000;

    /** Writes one object. Equal writers write it alike. */
    public interface Writer {
        void writeInPlace(Object value, Output out) throws Exception;
    }

    /** An object's text, and its references, by their ranges. */
    private static final class Piece {
        /** The root has none. */
        final @Nullable Key key;

        final int index;
        final int depth;
        int start;
        int end;
        int firstReference;
        int endOfReferences;
        boolean isPlaced;

        Piece(@Nullable Key key, int index, int depth) {
            this.key = key;
            this.index = index;
            this.depth = depth;
        }
    }

    private record Key(Object value, Writer writer) {
        @Override
        public boolean equals(@Nullable Object other) {
            return other instanceof Key that && same(value, that.value) && writer.equals(that.writer);
        }

        @Override
        public int hashCode() {
            return System.identityHashCode(value);
        }
    }

    /** It spans the comma, the key and the placeholder. The first one to an object is the nearest to the root. */
    private record Reference(Piece target, int start, int end, boolean isFirst) {}

    private final Map<Key, Piece> byObject = new HashMap<>();
    private final List<Piece> pieces = new ArrayList<>();
    private final List<Reference> references = new ArrayList<>();

    @SuppressWarnings("ReferenceEquality") // on a cycle, equals() may never end
    static boolean same(Object one, Object other) {
        return one == other;
    }

    void refer(Object value, Writer writer, int start, int end, int depth) {
        Key key = new Key(value, writer);
        Piece piece = byObject.get(key);
        boolean isFirst = piece == null;
        if (piece == null) {
            if (pieces.size() == MAX_OBJECTS) {
                throw new Output.Unwritable("it has more than " + MAX_OBJECTS + " objects that refer to each other");
            }
            piece = new Piece(key, pieces.size(), depth);
            byObject.put(key, piece);
            pieces.add(piece);
        }
        references.add(new Reference(piece, start, end, isFirst));
    }

    /** Drops the references in text that was taken back. */
    void forgetFrom(int length) {
        while (!references.isEmpty() && references.get(references.size() - 1).end() > length) {
            if (references.remove(references.size() - 1).isFirst()) {
                byObject.remove(pieces.remove(pieces.size() - 1).key);
            }
        }
    }

    String finish(Output out, StringBuilder text) throws Exception {
        Piece root = new Piece(null, -1, 0);
        root.end = text.length();
        root.endOfReferences = references.size();
        // The list grows as it is walked, which takes the objects breadth first.
        for (int i = 0; i < pieces.size(); i++) {
            write(pieces.get(i), out);
        }
        StringBuilder whole = new StringBuilder(text.length());
        place(root, 0, Cycles.among(pieces.size(), this::targetsOf), text, whole);
        return whole.toString();
    }

    private void write(Piece piece, Output out) throws Exception {
        piece.start = out.length();
        piece.firstReference = references.size();
        out.startObject(piece.depth);
        try {
            Key key = requireNonNull(piece.key);
            key.writer().writeInPlace(key.value(), out);
        } catch (RuntimeException e) {
            if (!Gaps.isUnloaded(e) || piece.depth == 0) {
                throw e;
            }
            out.rewind(piece.start, piece.depth);
        }
        piece.end = out.length();
        piece.endOfReferences = references.size();
    }

    private int[] targetsOf(int index) {
        Piece piece = pieces.get(index);
        return references.subList(piece.firstReference, piece.endOfReferences).stream()
                .mapToInt(reference -> reference.target().index)
                .toArray();
    }

    private void place(Piece piece, int nesting, boolean[] onCycle, StringBuilder text, StringBuilder whole) {
        if (nesting > Output.MAX_DEPTH) {
            throw Output.Unwritable.tooDeep();
        }
        piece.isPlaced = true;
        int from = piece.start;
        for (Reference reference : references.subList(piece.firstReference, piece.endOfReferences)) {
            Piece target = reference.target();
            boolean goesHere = !onCycle[target.index] || (reference.isFirst() && !target.isPlaced);
            if (goesHere && target.end > target.start) {
                append(text, from, reference.end() - 1, whole);
                place(target, nesting + 1, onCycle, text, whole);
            } else {
                append(text, from, reference.start(), whole);
            }
            from = reference.end();
        }
        append(text, from, piece.end, whole);
    }

    /** Where the first member was left out, the next one loses its comma. */
    private static void append(StringBuilder text, int from, int to, StringBuilder whole) {
        if (whole.length() > Output.MAX_CHARACTERS) {
            throw Output.Unwritable.tooLong();
        }
        boolean followsOpener = !whole.isEmpty() && "{[".indexOf(whole.charAt(whole.length() - 1)) >= 0;
        boolean hasStrayComma = followsOpener && from < to && text.charAt(from) == ',';
        whole.append(text, hasStrayComma ? from + 1 : from, to);
    }
}
