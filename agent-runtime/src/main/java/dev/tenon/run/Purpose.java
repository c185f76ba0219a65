package dev.tenon.run;

/** What a model is called for. Later releases may add purposes. */
public enum Purpose {
    /** Choosing tools, or answering. */
    ACTING,
    /** Writing or revising a plan. */
    PLANNING,
    /** Critiquing an answer. */
    REFLECTING,
    /** Condensing old steps. */
    SUMMARIZING
}
