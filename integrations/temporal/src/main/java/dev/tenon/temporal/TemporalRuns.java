package dev.tenon.temporal;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.tenon.agent.Agent;
import dev.tenon.agent.RunOptions;
import dev.tenon.run.Run;
import dev.tenon.store.RunStoreException;
import dev.tenon.temporal.internal.AgentActivities;
import dev.tenon.temporal.internal.Command;
import dev.tenon.temporal.internal.Origin;
import dev.tenon.temporal.internal.Refusal;
import dev.tenon.temporal.internal.RunWorkflow;
import dev.tenon.tool.Observation;
import dev.tenon.tool.ToolCall;
import io.temporal.api.enums.v1.WorkflowIdConflictPolicy;
import io.temporal.client.UpdateOptions;
import io.temporal.client.WorkflowClient;
import io.temporal.client.WorkflowException;
import io.temporal.client.WorkflowFailedException;
import io.temporal.client.WorkflowNotFoundException;
import io.temporal.client.WorkflowOptions;
import io.temporal.client.WorkflowUpdateStage;
import io.temporal.failure.CanceledFailure;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.UUID;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * An agent whose runs are driven by Temporal workers. Clients and workers must share the agent's store.
 *
 * <p>A command returns once a worker has stored it, and the run then goes on in the background. It throws what the
 * {@link Agent}'s method would, and repeating it is harmless. An instance can be shared between threads.
 */
public final class TemporalRuns {
    /** Even with every character escaped, a command stays under Temporal's 2 MB for a payload. */
    private static final int MAX_TEXT_LENGTH = 250_000;

    private static final int MAX_SENDS = 10;

    private static final Duration TEMPORAL_TASK_TIMEOUT = Duration.ofSeconds(10);
    private static final Pattern PLAIN_ID = Pattern.compile("[ -~]{1,200}");

    private final WorkflowClient client;
    private final String taskQueue;
    private final Agent agent;
    private final Duration takeover;

    private TemporalRuns(WorkflowClient client, String taskQueue, Agent agent, Duration takeover) {
        this.client = requireNonNull(client, "client");
        this.taskQueue = requireNonNull(taskQueue, "taskQueue");
        this.agent = requireNonNull(agent, "agent");
        this.takeover = takeover;
    }

    /** Returns a client of the runs on a task queue. It uses the agent only to read them. */
    public static TemporalRuns of(WorkflowClient client, String taskQueue, Agent agent) {
        return new TemporalRuns(client, taskQueue, agent, Duration.ofSeconds(20));
    }

    /** Returns a client whose runs pass to another worker when theirs is silent this long. The default is 20 seconds. */
    public TemporalRuns withTakeoverAfter(Duration silence) {
        if (silence.compareTo(Duration.ofSeconds(1)) < 0) {
            throw new IllegalArgumentException("The time before a takeover is " + silence + ". Give a second or more.");
        }
        return new TemporalRuns(client, taskQueue, agent, silence);
    }

    /** Starts a run. An id that was started with another goal is refused. */
    public void start(String id, String goal) {
        send(id, Command.say(0, goal), null);
    }

    /** Gives a run the user's next message. It is refused if the user has written something else since this copy. */
    public void reply(Run run, String text) {
        send(run, Command.say(Command.userTexts(run).size(), text));
    }

    /** Records who lets a paused call run. After the last decision the run goes on by itself. */
    public void approve(Run run, String callId, String by) {
        send(run, new Command(Command.Action.APPROVE, 0, "", callId, by));
    }

    /** Approves the call of this id with other arguments, which a worker checks like the model's. */
    public void approve(Run run, ToolCall edited, String by) {
        send(run, Command.approve(edited, requireNonNull(by, "by")));
    }

    /**
     * Records the result of a deferred call, by the call's id or its key. While the run is being driven, this waits its
     * turn. Once nothing else waits, the run goes on by itself.
     *
     * @param result a {@code Success} or a {@code Failed}
     */
    public void supply(Run run, String callIdOrKey, Observation result) {
        send(run, Command.supply(requireNonNull(callIdOrKey, "callIdOrKey"), requireNonNull(result, "result")));
    }

