package dev.tenon.temporal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tenon.agent.Agent;
import dev.tenon.agent.Repetition;
import dev.tenon.agent.RunOptions;
import dev.tenon.model.Message;
import dev.tenon.model.Model;
import dev.tenon.model.ModelReply;
import dev.tenon.model.Usage;
import dev.tenon.run.Outcome;
import dev.tenon.run.Run;
import dev.tenon.run.Waiting;
import dev.tenon.store.RunStore;
import dev.tenon.testing.ScriptedModel;
import dev.tenon.tool.Observation;
import dev.tenon.tool.ToolCall;
import dev.tenon.tool.ToolException;
import io.temporal.testing.TestEnvironmentOptions;
import io.temporal.testing.TestWorkflowEnvironment;
import io.temporal.worker.Worker;
import io.temporal.worker.WorkerOptions;
import io.temporal.workflow.UpdateMethod;
import io.temporal.workflow.Workflow;
import io.temporal.workflow.WorkflowInterface;
import io.temporal.workflow.WorkflowMethod;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

/** Deferred calls, edited arguments, children and earlier messages, on the SDK's test server. */
@Timeout(120)
class WaitingCallsTest {
    private static final String ID = "case";
    private static final String QUEUE = "desk";
    private static final ToolCall REFUND = ToolCall.of("c1", "refund", "{\"amount\":500}");
    private static final ToolCall TRANSFER = ToolCall.of("c2", "transfer", "{}");
    private static final ToolCall DELEGATE = ToolCall.of("c1", "clerk", "{\"task\":\"Settle it.\"}");
    private static final Observation ARRIVED = new Observation.Success("It has arrived.");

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

    /** Makes the calls, and from then on repeats the last message. */
    private static Model calling(ToolCall... calls) {
        return request -> {
            List<Message> messages = request.messages();
            return messages.size() == 1
                    ? ModelReply.of("", calls)
                    : ModelReply.of(messages.get(messages.size() - 1).text());
        };
    }

    private Agent.Builder clerk(Model model) {
        return Agent.builder().model(model).tools(TillToolbox.of(till));
    }

    private static Agent.Builder leadOf(Agent.Builder clerk) {
        return Agent.builder().model(calling(DELEGATE)).tools(clerk.build().asTool("clerk", "Settles cases."));
    }

    private void connect(Agent.Builder builder) {
        agent = builder.store(store).build();
        runs = TemporalRuns.of(server.getWorkflowClient(), QUEUE, agent);
    }

    private void serve(Agent.Builder builder) {
        connect(builder);
        TemporalWorkers.register(worker, agent, (id, options) -> options.value(Till.TENANT, id));
        server.start();
    }

    @AfterEach
    void stop() {
        server.close();
    }

    private Run rested() throws TimeoutException {
        return runs.await(ID, Duration.ofMinutes(1));
    }

    private Run started() throws TimeoutException {
        till.bankAccepts.countDown();
        runs.start(ID, "Settle my case.");
        return rested();
    }

    @Test
    void aChildGoesOnAfterAnEditedApprovalAndASuppliedResult() throws Exception {
        serve(leadOf(clerk(calling(REFUND, TRANSFER))));
        Run run = started();
        ToolCall asked = run.waiting().get(0).call();
        ToolCall smaller = ToolCall.of(asked.id(), asked.name(), "{\"amount\": 200}");
        runs.approve(run, smaller, "kim");
        runs.approve(run, smaller, "kim");

        assertThat(rested().outcome()).isEqualTo(new Outcome.Paused(List.of()));
        assertThat(rested().waiting()).extracting(Waiting::kind).containsExactly(Waiting.Kind.RESULT);
        String callKey = till.transferKeys.take();
        runs.supply(run, callKey, new Observation.Success("It has arrived."));
        runs.supply(run, callKey, ARRIVED);

        assertThat(rested().answer()).contains("It has arrived.");
        assertThat(till.refunds).containsExactly("200 for case");
        assertThat(till.transferKeys).isEmpty();
    }

    @Test
    void whatTheAgentWouldRefuseIsRefusedAndStoresNothing() throws Exception {
        serve(clerk(calling(TRANSFER, REFUND)));
        Run run = started();
        List<Runnable> commands = List.of(
                () -> runs.approve(run, ToolCall.of("c1", "refund", "{\"amount\":\"much\"}"), "kim"),
                () -> runs.approve(run, ToolCall.of("c1", "no such tool", ""), "kim"),
                () -> runs.supply(run, "c1", ARRIVED));
        for (Runnable command : commands) {
            assertThatIllegalArgumentException().isThrownBy(command::run).withMessageContaining("These wait");
        }
        assertThatIllegalArgumentException()
                .isThrownBy(() -> runs.supply(run, "c2", new Observation.Denied("No.")))
                .withMessageContaining("a Success or a Failed");
        assertThat(rested()).isEqualTo(run);

        runs.supply(run, "c2", ARRIVED);
        assertThatIllegalStateException()
                .isThrownBy(() -> runs.supply(run, "c2", new Observation.Success("It is lost.")))
                .withMessageContaining("another result");
        assertThat(rested().outcome()).isInstanceOf(Outcome.Paused.class);
    }

