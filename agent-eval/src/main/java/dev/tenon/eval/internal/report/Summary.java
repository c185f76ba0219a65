package dev.tenon.eval.internal.report;

import dev.tenon.eval.EvalReport;
import dev.tenon.eval.EvalReport.Verdict;
import dev.tenon.internal.Texts;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/** A report in words. Text from elsewhere is kept to one line, with nothing that a terminal acts on. */
public final class Summary {
    private static final int MOST_CHARACTERS = 300;
    private static final int MOST_LINES = 40;

    private Summary() {}

    public static String of(String caseName, EvalReport.Trial trial) {
        String head = plain(caseName) + ", trial " + trial.number() + ": ";
        String unmet =
                trial.failures().stream().map(EvalReport.Failure::expectation).collect(Collectors.joining("; "));
        return switch (trial.verdict()) {
            case PASSED -> head + "passed";
            case FAILED -> head + "failed: " + plain(unmet);
            case UNREACHABLE -> head + "not judged. " + plain(trial.note());
        };
    }

    public static String of(EvalReport report) {
        int passed = report.count(Verdict.PASSED);
        int failed = report.count(Verdict.FAILED);
        String counts =
                passed + " passed, " + failed + " failed, " + report.count(Verdict.UNREACHABLE) + " unreachable.";
        if (passed + failed == 0) {
            return "No trial could be judged: " + counts;
        }
        EvalReport.Interval interval = report.interval();
        return "Pass rate " + percent(report.passRate()) + " (95% interval " + percent(interval.low()) + " to "
                + percent(interval.high()) + "): " + counts;
    }

    /** Returns a line for each expectation that failed and each note, every one after a line feed. */
    public static String problems(EvalReport report) {
        List<String> lines = new ArrayList<>();
        for (EvalReport.Case each : report.cases()) {
            problemsOf(each).forEach(problem -> lines.add("\n  " + plain(each.name()) + ": " + problem));
        }
        String rest = lines.size() > MOST_LINES ? "\n  and " + (lines.size() - MOST_LINES) + " more" : "";
        return lines.stream().limit(MOST_LINES).collect(Collectors.joining("", "", rest));
    }

    private static List<String> problemsOf(EvalReport.Case result) {
        Map<String, List<String>> messages = new LinkedHashMap<>();
        Map<Verdict, String> notes = new EnumMap<>(Verdict.class);
        for (EvalReport.Trial trial : result.trials()) {
            Set<String> counted = new HashSet<>();
            for (EvalReport.Failure failure : trial.failures()) {
                if (counted.add(failure.expectation())) {
                    messages.computeIfAbsent(failure.expectation(), name -> new ArrayList<>())
                            .add(failure.message());
                }
            }
            if (trial.verdict() != Verdict.PASSED && !trial.note().isEmpty()) {
                notes.putIfAbsent(trial.verdict(), plain(trial.note()));
            }
        }
        List<String> problems = new ArrayList<>();
        messages.forEach((name, all) -> problems.add(("\"" + plain(name) + "\" failed in " + all.size() + " of "
                        + Tally.of(result).judged() + ". " + plain(all.get(0)))
                .strip()));
        problems.addAll(notes.values());
        return problems;
    }

    public static String percent(double rate) {
        return String.format(Locale.ROOT, "%.1f%%", 100 * rate);
    }

    static String plain(String text) {
        return Texts.oneLine(text, MOST_CHARACTERS);
    }
}
