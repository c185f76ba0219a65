package dev.tenon.tests.agent;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tenon.agent.Agent;
import dev.tenon.agent.History;
import dev.tenon.agent.Protocol;
import dev.tenon.agent.Reflection;
import dev.tenon.agent.Repetition;
import dev.tenon.agent.RunOptions;
import dev.tenon.agent.Strategy;
import dev.tenon.model.FinishReason;
import dev.tenon.model.Model;
import dev.tenon.model.ModelException;
import dev.tenon.model.ModelReply;
import dev.tenon.model.ModelRequest;
import dev.tenon.model.Usage;
import dev.tenon.run.Outcome;
import dev.tenon.run.Run;
import dev.tenon.run.RunListener;
import dev.tenon.tests.agent.ShopToolbox.Close;
import dev.tenon.tests.agent.ShopToolbox.Count;
import dev.tenon.tests.agent.ShopToolbox.Crash;
import dev.tenon.tests.agent.ShopToolbox.Page;
import dev.tenon.tests.agent.ShopToolbox.Sell;
import dev.tenon.tool.Cancellation;
import dev.tenon.tool.ToolCall;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Random settings meet a model that does anything. The seed of a failure is in its message. */
class RandomRunsTest {
    private static final int SEEDS = 1500;
    private static final int STEP_TOKENS = 100;

    @Test
    void everyRunEndsWithinItsLimitsWithEveryCallAnswered() {
        Set<String> outcomes = new TreeSet<>();
        for (int seed = 0; seed < SEEDS; seed++) {
            try {
                new Trial(new Random(seed)).play(outcomes);
            } catch (AssertionError | RuntimeException e) {
                throw new AssertionError("seed " + seed, e);
            }
        }
        assertThat(outcomes)
                .contains(
                        "Answered",
                        "Failed",
                        "STEPS",
                        "TOKENS",
                        "COST",
                        "REPETITION",
                        "CANCELLED",
                        "TRUNCATED",
                        "REFUSED");
    }

    private static final class Trial implements Model, RunListener {
        private final Random random;
        private final Shop shop = new Shop();
        private final int maxSteps;
        private final int maxTokens;
        private final int maxCost;
        private final Protocol protocol;
        private Cancellation cancellation = new Cancellation();
        private ModelRequest previous;
        private int requests;

        Trial(Random random) {
            this.random = random;
            this.maxSteps = 1 + random.nextInt(25);
            this.maxTokens = 1 + random.nextInt(4000);
            this.maxCost = random.nextInt(30);
            this.protocol = any(Protocol.values());
        }

        @SafeVarargs
        private <T> T any(T... choices) {
            return choices[random.nextInt(choices.length)];
        }

        void play(Set<String> outcomes) {
            Agent.Builder builder = shop.agent(this)
                    .listener(this)
                    .protocol(protocol)
                    .maxSteps(maxSteps)
                    .maxTotalTokens(maxTokens)
                    .maxToolCost(maxCost)
                    .repetition(any(Repetition.values()))
                    .strategy(any(Strategy.stepwise(), Strategy.planFirst(), Strategy.hybrid()))
                    .reflection(any(
                            Reflection.none(),
                            Reflection.onFailure(1),
                            Reflection.always(3),
                            Reflection.when(String::isEmpty, 2)))
                    .history(any(History.all(), History.keepLast(1), History.keepLast(3), History.summarize()))
                    .contextWindow(any(300, 2000, 100_000));
            Agent agent = (random.nextBoolean() ? builder.executor(Runnable::run) : builder).build();
            Run run = null;
            for (int turn = 0; turn < 4; turn++) {
                int stepsBefore = run == null ? 0 : run.steps().size();
                shop.ran.clear();
                requests = 0;
                cancellation = new Cancellation();
                RunOptions options =
                        RunOptions.builder().cancellation(cancellation).build();
                run = run == null
                        ? agent.run("Goal", options)
                        : random.nextBoolean() ? agent.resume(run, options) : agent.reply(run, "More", options);
                checkTurn(run, run.steps().size() - stepsBefore);
                outcomes.add(
                        run.outcome() instanceof Outcome.Stopped stopped
                                ? stopped.reason().name()
                                : run.outcome().getClass().getSimpleName());
            }
        }

        private void checkTurn(Run run, int steps) {
            assertThat(steps).isLessThanOrEqualTo(maxSteps);
            assertThat((steps - 1) * STEP_TOKENS).isLessThan(maxTokens);
            assertThat(shop.ran.stream().filter(call -> call.startsWith("sell")).count() * 4)
                    .isLessThanOrEqualTo(maxCost);
            assertThat(run.steps())
                    .allSatisfy(step -> assertThat(step.observations()).hasSameSizeAs(step.calls()));
            assertThat(run.outcome()).isNotInstanceOf(Outcome.Unfinished.class);
            if (run.outcome() instanceof Outcome.Failed failed) {
                assertThat(failed.cause()).isInstanceOf(ModelException.class);
            }
        }

        @Override
        public void onCompaction(Run run, int messages) {
            previous = null;
        }

        @Override
        public ModelReply complete(ModelRequest request) {
            assertThat(++requests).isLessThan(200);
            Runs.assertWellFormed(request);
            if (!request.instructions().startsWith("Summarize")) {
                if (previous != null) {
                    assertThat(request.messages().subList(0, previous.messages().size()))
                            .isEqualTo(previous.messages());
                    assertThat(List.of(request.instructions(), request.tools()))
                            .isEqualTo(List.of(previous.instructions(), previous.tools()));
                }
                previous = request;
            }
            int roll = random.nextInt(100);
            if (roll < 7) {
                throw new ModelException(roll < 5 ? ModelException.Kind.OVERFLOW : ModelException.Kind.SERVER, "No.");
            } else if (roll == 7) {
                cancellation.cancel();
            }
            FinishReason finish = roll < 90 ? FinishReason.COMPLETE : any(FinishReason.values());
            return reply().withFinishReason(finish).withUsage(Usage.of(STEP_TOKENS - 1, 1));
        }

        private ModelReply reply() {
            if (random.nextInt(4) == 0) {
                return ModelReply.of(any(
                        "",
                        "Done.",
                        "Final Answer: done",
                        "Thought: hm",
                        "count(sku=\"a\")",
                        "1. count\n2. sell",
                        ReflectionTest.FLAWED,
                        ReflectionTest.SOUND));
            }
            ToolCall[] calls =
                    Stream.generate(this::call).limit(1 + random.nextInt(3)).toArray(ToolCall[]::new);
            return protocol == Protocol.NATIVE
                    ? ModelReply.of("", calls)
                    : ModelReply.of("Action: " + calls[0].name() + "\nAction Input: " + calls[0].arguments());
        }

        private ToolCall call() {
            String sku = any("a", "b", "c");
            ToolCall call = any(
                    new Count(sku).toCall(),
                    new Sell(sku, 1).toCall(),
                    new Page(random.nextInt(5000)).toCall(),
                    new Crash(true).toCall(),
                    ToolCall.of("nope", "{"),
                    PlanningTest.plan(any("count", "sell", "crash", "nope"), "page"),
                    PlanningTest.plan("count"),
                    random.nextInt(9) == 0 ? new Close("Bye.").toCall() : ToolCall.of("sell", "{}"));
            return ToolCall.of(any("", "x", "call_2_1"), call.name(), call.arguments());
        }
    }
}
