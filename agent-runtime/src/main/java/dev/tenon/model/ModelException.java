package dev.tenon.model;

import static java.util.Objects.requireNonNull;

import org.jspecify.annotations.Nullable;

/** A model gave no whole reply. The message says what went wrong and what to do, and never holds a key. */
public final class ModelException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    /** What went wrong, for a program to act on. Later releases may add kinds. */
    public enum Kind {
        /** The key is missing, wrong, or not allowed to do this. */
        AUTHENTICATION,
        /** The account's credit or quota is spent; waiting briefly will not help. */
        QUOTA,
        /** Too many requests, even after retries. */
        RATE_LIMIT,
        /** The request does not fit the model's context window. */
        OVERFLOW,
        /** The model wrote a call that the server found invalid, as Groq checks. An agent has the model try again. */
        MALFORMED_CALL,
        /** The server refused the request for another reason. */
        BAD_REQUEST,
        /** The server failed, or sent something that is not a reply. */
        SERVER,
        /** The server could not be reached, the connection broke, or time ran out. */
        NETWORK,
        /** The request was cancelled, or its thread interrupted. */
        CANCELLED
    }

    private final Kind kind;
    private final int status;
    private final String providerMessage;

    /** Creates an exception for a failure with no HTTP response. */
    public ModelException(Kind kind, String message) {
        this(kind, message, 0, "", null);
    }

    /** Creates an exception. A status of zero and an empty provider's message mean that there was none. */
    public ModelException(Kind kind, String message, int status, String providerMessage, @Nullable Throwable cause) {
        super(message, cause);
        this.kind = requireNonNull(kind, "kind");
        this.status = status;
        this.providerMessage = requireNonNull(providerMessage, "providerMessage");
    }

    /** Returns what went wrong. */
    public Kind kind() {
        return kind;
    }

    /** Returns the HTTP status, or zero if no response came. */
    public int status() {
        return status;
    }

    /** Returns the provider's own words, or the empty string. */
    public String providerMessage() {
        return providerMessage;
    }
}
