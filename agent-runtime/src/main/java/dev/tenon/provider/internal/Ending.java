package dev.tenon.provider.internal;

import dev.tenon.internal.Log;
import dev.tenon.model.FinishReason;
import dev.tenon.model.ModelReply;
import java.util.Locale;

/**
 * How a reply ended, and what may be done with it. This holds the rule for every format: a call runs, and a text is an
 * answer, only when the reply is known to be whole. One vocabulary serves all, because gateways pass on the words of
 * whichever vendor stands behind them.
 *
 * @param word the server's finish reason, which is empty if it gave none
 */
public record Ending(Kind kind, String word) {
    /** What a finish reason says. */
    public enum Kind {
        WHOLE,
        TRUNCATED,
        REFUSED,
        MALFORMED_CALL,
        /** The server stopped for a reason of its own, so another attempt may succeed. */
        GAVE_UP,
        UNKNOWN
    }

    public static final Ending ABSENT = of("");
    public static final Ending TRUNCATED = of("length");
    public static final Ending REFUSED = of("refusal");

    public static Ending of(String word) {
        return new Ending(kindOf(word.strip().toLowerCase(Locale.ROOT)), word);
    }

    private static Kind kindOf(String word) {
        return switch (word) {
            case "",
                    "stop",
                    "tool_calls",
                    "tool_call",
                    "function_call",
                    "tool_use",
                    "end_turn",
                    "eos",
                    "eos_token",
                    "stop_sequence",
                    "complete",
                    "completed" -> Kind.WHOLE;
            case "length",
                    "model_length",
                    "max_tokens",
                    "max_output_tokens",
                    "model_context_window_exceeded",
                    "pause_turn",
                    "continuation",
                    "incomplete" -> Kind.TRUNCATED;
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
                    "image_recitation" -> Kind.REFUSED;
            case "schema_enforcement_failed", "unexpected_tool_call", "malformed_tool_use" -> Kind.MALFORMED_CALL;
            case "abort",
                    "aborted",
                    "cancelled",
                    "error",
                    "network_error",
                    "insufficient_system_resource",
                    "timeout",
                    "server_timeout",
                    "other",
                    "malformed_response" -> Kind.GAVE_UP;
            // Gemini's chat endpoint puts words of its own before this one.
            default -> word.contains("malformed_function_call") ? Kind.MALFORMED_CALL : Kind.UNKNOWN;
        };
    }

    /** Returns the ending once the server has also said this. A good word never makes up for a bad one. */
    public Ending then(Ending later) {
        boolean saysMore = kind == Kind.WHOLE || (kind == Kind.UNKNOWN && later.kind != Kind.WHOLE);
        return saysMore && later.isGiven() ? later : this;
    }

    public boolean isGiven() {
        return !word.isEmpty();
    }

    /** Returns the reply as it may be used, or throws if none of it may. */
    public ModelReply judge(ModelReply reply) throws Fault {
        return switch (kind) {
            case WHOLE -> reply.withFinishReason(FinishReason.COMPLETE);
            case TRUNCATED -> reply.withFinishReason(FinishReason.TRUNCATED);
            case REFUSED -> reply.withFinishReason(FinishReason.REFUSED);
            // What came with the bad call goes too: it may be that very call, or depend on it.
            case MALFORMED_CALL ->
                ModelReply.of("").withFinishReason(FinishReason.MALFORMED_CALL).withUsage(reply.usage());
            case GAVE_UP -> throw Fault.of(Fault.Reason.GAVE_UP, word, null);
            case UNKNOWN -> throw Fault.of(Fault.Reason.UNKNOWN_ENDING, word, null);
        };
    }

    /** Like {@link #judge}, for a format whose many servers each have their own words for an ordinary end of a text. */
    public ModelReply judgeTrustingText(ModelReply reply) throws Fault {
        boolean onlyText = reply.calls().isEmpty() && !reply.text().isBlank();
        if (kind != Kind.UNKNOWN || !onlyText) {
            return judge(reply);
        }
        // Nothing is redacted here, so only what has the shape of a finish reason is shown.
        String shown = word.matches("[A-Za-z_ ]{1,32}") ? " \"" + word + "\"" : "";
        Log.warn("A reply ended with the unknown finish reason" + shown + ". Its text is used, but may be incomplete.");
        return reply.withFinishReason(FinishReason.OTHER);
    }
}
