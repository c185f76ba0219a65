package dev.tenon.temporal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tenon.agent.Agent;
import dev.tenon.agent.RunOptions;
import dev.tenon.model.Model;
import dev.tenon.model.ModelReply;
import dev.tenon.run.Outcome;
import dev.tenon.run.Run;
import dev.tenon.store.RunStore;
import dev.tenon.store.RunStoreException;
import dev.tenon.temporal.internal.Command;
import dev.tenon.temporal.internal.RunWorkflow;
import dev.tenon.temporal.internal.SteppingWorkflow;
import dev.tenon.tool.ToolCall;
import io.temporal.activity.ActivityInterface;
import io.temporal.api.enums.v1.WorkflowIdConflictPolicy;
import io.temporal.client.UpdateOptions;
import io.temporal.client.WorkflowOptions;
import io.temporal.client.WorkflowUpdateStage;
import io.temporal.failure.ApplicationFailure;
import io.temporal.testing.TestEnvironmentOptions;
import io.temporal.testing.TestWorkflowEnvironment;
import io.temporal.worker.Worker;
import io.temporal.worker.WorkerOptions;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.TimeoutException;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.BiConsumer;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Old copies of runs, and user's code that throws, on the SDK's test server. */
@Timeout(120)
class FaultsTest {
    private static final String ID = "case";
    private static final String QUEUE = "desk";
    private static final ToolCall REFUND = ToolCall.of("c1", "refund", "{\"amount\":5}");

    private final Till till = new Till();
    private final RunStore store = RunStore.inMemory();
    private final TestWorkflowEnvironment server = TestWorkflowEnvironment.newInstance(
            TestEnvironmentOptions.newBuilder().setUseTimeskipping(false).build());
    private final Worker worker = server.newWorker(
            QUEUE,
            WorkerOptions.newBuilder()
                    .setDefaultDeadlockDetectionTimeout(30_000)
                    .build());
    private Agent agent;
    private TemporalRuns runs;

    private static Model calling(ToolCall call) {
        return request -> request.messages().size() == 1 ? ModelReply.of("", call) : ModelReply.of("Done.");
    }

    private void connect(Model model) {
        agent = Agent.builder()
                .model(model)
                .tools(TillToolbox.of(till))
                .store(store)
                .build();
        runs = TemporalRuns.of(server.getWorkflowClient(), QUEUE, agent);
    }

    private void serve(Model model, BiConsumer<String, RunOptions.Builder> options) {
        connect(model);
        TemporalWorkers.register(worker, agent, options.andThen((id, builder) -> builder.value(Till.TENANT, id)));
        server.start();
    }

    private void serve(Model model) {
        serve(model, (id, options) -> {});
    }

    @AfterEach
    void stop() {
        server.close();
    }

    private Run rested() throws TimeoutException {
        return runs.await(ID, Duration.ofMinutes(1));
    }

    private Run pausedRun() {
        return agent.run("Refund.", RunOptions.builder().id(ID).build());
    }

