package dev.tenon.agent.internal.calls;

import dev.tenon.agent.internal.session.Session;
import dev.tenon.model.ModelException;
import dev.tenon.model.internal.Stored;
import dev.tenon.run.Outcome;
import dev.tenon.store.RunStoreException;
import dev.tenon.tool.ContextKey;
import dev.tenon.tool.Observation;
import dev.tenon.tool.ToolContext;
import dev.tenon.tool.ToolException;
import org.jspecify.annotations.Nullable;

/** One stretch of a child's work on a call: from its start, or from where it last waited. */
final class ChildCall {
    static final ContextKey<ChildCall> KEY = ContextKey.named("child");

    private static final int MAX_DEPTH = 8;

    private final Session parent;
    private final Delegate delegate;
    private final String callId;
    private final String tool;

    private boolean isWorking;
    private @Nullable Outcome outcome;
    private @Nullable RunStoreException storeFailure;

    ChildCall(Session parent, Delegate delegate, String callId, String tool) {
        this.parent = parent;
        this.delegate = delegate;
        this.callId = callId;
        this.tool = tool;
    }

    /** The child's own tools see this value too, and must not start it again. */
    boolean isFor(Delegate other) {
        return delegate.equals(other) && !isWorking;
    }

    Observation work(String task, ToolContext context) {
        if (parent.ancestors.size() >= MAX_DEPTH) {
            return failed("agents are nested " + MAX_DEPTH + " deep, which is the limit. Do the task another way.");
        }
        if (outcome == null && storeFailure == null) {
            Session child = parent.ofChild(delegate.settings(), callId, context);
            isWorking = true;
            try {
                delegate.work(child, task);
                outcome = child.run().outcome();
            } catch (RunStoreException e) {
                // Wrappers would take it for the tool's own.
                storeFailure = e;
            } finally {
                isWorking = false;
            }
        }
        return observation();
    }

    /** Whether the call has no result yet, whatever the wrappers have made of it. */
    boolean staysOpen() {
        if (storeFailure != null) {
            throw storeFailure;
        }
        return isPaused() || isCancelled() || outcome instanceof Outcome.Unfinished;
    }

    /** Whether a wrapper gave the result, as a cache does, so that no log says what the child had read. */
    boolean wasBypassed() {
        return outcome == null;
    }

    boolean isPaused() {
        return outcome instanceof Outcome.Paused;
    }

    boolean isCancelled() {
        return outcome instanceof Outcome.Stopped stopped && stopped.reason() == Outcome.Stopped.Reason.CANCELLED;
    }

    private Observation observation() {
        if (outcome instanceof Outcome.Answered answered) {
            return new Observation.Success(answered.answer());
        } else if (outcome instanceof Outcome.Stopped stopped && !isCancelled()) {
            return failed(tool + " was stopped (" + Stored.name(stopped.reason())
                    + ") before it had an answer. It may have done part of the task.");
        } else if (outcome instanceof Outcome.Failed failed) {
            // The message of the user's own exception may hold a secret.
            String why = failed.cause() instanceof ModelException e
                    ? "its model failed: " + Stored.name(e.kind())
                    : failed.cause().getClass().getSimpleName();
            return new Observation.Failed(
                    "Error: " + tool + " failed (" + why + "). It may have done part of the task.", failed.cause());
        }
        return new Observation.Interrupted(tool + " is not finished, and goes on when the run is resumed.");
    }

    private static Observation failed(String text) {
        return new Observation.Failed("Error: " + text, new ToolException(text));
    }
}
