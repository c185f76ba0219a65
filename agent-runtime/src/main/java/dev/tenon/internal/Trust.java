package dev.tenon.internal;

/** What a tool's spec says of its results. */
public enum Trust {
    /** Nothing, so they neither expose a run nor make a value known. */
    UNSTATED,
    TRUSTED,
    /** Generated code knows which parts are untrusted. */
    PARTLY_UNTRUSTED,
    UNTRUSTED;

    public boolean exposes() {
        return this == PARTLY_UNTRUSTED || this == UNTRUSTED;
    }

    /** Of two statements about one tool, the one that holds. */
    public Trust orWarier(Trust other) {
        return other.compareTo(this) > 0 ? other : this;
    }
}
