package dev.tenon.run;

import static java.util.Objects.requireNonNull;

import dev.tenon.tool.ToolCall;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** How a turn ended. Whichever it is, the run is whole, and an agent can go on with it. */
public abstract sealed class Outcome {
    private final Object detail;

    private Outcome(Object detail) {
        this.detail = requireNonNull(detail);
    }

    @Override
    public final boolean equals(@Nullable Object other) {
        return other instanceof Outcome that && getClass() == that.getClass() && detail.equals(that.detail);
    }

    @Override
    public final int hashCode() {
        return detail.hashCode();
    }

    @Override
    public final String toString() {
        return getClass().getSimpleName() + (detail.equals("") ? "" : ": " + detail);
    }

    /** The model answered. */
    public static final class Answered extends Outcome {
        private final String answer;

        /** Creates the outcome. */
        public Answered(String answer) {
            super(answer);
            this.answer = answer;
        }

        /** Returns the answer. */
        public String answer() {
            return answer;
        }
    }

    /** Calls wait for a person or a result, and {@link Run#waiting()} lists them. Settle them, then resume. */
    public static final class Paused extends Outcome {
        private final List<ToolCall> calls;

        /** Creates the outcome. */
        public Paused(List<ToolCall> calls) {
            super(calls.isEmpty() ? "it waits for results" : List.copyOf(calls));
            this.calls = List.copyOf(calls);
        }

        /** Returns the undecided calls, each with the exact name and canonical arguments that would run. It is empty if only results are awaited. */
        public List<ToolCall> calls() {
            return calls;
        }
    }

    /** A guard ended the turn. Resuming grants a fresh budget. */
    public static final class Stopped extends Outcome {
        /** Which guard it was. Later releases may add reasons. */
        public enum Reason {
            /** The turn used its model calls. */
            STEPS,
            /** The turn used its tokens. */
            TOKENS,
            /** The turn used its time. */
            TIME,
            /** The turn used its money, or its tools used their budget or would have passed it. */
            COST,
            /** The model kept making calls that the repetition guard blocked. */
            REPETITION,
            /** The run was cancelled, or its thread interrupted. */
            CANCELLED,
            /** The model's answer was cut off at its output limit. */
            TRUNCATED,
            /** The model or its provider declined. */
            REFUSED
        }

        private final Reason reason;

        /** Creates the outcome. */
        public Stopped(Reason reason) {
            super(reason);
            this.reason = reason;
        }

        /** Returns which guard it was. */
        public Reason reason() {
            return reason;
        }
    }

    /** The model could not be reached, or your own code ended the run. Resuming tries again, and repeats no tool. */
    public static final class Failed extends Outcome {
        private final RuntimeException cause;

        /** Creates the outcome. */
        public Failed(RuntimeException cause) {
            super(Objects.requireNonNullElse(
                    cause.getMessage(), cause.getClass().getName()));
            this.cause = cause;
        }

        /** Returns what was thrown, most often a {@link dev.tenon.model.ModelException}. */
        public RuntimeException cause() {
            return cause;
        }
    }

    /** The turn is under way, its process died, or its calls were decided and it has not been resumed. */
    public static final class Unfinished extends Outcome {
        /** Creates the outcome. */
        public Unfinished() {
            super("");
        }
    }
}
