package dev.tenon.temporal.internal;

import dev.tenon.store.RunStoreException;
import io.grpc.Status;
import io.grpc.StatusRuntimeException;
import io.temporal.failure.ApplicationFailure;
import java.util.Set;

/** Carries the exceptions that no retry can mend through Temporal, so that a caller gets what an agent would throw. */
public final class Refusal {
    private static final String ARGUMENT = "TenonArgument";
    private static final String STATE = "TenonState";
    private static final String STORE = "TenonStore";
    private static final String UNREADABLE = "io.temporal.common.converter.DataConverterException";
    private static final Set<RunStoreException.Kind> LASTING =
            Set.of(RunStoreException.Kind.EXISTS, RunStoreException.Kind.DAMAGED);

    private Refusal() {}

    /** Returns what an activity throws. Temporal retries all that is passed through unchanged. */
    static RuntimeException toTemporal(RuntimeException e) {
        if (e instanceof RunStoreException store && LASTING.contains(store.kind())) {
            return lasting(store);
        } else if (e instanceof IllegalArgumentException) {
            return ApplicationFailure.newNonRetryableFailure(e.getMessage(), ARGUMENT);
        }
        return e instanceof IllegalStateException
                ? ApplicationFailure.newNonRetryableFailure(e.getMessage(), STATE)
                : e;
    }

    static ApplicationFailure lasting(Error e) {
        String message = "The worker threw " + e.getClass().getName() + ". Mend that, then try again.";
        return ApplicationFailure.newNonRetryableFailureWithCause(message, STATE, e);
    }

    static ApplicationFailure lasting(RunStoreException e) {
        return ApplicationFailure.newNonRetryableFailure(e.getMessage(), STORE, e.kind());
    }

    /** Whether a command reached a workflow just as it ended. Sent again, it starts the next one. */
    public static boolean metClosingWorkflow(RuntimeException e) {
        for (Throwable cause = e; cause != null; cause = cause.getCause()) {
            if (cause instanceof StatusRuntimeException status) {
                return status.getStatus().getCode() == Status.Code.NOT_FOUND
                        || status.getStatus().getCode() == Status.Code.ABORTED;
            } else if (cause instanceof ApplicationFailure failure) {
                return failure.getType().equals("AcceptedUpdateCompletedWorkflow");
            }
        }
        return false;
    }

    /** Returns what the caller gets. */
    public static RuntimeException fromTemporal(String runId, RuntimeException e) {
        for (Throwable cause = e; cause != null; cause = cause.getCause()) {
            if (cause instanceof ApplicationFailure failure) {
                return switch (failure.getType()) {
                    case ARGUMENT -> new IllegalArgumentException(failure.getOriginalMessage(), e);
                    case STATE -> new IllegalStateException(failure.getOriginalMessage(), e);
                    case STORE ->
                        new RunStoreException(failure.getDetails().get(RunStoreException.Kind.class), runId, "", e);
                    case UNREADABLE ->
                        new IllegalStateException(
                                "A worker could not read this command, so nothing was stored. Workers of Tenon 0.1.0 know"
                                        + " neither supply nor edited arguments: upgrade them, then send it again.",
                                e);
                    default -> e;
                };
            }
        }
        return e;
    }
}
