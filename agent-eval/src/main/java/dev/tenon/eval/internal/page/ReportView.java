package dev.tenon.eval.internal.page;

import dev.tenon.eval.EvalReport;
import dev.tenon.eval.EvalReport.Verdict;
import dev.tenon.eval.internal.trial.TrialResult;
import dev.tenon.model.Prices;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Shows an eval's report: its rates, then its cases, with the run of each trial that did not pass. */
public final class ReportView {
    private static final int MOST_KS = 8;

    private final EvalReport report;
    private final @Nullable Prices prices;
    private final Page page = new Page();
    private final Markup html = new Markup();

    private ReportView(EvalReport report, @Nullable Prices prices) {
        this.report = report;
        this.prices = prices;
    }

    public static void write(EvalReport report, @Nullable Prices prices, Path file) {
        String document = new ReportView(report, prices).document();
        try {
            Path folder = file.toAbsolutePath().getParent();
            if (folder != null && !Files.isDirectory(folder)) {
                Files.createDirectories(folder);
            }
            Files.writeString(file, document);
        } catch (IOException e) {
            throw new UncheckedIOException(
                    "The report could not be written to " + file + ". Name a file that may be written.", e);
        }
    }

    private String document() {
        int passed = report.count(Verdict.PASSED);
        int judged = passed + report.count(Verdict.FAILED);
        String title = judged == 0
                ? "No trial could be judged"
                : Figures.number(passed) + " of " + Figures.count(judged, "trial") + " passed";
        String size =
                Figures.count(report.cases().size(), "case") + ", " + Figures.count(report.trials(), "trial") + " each";
        html.open("header", "")
                .element("p", "eyebrow", "Eval of " + size)
                .element("h1", "", title)
                .close("header");
        if (judged > 0) {
            addRates();
        }
        addUnreachable();
        addTotals();
        html.element("h2", "", "Cases");
        report.cases().stream()
                .sorted(Comparator.comparingInt((EvalReport.Case each) -> each.count(Verdict.FAILED))
                        .reversed())
                .forEach(this::addCase);
        return Page.document("Eval: " + title, html);
    }

    private void addRates() {
        double rate = report.passRate();
        EvalReport.Interval interval = report.interval();
        html.open("div", "card");
        html.element("p", "label", "Pass rate").element("p", "figure", percent(rate));
        html.element("p", "aside", "95% interval: " + percent(interval.low()) + " to " + percent(interval.high()));
        html.raw(String.format(
                Locale.ROOT,
                "<svg class=\"bar\" aria-hidden=\"true\"><rect class=\"track\" y=\"8\" width=\"100%%\" height=\"4\" rx=\"2\"/>"
                        + "<rect class=\"range\" x=\"%s\" y=\"4\" width=\"%s\" height=\"12\" rx=\"3\"/>"
                        + "<line class=\"point\" x1=\"%3$s\" x2=\"%3$s\" y1=\"0\" y2=\"20\"/></svg>",
                percent(interval.low()),
                percent(interval.high() - interval.low()),
                percent(rate)));
        html.open("p", "head aside")
                .element("span", "", "0%")
                .element("span", "facts", "100%")
                .close("p");
        html.close("div").open("dl", "tiles");
        int mostJudged =
                report.cases().stream().mapToInt(ReportView::judged).max().orElse(0);
        for (int k = 1; k <= mostJudged; k++) {
            if (k < MOST_KS || k == mostJudged) {
                String meaning = k == 1 ? "one trial passes" : k + " trials all pass";
                Widgets.tile(html, "pass^" + k, String.format(Locale.ROOT, "%.3f", report.passAll(k)), meaning);
            }
        }
        html.close("dl");
    }

    private void addUnreachable() {
        int unreachable = report.count(Verdict.UNREACHABLE);
        if (unreachable > 0) {
            html.open("div", "banner warn").element("p", "label", "Not reached");
            html.element(
                    "p",
                    "",
                    "The rates leave out " + Figures.count(unreachable, "trial")
                            + " in which a model could not be reached.");
            html.close("div");
        }
    }

    private void addTotals() {
        boolean hasLostTurn = report.cases().stream()
                .flatMap(each -> each.trials().stream())
                .anyMatch(trial -> trial instanceof TrialResult result && result.lostTurn());
        Totals totals = new Totals(hasLostTurn ? null : prices);
        report.cases()
                .forEach(each -> each.trials().forEach(trial -> trial.run().ifPresent(totals::add)));
        html.open("dl", "tiles");
        totals.addTiles(html);
        if (prices != null) {
            if (hasLostTurn) {
                Widgets.tile(html, "Cost", "Unknown", "an agent threw, and that turn's tokens are lost");
            }
            addJudgeCost(prices);
        }
        html.close("dl");
    }

    private void addJudgeCost(Prices known) {
        try {
            BigDecimal cost = report.judgeCost(known);
            if (cost.signum() > 0) {
                Widgets.tile(html, "Cost of judges", Figures.money(cost), "besides that of the runs");
            }
        } catch (IllegalArgumentException unpriced) {
            Widgets.tile(html, "Cost of judges", "Unknown", "no price for a judge's model");
        }
    }

    private void addCase(EvalReport.Case each) {
        int passed = each.count(Verdict.PASSED);
        html.open("section", "card").open("div", "head").element("h3", "", each.name());
        html.badge(judged(each) == 0 ? Status.plain("Not reached") : share(passed, judged(each)));
        html.close("div").open("ul", "");
        for (String expectation : each.expectations()) {
            long failures = each.trials().stream()
                    .filter(trial -> trial.failures().stream()
                            .anyMatch(failure -> failure.expectation().equals(expectation)))
                    .count();
            html.open("li", "").element("bdi", "", expectation).raw(" ");
            if (failures > 0) {
                html.badge(Status.bad("Failed in " + Figures.count(failures, "trial")));
            }
            html.close("li");
        }
        html.close("ul");
        each.trials().stream()
                .filter(trial -> trial.verdict() != Verdict.PASSED)
                .forEach(this::addTrial);
        html.close("section").raw("\n");
    }

    private void addTrial(EvalReport.Trial trial) {
        html.open("div", "trial").open("div", "head").element("h4", "", "Trial " + trial.number());
        html.badge(trial.verdict() == Verdict.FAILED ? Status.bad("Failed") : Status.plain("Not reached"))
                .close("div");
        for (EvalReport.Failure failure : trial.failures()) {
            html.open("p", "")
                    .element("strong", "", "Not met: ")
                    .element("bdi", "", failure.expectation())
                    .close("p");
            Widgets.text(html, "aside", failure.message());
        }
        Widgets.text(html, "aside", trial.note());
        trial.run().ifPresent(run -> {
            html.fold("run", "The run of trial " + trial.number());
            new RunView(page, run, prices, 5).addTo(html);
            html.close("details");
        });
        html.close("div");
    }

    private static Status share(int part, int whole) {
        String label = part + " of " + whole + " passed";
        if (part == whole) {
            return Status.good(label);
        }
        return part == 0 ? Status.bad(label) : Status.warn(label);
    }

    private static int judged(EvalReport.Case each) {
        return each.count(Verdict.PASSED) + each.count(Verdict.FAILED);
    }

    private static String percent(double rate) {
        return String.format(Locale.ROOT, "%.1f%%", 100 * rate);
    }
}
