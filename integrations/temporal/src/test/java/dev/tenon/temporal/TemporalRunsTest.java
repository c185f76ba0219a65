package dev.tenon.temporal;

import static org.assertj.core.api.Assertions.*;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tenon.agent.Agent;
import dev.tenon.agent.RunOptions;
import dev.tenon.model.Message;
import dev.tenon.run.Outcome;
import dev.tenon.run.Run;
import dev.tenon.store.RunStore;
import dev.tenon.store.RunStore.Lease;
import dev.tenon.store.RunStoreException;
import dev.tenon.testing.ScriptedModel;
import io.temporal.api.history.v1.History;
import io.temporal.client.WorkflowClient;
import io.temporal.testing.TestEnvironmentOptions;
import io.temporal.testing.TestWorkflowEnvironment;
import io.temporal.worker.Worker;
import io.temporal.worker.WorkerFactory;
import io.temporal.worker.WorkerOptions;
import java.time.Duration;
import java.util.List;
import java.util.UUID;
import java.util.concurrent.TimeoutException;
import java.util.concurrent.atomic.AtomicBoolean;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** On the SDK's test server. {@link DevServerIT} runs the same on a real one. */
@Timeout(300)
class TemporalRunsTest {
    private final String id = "case-" + UUID.randomUUID();
    private final String queue = "desk-" + UUID.randomUUID();
    private final Till till = new Till();
    private RunStore store = RunStore.inMemory();
    private TestWorkflowEnvironment server;
    private WorkerFactory workers;
    private WorkflowClient client;
    private Agent agent;
    private TemporalRuns runs;

    WorkflowClient connect() {
        server = TestWorkflowEnvironment.newInstance(
                TestEnvironmentOptions.newBuilder().setUseTimeskipping(false).build());
        return server.getWorkflowClient();
    }

    private void serve(ScriptedModel.Builder script, int maxSteps) {
        client = connect();
        agent = Agent.builder()
                .model(script.build())
                .tools(TillToolbox.of(till))
                .maxSteps(maxSteps)
                .store(store)
                .build();
        WorkerOptions workerOptions = WorkerOptions.newBuilder()
                .setMaxHeartbeatThrottleInterval(Duration.ofMillis(200))
                .setDefaultDeadlockDetectionTimeout(30_000)
                .build();
        workers = WorkerFactory.newInstance(client);
        Worker worker = workers.newWorker(queue, workerOptions);
        TemporalWorkers.register(worker, agent, (runId, options) -> options.value(Till.TENANT, runId));
        workers.start();
        runs = TemporalRuns.of(client, queue, agent).withTakeoverAfter(Duration.ofSeconds(15));
    }

    @AfterEach
    void stop() {
        workers.shutdownNow();
        if (server != null) {
            server.close();
        } else {
            client.getWorkflowServiceStubs().shutdownNow();
        }
    }

    private Run rested() throws TimeoutException {
        return runs.await(id, Duration.ofMinutes(4));
    }

    private History history() {
        return client.fetchHistory(runs.workflowId(id)).getHistory();
    }

    @Test
    void aPausedRunGoesOnOnceItsCallsAreDecided() throws Exception {
        serve(
                ScriptedModel.builder()
                        .call(new TillToolbox.Refund(120))
                        .call(new TillToolbox.Refund(900))
                        .answer("Done."),
                9);
        runs.start(id, "Refund my order.");
        Run run = runs.await(id, Duration.ofMinutes(1));
        assertThat(till.refunds).isEmpty();
        if (run.outcome() instanceof Outcome.Paused paused) {
            runs.approve(run, paused.calls().get(0).id(), "manager");
        }

        String second = ((Outcome.Paused) rested().outcome()).calls().get(0).id();
        assertThatIllegalArgumentException()
                .isThrownBy(() -> runs.approve(run, "other", "manager"))
                .withMessageContaining(second);
        runs.deny(run, second, "Too much.", "auditor");
        runs.deny(run, second, "Too much.", "auditor");
        assertThatIllegalStateException()
                .isThrownBy(() -> runs.approve(run, second, "manager"))
                .withMessageContaining("auditor");

        assertThat(rested().answer()).contains("Done.");
        assertThat(rested().approvals()).extracting(decision -> decision.by()).containsExactly("manager", "auditor");
        assertThat(till.refunds).containsExactly("120 for " + id);
    }

    @Test
    void commandsInQuickSuccessionOutliveTheWorkflowsThatEndUnderThem() throws Exception {
        serve(ScriptedModel.builder().answer("Hello."), 9);
        for (int i = 0; i < 40; i++) {
            runs.start(id, "Hi.");
            Thread.sleep(i % 20);
        }

        assertThat(rested().steps()).hasSize(1);
    }

