package dev.tenon.agent;

/** Whether a model plans before it acts. */
public final class Strategy {
    final boolean plans;
    final boolean isHybrid;

    private Strategy(boolean plans, boolean isHybrid) {
        this.plans = plans;
        this.isHybrid = isHybrid;
    }

    /** The model chooses one step at a time, with no plan. */
    public static Strategy stepwise() {
        return new Strategy(false, false);
    }

    /** The model lists its subtasks before any tool runs. It may revise them at any step, and is asked to when one fails. */
    public static Strategy planFirst() {
        return new Strategy(true, false);
    }

    /** As {@link #planFirst}, but the model checks the plan after each step, and at its second revision goes on without one. */
    public static Strategy hybrid() {
        return new Strategy(true, true);
    }
}
