package dev.tenon.temporal.internal;

import dev.tenon.agent.RunOptions;
import io.temporal.activity.Activity;
import io.temporal.failure.ApplicationFailure;
import java.util.function.BiConsumer;

/** Asks the user's function for a run's options. It may look them up elsewhere, so its failure is retried. */
record WorkerRunOptions(BiConsumer<String, RunOptions.Builder> function) {
    /** About 6 seconds of Temporal's pauses. */
    private static final int ATTEMPTS_OF_A_COMMAND = 7;

    RunOptions.Builder forStep(String runId) {
        return ask(runId, true).yieldAfter(1);
    }

    /** A caller waits for a command, and so gets the function's exception if it lasts. */
    RunOptions.Builder forCommand(String runId) {
        int attempt = Activity.getExecutionContext().getInfo().getAttempt();
        return ask(runId, attempt < ATTEMPTS_OF_A_COMMAND).yieldAfter(0);
    }

    private RunOptions.Builder ask(String runId, boolean mayRetry) {
        RunOptions.Builder builder = RunOptions.builder();
        try {
            function.accept(runId, builder);
        } catch (IllegalArgumentException | IllegalStateException e) {
            // Of the agent's own, these two are refusals. Temporal retries any other exception as it is.
            throw mayRetry
                    ? ApplicationFailure.newFailureWithCause("The options function threw.", "TenonOptions", e)
                    : e;
        }
        return builder.id(runId);
    }
}
