package dev.tenon.eval.internal.trial;

import dev.tenon.internal.Texts;
import dev.tenon.model.Prices;
import dev.tenon.run.Run;
import dev.tenon.run.Step;
import java.math.BigDecimal;
import java.util.Optional;

/** Checks of a run's answer, length and cost. */
public final class RunChecks {
    private RunChecks() {}

    public static Check answerContaining(String text) {
        return seen -> seen.run()
                .answer()
                .map(answer -> Check.unless(answer.contains(text), "The answer was " + Texts.quote(answer) + "."))
                .orElse(Optional.of("There is no answer."));
    }

    public static Check stepsAtMost(int limit) {
        return seen -> {
            int steps = stepsOf(seen.run());
            return Check.unless(steps <= limit, "It took " + steps + ".");
        };
    }

    private static int stepsOf(Run run) {
        int steps = 0;
        for (Step step : run.steps()) {
            steps += 1 + step.children().stream().mapToInt(RunChecks::stepsOf).sum();
        }
        return steps;
    }

    public static Check costAtMost(BigDecimal limit, Prices prices) {
        return seen -> {
            BigDecimal cost = seen.run().cost(prices);
            return Check.unless(
                    cost.compareTo(limit) <= 0,
                    "It cost " + cost.stripTrailingZeros().toPlainString() + ".");
        };
    }
}
