package dev.tenon.tool;

import static java.util.Objects.requireNonNull;

import org.jspecify.annotations.Nullable;

/** A failure whose message is meant for the model. Say what went wrong and what it can do instead. */
public class ToolException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    /** Creates an exception whose message the model reads. */
    public ToolException(String message) {
        super(requireNonNull(message, "message"));
    }

    /** Creates an exception whose message the model reads. It never sees the cause. */
    public ToolException(String message, @Nullable Throwable cause) {
        super(requireNonNull(message, "message"), cause);
    }
}