    @Test
    void aResultThatComesWhileItsMethodStillRunsWaitsItsTurn() throws Exception {
        serve(clerk(calling(TRANSFER)));
        runs.start(ID, "Pay me.");
        String callKey = till.transferKeys.take();
        Run driven = agent.find(ID).orElseThrow();
        CompletableFuture<Void> webhook = CompletableFuture.runAsync(() -> runs.supply(driven, callKey, ARRIVED));
        assertThatThrownBy(() -> webhook.get(300, TimeUnit.MILLISECONDS)).isInstanceOf(TimeoutException.class);
        till.bankAccepts.countDown();
        webhook.get();

        assertThat(rested().answer()).contains("It has arrived.");
    }

    @Test
    void aFailureKeepsItsKindAndLeavesItsCauseBehind() throws Exception {
        serve(clerk(calling(TRANSFER, ToolCall.of("c3", "transfer", "{}"))).repetition(Repetition.ALLOW));
        Run run = started();
        runs.supply(run, "c2", new Observation.Failed("No funds.", new ToolException("No funds.")));
        runs.supply(run, "c3", new Observation.Failed("No answer.", new IllegalStateException("hunter2")));

        assertThat(rested().answer()).contains("No answer.");
        assertThat(store.read(ID))
                .filteredOn(entry -> entry.contains("\"supplied\""))
                .allMatch(entry -> entry.contains("\"Failed\""))
                .extracting(entry -> entry.contains("\"declined\""))
                .containsExactly(true, false);
        assertThat(server.getWorkflowClient()
                        .fetchHistory(runs.workflowId(ID))
                        .getHistory()
                        .toString())
                .contains("No answer.")
                .doesNotContain("hunter2");
    }

    @Test
    void aLateResultWaitsForTheNextTurn() throws Exception {
        serve(clerk(calling(TRANSFER)));
        runs.reply(started(), "Never mind.");
        Run answered = rested();
        runs.supply(answered, "c2", ARRIVED);
        assertThat(rested().outcome()).isEqualTo(answered.outcome());
        assertThat(rested().waiting()).isEmpty();

        runs.reply(answered, "Any news?");
        assertThat(rested().answerOrThrow()).contains("It has arrived.");
    }

    @Test
    void aRepeatedResumeGrantsAChildNoSecondBudget() throws Exception {
        Model printing = request -> ModelReply.of(
                        "",
                        ToolCall.of(
                                "p",
                                "report",
                                "{\"length\":" + request.messages().size() + "}"))
                .withUsage(Usage.of(100, 0));
        serve(leadOf(clerk(printing)).maxTotalTokens(250));
        Run stopped = started();
        runs.resume(stopped);
        Run stoppedAgain = rested();
        runs.resume(stopped);

        assertThat(stoppedAgain.usage()).isNotEqualTo(stopped.usage());
        assertThat(rested()).isEqualTo(stoppedAgain);
    }

    @Test
    void anErrorInAChildsToolFailsTheRunUntilItIsResumed() throws Exception {
        serve(leadOf(clerk(calling(ToolCall.of("c1", "count", "{}")))));
        Run failed = started();
        assertThat(failed.outcome()).isInstanceOf(Outcome.Failed.class);
        runs.resume(failed);

        assertThat(rested().answer()).contains("7");
    }

    @Test
    void aRunThatWasStoredWithEarlierMessagesIsTakenOver() throws Exception {
        ScriptedModel model =
                ScriptedModel.builder().answer("Rain.").answer("Sun.").build();
        serve(clerk(model));
        List<Message> earlier = List.of(Message.user("And today?"), Message.assistant("Fog."));
        RunOptions storeOnly =
                RunOptions.builder().id(ID).messages(earlier).yieldAfter(0).build();
        runs.resume(agent.run("And tomorrow?", storeOnly));
        runs.reply(rested(), "And then?");

        assertThat(rested().answer()).contains("Sun.");
        assertThat(model.requests().get(0).messages()).startsWith(earlier.toArray(Message[]::new));
    }

    /** The workflow's names and payloads as 0.1.0 has them. */
    @WorkflowInterface
    public interface FirstRelease {
        enum Action {
            SAY,
            APPROVE,
            DENY,
            RESUME,
            CANCEL
        }

        record Command(Action action, int seen, String text, String callId, String by) {}

        @WorkflowMethod(name = "TenonRun")
        void drive(String runId, long heartbeatMillis);

        @UpdateMethod(name = "command")
        void command(Command command);
    }

    public static final class AcceptingAll implements FirstRelease {
        @Override
        public void drive(String runId, long heartbeatMillis) {
            Workflow.await(() -> false);
        }

        @Override
        public void command(Command command) {}
    }

    @Test
    void aWorkerOfTheFirstReleaseRefusesTheNewCommandsAndTakesTheOld() {
        connect(clerk(calling(REFUND)));
        worker.registerWorkflowImplementationTypes(AcceptingAll.class);
        server.start();
        Run run = agent.run("Refund.", RunOptions.builder().id(ID).build());

        runs.approve(run, "c1", "kim");
        assertThatIllegalStateException()
                .isThrownBy(() -> runs.approve(run, REFUND, "kim"))
                .withMessageContaining("upgrade");
        assertThatIllegalStateException()
                .isThrownBy(() -> runs.supply(run, "c1", ARRIVED))
                .withMessageContaining("upgrade");
    }
}
