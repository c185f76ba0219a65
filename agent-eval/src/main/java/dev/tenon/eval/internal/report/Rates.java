package dev.tenon.eval.internal.report;

import dev.tenon.eval.EvalReport.Interval;
import java.util.List;

/** The statistics of an eval. Each case weighs the same, however many of its trials were judged. */
public final class Rates {
    private static final double Z_95 = 1.959964;

    private Rates() {}

    /** With nothing to go on it is 0, since some assertion libraries hold NaN to be above every threshold. */
    public static double passAll(List<Tally> cases, int k) {
        return cases.stream()
                .filter(tally -> tally.judged() >= k)
                .mapToDouble(tally -> tally.passAll(k))
                .average()
                .orElse(0);
    }

    /** Wilson's interval, for as many independent trials as these are worth. */
    public static Interval interval(List<Tally> cases) {
        List<Tally> judged = cases.stream().filter(tally -> tally.judged() > 0).toList();
        if (judged.isEmpty()) {
            return new Interval(0, 1);
        }
        double rate = passAll(judged, 1);
        double size = effectiveSize(judged, rate);
        double pull = Z_95 * Z_95 / size;
        double centre = (rate + pull / 2) / (1 + pull);
        double margin = Z_95 * Math.sqrt((rate * (1 - rate) + pull / 4) / size) / (1 + pull);
        return new Interval(rate == 0 ? 0 : centre - margin, rate == 1 ? 1 : centre + margin);
    }

    /** From one for each case, if a case's trials always agree, to one for each trial, if all cases are equally hard. */
    private static double effectiveSize(List<Tally> cases, double rate) {
        int count = cases.size();
        double greatestVariance = rate * (1 - rate);
        if (greatestVariance == 0) {
            return count;
        }
        double squares = cases.stream()
                .mapToDouble(tally -> Math.pow(tally.passAll(1) - rate, 2))
                .sum();
        // A few cases may agree by luck, so one more is imagined that differs as much as a case can.
        double variance = (squares + greatestVariance) / count;
        int trials = cases.stream().mapToInt(Tally::judged).sum();
        return Math.max(count, Math.min(trials, count * greatestVariance / variance));
    }
}
