package dev.tenon.temporal;

import static java.util.Objects.requireNonNull;

import dev.tenon.agent.Agent;
import dev.tenon.agent.RunOptions;
import dev.tenon.temporal.internal.AgentActivities;
import dev.tenon.temporal.internal.SteppingWorkflow;
import io.temporal.worker.Worker;
import java.util.function.BiConsumer;

/** Sets up the workers that drive what {@link TemporalRuns} starts. */
public final class TemporalWorkers {
    private TemporalWorkers() {}

    /** Has a worker drive runs with this agent. A task queue serves one agent. */
    public static void register(Worker worker, Agent agent) {
        register(worker, agent, (id, options) -> {});
    }

    /**
     * As {@link #register(Worker, Agent)}, with a function that adds a run's context values and listeners at each step.
     * If it throws, it is asked again, unless it throws a non-retryable {@code ApplicationFailure}.
     */
    public static void register(Worker worker, Agent agent, BiConsumer<String, RunOptions.Builder> options) {
        worker.registerWorkflowImplementationTypes(SteppingWorkflow.class);
        worker.registerActivitiesImplementations(
                new AgentActivities(requireNonNull(agent, "agent"), requireNonNull(options, "options")));
    }
}
