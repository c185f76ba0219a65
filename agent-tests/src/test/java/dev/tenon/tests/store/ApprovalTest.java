package dev.tenon.tests.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tenon.agent.Agent;
import dev.tenon.agent.ApprovalPolicy;
import dev.tenon.agent.RunOptions;
import dev.tenon.annotation.Param;
import dev.tenon.annotation.Tool;
import dev.tenon.model.Model;
import dev.tenon.model.ModelReply;
import dev.tenon.run.Approval;
import dev.tenon.run.Outcome;
import dev.tenon.run.Run;
import dev.tenon.store.RunStore;
import dev.tenon.store.RunStoreException;
import dev.tenon.testing.ScriptedModel;
import dev.tenon.tests.store.ApprovalTestDeskToolbox.Close;
import dev.tenon.tests.store.ApprovalTestDeskToolbox.Refund;
import dev.tenon.tool.ContextKey;
import dev.tenon.tool.PreparedCall;
import dev.tenon.tool.ToolCall;
import dev.tenon.tool.ToolContext;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ApprovalTest {
    private static final ContextKey<String> CLERK = ContextKey.named("clerk");
    private static final ApprovalPolicy OVER_100 = (call, context) -> call.as(Refund.class)
            .map(refund -> refund.euros() > 9000
                    ? ApprovalPolicy.Decision.deny("Too much.")
                    : refund.euros() > 100 ? ApprovalPolicy.Decision.ask() : ApprovalPolicy.Decision.run())
            .orElse(ApprovalPolicy.Decision.run());

    @TempDir
    Path folder;

    private final Desk desk = new Desk();

    static class Desk {
        final List<String> ran = new ArrayList<>();

        @Tool("Refunds.")
        void refund(int euros, @Param(defaultValue = "card") String to) {
            ran.add(euros + " to " + to);
        }

        @Tool(value = "Closes the account.", approval = true)
        void close() {
            ran.add("close");
        }
    }

    static class NewBuild {
        @Tool("Refunds.")
        static String refund(int euros, @Param(defaultValue = "cash") String to) {
            return euros + " to " + to;
        }
    }

    /** Each call gives another agent, as another process would have. */
    private Agent agent(Model model) {
        return Agent.builder()
                .model(model)
                .tools(ApprovalTestDeskToolbox.of(desk))
                .approvalPolicy(OVER_100)
                .store(RunStore.inFolder(folder))
                .build();
    }

    private Agent agent() {
        return agent(request -> ModelReply.of("Done."));
    }

    private Run paused(ToolCall... calls) {
        return agent(request -> ModelReply.of("", calls))
                .run("Go.", RunOptions.builder().id("case").build());
    }

    private static ToolCall refund(String id, int euros) {
        return ToolCall.of(id, "refund", "{euros: '" + euros + "'}");
    }

    private static List<String> kinds(Run run) {
        return run.steps().stream()
                .flatMap(step -> step.observations().stream())
                .map(observation -> observation.getClass().getSimpleName())
                .toList();
    }

    @Test
    void callsRunInOrderUpToTheFirstUndecidedOne() {
        paused(refund("a", 5), refund("b", 200), refund("c", 6), ToolCall.of("d", "close", ""), refund("e", 9999));
        Run run = agent().find("case").orElseThrow();

        assertThat(run.outcome())
                .isEqualTo(new Outcome.Paused(List.of(
                        ToolCall.of("b", "refund", "{\"euros\":200,\"to\":\"card\"}"),
                        ToolCall.of("d", "close", "{}"))));
        assertThat(agent().resume(run)).isSameAs(run);
        run = agent().approve(run, "b", "maria");
        assertThat(desk.ran).containsExactly("5 to card");
        run = agent().resume(run);
        assertThat(desk.ran).containsExactly("5 to card", "200 to card", "6 to card");
        run = agent().deny(run, "d", "Keep it open.", "li");
        assertThat(run.outcome()).isInstanceOf(Outcome.Unfinished.class);
        run = agent().resume(agent().find("case").orElseThrow());

        assertThat(run.steps().get(0).observations().get(3).text()).endsWith("Keep it open.");
        assertThat(kinds(run)).containsExactly("Success", "Success", "Success", "Denied", "Denied");
    }

    @Test
    void theLogHasEachDecisionWhichCanBeRepeatedButNotContradicted() {
        Run old = paused(refund("a", 200));
        Run approved = agent().approve(old, "a", "maria");

        assertThat(agent().approve(approved, "a")).isSameAs(approved);
        assertThat(agent().approve(old, "a", "li").approvals())
                .singleElement()
                .extracting(
                        Approval::by,
                        Approval::approved,
                        decision -> decision.call().name())
                .containsExactly("maria", true, "refund");
        assertThatThrownBy(() -> agent().deny(old, "a", "No."))
                .isInstanceOf(IllegalStateException.class)
                .hasMessageContaining("already approved by \"maria\"");
        assertThatThrownBy(() -> agent().approve(approved, "b")).isInstanceOf(IllegalArgumentException.class);
        assertThat(desk.ran).isEmpty();
    }

    @Test
    void aDeniedCallStaysDeniedAndAPolicyThatThrowsDenies() {
        ScriptedModel model = ScriptedModel.builder()
                .call(new Close())
                .call(new Refund(1, "card"))
                .answer("Sorry.")
                .build();
        Run denied = agent().deny(paused(ToolCall.of("a", "close", "")), "a", "No.");

        Run run = agent(model).toBuilder()
                .approvalPolicy((call, context) -> {
                    throw new IllegalStateException("no rules");
                })
                .build()
                .resume(denied);

        assertThat(kinds(run)).containsExactly("Denied", "Repeated", "Denied");
        assertThat(desk.ran).isEmpty();
    }

    @Test
    void anApprovalDoesNotCoverWhatANewBuildMakesOfTheCall() {
        Run approved = agent().approve(paused(refund("a", 200)), "a");

        assertThat(kinds(agent().toBuilder()
                        .tools(ApprovalTestNewBuildToolbox.of())
                        .build()
                        .resume(approved)))
                .containsExactly("Skipped");
    }

    @Test
    void aReplyClosesTheOpenCalls() {
        assertThat(kinds(agent().reply(paused(refund("a", 200), refund("b", 1)), "Never mind.")))
                .containsExactly("Skipped", "Skipped");
        assertThat(desk.ran).isEmpty();
    }

    @Test
    void contextKeysAreStoredAndTheirValuesAreNot() throws IOException {
        RunOptions options =
                RunOptions.builder().id("case").value(CLERK, "secret-clerk").build();
        Run run = agent().approve(
                        agent(request -> ModelReply.of("", refund("a", 200))).run("Go.", options), "a");

        assertThatThrownBy(() -> agent().resume(agent().find("case").orElseThrow()))
                .hasMessageContaining("[clerk]");
        assertThat(desk.ran).isEmpty();
        assertThat(agent().resume(run, options).answer()).contains("Done.");
        assertThat(Files.readString(folder.resolve("run-case.jsonl")))
                .contains("\"clerk\"")
                .doesNotContain("secret-clerk");
    }

    @Test
    void aStaleRunAUsedIdAndASecondDriverAreRefusedAndWriteNothing() {
        RunStore store = RunStore.inFolder(folder);
        Run old = paused(refund("a", 200));
        Run approved = agent().approve(old, "a");
        List<String> before = store.read("case");

        assertThatThrownBy(() -> agent().reply(old, "Hello?"))
                .hasFieldOrPropertyWithValue("kind", RunStoreException.Kind.STALE);
        assertThatThrownBy(() -> paused(refund("a", 1)))
                .hasFieldOrPropertyWithValue("kind", RunStoreException.Kind.EXISTS);
        RunStore.Lease other = store.acquire("case");
        try (other) {
            assertThatThrownBy(() -> agent().resume(approved))
                    .hasFieldOrPropertyWithValue("kind", RunStoreException.Kind.BUSY);
        }
        assertThat(store.read("case")).isEqualTo(before);
    }

    @Test
    void anInterruptIsStoredAsACancellation() {
        Thread.currentThread().interrupt();
        paused(refund("a", 1));

        assertThat(Thread.interrupted()).isTrue();
        assertThat(agent().find("case").orElseThrow().outcome())
                .isEqualTo(new Outcome.Stopped(Outcome.Stopped.Reason.CANCELLED));
    }

    @Test
    void aRunCanBeDrivenOneActionAtATimeWithinOneBudget() {
        AtomicInteger euros = new AtomicInteger();
        Agent agent = agent(request -> ModelReply.of("", refund("", euros.incrementAndGet()))).toBuilder()
                .maxSteps(2)
                .build();
        Run run = agent.run("Go.", RunOptions.builder().id("case").yieldAfter(0).build());
        List<String> progress = new ArrayList<>();

        while (run.outcome() instanceof Outcome.Unfinished) {
            run = agent.resume(
                    agent.find("case").orElseThrow(),
                    RunOptions.builder().yieldAfter(1).build());
            progress.add(run.steps().size() + "/" + desk.ran.size());
        }

        assertThat(progress).containsExactly("1/0", "1/1", "2/1", "2/2");
        assertThat(run.outcome()).isEqualTo(new Outcome.Stopped(Outcome.Stopped.Reason.STEPS));
    }

    @Test
    void aReplyAfterADenialStillTellsTheModelOfIt() {
        Run denied = agent().deny(paused(refund("a", 500)), "a", "It is fraud.");

        Run run = agent().reply(denied, "What now?");

        assertThat(kinds(run)).containsExactly("Denied");
        assertThat(run.messages().get(2).text()).contains("It is fraud.");
    }

    @Test
    void aCopyOfADeletedRunCannotApproveTheCallOfItsNamesake() {
        Run old = paused(refund("a", 200));
        RunStore.inFolder(folder).delete("case");
        Run namesake = paused(refund("a", 8000));

        assertThatThrownBy(() -> agent().approve(old, "a")).hasMessageContaining("another run");
        assertThat(agent().find("case")).contains(namesake);
    }

    @Test
    void aPolicysDecisionCanBeAssertedOn() {
        PreparedCall call = ApprovalTestDeskToolbox.of(desk)
                .prepare("refund", "{euros: 9001}")
                .call()
                .orElseThrow();

        assertThat(OVER_100.decide(call, ToolContext.empty()))
                .isEqualTo(ApprovalPolicy.Decision.deny("Too much."))
                .hasToString("deny: Too much.");
    }
}
