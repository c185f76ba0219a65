package dev.tenon.processor.model;

import org.jspecify.annotations.Nullable;

/**
 * One step from what a method returns to the value in it.
 *
 * @param content gives the stage, the publisher or the body, or for {@code CONVERT} the next value itself
 * @param status gives a response's HTTP status
 */
public record Unwrapping(
        Kind kind, Snippet content, @Nullable Snippet status) {
    /** What is done with the content. */
    public enum Kind {
        /** A {@code CompletionStage} is awaited. */
        AWAIT,
        /** A {@code Flow.Publisher} of at most one item is awaited. */
        SINGLE,
        /** A {@code Flow.Publisher} becomes an {@code Iterable}. */
        EACH,
        RESPONSE,
        CONVERT
    }
}
