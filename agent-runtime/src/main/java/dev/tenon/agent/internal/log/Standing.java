package dev.tenon.agent.internal.log;

import dev.tenon.run.Outcome;
import org.jspecify.annotations.Nullable;

/** How the turn ended, and what has been recorded from outside since. */
record Standing(Kind kind, @Nullable Outcome end) {
    static final Standing WORKING = new Standing(Kind.WORKING, null);

    enum Kind {
        WORKING,
        ENDED,
        /** It was paused, and a person has decided on a call. */
        DECIDED,
        /** It was paused, and only results have come. */
        SUPPLIED
    }

    Standing after(Entry entry, Entry innermost) {
        if (entry instanceof Entry.Ended ended) {
            return new Standing(Kind.ENDED, ended.outcome());
        }
        if (innermost instanceof Entry.Decided) {
            return end instanceof Outcome.Stopped ? this : new Standing(Kind.DECIDED, null);
        } else if (innermost instanceof Entry.Supplied) {
            return end instanceof Outcome.Paused ? new Standing(Kind.SUPPLIED, null) : this;
        }
        return WORKING;
    }

    Outcome outcome(RunState run) {
        boolean isPaused = switch (kind) {
            case WORKING, ENDED -> false;
            case DECIDED -> !run.undecided().isEmpty();
            case SUPPLIED -> !WaitingCall.amongOpen(run).isEmpty();
        };
        if (isPaused) {
            return new Outcome.Paused(run.undecided());
        }
        return end != null ? end : new Outcome.Unfinished();
    }
}
