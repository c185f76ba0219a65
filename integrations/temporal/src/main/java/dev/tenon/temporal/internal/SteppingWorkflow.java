package dev.tenon.temporal.internal;

import io.temporal.activity.ActivityCancellationType;
import io.temporal.activity.ActivityOptions;
import io.temporal.common.RetryOptions;
import io.temporal.failure.ActivityFailure;
import io.temporal.failure.CanceledFailure;
import io.temporal.workflow.CancellationScope;
import io.temporal.workflow.CompletablePromise;
import io.temporal.workflow.Workflow;
import io.temporal.workflow.WorkflowInit;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Queue;
import org.jspecify.annotations.Nullable;

/** Runs one activity at a time: waiting commands first, then a step. What a step does is the agent's decision. */
public final class SteppingWorkflow implements RunWorkflow {
    /** About 1,200 events, which a worker that takes over replays quickly. */
    private static final int ACTIVITIES_PER_HISTORY = 200;

    /** Temporal demands a limit. The real ones are the agent's own, and heartbeats find a dead worker. */
    private static final Duration LONGEST_STEP = Duration.ofDays(365);

    private record Waiting(Command command, @Nullable String origin, CompletablePromise<Void> done) {}

    private final Queue<Waiting> waiting = new ArrayDeque<>();
    private final RunActivities activities;
    private final String runId;
    private @Nullable CancellationScope currentStep;
    private boolean underWay = true;
    private int activityCount;

    /** Called by Temporal, with the arguments of {@link #drive}. */
    @WorkflowInit
    public SteppingWorkflow(String runId, long heartbeatMillis) {
        this.runId = runId;
        this.activities = Workflow.newActivityStub(
                RunActivities.class,
                ActivityOptions.newBuilder()
                        .setStartToCloseTimeout(LONGEST_STEP)
                        .setHeartbeatTimeout(Duration.ofMillis(heartbeatMillis))
                        .setCancellationType(ActivityCancellationType.WAIT_CANCELLATION_COMPLETED)
                        .setRetryOptions(RetryOptions.newBuilder()
                                .setInitialInterval(Duration.ofMillis(100))
                                .setMaximumInterval(Duration.ofSeconds(10))
                                .build())
                        .build());
    }

    @Override
    public void drive(String runId, long heartbeatMillis) {
        CancellationScope workflow = CancellationScope.current();
        do {
            if (waiting.isEmpty()) {
                step();
            } else {
                Workflow.newDetachedCancellationScope(() -> apply(waiting.remove()))
                        .run();
            }
            if (workflow.isCancelRequested()) {
                Workflow.newDetachedCancellationScope(this::windUp).run();
                throw new CanceledFailure("The run was cancelled.");
            }
            Workflow.await(() -> !waiting.isEmpty() || Workflow.isEveryHandlerFinished());
        } while (!waiting.isEmpty() || (underWay && !isHistoryFull()));
        if (underWay) {
            Workflow.continueAsNew(runId, heartbeatMillis);
        }
    }

    @Override
    public void command(Command command, @Nullable String origin) {
        CompletablePromise<Void> done = Workflow.newPromise();
        waiting.add(new Waiting(command, origin, done));
        if (command.action() == Command.Action.CANCEL && currentStep != null) {
            currentStep.cancel();
        }
        done.get();
    }

    private void step() {
        activityCount++;
        currentStep = Workflow.newCancellationScope(() -> underWay = activities.step(runId));
        try {
            currentStep.run();
        } catch (ActivityFailure e) {
            // An attempt whose worker died after the cancellation ends as a timeout, not as cancelled.
            if (!currentStep.isCancelRequested()) {
                throw e;
            }
        } finally {
            currentStep = null;
        }
    }

    private void apply(Waiting next) {
        activityCount++;
        try {
            activities.apply(runId, next.command(), next.origin());
            underWay = true;
            next.done().complete(null);
        } catch (ActivityFailure e) {
            next.done().completeExceptionally(e);
        }
    }

    /** The workflow was cancelled with Temporal's own tools. Accepted commands still count. */
    private void windUp() {
        while (!waiting.isEmpty()) {
            apply(waiting.remove());
        }
        activities.apply(runId, Command.cancel(), null);
    }

    private boolean isHistoryFull() {
        return activityCount >= ACTIVITIES_PER_HISTORY || Workflow.getInfo().isContinueAsNewSuggested();
    }
}
