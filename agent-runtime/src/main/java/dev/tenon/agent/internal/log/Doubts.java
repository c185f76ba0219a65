package dev.tenon.agent.internal.log;

import dev.tenon.internal.AppendMap;
import dev.tenon.tool.Observation;
import org.jspecify.annotations.Nullable;

/**
 * The writes that may have happened, in any turn, each with the key that it ran under. An idempotent one that is made
 * again gets that key, so that the other side knows it for the same.
 */
public record Doubts(AppendMap<String> keys) {
    private static final String SETTLED = "";

    static Doubts none() {
        return new Doubts(AppendMap.empty());
    }

    public @Nullable String keyOf(Entry.Resolved call) {
        String key = keys.isEmpty() ? null : keys.get(call);
        return SETTLED.equals(key) ? null : key;
    }

    Doubts after(Entry entry, @Nullable OpenCall call, RunState before) {
        Entry.Started started = call == null ? null : call.started();
        if (!(entry instanceof Entry.Observed observed) || call == null || started == null || started.readOnly()) {
            return this;
        }
        if (observed.effect() == Entry.Effect.UNFINISHED) {
            return this;
        }
        Observation result = observed.observation();
        if (result instanceof Observation.Success || observed.isDeclined()) {
            return keyOf(started.call()) == null ? this : with(started.call(), SETTLED);
        }
        boolean mayHaveHappened = result instanceof Observation.Failed
                || result instanceof Observation.TimedOut
                || result instanceof Observation.Interrupted;
        return mayHaveHappened ? with(started.call(), before.callKey(call)) : this;
    }

    private Doubts with(Entry.Resolved call, String key) {
        return new Doubts(keys.with(call, key));
    }
}
