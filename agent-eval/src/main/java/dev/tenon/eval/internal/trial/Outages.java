package dev.tenon.eval.internal.trial;

import dev.tenon.model.ModelException;
import dev.tenon.run.Outcome;
import dev.tenon.run.Run;
import dev.tenon.run.RunCall;
import java.util.EnumSet;
import java.util.Optional;
import java.util.Set;

/** Tells a model that could not be reached from one that was asked wrongly, which is the agent's fault. */
final class Outages {
    private static final Set<ModelException.Kind> KINDS = EnumSet.of(
            ModelException.Kind.NETWORK,
            ModelException.Kind.SERVER,
            ModelException.Kind.RATE_LIMIT,
            ModelException.Kind.QUOTA,
            ModelException.Kind.AUTHENTICATION);

    private Outages() {}

    static boolean isOne(Throwable thrown) {
        return thrown instanceof ModelException failure && KINDS.contains(failure.kind());
    }

    /** Looks in children too: their parent goes on without them, and may then answer wrongly. */
    static Optional<RuntimeException> in(Run run) {
        if (run.outcome() instanceof Outcome.Failed failed && isOne(failed.cause())) {
            return Optional.of(failed.cause());
        }
        for (RunCall call : run.calls()) {
            Optional<RuntimeException> outage = call.child().flatMap(Outages::in);
            if (outage.isPresent()) {
                return outage;
            }
        }
        return Optional.empty();
    }
}
