package dev.tenon.agent.internal.log;

import dev.tenon.internal.AppendMap;
import dev.tenon.tool.Observation;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * The writes that may have happened, in any turn, each with the key that it ran under. An idempotent one that is made
 * again gets that key, so that the other side knows it for the same.
 *
 * @param ofChildren by the name of a child's tool, for its next task
 */
public record Doubts(AppendMap<String> keys, AppendMap<Doubts> ofChildren) {
    private static final String SETTLED = "";

    static Doubts none() {
        return new Doubts(AppendMap.empty(), AppendMap.empty());
    }

    public @Nullable String keyOf(Entry.Resolved call) {
        String key = keys.isEmpty() ? null : keys.get(call);
        return SETTLED.equals(key) ? null : key;
    }

    Doubts ofChild(OpenCall call) {
        Doubts earlier = ofChildren.get(call.exact().name());
        return earlier == null ? none() : earlier;
    }

    Doubts after(Entry entry, @Nullable OpenCall call, RunState before) {
        if (call == null) {
            return entry instanceof Entry.Supplied supplied
                    ? afterLate(supplied, before.late().find(supplied.callId()))
                    : this;
        }
        if (!(entry instanceof Entry.Observed observed) || observed.effect() == Entry.Effect.UNFINISHED) {
            return this;
        }
        Doubts known = call.child() == null
                ? this
                : new Doubts(
                        keys, ofChildren.with(call.exact().name(), call.child().doubts()));
        return known.afterResult(call, observed.observation(), observed.isDeclined(), () -> before.callKey(call));
    }

    private Doubts afterLate(Entry.Supplied supplied, @Nullable OpenCall call) {
        if (call == null || call.deferred() == null) {
            return this;
        }
        return afterResult(call, supplied.observation(), supplied.isDeclined(), call.deferred()::callKey);
    }

    private Doubts afterResult(OpenCall call, Observation result, boolean isDeclined, Supplier<String> key) {
        Entry.Started started = call.started();
        if (started == null || started.readOnly()) {
            return this;
        }
        if (result instanceof Observation.Success || isDeclined) {
            return keyOf(started.call()) == null ? this : with(started.call(), SETTLED);
        }
        boolean mayHaveHappened = result instanceof Observation.Failed
                || result instanceof Observation.TimedOut
                || result instanceof Observation.Interrupted;
        return mayHaveHappened ? with(started.call(), key.get()) : this;
    }

    private Doubts with(Entry.Resolved call, String key) {
        return new Doubts(keys.with(call, key), ofChildren);
    }
}
