package dev.tenon.agent;

import dev.tenon.agent.internal.log.Entry;
import dev.tenon.agent.internal.log.PastCalls;
import dev.tenon.agent.internal.log.Spent;
import dev.tenon.tool.Observation;
import dev.tenon.tool.ToolCall;
import dev.tenon.tool.ToolSpec;
import org.jspecify.annotations.Nullable;

/** The rules of {@link Repetition}. */
final class RepetitionGuard {
    private static final int BLOCKED_REPLIES = 3;

    private final Repetition mode;

    RepetitionGuard(Repetition mode) {
        this.mode = mode;
    }

    boolean stops(Spent spent) {
        return spent.blockedReplies() >= (mode == Repetition.STOP ? 1 : BLOCKED_REPLIES);
    }

    /** Returns the earlier result, if a call that could not be prepared has been made before. */
    @Nullable
    Observation blocksRefused(ToolCall call, PastCalls calls) {
        PastCalls.Past past = mode == Repetition.ALLOW ? null : calls.ofRefused(call);
        return past == null ? null : past.last();
    }

    /** Returns the earlier result, if the call must not run again. */
    @Nullable
    Observation blocks(Entry.Resolved call, ToolSpec tool, PastCalls calls) {
        PastCalls.Past past = mode == Repetition.ALLOW || tool.repeatable() ? null : calls.of(call);
        return past == null || (mode != Repetition.STRICT && isWorthRunning(past, tool, calls.writes()))
                ? null
                : past.last();
    }

    private static boolean isWorthRunning(PastCalls.Past past, ToolSpec tool, int writes) {
        Observation last = past.last();
        boolean mayHaveHappened = last instanceof Observation.TimedOut || last instanceof Observation.Interrupted;
        if (past.sameAgain()
                || last instanceof Observation.Denied
                || (mayHaveHappened && !tool.readOnly() && !tool.idempotent())) {
            return false;
        }
        return past.failures() == 1 || writes > past.writesThen();
    }
}
