package dev.tenon.model;

import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Tokens used, counted the same way for every provider. */
public final class Usage {
    /** No tokens: what a reply has when its server reported none. */
    public static final Usage NONE = new Usage(0, 0, 0, 0, 0);

    private final long inputTokens;
    private final long outputTokens;
    private final long cacheReadTokens;
    private final long cacheWriteTokens;
    private final long reasoningTokens;

    private Usage(long input, long output, long cacheRead, long cacheWrite, long reasoning) {
        this.inputTokens = input;
        this.outputTokens = output;
        this.cacheReadTokens = cacheRead;
        this.cacheWriteTokens = cacheWrite;
        this.reasoningTokens = reasoning;
    }

    /** Returns a usage with nothing cached and no reasoning. */
    public static Usage of(long inputTokens, long outputTokens) {
        return new Usage(inputTokens, outputTokens, 0, 0, 0);
    }

    /** Returns this usage, saying how many of its input tokens were read from a cache and written to one. */
    public Usage withCache(long readTokens, long writeTokens) {
        return new Usage(inputTokens, outputTokens, readTokens, writeTokens, reasoningTokens);
    }

    /** Returns this usage, saying how many of its output tokens were reasoning. */
    public Usage withReasoning(long tokens) {
        return new Usage(inputTokens, outputTokens, cacheReadTokens, cacheWriteTokens, tokens);
    }

    /** Returns the sum of two usages. */
    public Usage plus(Usage other) {
        return new Usage(
                inputTokens + other.inputTokens,
                outputTokens + other.outputTokens,
                cacheReadTokens + other.cacheReadTokens,
                cacheWriteTokens + other.cacheWriteTokens,
                reasoningTokens + other.reasoningTokens);
    }

    /** Returns all input tokens, cached ones included. */
    public long inputTokens() {
        return inputTokens;
    }

    /** Returns all output tokens, reasoning included. */
    public long outputTokens() {
        return outputTokens;
    }

    /** Returns input and output together. */
    public long totalTokens() {
        return inputTokens + outputTokens;
    }

    /** Returns the input tokens that were read from the provider's cache. */
    public long cacheReadTokens() {
        return cacheReadTokens;
    }

    /** Returns the input tokens that were written to the provider's cache. */
    public long cacheWriteTokens() {
        return cacheWriteTokens;
    }

    /** Returns the output tokens that were spent on reasoning. */
    public long reasoningTokens() {
        return reasoningTokens;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Usage that
                && inputTokens == that.inputTokens
                && outputTokens == that.outputTokens
                && cacheReadTokens == that.cacheReadTokens
                && cacheWriteTokens == that.cacheWriteTokens
                && reasoningTokens == that.reasoningTokens;
    }

    @Override
    public int hashCode() {
        return Objects.hash(inputTokens, outputTokens, cacheReadTokens, cacheWriteTokens, reasoningTokens);
    }

    @Override
    public String toString() {
        return inputTokens + " tokens in, " + outputTokens + " out";
    }
}
