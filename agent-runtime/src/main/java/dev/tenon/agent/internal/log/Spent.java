package dev.tenon.agent.internal.log;

import dev.tenon.tool.Observation;
import org.jspecify.annotations.Nullable;

/**
 * What the turn has used of its budgets.
 *
 * @param overBudget whether a call was held back for its cost
 * @param blockedReplies how many replies had a call that the repetition guard blocked
 */
public record Spent(
        int steps, long tokens, long millis, long cost, boolean overBudget, int blockedReplies, int lastBlockedStep) {
    static final Spent NOTHING = new Spent(0, 0, 0, 0, false, 0, -1);

    /** The call is given as it was before the entry, and as the entry leaves it. */
    Spent after(Entry entry, @Nullable OpenCall call, @Nullable OpenCall changed) {
        if (entry instanceof Entry.Asked || (entry instanceof Entry.Resumed resumed && resumed.freshBudget())) {
            return NOTHING;
        } else if (entry instanceof Entry.Replied replied) {
            return new Spent(
                    steps + 1,
                    sum(tokens, replied.reply().usage().totalTokens()),
                    replied.millis(),
                    cost,
                    overBudget,
                    blockedReplies,
                    lastBlockedStep);
        } else if (entry instanceof Entry.Started started
                && started.cost() > 0
                && call != null
                && call.started() == null) {
            return new Spent(
                    steps, tokens, millis, sum(cost, started.cost()), overBudget, blockedReplies, lastBlockedStep);
        } else if (entry instanceof Entry.Observed observed) {
            boolean newlyBlocked = observed.observation() instanceof Observation.Repeated && lastBlockedStep != steps;
            return new Spent(
                    steps,
                    tokens,
                    observed.millis(),
                    sum(cost, observed.charged()),
                    overBudget || observed.effect() == Entry.Effect.OVER_BUDGET,
                    blockedReplies + (newlyBlocked ? 1 : 0),
                    newlyBlocked ? steps : lastBlockedStep);
        } else if (entry instanceof Entry.Deferred deferred) {
            return new Spent(
                    steps,
                    tokens,
                    deferred.millis(),
                    sum(cost, deferred.charged()),
                    overBudget,
                    blockedReplies,
                    lastBlockedStep);
        } else if (entry instanceof Entry.InChild) {
            return withGrowth(ofChild(call), ofChild(changed));
        } else if (entry instanceof Entry.Ended ended) {
            return new Spent(steps, tokens, ended.millis(), cost, overBudget, blockedReplies, lastBlockedStep);
        }
        return this;
    }

    private static Spent ofChild(@Nullable OpenCall call) {
        return call == null || call.child() == null ? NOTHING : call.child().spent();
    }

    /** A child spends its parent's tokens, time and tool cost, but not its steps. */
    private Spent withGrowth(Spent before, Spent after) {
        return new Spent(
                steps,
                sum(tokens, after.tokens - before.tokens),
                sum(millis, after.millis - before.millis),
                sum(cost, after.cost - before.cost),
                overBudget,
                blockedReplies,
                lastBlockedStep);
    }

    private static long sum(long used, long more) {
        return used + Math.min(Math.max(0, more), Long.MAX_VALUE - used);
    }
}
