package dev.tenon.model;

import static java.util.Objects.requireNonNull;

/** A piece of a reply that is still arriving. */
public final class Delta {
    /** What a piece belongs to. Later releases may add kinds. */
    public enum Kind {
        /** Text meant for the user. */
        ANSWER,
        /** The model's reasoning. */
        THOUGHT,
        /** Text meant for the agent: a plan, a critique, a summary or a written action. */
        INTERNAL
    }

    private final Kind kind;
    private final String text;

    private Delta(Kind kind, String text) {
        this.kind = requireNonNull(kind, "kind");
        this.text = requireNonNull(text, "text");
    }

    /** Returns a piece. */
    public static Delta of(Kind kind, String text) {
        return new Delta(kind, text);
    }

    /** Returns what the piece belongs to. */
    public Kind kind() {
        return kind;
    }

    /** Returns the new text. */
    public String text() {
        return text;
    }

    @Override
    public String toString() {
        return kind + ": " + text;
    }
}
