package dev.tenon.tool.internal;

/** A text that cannot be parsed, or that passes a limit. The message is for the model. */
public final class Unreadable extends Exception {
    private static final long serialVersionUID = 1L;

    Unreadable(String message) {
        super(message, null, false, false);
    }

    public String reason() {
        return String.valueOf(getMessage());
    }
}
