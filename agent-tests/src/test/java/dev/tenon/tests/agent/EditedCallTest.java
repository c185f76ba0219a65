package dev.tenon.tests.agent;

import static dev.tenon.tests.agent.Office.doing;
import static dev.tenon.tests.agent.Office.noting;
import static dev.tenon.tests.agent.Office.refunding;
import static dev.tenon.tests.agent.Runs.kinds;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tenon.agent.Agent;
import dev.tenon.agent.ApprovalPolicy;
import dev.tenon.agent.RunOptions;
import dev.tenon.run.Run;
import dev.tenon.run.RunCall;
import dev.tenon.store.RunStore;
import dev.tenon.tool.ToolCall;
import org.junit.jupiter.api.Test;

class EditedCallTest {
    private final Office office = new Office();
    private final Agent agent =
            office.agent(doing(refunding("a", 500))).store(RunStore.inMemory()).build();
    private final Run paused = agent.run("Refund.", RunOptions.builder().id("r").build());

    @Test
    void theEditRunsAndEveryoneIsToldSo() {
        String key = paused.waiting().get(0).callKey();
        agent.approve(paused, ToolCall.of("a", "refund", "{'Euros': '200'}"), "kim");
        Run run = agent.resume(agent.find("r").orElseThrow());

        assertThat(office.ran).containsExactly("refund 200");
        assertThat(office.keys).containsExactly(key);
        assertThat(run.answerOrThrow()).contains("changed the arguments", "{\"euros\":200}", "Paid 200.");
        assertThat(run.messages().get(2).text()).contains("{\"euros\":200}");
        assertThat(run.calls()).extracting(RunCall::call).containsExactly(refunding("a", 200));
        assertThat(run.approvals()).singleElement().satisfies(approval -> {
            assertThat(approval.call()).isEqualTo(refunding("a", 500));
            assertThat(approval.edit()).contains(refunding("a", 200));
        });
    }

    @Test
    void badArgumentsOrAnotherToolRecordNothing() {
        assertThatThrownBy(() -> agent.approve(paused, refunding("a", 5000), "kim"))
                .isInstanceOf(IllegalArgumentException.class)
                .hasMessageContainingAll("at most 1000", "a (refund, for a decision)");
        assertThatThrownBy(() -> agent.approve(paused, noting("a", "x"), "kim")).hasMessageContaining("not the tool");
        assertThatThrownBy(() -> agent.approve(paused, refunding("b", 1), "kim"))
                .hasMessageContaining("a (refund");
        assertThat(agent.find("r")).contains(paused);
    }

    @Test
    void anEditIsFinal() {
        Run edited = agent.approve(paused, refunding("a", 200), "kim");

        assertThat(agent.approve(paused, refunding("a", 200), "kim")).isEqualTo(edited);
        assertThatThrownBy(() -> agent.approve(edited, "a")).isInstanceOf(IllegalStateException.class);
        assertThatThrownBy(() -> agent.approve(paused, refunding("a", 300), "li"))
                .hasMessageContaining("with other arguments");
    }

    @Test
    void theSameArgumentsAreNoEdit() {
        assertThat(agent.approve(paused, ToolCall.of("a", "refund", "{euros: 500.0}"), "kim")
                        .approvals()
                        .get(0)
                        .edit())
                .isEmpty();
    }

    @Test
    void thePolicyCanStillDenyIt() {
        ApprovalPolicy asks = (call, context) -> ApprovalPolicy.Decision.ask("Money leaves.");
        ApprovalPolicy caps = (call, context) -> call.arguments().contains("900")
                ? ApprovalPolicy.Decision.deny("Too much.")
                : ApprovalPolicy.Decision.run();
        Agent strict = agent.toBuilder().approvalPolicy(asks.and(caps)).build();
        Run run = strict.run("Refund.");

        assertThat(run.waiting().get(0).reason()).isEqualTo("Money leaves.");
        assertThat(kinds(strict.resume(strict.approve(run, refunding("a", 900), "kim"))))
                .containsExactly("Denied");
        assertThat(office.ran).isEmpty();
    }
}
