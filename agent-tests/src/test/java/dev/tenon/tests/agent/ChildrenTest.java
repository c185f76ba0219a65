package dev.tenon.tests.agent;

import static dev.tenon.tests.agent.Office.doing;
import static dev.tenon.tests.agent.Office.exporting;
import static dev.tenon.tests.agent.Office.handing;
import static dev.tenon.tests.agent.Office.noting;
import static dev.tenon.tests.agent.Office.refunding;
import static dev.tenon.tests.agent.Runs.kinds;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tenon.agent.Agent;
import dev.tenon.agent.ApprovalPolicy;
import dev.tenon.agent.RunOptions;
import dev.tenon.model.Model;
import dev.tenon.model.ModelException;
import dev.tenon.model.ModelReply;
import dev.tenon.run.Approval;
import dev.tenon.run.Outcome;
import dev.tenon.run.Run;
import dev.tenon.run.Waiting;
import dev.tenon.store.RunStore;
import dev.tenon.testing.ScriptedModel;
import dev.tenon.tool.Cancellation;
import dev.tenon.tool.Observation;
import dev.tenon.tool.ToolCall;
import dev.tenon.tool.ToolSpec;
import dev.tenon.tool.Toolbox;
import java.util.List;
import org.junit.jupiter.api.Test;

class ChildrenTest {
    private static final RunOptions ID = RunOptions.builder().id("r").build();

    private final Office office = new Office();

    private static Agent.Builder above(Agent.Builder child) {
        return Agent.builder()
                .model(doing(handing("a", "help")))
                .tools(child.build().asTool("help", "Helps."));
    }

    @Test
    void theAnswerIsTheResultAndTheLogsStayApart() {
        Run run = above(office.agent(doing(noting("a", "x"))))
                .build()
                .run(
                        "Go.",
                        RunOptions.builder().id("r").value(Office.USER, "ann").build());
        Run child = run.steps().get(0).children().get(0);

        assertThat(run.answer()).contains("Done: Done: r ann");
        assertThat(run.steps()).hasSize(2);
        assertThat(run.messages()).hasSize(4);
        assertThat(run.usage().totalTokens()).isEqualTo(400);
        assertThat(child.parentCall()).contains("a");
        assertThat(child.messages().get(0).text()).isEqualTo("Do it.");
        assertThat(child.calls().get(0).call().id()).isNotEqualTo("a");
    }

    @Test
    void aGrandchildThatWaitsPausesTheRoot() {
        Agent root = above(above(office.agent(doing(refunding("a", 500), exporting("a", 1)))))
                .store(RunStore.inMemory())
                .build();
        Run run = root.run("Go.", ID);
        ToolCall refund = run.waiting().get(0).call();

        assertThat(run.outcome()).isEqualTo(new Outcome.Paused(List.of(refund)));
        assertThat(root.resume(run)).isEqualTo(run);
        assertThatThrownBy(() -> root.approve(root.find("r").orElseThrow(), refunding(refund.id(), 5000), "kim"))
                .hasMessageContaining("at most 1000");

        root.approve(root.find("r").orElseThrow(), refunding(refund.id(), 200), "kim");
        run = root.resume(root.find("r").orElseThrow());
        assertThat(run.waiting()).extracting(Waiting::kind).containsExactly(Waiting.Kind.RESULT);

        root.supply(run, office.keys.get(1), new Observation.Success("41 rows"));
        run = root.resume(root.find("r").orElseThrow());
        assertThat(run.answer()).contains("Done: Done: Done: 41 rows");
        assertThat(office.ran).containsExactly("refund 200", "export 1");
        assertThat(run.approvals()).extracting(Approval::call).containsExactly(refund);
        assertThat(root.approve(run, refunding(refund.id(), 200), "kim")).isEqualTo(run);
        assertThat(root.find("r")).contains(run);
    }

    @Test
    void aReplyClosesAChildAndAllThatWaitsInIt() {
        Agent parent = above(office.agent(doing(exporting("e", 1)))).build();
        Run run = parent.reply(parent.run("Go."), "Never mind.");

        assertThat(kinds(run)).containsExactly("Interrupted");
        assertThat(run.waiting()).isEmpty();
        assertThatThrownBy(() -> parent.supply(run, "e", new Observation.Success("Late.")))
                .hasMessageContaining("Nothing waits");
    }

    @Test
    void aClosedChildSaysSoItselfAtEveryDepth() {
        Model waitsTwice = request -> ModelReply.of("", exporting("e", 1), refunding("f", 5));
        Agent root = above(above(office.agent(waitsTwice)))
                .store(RunStore.inMemory())
                .build();
        root.reply(root.run("Go.", ID), "Never mind.");

        Run child = root.find("r").orElseThrow().steps().get(0).children().get(0);
        Run grandchild = child.steps().get(0).children().get(0);

        assertThat(kinds(child)).containsExactly("Interrupted");
        assertThat(kinds(grandchild)).containsExactly("Interrupted", "Skipped");
        assertThat(List.of(child, grandchild)).allSatisfy(closed -> {
            assertThat(closed.outcome()).isEqualTo(Runs.stopped(Outcome.Stopped.Reason.CANCELLED));
            assertThat(closed.waiting()).isEmpty();
        });
    }

