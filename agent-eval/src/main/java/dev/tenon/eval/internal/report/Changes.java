package dev.tenon.eval.internal.report;

import dev.tenon.eval.EvalReport;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** Two reports, case by case. */
public record Changes(
        double earlierPassRate,
        List<String> better,
        List<String> worse,
        List<String> added,
        List<String> removed,
        List<String> unjudged)
        implements EvalReport.Comparison {
    public static Changes between(List<Tally> earlier, List<Tally> now) {
        Map<String, Tally> unmatched = new LinkedHashMap<>();
        earlier.forEach(tally -> unmatched.put(tally.name(), tally));
        List<String> better = new ArrayList<>();
        List<String> worse = new ArrayList<>();
        List<String> added = new ArrayList<>();
        List<String> unjudged = new ArrayList<>();
        for (Tally tally : now) {
            Tally before = unmatched.remove(tally.name());
            if (before == null) {
                added.add(tally.name());
            } else if (before.judged() == 0 || tally.judged() == 0) {
                unjudged.add(tally.name());
            } else if (tally.passAll(1) > before.passAll(1)) {
                better.add(tally.name());
            } else if (tally.passAll(1) < before.passAll(1)) {
                worse.add(tally.name());
            }
        }
        return new Changes(
                Rates.passAll(earlier, 1),
                List.copyOf(better),
                List.copyOf(worse),
                List.copyOf(added),
                List.copyOf(unmatched.keySet()),
                List.copyOf(unjudged));
    }

    @Override
    public String toString() {
        String lists = line("Worse", worse)
                + line("Better", better)
                + line("Added", added)
                + line("Removed", removed)
                + line("Not judged", unjudged);
        return "The pass rate was " + Summary.percent(earlierPassRate) + "."
                + (lists.isEmpty() ? " No case changed." : lists);
    }

    private static String line(String label, List<String> names) {
        if (names.isEmpty()) {
            return "";
        }
        return names.stream().map(Summary::plain).collect(Collectors.joining(", ", "\n" + label + ": ", ""));
    }
}
