package dev.tenon.agent.internal.memory;

import dev.tenon.agent.internal.dialogue.Dialogue;
import dev.tenon.agent.internal.log.RunState;
import dev.tenon.agent.internal.settings.Budgets;

/** How many estimated tokens a request's messages may take. */
final class Room {
    /** The share of the context window that a request may fill. The rest is for the reply, and for error in estimates. */
    private static final double FULL = 0.8;

    private static final double MAX_CORRECTION = 4;

    private Room() {}

    /** A provider's own count corrects an estimate that was too low. */
    static long in(RunState run, Budgets limits, Dialogue dialogue) {
        if (limits.contextWindow() == 0) {
            return Long.MAX_VALUE;
        }
        long fixed = dialogue.fixedTokens();
        double countedOverEstimated =
                run.memory().counted() / (fixed + run.memory().estimated() + 1.0);
        double correction = Math.max(1, Math.min(MAX_CORRECTION, countedOverEstimated));
        long usable = (long) (limits.contextWindow() * FULL / correction);
        return Math.max(usable - fixed, usable / 8);
    }
}
