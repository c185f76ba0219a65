package dev.tenon.agent.internal.log;

import dev.tenon.internal.AppendMap;
import dev.tenon.internal.Texts;
import org.jspecify.annotations.Nullable;

/**
 * Whether the run holds untrusted text, and since when the model has been writing with it in view.
 *
 * @param source names the first such text, as in "the result of read (call c1)"
 * @param fromStep the first step that the model wrote after it, or zero if there is none yet
 * @param unmarkedTools the names of the tools that have started and were not untrusted then
 */
public record Taint(@Nullable String source, int fromStep, AppendMap<Boolean> unmarkedTools) {
    /** A child has its task from its parent's model. */
    static Taint inheriting(@Nullable String source) {
        return new Taint(source, 0, AppendMap.empty());
    }

    /** The source, once a reply may have been steered by it. */
    public @Nullable String active() {
        return fromStep > 0 ? source : null;
    }

    /** The call is as the entry leaves it, and the step is the number of the last one. */
    Taint after(Entry entry, @Nullable OpenCall call, int step) {
        if (source != null) {
            return fromStep == 0 && entry instanceof Entry.Replied ? new Taint(source, step, unmarkedTools) : this;
        }
        String found = sourceIn(entry, call);
        if (found != null) {
            return new Taint(found, 0, unmarkedTools);
        } else if (entry instanceof Entry.Started started
                && !started.trust().exposes()
                && unmarkedTools.get(started.call().tool()) == null) {
            return new Taint(null, 0, unmarkedTools.with(started.call().tool(), true));
        }
        return this;
    }

    private static @Nullable String sourceIn(Entry entry, @Nullable OpenCall call) {
        if (entry instanceof Entry.Asked asked && asked.isUntrusted()) {
            return "a message that was marked untrusted";
        } else if (entry instanceof Entry.Observed observed && observed.isUntrusted() && call != null) {
            return "the result of " + call.exact().name() + " (call " + Texts.oneLine(observed.callId(), 80) + ")";
        } else if (entry instanceof Entry.Tainted tainted) {
            return tainted.source();
        }
        return call == null || call.child() == null
                ? null
                : call.child().taint().source();
    }
}
