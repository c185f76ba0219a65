package dev.tenon.tool.internal;

import static java.util.Objects.requireNonNull;

import dev.tenon.internal.Texts;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Compact JSON being written, with limits that stop an endless structure or stream. */
public final class Output {
    static final int MAX_DEPTH = 256;
    public static final int MAX_CHARACTERS = 32 << 20;

    private final StringBuilder text = new StringBuilder(96);
    private int depth;
    private boolean needsComma;
    /** Where the latest key begins, with its comma. */
    private int keyStart;

    private final boolean isResult;
    private @Nullable Graph graph;
    private @Nullable Gaps gaps;
    private @Nullable List<Object> ancestors;
    private @Nullable List<Object> met;
    private List<Object> media = List.of();
    private int openUntrusted;
    private boolean hasUntrusted;
    private String trustedPart = "";

    /** Starts a text that must hold all that is written to it, such as a call's arguments. */
    public Output() {
        this(false);
    }

    private Output(boolean isResult) {
        this.isResult = isResult;
    }

    /** Starts a result, which is better with a gap than not at all. {@link #finish} ends it. */
    public static Output ofResult() {
        return new Output(true);
    }

    public boolean isResult() {
        return isResult;
    }

    public void open(char bracket) {
        if (++depth > MAX_DEPTH) {
            throw Unwritable.tooDeep();
        }
        separate().append(bracket);
        needsComma = false;
    }

    public void close(char bracket) {
        depth--;
        text.append(bracket);
        needsComma = true;
    }

    public void key(String key) {
        keyStart = text.length();
        Texts.appendJson(separate(), key);
        text.append(':');
        needsComma = false;
    }

    public void string(String value) {
        Texts.appendJson(startLeaf(), value);
        endLeaf();
    }

    /** Writes a medium's {@code toString()}, and keeps it for {@link #media}. */
    public void medium(Object medium) {
        if (!isResult) {
            throw new Unwritable("only a result can hold a medium");
        }
        if (met == null) {
            met = new ArrayList<>();
        }
        separate().append(Markers.MEDIUM).append(met.size()).append(Markers.MEDIUM);
        met.add(medium);
    }

    /** The media of the finished text, in its order. */
    public List<Object> media() {
        return media;
    }

    public void number(long value) {
        startLeaf().append(value);
        endLeaf();
    }

    /** JSON has no NaN or infinity, so those are written as strings. */
    public void number(Number value) {
        if ((value instanceof Double || value instanceof Float) && !Double.isFinite(value.doubleValue())) {
            string(value.toString());
        } else if (value instanceof Double plain) {
            startLeaf().append(plain.doubleValue());
            endLeaf();
        } else {
            literal(value.toString());
        }
    }

    public void literal(String json) {
        startLeaf().append(json);
        endLeaf();
    }

    /** If a failure keeps the end from coming, the rest of the result counts as untrusted too. */
    public void beginUntrusted() {
        openUntrusted++;
        hasUntrusted = true;
    }

    public void endUntrusted() {
        openUntrusted--;
    }

    /** The finished text, with null for each untrusted value and each medium. */
    public String trustedPart() {
        return trustedPart;
    }

    private StringBuilder startLeaf() {
        return openUntrusted > 0 ? separate().append(Markers.UNTRUSTED) : separate();
    }

    private void endLeaf() {
        if (openUntrusted > 0) {
            text.append(Markers.UNTRUSTED);
        }
    }

    private StringBuilder separate() {
        if (text.length() > MAX_CHARACTERS) {
            throw Unwritable.tooLong();
        }
        if (needsComma) {
            text.append(',');
        }
        needsComma = true;
        return text;
    }

    public int length() {
        return text.length();
    }

    public int depth() {
        return depth;
    }

    /** Takes back what was written since the text had this length and depth. */
    public void rewind(int length, int oldDepth) {
        text.setLength(length);
        depth = oldDepth;
        needsComma = length > 0 && "{[:".indexOf(text.charAt(length - 1)) < 0;
        if (graph != null) {
            graph.forgetFrom(length);
        }
    }

    /** Leaves out the value that would come next, with its key. */
    public void skipValue() {
        rewind(startOfValue(), depth);
    }

    private int startOfValue() {
        boolean followsKey = !text.isEmpty() && text.charAt(text.length() - 1) == ':';
        return followsKey ? keyStart : text.length();
    }

    /** Notes that a map or list is being written. Returns false if it already is, and so contains itself. */
    public boolean enter(Object container) {
        if (ancestors == null) {
            ancestors = new ArrayList<>();
        }
        for (Object ancestor : ancestors) {
            if (Graph.same(ancestor, container)) {
                return false;
            }
        }
        return ancestors.add(container);
    }

    public void leave() {
        requireNonNull(ancestors).remove(ancestors.size() - 1);
    }

    /** Stands in for an object that may be on a cycle. {@link #finish} writes it, and decides where it goes. */
    public void refer(Object value, Graph.Writer writer) {
        if (graph == null) {
            graph = new Graph();
        }
        int start = startOfValue();
        separate().append(Graph.PLACEHOLDER);
        graph.refer(value, openUntrusted > 0 ? new Distrusting(writer) : writer, start, text.length(), depth);
    }

    /** An object is written later than it is referred to, and is as untrusted as that place. */
    private record Distrusting(Graph.Writer inner) implements Graph.Writer {
        @Override
        public void writeInPlace(Object value, Output out) throws Exception {
            out.beginUntrusted();
            inner.writeInPlace(value, out);
            out.endUntrusted();
        }
    }

    /** Readies the text for an object that was referred to at this depth. */
    void startObject(int objectDepth) {
        depth = objectDepth;
        needsComma = false;
    }

    public Gaps gaps() {
        if (gaps == null) {
            gaps = new Gaps();
        }
        return gaps;
    }

    /** Returns the whole result, and logs what is missing from it. */
    public String finish() throws Exception {
        String json = graph == null ? text.toString() : graph.finish(this, text);
        if (gaps != null) {
            gaps.log();
        }
        trustedPart = json;
        if (hasUntrusted) {
            trustedPart = Markers.replaced(json, Markers.UNTRUSTED, value -> "null");
            json = Markers.replaced(json, Markers.UNTRUSTED, value -> value);
        }
        return met == null ? json : withStandIns(json, met);
    }

    private String withStandIns(String json, List<Object> byNumber) {
        media = new ArrayList<>();
        trustedPart = Markers.replaced(trustedPart, Markers.MEDIUM, number -> "null");
        return Markers.replaced(json, Markers.MEDIUM, number -> {
            Object medium = byNumber.get(Integer.parseInt(number));
            media.add(medium);
            StringBuilder standIn = new StringBuilder();
            Texts.appendJson(standIn, medium.toString());
            return standIn.toString();
        });
    }

    @Override
    public String toString() {
        return text.toString();
    }

    /** A value that has no JSON form. The message holds nothing of the value, so a model may read it. */
    public static final class Unwritable extends IllegalArgumentException {
        private static final long serialVersionUID = 1L;

        public Unwritable(String reason) {
            super(reason);
        }

        static Unwritable tooDeep() {
            return new Unwritable("it is nested deeper than " + MAX_DEPTH + " levels");
        }

        public static Unwritable tooLong() {
            return new Unwritable("it is longer than " + MAX_CHARACTERS + " characters");
        }
    }
}