    private static void assertEveryCommandIsStale(TemporalRuns client, Run copy) {
        List<Runnable> commands = List.of(
                () -> client.approve(copy, REFUND.id(), "maria"),
                () -> client.deny(copy, REFUND.id(), "No.", "maria"),
                () -> client.reply(copy, "Go on."),
                () -> client.resume(copy));
        for (Runnable command : commands) {
            assertThatThrownBy(command::run).hasFieldOrPropertyWithValue("kind", RunStoreException.Kind.STALE);
        }
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aDeletedRunsCopyIsStaleEvenIfItsSuccessorIsAlike(boolean deletedAfterTheClientLooked) {
        serve(calling(REFUND));
        Run old = pausedRun();
        TemporalRuns client = deletedAfterTheClientLooked ? clientOfTodaysStore() : runs;

        store.delete(ID);
        assertEveryCommandIsStale(client, old);
        Run successor = pausedRun();
        assertEveryCommandIsStale(client, old);

        assertThat(agent.find(ID)).contains(successor);
        assertThat(till.refunds).isEmpty();
    }

    /** A client that sees no later change, so that only the worker can refuse. */
    private TemporalRuns clientOfTodaysStore() {
        RunStore frozen = RunStore.inMemory();
        try (RunStore.Lease lease = frozen.acquire(ID)) {
            store.read(ID).forEach(entry -> lease.append(lease.length(), entry));
        }
        return TemporalRuns.of(
                server.getWorkflowClient(),
                QUEUE,
                agent.toBuilder().store(frozen).build());
    }

    @Test
    void aCommandWithNoOriginIsTakenAsTheFirstReleaseSendsIt() throws Exception {
        serve(calling(REFUND));
        pausedRun();
        WorkflowOptions workflow = WorkflowOptions.newBuilder()
                .setWorkflowId(runs.workflowId(ID))
                .setTaskQueue(QUEUE)
                .setWorkflowIdConflictPolicy(WorkflowIdConflictPolicy.WORKFLOW_ID_CONFLICT_POLICY_USE_EXISTING)
                .build();
        UpdateOptions<Void> update = UpdateOptions.newBuilder(Void.class)
                .setUpdateName(RunWorkflow.COMMAND)
                .setWaitForStage(WorkflowUpdateStage.COMPLETED)
                .build();
        Command approve = new Command(Command.Action.APPROVE, 0, "", REFUND.id(), "maria");

        server.getWorkflowClient()
                .newUntypedWorkflowStub(RunWorkflow.TYPE, workflow)
                .executeUpdateWithStart(update, new Object[] {approve}, new Object[] {ID, 20_000L});

        assertThat(rested().answer()).contains("Done.");
        assertThat(till.refunds).hasSize(1);
    }

    @ActivityInterface(namePrefix = "Tenon")
    public interface FirstReleaseActivities {
        void apply(String runId, Command command);

        boolean step(String runId);
    }

    @Test
    void theFirstReleasesActivitiesPassOverTheOrigin() {
        connect(calling(REFUND));
        List<Command> applied = new CopyOnWriteArrayList<>();
        worker.registerWorkflowImplementationTypes(SteppingWorkflow.class);
        worker.registerActivitiesImplementations(new FirstReleaseActivities() {
            @Override
            public void apply(String runId, Command command) {
                applied.add(command);
            }

            @Override
            public boolean step(String runId) {
                return false;
            }
        });
        server.start();

        runs.approve(pausedRun(), REFUND.id(), "maria");

        assertThat(applied).containsExactly(new Command(Command.Action.APPROVE, 0, "", REFUND.id(), "maria"));
    }

    @ParameterizedTest
    @CsvSource({"count, 2, Success", "empty, 1, Interrupted"})
    void anErrorInAToolFailsTheRunUntilItIsResumed(String tool, int runsInAll, String result) throws Exception {
        serve(calling(ToolCall.of("c1", tool, "{}")));

        runs.start(ID, "Open the drawer.");
        assertThat(rested().outcome()).isInstanceOf(Outcome.Failed.class);
        assertThat(till.drawerOpenings).hasValue(1);

        runs.resume(rested());
        assertThat(rested().answer()).contains("Done.");
        assertThat(rested().steps().get(0).observations())
                .extracting(seen -> seen.getClass().getSimpleName())
                .containsExactly(result);
        assertThat(till.drawerOpenings).hasValue(runsInAll);
    }

    @Test
    void anErrorInTheModelFailsTheRun() throws Exception {
        serve(request -> {
            throw new AssertionError();
        });

        runs.start(ID, "Hi.");

        assertThat(rested().outcome()).isInstanceOf(Outcome.Failed.class);
    }

    @Test
    void aPassingExceptionOfTheOptionsFunctionIsRetried() throws Exception {
        AtomicInteger asked = new AtomicInteger();
        serve(calling(new TillToolbox.Report(1).toCall()), (id, options) -> {
            switch (asked.getAndIncrement() % 4) {
                case 0 -> throw new IllegalStateException("The directory is starting.");
                case 1 -> throw new IllegalArgumentException("No such tenant yet.");
                case 2 -> throw new UnsupportedOperationException();
                default -> {}
            }
        });

        runs.start(ID, "Print.");

        assertThat(rested().answer()).contains("Done.");
    }

    @Test
    void aLastingExceptionOfTheOptionsFunctionReachesACommandsCaller() {
        serve(calling(REFUND), (id, options) -> {
            throw new IllegalArgumentException("No such tenant.");
        });

        assertThatIllegalArgumentException()
                .isThrownBy(() -> runs.start(ID, "Hi."))
                .withMessage("No such tenant.");
    }

    @Test
    void anErrorOrANonRetryableFailureOfTheOptionsFunctionIsNotRetried() {
        AtomicBoolean first = new AtomicBoolean(true);
        serve(calling(REFUND), (id, options) -> {
            if (first.getAndSet(false)) {
                throw new NoClassDefFoundError("Tenants");
            }
            throw ApplicationFailure.newNonRetryableFailure("No such tenant.", "Tenant");
        });

        assertThatIllegalStateException()
                .isThrownBy(() -> runs.start(ID, "Hi."))
                .withMessageContaining("NoClassDef");
        assertThatThrownBy(() -> runs.start(ID, "Hi.")).hasStackTraceContaining("No such tenant.");
    }
}
