package dev.tenon.opentelemetry;

import dev.tenon.tool.Observation;
import dev.tenon.tool.PreparedCall;
import dev.tenon.tool.ToolContext;
import dev.tenon.tool.ToolSpec;
import dev.tenon.tool.TypedCall;
import io.opentelemetry.context.Context;
import io.opentelemetry.context.Scope;
import java.time.Instant;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A call whose span is current while it runs, on whichever thread. */
final class TracedCall implements PreparedCall {
    private final PreparedCall call;
    private volatile @Nullable Context withSpan;
    private volatile @Nullable Instant finished;

    TracedCall(PreparedCall call) {
        this.call = call;
    }

    void runIn(Context context) {
        withSpan = context;
    }

    /** Results are reported in order, so a quick tool's may come long after it finished. */
    Instant finishedOr(Instant now) {
        return Objects.requireNonNullElse(finished, now);
    }

    @Override
    public ToolSpec spec() {
        return call.spec();
    }

    @Override
    public String arguments() {
        return call.arguments();
    }

    @Override
    public Optional<TypedCall> typed() {
        return call.typed();
    }

    @Override
    @SuppressWarnings("try") // The scope is only there to be closed.
    public Observation run(ToolContext context) {
        try (Scope ignored =
                Objects.requireNonNullElseGet(withSpan, Context::current).makeCurrent()) {
            return call.run(context);
        } finally {
            finished = Instant.now();
        }
    }

    @Override
    public String toString() {
        return call.toString();
    }
}
