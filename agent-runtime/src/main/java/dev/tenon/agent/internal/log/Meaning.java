package dev.tenon.agent.internal.log;

/**
 * What a reply amounted to. Working that out takes the agent's settings, so it is logged and never worked out again.
 *
 * @param text the answer, or what the model must be told
 * @param thought reasoning that was written out in the reply's text
 */
public record Meaning(Kind kind, String text, String thought) {
    /** The kinds of reply. */
    public enum Kind {
        CALLS,
        ANSWER,
        /** The result of a tool that finishes, yet to be checked as an answer. No reply means this, so it is never stored. */
        RESULT,
        /** It could not be used, and the text says why. */
        MISTAKE,
        /** It is not known to be whole, so none of its calls may run. The text says why, unless it was too long. */
        CUT_CALLS,
        /** It was cut off, and has no calls. */
        TRUNCATED,
        REFUSED,
        /** A critique that found nothing, or could not be read. */
        SOUND,
        /** A critique that found a flaw. */
        FLAWED,
        SUMMARY
    }

    public static Meaning of(Kind kind, String text) {
        return new Meaning(kind, text, "");
    }
}
