package dev.tenon.agent;

import dev.tenon.agent.internal.settings.AgentSettings;

/** Whether a model plans before it acts. */
public final class Strategy {
    final AgentSettings.Plans plans;

    private Strategy(AgentSettings.Plans plans) {
        this.plans = plans;
    }

    /** The model chooses one step at a time, with no plan. */
    public static Strategy stepwise() {
        return new Strategy(AgentSettings.Plans.NONE);
    }

    /** The model lists its subtasks before any tool runs. It may revise them at any step, and is asked to when one fails. */
    public static Strategy planFirst() {
        return new Strategy(AgentSettings.Plans.FIRST);
    }

    /** As {@link #planFirst}, but the model checks the plan after each step, and at its second revision goes on without one. */
    public static Strategy hybrid() {
        return new Strategy(AgentSettings.Plans.CHECKED);
    }
}
