package dev.tenon.tests.agent;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tenon.agent.Agent;
import dev.tenon.agent.ApprovalPolicy;
import dev.tenon.agent.Protocol;
import dev.tenon.agent.RunOptions;
import dev.tenon.model.Model;
import dev.tenon.run.Outcome;
import dev.tenon.run.Run;
import dev.tenon.store.RunStore;
import dev.tenon.tool.Observation;
import dev.tenon.tool.PreparedCall;
import dev.tenon.tool.ToolCall;
import dev.tenon.tool.ToolException;
import dev.tenon.tool.ToolSpec;
import dev.tenon.tool.Toolbox;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;

/** A run that is stored and read back after every action goes exactly as the same run in memory. */
class StoredAndRereadTest {
    private static final int SEEDS = 200;
    private static final int MOVES = 8;
    private static final ToolCall CHARGE = ToolCall.of("charge", "{}");

    @Test
    void theRequestsTheCallsAndTheOutcomesAreTheSame() {
        Set<String> kinds = new TreeSet<>();
        for (int seed = 0; seed < SEEDS; seed++) {
            Trial stored = new Trial(seed, RunStore.inMemory());

            assertThat(stored.play()).as("seed %d", seed).isEqualTo(new Trial(seed, null).play());
            kinds.addAll(stored.kindsOfEntry());
        }
        assertThat(kinds)
                .containsExactlyInAnyOrder(
                        "1 asked",
                        "1 resumed",
                        "1 replied",
                        "1 noted",
                        "1 planned",
                        "1 overflowed",
                        "1 compacted",
                        "1 held",
                        "1 decided",
                        "1 started",
                        "2 started",
                        "1 observed",
                        "1 ended");
    }

    private static final class Trial {
        private final Random random;
        private final @Nullable RunStore store;
        private final Shop shop = new Shop();
        private final List<Object> seen = new ArrayList<>();
        private final List<String> keys = new ArrayList<>();
        private final Agent agent;

        Trial(int seed, @Nullable RunStore store) {
            this.random = new Random(seed);
            this.store = store;
            Agent.Builder builder = builder();
            this.agent = (store == null ? builder : builder.store(store)).build();
        }

        private Agent.Builder builder() {
            Protocol protocol = RandomModel.any(random, Protocol.values());
            Model replies = new RandomModel(random.nextLong(), protocol, CHARGE);
            Model model = request -> {
                Runs.assertWellFormed(request);
                seen.add(List.of(request.instructions(), request.tools(), request.messages(), request.toolChoice()));
                return replies.complete(request);
            };
            return RandomModel.vary(Agent.builder(), random)
                    .model(model)
                    .protocol(protocol)
                    .tools(ShopToolbox.of(shop), charge())
                    .approvalPolicy((call, context) -> policyOn(call))
                    .maxSteps(1 + random.nextInt(15))
                    .maxTotalTokens(1 + random.nextInt(3000))
                    .maxToolCost(random.nextInt(30));
        }

        private static ApprovalPolicy.Decision policyOn(PreparedCall call) {
            if (call.arguments().contains("\"c\"")) {
                return ApprovalPolicy.Decision.deny("Not that one.");
            }
            return call.name().equals("sell") ? ApprovalPolicy.Decision.ask() : ApprovalPolicy.Decision.run();
        }

        /** Tells the model which earlier call had the same key, since the keys themselves are random. */
        private Toolbox charge() {
            return Toolbox.of(
                    ToolSpec.builder("charge", "Charges.", "{}")
                            .idempotent(true)
                            .build(),
                    (arguments, context) -> {
                        keys.add(context.callKey());
                        String text = "Key " + keys.indexOf(context.callKey());
                        return switch (keys.size() % 4) {
                            case 0 -> new Observation.Success(text);
                            case 1 -> new Observation.Failed(text, new IllegalStateException());
                            case 2 -> new Observation.Failed(text, new ToolException(text));
                            default -> new Observation.TimedOut(text);
                        };
                    });
        }

        List<Object> play() {
            Run run = finished(agent.run("Goal", options()));
            for (int move = 0; move < MOVES; move++) {
                run = move(run);
                seen.add(List.of(run.outcome(), run.messages(), run.usage(), List.copyOf(shop.ran)));
            }
            return seen;
        }

        private Run move(Run run) {
            if (run.outcome() instanceof Outcome.Answered || random.nextInt(6) == 0) {
                return finished(agent.reply(run, "More", options()));
            }
            Run decided = run;
            if (run.outcome() instanceof Outcome.Paused paused) {
                for (ToolCall call : paused.calls()) {
                    decided = reread(decide(decided, call));
                }
            }
            return finished(agent.resume(decided, options()));
        }

        private Run decide(Run run, ToolCall call) {
            return switch (random.nextInt(5)) {
                case 0 -> run;
                case 1 -> agent.deny(run, call.id(), "No.");
                default -> agent.approve(run, call.id());
            };
        }

        private RunOptions options() {
            RunOptions.Builder options = RunOptions.builder().id("r");
            return (store == null ? options : options.yieldAfter(1)).build();
        }

        private Run finished(Run started) {
            Run run = reread(started);
            while (run.outcome() instanceof Outcome.Unfinished) {
                run = reread(agent.resume(run, options()));
            }
            return run;
        }

        private Run reread(Run run) {
            return store == null ? run : agent.find(run.id()).orElseThrow();
        }

        List<String> kindsOfEntry() {
            return requireNonNull(store).read("r").stream()
                    .map(entry -> entry.replaceFirst("(?s)\\{\"v\":(\\d),.*?\"kind\":\"(\\w+)\".*", "$1 $2"))
                    .toList();
        }
    }
}
