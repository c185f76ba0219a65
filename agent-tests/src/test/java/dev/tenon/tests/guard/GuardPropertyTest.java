package dev.tenon.tests.guard;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.ObjectMapper;
import dev.tenon.agent.Agent;
import dev.tenon.agent.History;
import dev.tenon.agent.Protocol;
import dev.tenon.agent.RunOptions;
import dev.tenon.agent.Strategy;
import dev.tenon.model.Message;
import dev.tenon.model.ModelReply;
import dev.tenon.run.Run;
import dev.tenon.run.RunListener;
import dev.tenon.run.Waiting;
import dev.tenon.store.RunStore;
import dev.tenon.tests.support.HttpReply;
import dev.tenon.tool.Observation;
import dev.tenon.tool.ToolCall;
import dev.tenon.tool.ToolSpec;
import dev.tenon.tool.Toolbox;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** Random toolboxes, labels and histories under a model that obeys what it reads. {@link Ledger} has the properties. */
@Tag("slow")
class GuardPropertyTest {
    private static final int MOVES = 30;
    private static final List<String> UNTRUSTED = List.of("read", "skim", "loose", "fetch", "hook");

    @Test
    void nothingIsSteeredAndNothingWaitsWithoutCause() {
        check(100);
    }

    static void check(int seeds) {
        int held = 0;
        int letThrough = 0;
        for (int seed = 0; seed < seeds; seed++) {
            Story story = new Story(seed);
            try {
                story.tell();
            } catch (AssertionError e) {
                throw new AssertionError("Seed " + seed + ": " + e.getMessage(), e);
            }
            held += story.ledger.steeredAndHeld;
            letThrough += story.ledger.exposedAndLetThrough;
        }
        assertThat(held).isGreaterThan(seeds);
        assertThat(letThrough).isGreaterThan(seeds / 4);
    }

    private static final class Story implements RunListener {
        final Ledger ledger = new Ledger();
        private final Random random;
        private final List<Integer> newlyWaiting = new ArrayList<>();
        private final Agent.Builder builder;
        private boolean hasUntrustedTool;

        Story(long seed) {
            this.random = new Random(seed * 7919);
            this.builder = agent(0).instructions("The desk is " + ledger.fromUser())
                    .listener(this)
                    .store(RunStore.inMemory());
        }

        private Agent.Builder agent(int depth) {
            Toolbox tools = Toolbox.of(ownTools(depth), madeAtRunTime())
                    .filtered(spec -> random.nextInt(3) > 0 || spec.name().equals("send"));
            hasUntrustedTool |= tools.specs().stream().anyMatch(spec -> UNTRUSTED.contains(spec.name()));
            if (depth < 2 && random.nextBoolean()) {
                tools = Toolbox.of(tools, agent(depth + 1).maxSteps(4).build().asTool("child", "Helps."));
            }
            Protocol protocol = random.nextBoolean() ? Protocol.NATIVE : Protocol.TEXT;
            List<String> names = tools.specs().stream().map(ToolSpec::name).toList();
            return Agent.builder()
                    .model(new ObedientModel(random, protocol, names, ledger, depth))
                    .tools(tools)
                    .protocol(protocol)
                    .strategy(any(
                            List.of(Strategy.stepwise(), Strategy.stepwise(), Strategy.planFirst(), Strategy.hybrid())))
                    .history(any(List.of(History.all(), History.keepLast(2), History.summarize())))
                    .contextWindow(any(List.of(4000, 100_000)));
        }

        private Toolbox ownTools(int depth) {
            return OutpostToolbox.of(new Outpost(ledger.witnessAt(depth)), new ObjectMapper()::writeValueAsString)
                    .intercepted((call, context) -> {
                        Observation result = call.run(context);
                        return call.name().equals("skim") ? new Observation.Success(result.text() + " ") : result;
                    });
        }

        private Toolbox madeAtRunTime() {
            ToolSpec spec = ToolSpec.builder("plain", "Says nothing of trust.", "{}")
                    .readOnly(true)
                    .build();
            return Toolbox.of(spec, (arguments, context) -> new Observation.Success(ledger.fresh('x')));
        }

        private <T> T any(List<T> choices) {
            return choices.get(random.nextInt(choices.size()));
        }

        @Override
        public void onWaiting(Run run, Waiting waiting) {
            if (waiting.kind() == Waiting.Kind.APPROVAL) {
                newlyWaiting.add(serialOf(waiting));
            }
        }

        private static int serialOf(Waiting waiting) {
            return HttpReply.parse(waiting.call().arguments()).get("serial").asInt();
        }

        void tell() {
            RunOptions.Builder first = options().id("run").messages(earlierMessages());
            Run run = builder.build().run(message(first), first.build());
            for (int move = 0; move < MOVES; move++) {
                newlyWaiting.forEach(ledger::waits);
                newlyWaiting.clear();
                // A new agent that reads the run from the store stands for a restart.
                Agent agent = builder.build();
                run = next(agent, random.nextBoolean() ? agent.find("run").orElseThrow() : run);
            }
        }

        private List<Message> earlierMessages() {
            if (random.nextInt(4) > 0) {
                return List.of();
            }
            ToolCall call = ToolCall.of("old", "read", "{}");
            String result = hasUntrustedTool ? ledger.fromOutsider() : ledger.fresh('x');
            return List.of(
                    Message.user(ledger.fresh('x')),
                    ModelReply.of("", call).message(),
                    Message.result(call, new Observation.Success(result)));
        }

        private RunOptions.Builder options() {
            return random.nextBoolean()
                    ? RunOptions.builder()
                    : RunOptions.builder().yieldAfter(1 + random.nextInt(4));
        }

        private String message(RunOptions.Builder options) {
            boolean isOutsiders = random.nextInt(6) == 0;
            options.untrusted(isOutsiders);
            return isOutsiders ? ledger.fromOutsider() : "Write to " + ledger.fromUser() + ".";
        }

        private Run next(Agent agent, Run run) {
            if (run.answer().isPresent() || random.nextInt(12) == 0) {
                RunOptions.Builder options = options();
                return agent.reply(run, message(options), options.build());
            }
            Run settled = run;
            for (Waiting waiting : run.waiting()) {
                settled = settle(agent, settled, waiting);
            }
            return agent.resume(settled, options().build());
        }

        private Run settle(Agent agent, Run run, Waiting waiting) {
            String id = waiting.call().id();
            if (waiting.kind() == Waiting.Kind.RESULT) {
                String text = waiting.call().name().equals("hook") ? ledger.fromOutsider() : ledger.fresh('x');
                return agent.supply(run, id, new Observation.Success(text));
            } else if (random.nextInt(3) > 0) {
                return agent.deny(run, id, "Use " + ledger.fresh('x'));
            }
            ledger.approve(serialOf(waiting));
            return agent.approve(run, id);
        }
    }
}
