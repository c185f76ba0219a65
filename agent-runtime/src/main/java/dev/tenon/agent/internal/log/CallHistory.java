package dev.tenon.agent.internal.log;

import dev.tenon.internal.AppendMap;
import dev.tenon.tool.Observation;
import dev.tenon.tool.ToolCall;
import org.jspecify.annotations.Nullable;

/**
 * What came of this turn's calls, for the repetition guard.
 *
 * @param writes how many calls to tools that are not read-only have started
 */
public record CallHistory(AppendMap<Past> byCall, int writes) {
    /**
     * The history of one call.
     *
     * @param failures how many of the last results in a row were no success
     * @param sameAgain whether the last two results were alike
     * @param writesThen the count of writes when it ended
     * @param beforeStart while a deferred call awaits its result, the history that the result will follow
     */
    public record Past(
            Observation last,
            int failures,
            boolean sameAgain,
            int writesThen,
            @Nullable Past beforeStart) {}

    static CallHistory none() {
        return new CallHistory(AppendMap.empty(), 0);
    }

    public @Nullable Past of(Entry.Resolved call) {
        return byCall.get(call);
    }

    /** A call that could not be prepared has no canonical form, so its text stands for it. */
    public @Nullable Past ofRefused(ToolCall call) {
        return byCall.get(refusedKey(call));
    }

    CallHistory after(Entry entry, @Nullable OpenCall call) {
        if (entry instanceof Entry.Asked) {
            return none();
        } else if (entry instanceof Entry.Started started && !started.readOnly()) {
            return new CallHistory(byCall, writes + 1);
        } else if (entry instanceof Entry.Deferred deferred && call != null) {
            // Its twin in the same reply must not start the work again.
            Object key = keyOf(call, null);
            Past waiting = new Past(new Observation.Success(deferred.text()), 0, false, writes, byCall.get(key));
            return new CallHistory(byCall.with(key, waiting), writes);
        } else if (entry instanceof Entry.Observed observed && call != null && counts(observed.observation())) {
            return with(keyOf(call, observed.resolved()), observed.observation(), call.deferred() != null);
        }
        return this;
    }

    private static boolean counts(Observation result) {
        return !(result instanceof Observation.Repeated || result instanceof Observation.Skipped);
    }

    private CallHistory with(Object key, Observation now, boolean wasDeferred) {
        Past latest = byCall.get(key);
        Past past = wasDeferred && latest != null ? latest.beforeStart() : latest;
        int earlierFailures = past == null ? 0 : past.failures();
        int failures = now instanceof Observation.Success ? 0 : earlierFailures + 1;
        boolean sameAgain = past != null && past.last().equals(now);
        return new CallHistory(byCall.with(key, new Past(now, failures, sameAgain, writes, null)), writes);
    }

    private static Object keyOf(OpenCall call, Entry.@Nullable Resolved unstarted) {
        Entry.Resolved resolved = call.started() != null ? call.started().call() : unstarted;
        return resolved == null ? refusedKey(call.call()) : resolved;
    }

    private static String refusedKey(ToolCall call) {
        return "?" + call.name().length() + " " + call.name() + call.arguments();
    }
}
