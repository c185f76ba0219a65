package dev.tenon.bridge.internal;

import dev.tenon.model.FinishReason;
import dev.tenon.model.ModelException;
import dev.tenon.provider.internal.Ending;
import java.util.List;
import java.util.Locale;

/** Reads finish reasons. A call runs, and a text is an answer, only when the reply is known to be whole. */
public final class Endings {
    public static final String WHOLE = "stop";
    public static final String REFUSED = "refusal";

    /** For a client that hides a word that it does not know. That may have been {@code abort}, so it is not trusted. */
    public static final String HIDDEN = "unknown";

    private Endings() {}

    static FinishReason judge(String model, List<String> words) {
        if (words.isEmpty()) {
            throw new ModelException(
                    ModelException.Kind.NETWORK,
                    "The reply of " + model + " ended with no finish reason that its client knows, so it may be"
                            + " incomplete and is not used. Try again.");
        }
        for (String word : words) {
            FinishReason reason = reason(word.strip().toLowerCase(Locale.ROOT));
            if (reason == FinishReason.OTHER) {
                throw new ModelException(
                        ModelException.Kind.SERVER,
                        "The reply of " + model + " ended with the finish reason \"" + Redaction.of(word)
                                + "\", so it may be incomplete and is not used. Try again.");
            }
            // A good word never makes up for a bad one.
            if (reason != FinishReason.COMPLETE) {
                return reason;
            }
        }
        return FinishReason.COMPLETE;
    }

    /** The hosts pass on the vendors' words, and LangChain4j has one of its own. */
    private static FinishReason reason(String word) {
        if (word.isEmpty()) {
            return FinishReason.OTHER;
        }
        return switch (Ending.of(word.equals("tool_execution") ? WHOLE : word).kind()) {
            case WHOLE -> FinishReason.COMPLETE;
            case TRUNCATED -> FinishReason.TRUNCATED;
            case REFUSED -> FinishReason.REFUSED;
            case MALFORMED_CALL -> FinishReason.MALFORMED_CALL;
            case GAVE_UP, UNKNOWN -> FinishReason.OTHER;
        };
    }
}
