package dev.tenon.bridge.internal;

import dev.tenon.model.FinishReason;
import dev.tenon.model.ModelException;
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

    /** The runtime's clients know the same words. An integration uses only its public API, so they stand here again. */
    private static FinishReason reason(String word) {
        return switch (word) {
            case "stop",
                    "tool_calls",
                    "tool_call",
                    "tool_execution",
                    "function_call",
                    "tool_use",
                    "end_turn",
                    "eos",
                    "eos_token",
                    "stop_sequence",
                    "complete",
                    "completed" -> FinishReason.COMPLETE;
            case "length",
                    "model_length",
                    "max_tokens",
                    "max_output_tokens",
                    "model_context_window_exceeded",
                    "pause_turn",
                    "continuation",
                    "incomplete" -> FinishReason.TRUNCATED;
            case "content_filter",
                    "content_filtered",
                    "guardrail_intervened",
                    "sensitive",
                    "refusal",
                    "safety",
                    "recitation",
                    "blocklist",
                    "prohibited_content",
                    "spii",
                    "language",
                    "model_armor",
                    "image_safety",
                    "image_prohibited_content",
                    "image_recitation" -> FinishReason.REFUSED;
            case "malformed_function_call", "schema_enforcement_failed", "malformed_tool_use", "unexpected_tool_call" ->
                FinishReason.MALFORMED_CALL;
            default -> FinishReason.OTHER;
        };
    }
}
