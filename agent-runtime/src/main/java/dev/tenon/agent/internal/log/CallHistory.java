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
     */
    public record Past(Observation last, int failures, boolean sameAgain, int writesThen) {}

    static CallHistory none() {
        return new CallHistory(AppendMap.empty(), 0);
    }

    public @Nullable Past of(Entry.Resolved call) {
        return byCall.get(call.text());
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
        } else if (!(entry instanceof Entry.Observed observed)
                || call == null
                || observed.observation() instanceof Observation.Repeated
                || observed.observation() instanceof Observation.Skipped) {
            return this;
        } else {
            Entry.Resolved resolved = call.started() != null ? call.started().call() : observed.resolved();
            String key = resolved == null ? refusedKey(call.call()) : resolved.text();
            Past past = byCall.get(key);
            Observation now = observed.observation();
            return new CallHistory(
                    byCall.with(
                            key,
                            new Past(
                                    now,
                                    now instanceof Observation.Success ? 0 : past == null ? 1 : past.failures() + 1,
                                    past != null && past.last().equals(now),
                                    writes)),
                    writes);
        }
    }

    private static String refusedKey(ToolCall call) {
        return "?" + call.name().length() + " " + call.name() + call.arguments();
    }
}
