package dev.tenon.tests.agent;

import dev.tenon.agent.Agent;
import dev.tenon.agent.History;
import dev.tenon.agent.Protocol;
import dev.tenon.agent.Reflection;
import dev.tenon.agent.Repetition;
import dev.tenon.agent.Strategy;
import dev.tenon.model.FinishReason;
import dev.tenon.model.Model;
import dev.tenon.model.ModelException;
import dev.tenon.model.ModelReply;
import dev.tenon.model.ModelRequest;
import dev.tenon.model.Usage;
import dev.tenon.tool.ToolCall;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;

/** A model that does anything with the shop's tools. Two of one seed give the same replies. */
final class RandomModel implements Model {
    static final int STEP_TOKENS = 100;

    private final Random random;
    private final Protocol protocol;
    private final List<ToolCall> extraCalls;

    RandomModel(long seed, Protocol protocol, ToolCall... extraCalls) {
        this.random = new Random(seed);
        this.protocol = protocol;
        this.extraCalls = List.of(extraCalls);
    }

    /** Sets an agent's strategies at random. */
    static Agent.Builder vary(Agent.Builder builder, Random random) {
        builder.repetition(any(random, Repetition.values()))
                .strategy(any(random, Strategy.stepwise(), Strategy.planFirst(), Strategy.hybrid()))
                .reflection(any(
                        random,
                        Reflection.none(),
                        Reflection.onFailure(1),
                        Reflection.always(3),
                        Reflection.when(String::isEmpty, 2)))
                .history(any(random, History.all(), History.keepLast(1), History.keepLast(3), History.summarize()))
                .contextWindow(any(random, 300, 2000, 100_000));
        return random.nextBoolean() ? builder.executor(Runnable::run) : builder;
    }

    @SafeVarargs
    static <T> T any(Random random, T... choices) {
        return choices[random.nextInt(choices.length)];
    }

    @Override
    public ModelReply complete(ModelRequest request) {
        int roll = random.nextInt(100);
        if (roll < 7) {
            throw new ModelException(roll < 5 ? ModelException.Kind.OVERFLOW : ModelException.Kind.SERVER, "No.");
        }
        FinishReason finish = roll < 90 ? FinishReason.COMPLETE : any(random, FinishReason.values());
        return reply().withFinishReason(finish).withUsage(Usage.of(STEP_TOKENS - 1, 1));
    }

    private ModelReply reply() {
        if (random.nextInt(4) == 0) {
            return ModelReply.of(any(
                    random,
                    "",
                    "Done.",
                    "Final Answer: done",
                    "Thought: hm",
                    "<think>hm</think>Done.",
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
        boolean isExtra = !extraCalls.isEmpty() && random.nextInt(3) == 0;
        ToolCall call = isExtra ? extraCalls.get(random.nextInt(extraCalls.size())) : callOfShop();
        return ToolCall.of(any(random, "", "x", "call_2_1"), call.name(), call.arguments());
    }

    private ToolCall callOfShop() {
        String sku = any(random, "a", "b", "c");
        return any(
                random,
                new ShopToolbox.Count(sku).toCall(),
                new ShopToolbox.Sell(sku, 1).toCall(),
                new ShopToolbox.Page(random.nextInt(5000)).toCall(),
                new ShopToolbox.Crash(true).toCall(),
                ToolCall.of("nope", "{"),
                PlanningTest.plan(any(random, "count", "sell", "crash", "nope"), "page"),
                PlanningTest.plan("count"),
                random.nextInt(9) == 0 ? new ShopToolbox.Close("Bye.").toCall() : ToolCall.of("sell", "{}"));
    }
}
