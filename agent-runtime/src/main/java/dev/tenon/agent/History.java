package dev.tenon.agent;

import dev.tenon.agent.internal.settings.AgentSettings;

/**
 * How much of a run a request holds. An exchange is a reply of the model with the results of its calls, and stays or goes
 * whole. The instructions, the current goal and the plan always stay, and the run itself loses nothing.
 *
 * <p>Old exchanges go in one jump, so that requests only grow in between and prompt caches hold. Every policy also
 * compacts near the agent's {@code contextWindow}, and when a provider says that the request is too long.
 */
public final class History {
    private static final int SUMMARY_KEEPS = 6;

    final AgentSettings.Keeping keeping;

    private History(int keeps, boolean summarizes) {
        this.keeping = new AgentSettings.Keeping(keeps, summarizes);
    }

    /** Everything, for as long as it fits. */
    public static History all() {
        return keepLast(Integer.MAX_VALUE);
    }

    /** At least this many exchanges in full. Past twice as many, the older ones shrink to a line each, and then go. */
    public static History keepLast(int exchanges) {
        if (exchanges < 1) {
            throw new IllegalArgumentException(
                    "keepLast is " + exchanges + ". Give 1 or more, so that the model sees its last results.");
        }
        return new History(exchanges, false);
    }

    /** As {@code keepLast(6)}, but the model spends a step on summarizing what goes. */
    public static History summarize() {
        return new History(SUMMARY_KEEPS, true);
    }
}
