package dev.tenon.eval.internal.trial;

import dev.tenon.agent.Agent;
import java.util.function.Function;
import java.util.function.Supplier;

/** What is tried: how each trial gets its state and its agent. */
public record Subject<S>(Supplier<S> states, Function<? super S, Agent> agents) {
    /** The state of an eval that makes none. */
    public record NoState() {}

    public static <T> T stateAs(Class<T> type, Object state) {
        if (state instanceof NoState) {
            throw new IllegalStateException("The case needs a state of type " + type.getName()
                    + ", and the eval makes none. Start it with Eval.of(states, agents).");
        }
        if (!type.isInstance(state)) {
            throw new IllegalStateException("The case needs a state of type " + type.getName() + ", but the eval makes "
                    + state.getClass().getName() + ". Name that type in the case.");
        }
        return type.cast(state);
    }
}