    /** The opposite of {@link #approve(Run, String, String)}. The model is told the reason. */
    public void deny(Run run, String callId, String reason, String by) {
        send(run, new Command(Command.Action.DENY, 0, reason, callId, by));
    }

    /** Goes on after a failure or a limit, or with a run begun elsewhere. A copy that is out of date grants no budget. */
    public void resume(Run run) {
        send(run, Command.resume(run));
    }

    /** Stops a run that is under way as {@code CANCELLED}. A run that is paused or has ended stays as it is. */
    public void cancel(String id) {
        send(id, Command.cancel(), null);
    }

    /**
     * Waits until no workflow drives the run, and reads it from the store.
     *
     * @throws TimeoutException if it is still being driven, which goes on
     */
    public Run await(String id, Duration limit) throws TimeoutException {
        try {
            client.newUntypedWorkflowStub(workflowId(id))
                    .getResult(Math.max(1, TimeUnit.MILLISECONDS.convert(limit)), TimeUnit.MILLISECONDS, Void.class);
        } catch (WorkflowNotFoundException e) {
            // The store keeps a run for longer than Temporal keeps its workflow.
        } catch (WorkflowFailedException e) {
            if (!(e.getCause() instanceof CanceledFailure)) {
                throw Refusal.fromTemporal(id, e);
            }
        }
        return AgentActivities.stored(agent, id);
    }

    /** Returns the id under which Temporal shows a run. */
    public String workflowId(String id) {
        RunOptions.builder().id(id); // refuses what no store would take
        return "tenon/" + taskQueue
                + (PLAIN_ID.matcher(id).matches() ? "/" + id : "#" + UUID.nameUUIDFromBytes(id.getBytes(UTF_8)));
    }

    /** The worker checks that the copy is of the stored run. So does this, since a worker of 0.1.0 would not. */
    private void send(Run copy, Command command) {
        String origin = copy.identity();
        try {
            Origin.find(agent, copy.id(), origin);
        } catch (RunStoreException e) {
            // A worker waits for a store that is down.
            if (e.kind() != RunStoreException.Kind.UNAVAILABLE) {
                throw e;
            }
        }
        send(copy.id(), command, origin);
    }

    private void send(String id, Command command, @Nullable String origin) {
        checkSize(command);
        WorkflowOptions workflow = WorkflowOptions.newBuilder()
                .setWorkflowId(workflowId(id))
                .setTaskQueue(taskQueue)
                .setWorkflowTaskTimeout(Collections.min(List.of(takeover, TEMPORAL_TASK_TIMEOUT)))
                .setWorkflowIdConflictPolicy(WorkflowIdConflictPolicy.WORKFLOW_ID_CONFLICT_POLICY_USE_EXISTING)
                .build();
        UpdateOptions<Void> update = UpdateOptions.newBuilder(Void.class)
                .setUpdateName(RunWorkflow.COMMAND)
                .setWaitForStage(WorkflowUpdateStage.COMPLETED)
                .build();
        for (int attempt = 1; ; attempt++) {
            try {
                client.newUntypedWorkflowStub(RunWorkflow.TYPE, workflow)
                        .executeUpdateWithStart(
                                update, new Object[] {command, origin}, new Object[] {id, takeover.toMillis()});
                return;
            } catch (WorkflowException e) {
                if (attempt == MAX_SENDS || !Refusal.metClosingWorkflow(e)) {
                    throw Refusal.fromTemporal(id, e);
                }
            }
        }
    }

    private static void checkSize(Command command) {
        long length = (long) command.text().length()
                + command.callId().length()
                + command.by().length();
        if (length > MAX_TEXT_LENGTH) {
            throw new IllegalArgumentException("The text has " + length + " characters, and at most " + MAX_TEXT_LENGTH
                    + " go through Temporal. Store it with the Agent's own method (for a message, with RunOptions.yieldAfter(0)),"
                    + " then pass that run to resume.");
        }
    }
}
