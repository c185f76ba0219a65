package dev.tenon.eval.internal.report;

import dev.tenon.eval.EvalReport;
import dev.tenon.eval.EvalReport.Verdict;

/** How the trials of one case ended. */
public record Tally(String name, int passed, int failed, int unreachable) {
    public static Tally of(EvalReport.Case result) {
        return new Tally(
                result.name(),
                result.count(Verdict.PASSED),
                result.count(Verdict.FAILED),
                result.count(Verdict.UNREACHABLE));
    }

    public int judged() {
        return passed + failed;
    }

    /** The share of all ways to pick k judged trials in which each one passed, which has no bias. */
    double passAll(int k) {
        if (passed < k) {
            return 0;
        }
        double chance = 1;
        for (int picked = 0; picked < k; picked++) {
            chance *= (double) (passed - picked) / (judged() - picked);
        }
        return chance;
    }
}
