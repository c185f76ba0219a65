package dev.tenon.eval;

import dev.tenon.eval.internal.page.ReportView;
import dev.tenon.eval.internal.report.Changes;
import dev.tenon.eval.internal.report.Rates;
import dev.tenon.eval.internal.report.ReportFile;
import dev.tenon.eval.internal.report.Summary;
import dev.tenon.eval.internal.report.Tally;
import dev.tenon.eval.internal.trial.TrialResult;
import dev.tenon.internal.Texts;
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

        /** Returns the run as it last stood, unless something threw before its first turn ended. */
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

    /** How cases differ from an earlier report, by name. Only Tenon implements this interface, which may gain methods. */
    public interface Comparison {
        /** Returns the earlier report's pass rate, over all of its cases. */
        double earlierPassRate();

        /** Returns the cases of which a greater share of judged trials passes now. */
        List<String> better();

        /** Returns the cases of which a smaller share passes now. With few trials, that may be chance. */
        List<String> worse();

        /** Returns the cases that only this report has. */
        List<String> added();

        /** Returns the cases that only the earlier report has. */
        List<String> removed();

        /** Returns the cases that cannot be compared, since one of the reports judged none of their trials. */
        List<String> unjudged();
    }

    /** A range of rates, from 0 to 1. */
    public record Interval(double low, double high) {}

    /** A mean of shares may fall a hair short of the threshold that it equals. */
    private static final double ROUNDING = 1e-12;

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
     * @throws IllegalStateException if an agent threw, so that the tokens of its turn are not known
     */
    public BigDecimal cost(Prices prices) {
        for (Case each : cases) {
            if (each.trials().stream().anyMatch(trial -> trial instanceof TrialResult result && result.lostTurn())) {
                throw new IllegalStateException("The cost is not known, since the agent threw in the case "
                        + Texts.quote(each.name()) + " and returned no run. Fix that failure first.");
            }
        }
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

    /**
     * Fails a test unless the pass rate is at least this, from 0 to 1. It also fails if no trial of some case was judged.
     *
     * @throws AssertionError naming the cases and the expectations that failed
     */
    public void assertPassRate(double least) {
        if (!(least >= 0 && least <= 1)) {
            throw new IllegalArgumentException(
                    "The threshold is " + least + ". Give a share from 0 to 1, such as 0.9.");
        }
        long unjudged = tallies.stream().filter(tally -> tally.judged() == 0).count();
        if (unjudged > 0) {
            throw failure("No trial was judged in " + unjudged + " of " + cases.size() + " cases.");
        }
        if (passRate() < least - ROUNDING) {
            throw failure("The pass rate is below " + Summary.percent(least) + ".");
        }
    }

    private AssertionError failure(String why) {
        return new AssertionError(why + "\n" + this + Summary.problems(this));
    }

    /** Saves each case's name and counts as JSON, for {@link #compareWith}. Missing folders are created. */
    public void writeJson(Path file) {
        new ReportFile(file).write(this);
    }

    /**
     * Compares this report with one that {@link #writeJson} saved.
     *
     * @throws IllegalArgumentException if the file is damaged, or of a newer version
     * @throws java.io.UncheckedIOException if it cannot be read
     */
    public Comparison compareWith(Path earlier) {
        return Changes.between(new ReportFile(earlier).read(), tallies);
    }

    /** Returns the pass rate, its interval and the counts, on one line. */
    @Override
    public String toString() {
        return Summary.of(this);
    }

    /** Writes the report as one page, with each failed trial's run. Missing folders are created. */
    public void writeHtml(Path file) {
        ReportView.write(this, null, file);
    }

    /** Writes the page with what the trials cost. It names any model that has no price. */
    public void writeHtml(Path file, Prices prices) {
        ReportView.write(this, prices, file);
    }
}
