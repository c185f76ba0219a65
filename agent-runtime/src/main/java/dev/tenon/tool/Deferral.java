package dev.tenon.tool;

import dev.tenon.internal.InAgent;
import dev.tenon.tool.internal.Wording;
import org.jspecify.annotations.Nullable;

/** Keeps a deferred tool from starting work whose result nobody could take. */
final class Deferral {
    private Deferral() {}

    /** Returns null if the tool may run. */
    static @Nullable Observation refusal(ToolSpec spec, ToolContext context) {
        if (!spec.deferred() || context.find(ContextKey.of(InAgent.class)).isPresent()) {
            return null;
        }
        return new Observation.Skipped(Wording.onlyInAgent(spec.name()));
    }
}
