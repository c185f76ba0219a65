package dev.tenon.provider.internal;

import dev.tenon.model.ModelException;
import okhttp3.Headers;
import org.jspecify.annotations.Nullable;

/** Why one attempt gave no reply. It may hold a key, so it never leaves: {@link Explanations} words it for the user. */
public final class Fault extends Exception {
    private static final long serialVersionUID = 1L;

    enum Reason {
        REPORTED,
        REDIRECT,
        NOT_A_REPLY,
        TOO_LARGE,
        GAVE_UP,
        UNKNOWN_ENDING,
        UNREACHABLE,
        BROKEN,
        TIMEOUT,
        STALLED,
        TIME_LIMIT,
        CANCELLED,
        INTERRUPTED
    }

    final Reason reason;
    final transient ServerError error;
    transient Headers headers = Headers.of();
    int status;
    boolean midStream;
    /** The headers that went out, which may hold a key that only this attempt had. */
    transient Headers sent = Headers.of();

    private Fault(Reason reason, ServerError error, @Nullable Throwable cause) {
        super(reason.name(), cause, false, false);
        this.reason = reason;
        this.error = error;
    }

    static Fault of(Reason reason, String detail, @Nullable Throwable cause) {
        return new Fault(reason, new ServerError(0, detail, "", ""), cause);
    }

    static Fault of(Reason reason) {
        return of(reason, "", null);
    }

    /** The server said what went wrong. */
    public static Fault reported(ServerError error) {
        return new Fault(Reason.REPORTED, error, null);
    }

    /** The server sent this, which is not of the format. */
    public static Fault notAReply(String text) {
        return of(Reason.NOT_A_REPLY, text, null);
    }

    /** The stream ended before the reply was whole. */
    public static Fault cutOff() {
        return of(Reason.BROKEN);
    }

    /** Returns whether the provider's filter stopped a request that it had accepted. */
    boolean isPolicyBlock() {
        return reason == Reason.REPORTED && status / 100 != 4 && error.isPolicyBlock();
    }

    boolean isBadRequest() {
        return reason == Reason.REPORTED
                && (status == 400 || status == 422)
                && error.kind() == ModelException.Kind.BAD_REQUEST;
    }
}
