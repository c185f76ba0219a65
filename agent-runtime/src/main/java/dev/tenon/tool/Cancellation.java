package dev.tenon.tool;

import static java.util.Objects.requireNonNull;

import dev.tenon.internal.Log;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** A signal, given from any thread, that work should stop. Once given, it stays. */
public final class Cancellation {
    private final Set<Registration> waiting = new LinkedHashSet<>();
    private volatile boolean cancelled;

    /** Creates a signal that has not been given. */
    public Cancellation() {}

    /** Gives the signal, and runs the registered actions on this thread. */
    public void cancel() {
        List<Registration> toRun;
        synchronized (waiting) {
            cancelled = true;
            toRun = List.copyOf(waiting);
            waiting.clear();
        }
        for (Registration registration : toRun) {
            registration.run();
        }
    }

    /** Returns whether the signal has been given. */
    public boolean isCancelled() {
        return cancelled;
    }

    /** Runs an action when the signal is given, or now if it has been. Close the result once the work is over. */
    public Registration onCancel(Runnable action) {
        Registration registration = new Registration(requireNonNull(action, "action"));
        synchronized (waiting) {
            if (!cancelled) {
                waiting.add(registration);
                return registration;
            }
        }
        registration.run();
        return registration;
    }

    /** An action that waits for the signal. */
    public final class Registration implements AutoCloseable {
        private final Runnable action;

        private Registration(Runnable action) {
            this.action = action;
        }

        private void run() {
            try {
                action.run();
            } catch (RuntimeException e) {
                Log.warn("An action registered with onCancel threw. The others still run.", e);
            }
        }

        /** Withdraws the action. */
        @Override
        public void close() {
            synchronized (waiting) {
                waiting.remove(this);
            }
        }
    }
}
