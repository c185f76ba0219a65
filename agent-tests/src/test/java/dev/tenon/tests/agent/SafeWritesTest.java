package dev.tenon.tests.agent;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tenon.agent.Agent;
import dev.tenon.agent.ApprovalPolicy;
import dev.tenon.agent.Reflection;
import dev.tenon.agent.RunOptions;
import dev.tenon.model.Model;
import dev.tenon.model.ModelReply;
import dev.tenon.run.Outcome;
import dev.tenon.run.Run;
import dev.tenon.store.RunStore;
import dev.tenon.store.RunStoreException;
import dev.tenon.testing.ScriptedModel;
import dev.tenon.tool.Observation;
import dev.tenon.tool.ToolCall;
import dev.tenon.tool.ToolException;
import dev.tenon.tool.ToolSpec;
import dev.tenon.tool.Toolbox;
import dev.tenon.tool.TypedCall;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** No write is made twice, or made and denied afterwards. */
class SafeWritesTest {
    private static final ToolCall CHARGE = ToolCall.of("charge", "{}");

    private final RunStore store = RunStore.inMemory();
    private final List<String> keys = new ArrayList<>();
    private final Shop shop = new Shop();

    /** Each turn charges once, with the next of these results. */
    private void charge(Observation... results) {
        ToolSpec spec =
                ToolSpec.builder("charge", "Charges.", "{}").idempotent(true).build();
        Toolbox tools = Toolbox.of(spec, (arguments, context) -> {
            keys.add(context.callKey());
            return results[keys.size() - 1];
        });
        Model model =
                request -> Runs.lastText(request).equals("Pay.") ? ModelReply.of("", CHARGE) : ModelReply.of("Done.");
        Agent agent = Agent.builder().model(model).tools(tools).store(store).build();
        agent.run("Pay.", RunOptions.builder().id("r").build());
        for (int turn = 1; turn < results.length; turn++) {
            agent.reply(agent.find("r").orElseThrow(), "Pay.");
        }
    }

    @Test
    void anIdempotentCallKeepsItsKeyUntilItSucceeds() {
        Observation paid = new Observation.Success("Paid.");
        charge(
                new Observation.TimedOut("Late."),
                new Observation.Failed("Broken.", new IOException()),
                new Observation.Interrupted("Cut."),
                paid,
                paid);

        assertThat(keys.subList(0, 4)).containsOnly(keys.get(0));
        assertThat(keys.get(4)).isNotEqualTo(keys.get(0));
        assertThat(store.read("r"))
                .filteredOn(entry -> entry.startsWith("{\"v\":2"))
                .hasSize(3);
    }

    @Test
    void aToolExceptionSettlesItToo() {
        Observation declined = new Observation.Failed("No funds.", new ToolException("No funds."));
        charge(declined, declined);

        assertThat(keys).doesNotHaveDuplicates().hasSize(2);
        assertThat(store.read("r")).allMatch(entry -> entry.startsWith("{\"v\":1"));
    }

    @Test
    void anOldCopyOfADeletedRunIsStaleOnEveryPath() {
        Model model = request -> ModelReply.of("", new ShopToolbox.Sell("a", 1).toCall());
        Agent agent = asking(model).build();
        RunOptions id = RunOptions.builder().id("r").build();
        Run old = agent.run("Sell.", id);
        String call = old.steps().get(0).calls().get(0).id();
        Run oldApproved = agent.approve(old, call);
        store.delete("r");
        Run fresh = agent.run("Sell.", id);

        assertStale(() -> agent.approve(old, call));
        assertStale(() -> agent.deny(old, call, "No."));
        assertStale(() -> agent.reply(old, "And?"));
        agent.approve(fresh, call);
        assertStale(() -> agent.approve(old, call));
        assertStale(() -> agent.resume(oldApproved));
        assertThat(shop.ran).isEmpty();
    }

    private static void assertStale(Runnable action) {
        assertThatThrownBy(action::run)
                .isInstanceOfSatisfying(
                        RunStoreException.class, e -> assertThat(e.kind()).isEqualTo(RunStoreException.Kind.STALE));
    }

    @Test
    void anAnswerDoesNotStandOnceItsRepairHasWritten() {
        assertThat(repairedWith(new ShopToolbox.Sell("a", 1))).isEqualTo(Runs.stopped(Outcome.Stopped.Reason.STEPS));
        assertThat(repairedWith(new ShopToolbox.Count("a"))).isEqualTo(new Outcome.Answered("I did not sell."));
    }

    @Test
    void aRepairThroughAChildHasWrittenOnlyIfTheChildHas() {
        assertThat(repairedByChildWith(new ShopToolbox.Sell("a", 1)))
                .isEqualTo(Runs.stopped(Outcome.Stopped.Reason.STEPS));
        assertThat(repairedByChildWith(new ShopToolbox.Count("a"))).isEqualTo(new Outcome.Answered("I did not sell."));
    }

    private Outcome repairedWith(TypedCall call) {
        return outcomeOfRepair(shop.agent(repairing(call.toCall())));
    }

    private Outcome repairedByChildWith(TypedCall call) {
        Agent child = shop.agent(Office.doing(call.toCall())).build();
        return outcomeOfRepair(
                Agent.builder().model(repairing(Office.handing("h", "help"))).tools(child.asTool("help", "Helps.")));
    }

    private static Model repairing(ToolCall call) {
        return ScriptedModel.builder()
                .answer("I did not sell.")
                .answer(ReflectionTest.FLAWED)
                .call(call.name(), call.arguments())
                .build();
    }

    private static Outcome outcomeOfRepair(Agent.Builder agent) {
        return agent.reflection(Reflection.always(1))
                .maxSteps(3)
                .build()
                .run("Sell.")
                .outcome();
    }

    @Test
    void aCallThatAReplyClosesIsToldAfterTheStart() {
        Agent agent = asking(ScriptedModel.builder()
                        .call(new ShopToolbox.Sell("a", 1))
                        .answer("Fine.")
                        .build())
                .build();
        Run paused = agent.run("Sell.");
        Screen screen = new Screen();
        agent.reply(
                agent.approve(paused, paused.steps().get(0).calls().get(0).id()),
                "Stop.",
                RunOptions.builder().listener(screen).build());

        assertThat(screen.events).containsExactly("start", "observation", "end");
        assertThat(shop.ran).isEmpty();
    }

    @Test
    void eachOfThousandsOfCallsInAReplyGetsItsOwnDecision() {
        ToolCall[] calls = IntStream.range(0, 1100)
                .mapToObj(i -> new ShopToolbox.Sell("s" + i, 1).toCall())
                .toArray(ToolCall[]::new);
        Agent agent = asking(ScriptedModel.builder().call(calls).answer("Done.").build())
                .build();
        Run run = agent.run("Sell.");
        List<ToolCall> waiting = ((Outcome.Paused) run.outcome()).calls();
        for (int i = waiting.size() - 1; i >= 0; i--) {
            run = i % 2 == 0
                    ? agent.approve(run, waiting.get(i).id())
                    : agent.deny(run, waiting.get(i).id(), "No.");
        }

        assertThat(agent.resume(run).answer()).contains("Done.");
        assertThat(shop.ran)
                .isEqualTo(IntStream.range(0, 550)
                        .mapToObj(i -> "sell s" + 2 * i + " 1")
                        .toList());
    }

    private Agent.Builder asking(Model model) {
        return shop.agent(model).store(store).approvalPolicy((call, context) -> ApprovalPolicy.Decision.ask());
    }
}
