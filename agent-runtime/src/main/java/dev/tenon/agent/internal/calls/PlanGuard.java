package dev.tenon.agent.internal.calls;

import dev.tenon.agent.internal.planning.Planner;
import dev.tenon.tool.Observation;
import org.jspecify.annotations.Nullable;

/** No tool runs before the plan that was asked for. */
record PlanGuard(Planner planner) implements Guard {
    @Override
    public @Nullable Verdict check(Candidate candidate) {
        if (!planner.awaitsFirstPlan(candidate.run())) {
            return null;
        }
        return new Verdict.Refuse(new Observation.Skipped(planner.planMissing()), null);
    }
}
