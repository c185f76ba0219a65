package dev.tenon.eval.internal.trial;

import dev.tenon.eval.EvalReport;
import dev.tenon.model.Prices;
import dev.tenon.model.Usage;
import dev.tenon.run.Run;
import java.math.BigDecimal;
import java.util.List;
import java.util.Optional;

/**
 * What came of a trial.
 *
 * @param lostTurn whether the agent threw, so that the run lacks what that turn spent
 */
public record TrialResult(
        int number,
        EvalReport.Verdict verdict,
        List<EvalReport.Failure> failures,
        String note,
        Optional<Run> run,
        List<Spending> judging,
        boolean lostTurn)
        implements EvalReport.Trial {
    public record Spending(String model, Usage usage) {}

    record Unmet(String expectation, String message) implements EvalReport.Failure {}

    @Override
    public BigDecimal judgeCost(Prices prices) {
        return judging.stream()
                .map(spent -> prices.cost(spent.model(), spent.usage()))
                .reduce(BigDecimal.ZERO, BigDecimal::add);
    }
}
