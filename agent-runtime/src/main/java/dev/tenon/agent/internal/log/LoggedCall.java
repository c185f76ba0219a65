package dev.tenon.agent.internal.log;

import dev.tenon.run.Run;
import dev.tenon.run.RunCall;
import dev.tenon.tool.Observation;
import dev.tenon.tool.ToolCall;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A call as users see it. The result differs from the one that closed the call if it was supplied late. */
record LoggedCall(int step, OpenCall state, @Nullable Observation late) implements RunCall {
    @Override
    public ToolCall call() {
        return state.exact();
    }

    @Override
    public boolean ran() {
        return state.started() != null;
    }

    @Override
    public Optional<Observation> result() {
        return Optional.ofNullable(late)
                .or(() -> Optional.ofNullable(state.result()).map(Entry.Observed::observation));
    }

    @Override
    public Optional<Run> child() {
        return Optional.ofNullable(state.child());
    }

    @Override
    public String toString() {
        return call() + " -> " + result().map(Observation::toString).orElse("open");
    }
}
