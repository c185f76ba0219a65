package dev.tenon.tests.agent;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tenon.agent.Agent;
import dev.tenon.agent.Protocol;
import dev.tenon.agent.RunOptions;
import dev.tenon.model.Model;
import dev.tenon.model.ModelException;
import dev.tenon.model.ModelReply;
import dev.tenon.model.ModelRequest;
import dev.tenon.run.Outcome;
import dev.tenon.run.Run;
import dev.tenon.run.RunListener;
import dev.tenon.tool.Cancellation;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.TreeSet;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** Random settings meet a model that does anything. The seed of a failure is in its message. */
@Tag("slow")
class RandomRunsTest {
    private static final int SEEDS = 1500;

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
        private final Model replies;
        private Cancellation cancellation = new Cancellation();
        private ModelRequest previous;
        private int requests;

        Trial(Random random) {
            this.random = random;
            this.maxSteps = 1 + random.nextInt(25);
            this.maxTokens = 1 + random.nextInt(4000);
            this.maxCost = random.nextInt(30);
            this.protocol = RandomModel.any(random, Protocol.values());
            this.replies = new RandomModel(random.nextLong(), protocol);
        }

        void play(Set<String> outcomes) {
            Agent.Builder builder = shop.agent(this)
                    .listener(this)
                    .protocol(protocol)
                    .maxSteps(maxSteps)
                    .maxTotalTokens(maxTokens)
                    .maxToolCost(maxCost);
            Agent agent = RandomModel.vary(builder, random).build();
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
            assertThat((steps - 1) * RandomModel.STEP_TOKENS).isLessThan(maxTokens);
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
            if (random.nextInt(100) == 0) {
                cancellation.cancel();
            }
            return replies.complete(request);
        }
    }
}
