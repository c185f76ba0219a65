package dev.tenon.eval.internal.page;

import dev.tenon.model.ModelException;
import dev.tenon.run.Outcome;
import dev.tenon.tool.Observation;
import java.util.Objects;

/** How something stands, in words and as the class that colours them. */
record Status(String label, String tone) {
    static Status good(String label) {
        return new Status(label, "good");
    }

    static Status warn(String label) {
        return new Status(label, "warn");
    }

    static Status bad(String label) {
        return new Status(label, "bad");
    }

    static Status plain(String label) {
        return new Status(label, "plain");
    }

    static Status of(Outcome outcome) {
        if (outcome instanceof Outcome.Answered) {
            return good("Answered");
        } else if (outcome instanceof Outcome.Paused) {
            return warn("Paused");
        } else if (outcome instanceof Outcome.Stopped) {
            return bad("Stopped");
        }
        return outcome instanceof Outcome.Failed ? bad("Failed") : warn("Unfinished");
    }

    /** The answer, or why there is none. */
    static String explain(Outcome outcome) {
        if (outcome instanceof Outcome.Answered answered) {
            return answered.answer();
        } else if (outcome instanceof Outcome.Paused paused) {
            return paused.calls().isEmpty() ? "The run waits for a result." : "The run waits for a person.";
        } else if (outcome instanceof Outcome.Stopped stopped) {
            return explain(stopped.reason());
        } else if (outcome instanceof Outcome.Failed failed) {
            return explain(failed.cause());
        }
        return "The turn is under way, its process died, or it has yet to be resumed.";
    }

    /** The message of the application's own exception may hold a secret, which is why no store has it either. */
    private static String explain(RuntimeException cause) {
        String message = Objects.requireNonNullElse(cause.getMessage(), "");
        if (cause instanceof ModelException || message.endsWith(", whose message is not stored.")) {
            return message;
        }
        return "The run was ended by a " + cause.getClass().getName() + ".";
    }

    private static String explain(Outcome.Stopped.Reason reason) {
        return switch (reason) {
            case STEPS -> "The turn used all its steps.";
            case TOKENS -> "The turn used all its tokens.";
            case TIME -> "The turn ran out of time.";
            case COST -> "The turn reached its limit in money, or its tools their budget.";
            case REPETITION -> "The model kept repeating calls.";
            case CANCELLED -> "The run was cancelled.";
            case TRUNCATED -> "The answer was cut off at the model's output limit.";
            case REFUSED -> "The model or its provider refused.";
        };
    }

    static Status of(Timeline.Call call) {
        if (call.result() != null) {
            return of(call.result().observation());
        } else if (call.deferral() != null) {
            return warn("Waits for its result");
        } else if (call.decision() != null && !call.decision().approved()) {
            return bad("Denied");
        } else if (call.hasStarted() || call.child() != null) {
            return warn("Started, no result yet");
        }
        boolean isUndecided = call.heldBecause() != null && call.decision() == null;
        return isUndecided ? warn("Waits for approval") : plain("Not run yet");
    }

    private static Status of(Observation result) {
        if (result instanceof Observation.Success) {
            return good("Succeeded");
        } else if (result instanceof Observation.UnknownTool) {
            return warn("Unknown tool");
        } else if (result instanceof Observation.InvalidArguments) {
            return warn("Invalid arguments");
        } else if (result instanceof Observation.Repeated) {
            return warn("Repeated, not run");
        } else if (result instanceof Observation.Skipped) {
            return warn("Skipped");
        } else if (result instanceof Observation.Denied) {
            return bad("Denied");
        } else if (result instanceof Observation.TimedOut) {
            return bad("Timed out");
        }
        return result instanceof Observation.Interrupted ? bad("Interrupted") : bad("Failed");
    }
}
