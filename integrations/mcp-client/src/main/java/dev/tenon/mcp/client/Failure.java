package dev.tenon.mcp.client;

import static java.util.Objects.requireNonNullElse;

import org.jspecify.annotations.Nullable;

/** Why a request has no result. The message is whole sentences, and holds no secret. */
final class Failure extends RuntimeException {
    private static final long serialVersionUID = 1;

    enum Kind {
        /** The request never left. */
        UNAVAILABLE,
        /** The server turned the request away before any tool saw it. */
        REFUSED,
        /** Refused, by a server that no longer knows what was agreed with it. */
        SESSION_LOST,
        /** The server answered with an error. */
        ERROR,
        /** The server would answer only a client that takes its questions. */
        NEEDS_INPUT,
        /** The answer was passed over for its size. */
        TOO_LARGE,
        /** No answer came in time. */
        TIMED_OUT,
        /** The request may have arrived, and no answer will. */
        CUT_OFF
    }

    /** The most bytes in one message from a server. */
    static final int MAX_MESSAGE_BYTES = 16 << 20;

    private final Kind kind;

    Failure(Kind kind, String message) {
        this(kind, message, null);
    }

    Failure(Kind kind, String message, @Nullable Throwable cause) {
        super(message, cause);
        this.kind = kind;
    }

    static Failure tooLarge() {
        return new Failure(
                Kind.TOO_LARGE, "The server's answer is over the limit of " + (MAX_MESSAGE_BYTES >> 20) + " MiB.");
    }

    static Failure unreadable() {
        return new Failure(Kind.CUT_OFF, "The server's answer is not an MCP message.");
    }

    Kind kind() {
        return kind;
    }

    @Override
    public String getMessage() {
        return requireNonNullElse(super.getMessage(), "");
    }
}
