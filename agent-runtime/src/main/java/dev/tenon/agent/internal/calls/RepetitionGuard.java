package dev.tenon.agent.internal.calls;

import dev.tenon.agent.internal.log.CallHistory;
import dev.tenon.agent.internal.log.RunState;
import dev.tenon.agent.internal.settings.AgentSettings;
import dev.tenon.tool.Observation;
import dev.tenon.tool.ToolCall;
import dev.tenon.tool.ToolSpec;
import org.jspecify.annotations.Nullable;

/** Blocks a call that the model has made before in this turn, where running it again can tell nothing new. */
record RepetitionGuard(AgentSettings.Repeats repeats, Excuses excuses) implements Guard {
    @Override
    public @Nullable Verdict check(Candidate candidate) {
        ToolSpec tool = candidate.call().spec();
        CallHistory history = candidate.run().callHistory();
        CallHistory.Past past = repeats.areAllowed() || tool.repeatable() ? null : history.of(candidate.resolved());
        if (past == null || (!repeats.neverRunTwice() && isWorthRunning(past, tool, history.writes()))) {
            return null;
        }
        if (tool.readOnly() && !repeats.neverRunTwice() && hasLostMedia(past.last(), candidate.run())) {
            return null;
        }
        return new Verdict.Refuse(excuses.repeated(past.last()), candidate.resolved());
    }

    /** A reminder holds only text, so it cannot bring back what a compaction took out. */
    private static boolean hasLostMedia(Observation result, RunState run) {
        return !result.media().isEmpty()
                && run.window().messages().stream()
                        .noneMatch(message -> message.media().containsAll(result.media()));
    }

    /** The result of a call that could not be prepared: its refusal, unless it has had that before. */
    Observation ofRefused(ToolCall call, Observation refusal, RunState run) {
        CallHistory.Past past = repeats.areAllowed() ? null : run.callHistory().ofRefused(call);
        return past == null ? refusal : excuses.repeated(past.last());
    }

    private static boolean isWorthRunning(CallHistory.Past past, ToolSpec tool, int writes) {
        Observation last = past.last();
        boolean mayHaveHappened = last instanceof Observation.TimedOut || last instanceof Observation.Interrupted;
        boolean isHarmless = tool.readOnly() || tool.idempotent();
        if (past.sameAgain() || last instanceof Observation.Denied || (mayHaveHappened && !isHarmless)) {
            return false;
        }
        return past.failures() == 1 || writes > past.writesThen();
    }
}
