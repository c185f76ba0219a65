package dev.tenon.eval;

import dev.tenon.eval.internal.report.Rates;
import dev.tenon.eval.internal.report.Tally;
import dev.tenon.model.Prices;
import dev.tenon.run.Run;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** What an eval found. It is immutable. A trial whose model could not be reached counts in no rate. */
public final class EvalReport {
    /** How a trial ended. */
    public enum Verdict {
        /** All its expectations held. */
        PASSED,
        /** An expectation did not hold, or something threw. */
        FAILED,
        /** The agent's model or a judge could not be reached, so nobody knows. */
        UNREACHABLE
    }

    /** A case with its trials. Only Tenon implements this interface, which may gain methods. */
    public interface Case {
        /** Returns the case's name. */
        String name();

        /** Returns the names of all its expectations. */
        List<String> expectations();

        /** Returns its trials, by number. */
        List<Trial> trials();

        /** Returns how many of its trials ended so. */
        default int count(Verdict verdict) {
            return (int) trials().stream()
                    .filter(trial -> trial.verdict() == verdict)
                    .count();
        }
    }

    /** One try at a case. Only Tenon implements this interface, which may gain methods. */
    public interface Trial {
        /** Returns its place among the trials of its case, from 1. */
        int number();

        /** Returns how it ended. */
        Verdict verdict();

        /** Returns what did not hold, which is empty unless the trial failed. */
        List<Failure> failures();

        /** Returns why a model was not reached or the run has no answer, or else the empty string. */
        String note();

        /** Returns the run as it last stood, unless something threw before it began. */
        Optional<Run> run();

        /**
         * Returns what its judges cost.
         *
         * @throws IllegalArgumentException if one has no price
         */
        BigDecimal judgeCost(Prices prices);
    }

    /** An expectation that did not hold. Only Tenon implements this interface, which may gain methods. */
    public interface Failure {
        /** Returns the expectation's name. */
        String expectation();

        /** Returns what was found in its place or what it threw, which may be empty. */
        String message();
    }

    /** A range of rates, from 0 to 1. */
    public record Interval(double low, double high) {}

    private final List<Case> cases;
    private final List<Tally> tallies;

    EvalReport(List<Case> cases) {
        this.cases = List.copyOf(cases);
        this.tallies = cases.stream().map(Tally::of).toList();
    }

    /** Returns the cases, in the order in which they were added. */
    public List<Case> cases() {
        return cases;
    }

    /** Returns how many trials each case had. */
    public int trials() {
        return cases.get(0).trials().size();
    }

    /** Returns how many trials of all cases ended so. */
    public int count(Verdict verdict) {
        return cases.stream().mapToInt(each -> each.count(verdict)).sum();
    }

    /** Returns the share of a case's judged trials that passed, averaged over cases. It is 0 if none was judged. */
    public double passRate() {
        return Rates.passAll(tallies, 1);
    }

    /** Returns the pass rate's 95% interval. It allows for trials of one case being alike. */
    public Interval interval() {
        return Rates.interval(tallies);
    }

    /**
     * Returns pass^k: the chance that {@code k} trials of a case all pass, averaged over cases. A case with fewer than
     * {@code k} judged trials is left out, and the result is 0 if all are.
     *
     * @throws IllegalArgumentException unless {@code k} is from 1 to {@link #trials()}
     */
    public double passAll(int k) {
        if (k < 1 || k > trials()) {
            throw new IllegalArgumentException("pass^" + k + " cannot be estimated from " + trials()
                    + " trials of each case. Give a k from 1 to " + trials() + ", or raise Eval.trials(...).");
        }
        return Rates.passAll(tallies, k);
    }

    /**
     * Returns what all trials cost, with their children and their judges.
     *
     * @throws IllegalArgumentException if a model that answered has no price
     */
    public BigDecimal cost(Prices prices) {
        return cases.stream()
                .flatMap(each -> each.trials().stream())
                .flatMap(trial -> trial.run().stream())
                .map(run -> run.cost(prices))
                .reduce(judgeCost(prices), BigDecimal::add);
    }

    /**
     * Returns the judges' part of {@link #cost}.
     *
     * @throws IllegalArgumentException if a judge that answered has no price
     */
    public BigDecimal judgeCost(Prices prices) {
        return cases.stream()
                .flatMap(each -> each.trials().stream())
                .map(trial -> trial.judgeCost(prices))
                .reduce(BigDecimal.ZERO, BigDecimal::add);
    }

    /** Writes the report as one page, with each failed trial's run. Missing folders are created. */
    public void writeHtml(Path file) {
        throw new UnsupportedOperationException("The report has no page yet.");
    }
}
