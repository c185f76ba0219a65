package dev.tenon.tool;

import static java.util.Objects.requireNonNull;

import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What came of checking a call: a refusal, or a call that is ready to run. */
public final class Preparation {
    private final @Nullable PreparedCall call;
    private final @Nullable Observation refusal;

    private Preparation(@Nullable PreparedCall call, @Nullable Observation refusal) {
        this.call = call;
        this.refusal = refusal;
    }

    /** Returns a preparation that succeeded. */
    public static Preparation ready(PreparedCall call) {
        return new Preparation(requireNonNull(call, "call"), null);
    }

    /** Returns a preparation that did not, with what the model is told. */
    public static Preparation refused(Observation refusal) {
        return new Preparation(null, requireNonNull(refusal, "refusal"));
    }

    /** Returns the call, unless it was refused. */
    public Optional<PreparedCall> call() {
        return Optional.ofNullable(call);
    }

    /** Returns the refusal, if there was one. */
    public Optional<Observation> refusal() {
        return Optional.ofNullable(refusal);
    }

    /** Runs the call, or returns its refusal. */
    public Observation run(ToolContext context) {
        return call != null ? call.run(context) : requireNonNull(refusal);
    }

    @Override
    public String toString() {
        return String.valueOf(call != null ? call : refusal);
    }
}
