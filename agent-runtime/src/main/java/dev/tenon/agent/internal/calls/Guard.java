package dev.tenon.agent.internal.calls;

import org.jspecify.annotations.Nullable;

/** One reason for which a prepared call may not run. It changes nothing. */
interface Guard {
    /** Returns null if it has no objection. */
    @Nullable
    Verdict check(Candidate candidate);
}
