package dev.tenon.agent.internal.text;

import dev.tenon.tool.ToolCall;
import org.jspecify.annotations.Nullable;

/**
 * What a reply in the text protocol says. With neither a call nor an answer, it could not be read.
 *
 * @param kept the reply without what the model wrote past its turn
 * @param overran whether the model finished its turn and wrote on, so that a cut further down did no harm
 */
public record ParsedReply(
        String kept,
        boolean overran,
        String thought,
        @Nullable ToolCall call,
        @Nullable String answer) {}
