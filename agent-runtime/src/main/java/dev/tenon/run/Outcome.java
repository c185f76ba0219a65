package dev.tenon.run;

import dev.tenon.tool.ToolCall;
import java.util.List;
import java.util.Objects;

/** How a turn ended. Whichever it is, the run is whole, and an agent can go on with it. */
public sealed interface Outcome {

    /** The model answered. */
    final class Answered extends OutcomeValue implements Outcome {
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

    /** Calls wait for a person. Approve or deny them, then resume. */
    final class Paused extends OutcomeValue implements Outcome {
        private final List<ToolCall> calls;

        /** Creates the outcome. */
        public Paused(List<ToolCall> calls) {
            super(List.copyOf(calls));
            this.calls = List.copyOf(calls);
        }

        /** Returns the undecided calls, each with the exact name and canonical arguments that would run. */
        public List<ToolCall> calls() {
            return calls;
        }
    }

    /** A guard ended the turn. Resuming grants a fresh budget. */
    final class Stopped extends OutcomeValue implements Outcome {
        /** Which guard it was. Later releases may add reasons. */
        public enum Reason {
            /** The turn used its model calls. */
            STEPS,
            /** The turn used its tokens. */
            TOKENS,
            /** The turn used its time. */
            TIME,
            /** The turn's tools used their budget, or the next would have passed it. */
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
    final class Failed extends OutcomeValue implements Outcome {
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
    final class Unfinished extends OutcomeValue implements Outcome {
        /** Creates the outcome. */
        public Unfinished() {
            super("");
        }
    }
}
