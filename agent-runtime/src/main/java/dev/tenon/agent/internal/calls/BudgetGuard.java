package dev.tenon.agent.internal.calls;

import dev.tenon.agent.internal.log.Entry;
import dev.tenon.agent.internal.session.Drive;
import dev.tenon.agent.internal.session.Session;
import dev.tenon.run.Outcome;
import org.jspecify.annotations.Nullable;

/** A call does not run if its declared cost would pass the budget for tools, of its own run or of one above it. */
record BudgetGuard(Excuses excuses) implements Guard {
    @Override
    public @Nullable Verdict check(Candidate candidate) {
        long cost = candidate.call().spec().cost();
        if (!canAfford(candidate.session(), cost)) {
            return new Verdict.Refuse(
                    excuses.skipped("it would pass the budget for tools"),
                    candidate.resolved(),
                    Entry.Effect.OVER_BUDGET);
        }
        for (Session ancestor : candidate.session().ancestors) {
            if (!canAfford(ancestor, cost)) {
                return new Verdict.Halt(new Drive.Halt(ancestor, Outcome.Stopped.Reason.COST));
            }
        }
        return null;
    }

    private static boolean canAfford(Session session, long cost) {
        return cost
                <= session.settings.limits().toolCost() - session.run().spent().cost();
    }
}
