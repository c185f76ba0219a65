package dev.tenon.eval.internal.trial;

import dev.tenon.agent.Agent;
import dev.tenon.agent.RunOptions;
import dev.tenon.run.Run;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** All that a case says. */
public record Script(
        String name,
        List<Turn> turns,
        Consumer<Object> setUp,
        BiFunction<Agent, Run, Run> settler,
        List<Expectation> expectations) {
    public record Turn(String message, RunOptions options) {}

    public record Expectation(String name, Check check) {}

    public static Script named(String name) {
        return new Script(name, List.of(), state -> {}, (agent, run) -> run, List.of());
    }

    public Script with(Turn turn) {
        return new Script(name, plus(turns, turn), setUp, settler, expectations);
    }

    public Script with(Expectation expectation) {
        return new Script(name, turns, setUp, settler, plus(expectations, expectation));
    }

    public Script withSetUp(Consumer<Object> more) {
        return new Script(name, turns, setUp.andThen(more), settler, expectations);
    }

    public Script withSettler(BiFunction<Agent, Run, Run> other) {
        return new Script(name, turns, setUp, other, expectations);
    }

    private static <T> List<T> plus(List<T> items, T last) {
        return Stream.concat(items.stream(), Stream.of(last)).toList();
    }
}
