package dev.tenon.eval.internal.page;

import dev.tenon.model.Prices;
import dev.tenon.run.Run;
import dev.tenon.run.Waiting;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Shows a run: first how it stands, then its timeline. */
public final class RunView {
    private static final int MOST_MARKS_SHOWN = 6;

    private final Run run;
    private final @Nullable Prices prices;
    private final Timeline timeline;
    private final TimelineView turns;

    /** The level is that of the turns' headings. */
    RunView(Page page, Run run, @Nullable Prices prices, int level) {
        this.run = run;
        this.prices = prices;
        this.timeline = LogReader.timeline(run);
        this.turns = new TimelineView(page, prices, timeline, level);
    }

    public static String document(Run run, @Nullable Prices prices) {
        return new RunView(new Page(), run, prices, 2).document(new Markup());
    }

    /** The markup goes under the title. */
    String document(Markup subtitle) {
        Markup html = new Markup().open("header", "");
        html.open("p", "eyebrow").text("Run ").element("bdi", "mono", run.id()).close("p");
        html.element("h1", "", title()).add(subtitle).close("header");
        addTo(html);
        return Page.document(Status.of(run.outcome()).label() + ": " + title(), html);
    }

    String title() {
        String goal = timeline.turns().isEmpty()
                ? ""
                : Figures.excerpt(timeline.turns().get(0).goal(), 110);
        return goal.isEmpty() ? "A run" : goal;
    }

    void addTo(Markup html) {
        Status status = Status.of(run.outcome());
        html.open("div", "banner outcome " + status.tone()).element("p", "label", status.label());
        Widgets.text(html, "", Status.explain(run.outcome()));
        run.waiting().forEach(waiting -> addWaiting(html, waiting));
        html.close("div").open("dl", "tiles");
        Widgets.tile(
                html,
                "Working time",
                Figures.duration(timeline.millis()),
                "in " + Figures.count(timeline.turns().size(), "turn"));
        new Totals(prices).add(run).addTiles(html);
        html.close("dl");
        addMarks(html);
        html.add(turns.html());
    }

    private void addWaiting(Markup html, Waiting waiting) {
        html.open("div", "call warn").open("div", "head").open("code", "tool");
        html.link("#" + turns.anchorOf(waiting.call()), waiting.call().name())
                .close("code")
                .raw(" ");
        html.badge(
                Status.warn(waiting.kind() == Waiting.Kind.APPROVAL ? "Waits for approval" : "Waits for its result"));
        html.element("span", "facts", waiting.call().id()).close("div");
        Widgets.arguments(html, waiting.call().arguments());
        html.open("div", "row");
        Widgets.text(html, "", waiting.reason());
        html.close("div").close("div");
    }

    private void addMarks(Markup html) {
        List<TimelineView.Mark> marks = turns.marks();
        if (marks.isEmpty()) {
            return;
        }
        int shown = Math.min(marks.size(), MOST_MARKS_SHOWN);
        html.raw("<nav class=\"marks\" aria-label=\"Worth a look\">").element("p", "label", "Worth a look");
        addMarks(html, marks.subList(0, shown));
        if (shown < marks.size()) {
            html.fold("", Figures.number(marks.size() - shown) + " more");
            addMarks(html, marks.subList(shown, marks.size()));
            html.close("details");
        }
        html.close("nav");
    }

    private static void addMarks(Markup html, List<TimelineView.Mark> marks) {
        html.open("ul", "");
        marks.forEach(mark -> html.open("li", "")
                .badge(mark.status())
                .link("#" + mark.anchor(), mark.text())
                .close("li"));
        html.close("ul");
    }
}