    @Test
    void aLongRunContinuesAsNew() throws Exception {
        ScriptedModel.Builder script = ScriptedModel.builder();
        for (int i = 1; i <= 105; i++) {
            script.call(new TillToolbox.Report(i));
        }
        serve(script.answer("Done."), 200);
        runs.start(id, "Print them all.");

        assertThat(rested().steps()).hasSize(106);
        assertThat(history()
                        .getEvents(0)
                        .getWorkflowExecutionStartedEventAttributes()
                        .getContinuedExecutionRunId())
                .isNotEmpty();
        assertThat(history().getEventsCount()).isLessThan(200);
    }

    @Test
    void largeTextsStayOutOfTheHistory() throws Exception {
        serve(ScriptedModel.builder().call(new TillToolbox.Report(6_000_000)).answer("Done."), 9);
        String goal = "y".repeat(3_000_000);
        assertThatIllegalArgumentException()
                .isThrownBy(() -> runs.start(id, goal))
                .withMessageContaining("yieldAfter(0)");
        runs.resume(agent.run(goal, RunOptions.builder().id(id).yieldAfter(0).build()));

        assertThat(rested().answer()).contains("Done.");
        assertThat(rested().messages()).anyMatch(message -> message.text().length() == 6_000_000);
        assertThat(history().getSerializedSize()).isLessThan(20_000);
    }

    @Test
    void aRepeatedOrRetriedCommandCountsOnce() throws Exception {
        store = losingEveryReceipt(store);
        serve(
                ScriptedModel.builder()
                        .answer("Hello.")
                        .call(new TillToolbox.Report(1))
                        .call(new TillToolbox.Report(2)),
                1);
        runs.start(id, "Hi.");
        Run greeted = rested();
        runs.start(id, "Hi.");
        runs.reply(greeted, "Print.");
        Run stopped = rested();
        runs.reply(greeted, "Print.");
        runs.resume(stopped);
        rested();
        runs.resume(stopped);

        assertThat(rested().outcome()).isEqualTo(new Outcome.Stopped(Outcome.Stopped.Reason.STEPS));
        assertThat(rested().steps()).hasSize(3);
        assertThat(rested().messages())
                .filteredOn(message -> message.role() == Message.Role.USER)
                .hasSize(2);
        assertThatExceptionOfType(RunStoreException.class)
                .isThrownBy(() -> runs.start(id, "Other."))
                .withMessageContaining("already exists");
        assertThatExceptionOfType(RunStoreException.class)
                .isThrownBy(() -> runs.reply(greeted, "Other."))
                .withMessageContaining("has changed");
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aCancellationReachesTheRunningTool(boolean throughTemporal) throws Exception {
        serve(ScriptedModel.builder().call(new TillToolbox.Linger()), 9);
        runs.start(id, "Wait.");
        till.waiting.await();
        assertThatExceptionOfType(TimeoutException.class).isThrownBy(() -> runs.await(id, Duration.ofMillis(200)));
        if (throughTemporal) {
            client.newUntypedWorkflowStub(runs.workflowId(id)).cancel();
        } else {
            runs.cancel(id);
        }

        assertThat(rested().outcome()).isEqualTo(new Outcome.Stopped(Outcome.Stopped.Reason.CANCELLED));
    }

    @Test
    void anyIdWorksAndAnUnknownOneIsRefused() throws Exception {
        serve(ScriptedModel.builder().answer("Hello."), 9);
        String odd = "字".repeat(900) + id;
        runs.start(odd, "Hi.");

        assertThat(runs.await(odd, Duration.ofMinutes(1)).answer()).contains("Hello.");
        assertThatIllegalArgumentException().isThrownBy(this::rested).withMessageContaining("no run");
        assertThatIllegalArgumentException().isThrownBy(() -> runs.cancel(id)).withMessageContaining("no run");
    }

    /** Fails each activity that wrote, after its work is stored, so that Temporal retries it. */
    private static RunStore losingEveryReceipt(RunStore real) {
        return new RunStore() {
            @Override
            public Lease acquire(String runId) {
                Lease lease = real.acquire(runId);
                AtomicBoolean wrote = new AtomicBoolean();
                return new Lease() {
                    @Override
                    public long length() {
                        return lease.length();
                    }

                    @Override
                    public void append(long expectedLength, String entry) {
                        lease.append(expectedLength, entry);
                        wrote.set(true);
                    }

                    @Override
                    public void close() {
                        lease.close();
                        if (wrote.get()) {
                            throw new RunStoreException(RunStoreException.Kind.UNAVAILABLE, runId, "", null);
                        }
                    }
                };
            }

            @Override
            public List<String> read(String runId) {
                return real.read(runId);
            }

            @Override
            public List<String> list() {
                return real.list();
            }

            @Override
            public boolean delete(String runId) {
                return real.delete(runId);
            }
        };
    }
}
