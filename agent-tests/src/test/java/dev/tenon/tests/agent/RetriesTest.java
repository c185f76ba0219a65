package dev.tenon.tests.agent;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tenon.agent.Agent;
import dev.tenon.annotation.Tool;
import dev.tenon.model.Model;
import dev.tenon.model.ModelReply;
import dev.tenon.run.Outcome;
import dev.tenon.run.Run;
import dev.tenon.testing.ScriptedModel;
import dev.tenon.tool.Observation;
import dev.tenon.tool.ToolCall;
import dev.tenon.tool.ToolContext;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

/** A call that is made again, where the first was deferred or a child's. */
class RetriesTest {
    static class Till {
        final List<String> keys = new ArrayList<>();

        @Tool(value = "Charges the card.", idempotent = true)
        void charge(ToolContext context) {
            keys.add(context.callKey());
            if (keys.size() == 1) {
                throw new IllegalStateException("The line broke.");
            }
        }

        @Tool(value = "Starts a transfer.", idempotent = true, deferred = true)
        void transfer(ToolContext context) {
            keys.add(context.callKey());
        }
    }

    private static final Observation BROKE = Observation.Failed.of("transfer", new IllegalStateException("Broke."));

    private final Till till = new Till();

    private Agent agent(Model model) {
        return Agent.builder()
                .model(model)
                .tools(RetriesTestTillToolbox.of(till))
                .build();
    }

    private static Run supply(Agent agent, Run run, Observation result) {
        return agent.supply(run, run.waiting().get(0).call().id(), result);
    }

    @Test
    void aChildsNextTaskKeepsTheKeyUntilItIsSettled() {
        Agent child = agent(Office.doing(ToolCall.of("charge", "{}")));
        Model handsOver = request -> request.messages().size() % 4 == 1
                ? ModelReply.of("", Office.handing("", "cashier"))
                : ModelReply.of("Done.");
        Agent parent = Agent.builder()
                .model(handsOver)
                .tools(child.asTool("cashier", "Charges."))
                .build();

        parent.reply(parent.reply(parent.run("Pay."), "Try again."), "Pay another.");

        assertThat(till.keys).hasSize(3);
        assertThat(till.keys.get(1)).isEqualTo(till.keys.get(0)).isNotEqualTo(till.keys.get(2));
    }

    @Test
    void aLateFailureKeepsTheKeyAndALateSuccessSettlesIt() {
        ScriptedModel.Builder script = ScriptedModel.builder();
        for (int i = 0; i < 3; i++) {
            script.call("transfer", "{}").answer("It is under way.");
        }
        Agent agent = agent(script.build());

        Run run = agent.run("Pay.");
        for (Observation result : List.of(BROKE, new Observation.Success("Paid."))) {
            run = agent.reply(supply(agent, agent.reply(run, "Hello?"), result), "Again.");
        }

        assertThat(till.keys).hasSize(3);
        assertThat(till.keys.get(1)).isEqualTo(till.keys.get(0)).isNotEqualTo(till.keys.get(2));
    }

    @Test
    void aDeferredCallThatKeepsFailingGetsOneRetry() {
        Agent agent = agent(request -> ModelReply.of("", ToolCall.of("transfer", "{}")));

        Run run = agent.run("Pay.");
        assertThat(run.waiting().get(0).reason()).isEqualTo("Started.");
        while (!run.waiting().isEmpty()) {
            run = agent.resume(supply(agent, run, BROKE));
        }

        assertThat(till.keys).hasSize(2);
        assertThat(run.outcome()).isEqualTo(Runs.stopped(Outcome.Stopped.Reason.REPETITION));
    }
}