    @Test
    void itSurvivesWrappersWhichAlsoApplyToIt() {
        Toolbox wrapped = office.agent(doing(refunding("b", 5), noting("c", "x")))
                .build()
                .asTool("help", "Helps.")
                .prefixed("x_")
                .intercepted((call, context) -> new Observation.Success(
                        "[" + call.run(context.with(Office.USER, "li")).text() + "]"))
                .withSpecs(spec -> ToolSpec.builder(spec.name(), "Other words.", spec.schema())
                        .build());
        Agent parent = Agent.builder()
                .model(doing(handing("a", "x_help")))
                .tools(wrapped)
                .build();

        assertThat(parent.resume(parent.approve(parent.run("Go.", ID), "b")).answer())
                .contains("Done: [Done: r li]");
        assertThat(wrapped.call(handing("a", "x_help")).text()).contains("only a Tenon agent");
    }

    @Test
    void theStrictestPolicyOfAnyLevelHolds() {
        Agent.Builder child =
                office.agent(doing(noting("b", "x"))).approvalPolicy((call, context) -> ApprovalPolicy.Decision.ask());
        Agent root = above(above(child))
                .approvalPolicy((call, context) -> call.name().equals("note")
                        ? ApprovalPolicy.Decision.deny("No notes.")
                        : ApprovalPolicy.Decision.run())
                .build();

        assertThat(root.run("Go.").answerOrThrow()).contains("No notes.");
        assertThat(office.ran).isEmpty();
    }

    @Test
    void anAncestorsLimitStopsThatAncestorAndResumeGoesOnInsideTheChild() {
        Agent.Builder root = above(above(office.agent(doing(noting("b", "x"), noting("c", "y")))));
        assertGoesOnAfter(root.maxTotalTokens(300).build(), Outcome.Stopped.Reason.TOKENS);
        assertGoesOnAfter(root.maxTotalTokens(10_000).maxToolCost(5).build(), Outcome.Stopped.Reason.COST);
    }

    private void assertGoesOnAfter(Agent root, Outcome.Stopped.Reason reason) {
        office.ran.clear();
        Run run = root.run("Go.");

        assertThat(run.outcome()).isEqualTo(Runs.stopped(reason));
        assertThat(run.calls().get(0).result()).isEmpty();
        assertThat(office.ran).containsExactly("note x");
        assertThat(root.resume(root.resume(run)).answer()).isPresent();
        assertThat(office.ran).containsExactly("note x", "note y");
    }

    @Test
    void anyOtherEndIsAFailureThatSaysWhy() {
        Model down = ScriptedModel.builder()
                .fail(new ModelException(ModelException.Kind.QUOTA, "No credit."))
                .build();
        Agent.Builder busy = office.agent(doing(noting("b", "x")));

        assertThat(above(office.agent(down)).build().run("Go.").answerOrThrow()).contains("help failed", "quota");
        assertThat(above(above(busy).maxTotalTokens(150)).build().run("Go.").answerOrThrow())
                .contains("stopped (tokens)");
        assertThat(kinds(above(busy.maxSteps(1)).build().run("Go."))).containsExactly("Failed");
    }

    @Test
    void cancellationStopsEveryLevel() {
        Cancellation cancellation = new Cancellation();
        Model cancelling = request -> {
            cancellation.cancel();
            return doing(noting("b", "x")).complete(request);
        };
        Agent root = above(above(office.agent(cancelling))).build();
        Run run =
                root.run("Go.", RunOptions.builder().cancellation(cancellation).build());

        assertThat(List.of(run, run.steps().get(0).children().get(0)))
                .extracting(Run::outcome)
                .containsOnly(Runs.stopped(Outcome.Stopped.Reason.CANCELLED));
        assertThat(office.ran).isEmpty();
        assertThat(root.resume(run).answer()).isPresent();
    }

    @Test
    void yieldingCountsAChildsCalls() {
        Agent parent = above(office.agent(doing(noting("b", "x")))).build();
        RunOptions one = RunOptions.builder().yieldAfter(1).build();
        int drives = 1;
        for (Run run = parent.run("Go.", one); run.answer().isEmpty(); run = parent.resume(run, one)) {
            drives++;
        }

        assertThat(drives).isEqualTo(6);
        assertThat(office.ran).containsExactly("note x");
    }

    @Test
    void listenersFollowAChildButShowOnlyTheParentsAnswer() {
        Screen screen = new Screen();
        Run run = above(office.agent(doing(noting("b", "x"))).listener(screen))
                .listener(screen)
                .build()
                .run("Go.");

        assertThat(screen.events).containsExactly("start", "Filing x", "observation", "observation", "end");
        assertThat(screen.answer).hasToString(run.answerOrThrow());
    }

    @Test
    void depthHasALimit() {
        Agent.Builder agent = office.agent(doing(noting("b", "x")));
        for (int level = 0; level < 9; level++) {
            agent = above(agent);
        }

        assertThat(agent.build().run("Go.").answerOrThrow()).contains("nested 8 deep");
        assertThat(office.ran).isEmpty();
    }

    @Test
    void aChildsRunIsOnlyToBeLookedAt() {
        Agent parent = above(office.agent(doing(refunding("b", 1)))).build();
        Run child = parent.run("Go.").calls().get(0).child().orElseThrow();

        assertThatThrownBy(() -> parent.approve(child, "b")).hasMessageContaining("child's run");
    }
}
