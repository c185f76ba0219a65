package dev.tenon.temporal.internal;

import io.temporal.workflow.UpdateMethod;
import io.temporal.workflow.WorkflowInterface;
import io.temporal.workflow.WorkflowMethod;
import org.jspecify.annotations.Nullable;

/** Lives while a run is under way. A run at rest has no workflow, and the next command starts one. */
@WorkflowInterface
public interface RunWorkflow {
    /** The workflow's type. */
    String TYPE = "TenonRun";

    /** The update's name. */
    String COMMAND = "command";

    /** Steps the run until it rests. */
    @WorkflowMethod(name = TYPE)
    void drive(String runId, long heartbeatMillis);

    /**
     * Returns once the command is in the run's log.
     *
     * @param origin the {@link Origin} of the caller's copy; null if it has none, or is a client of 0.1.0
     */
    @UpdateMethod(name = COMMAND)
    void command(Command command, @Nullable String origin);
}
