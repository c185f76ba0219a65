package dev.tenon.agent.internal.calls;

import dev.tenon.agent.internal.log.Entry;
import dev.tenon.agent.internal.settings.Budgets;
import org.jspecify.annotations.Nullable;

/** A call does not run if its declared cost would pass the budget for tools. */
record BudgetGuard(Budgets limits, Excuses excuses) implements Guard {
    @Override
    public @Nullable Verdict check(Candidate candidate) {
        long left = limits.toolCost() - candidate.run().spent().cost();
        if (candidate.call().spec().cost() <= left) {
            return null;
        }
        return new Verdict.Refuse(
                excuses.skipped("it would pass the budget for tools"), candidate.resolved(), Entry.Effect.OVER_BUDGET);
    }
}
