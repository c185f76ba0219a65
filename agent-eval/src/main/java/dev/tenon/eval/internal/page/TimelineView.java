package dev.tenon.eval.internal.page;

import dev.tenon.model.Message;
import dev.tenon.model.Prices;
import dev.tenon.model.Usage;
import dev.tenon.run.Plan;
import dev.tenon.run.Purpose;
import dev.tenon.run.Step;
import dev.tenon.tool.Observation;
import dev.tenon.tool.ToolCall;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Shows the turns of a run, and notes the places that its summary links to. */
final class TimelineView {
    /** A place that deserves a look. */
    record Mark(Status status, String text, String anchor) {}

    private final Page page;
    private final @Nullable Prices prices;
    private final Markup html = new Markup();
    private final List<Mark> marks = new ArrayList<>();
    private final Set<String> exposures = new HashSet<>();
    private final Map<String, String> callAnchors = new HashMap<>();

    /** The level is that of the turns' headings. */
    TimelineView(Page page, @Nullable Prices prices, Timeline timeline, int level) {
        this.page = page;
        this.prices = prices;
        new Turns("", level).add(timeline);
    }

    Markup html() {
        return html;
    }

    List<Mark> marks() {
        return marks;
    }

    String anchorOf(ToolCall call) {
        return callAnchors.getOrDefault(call.id(), "");
    }

    /** The turns of the run, or of one child. */
    private final class Turns {
        /** For a child, its parent's step and a dot. */
        private final String prefix;

        private final int level;
        private final RequestView requests = new RequestView(page, html);

        Turns(String prefix, int level) {
            this.prefix = prefix;
            this.level = level;
        }

        void add(Timeline timeline) {
            int number = 0;
            for (Timeline.Turn turn : timeline.turns()) {
                number++;
                html.open("section", "turn");
                addEarlier(turn.earlier());
                html.open("div", "goal").open("div", "head");
                html.element(heading(level), "label", prefix.isEmpty() ? "Turn " + number : "Task");
                if (turn.isUntrusted()) {
                    html.badge(Status.warn("Untrusted"));
                }
                html.close("div");
                Widgets.text(html, "", turn.goal());
                page.addMedia(html, turn.attached());
                html.close("div").open("ol", "timeline");
                turn.events().forEach(this::addEvent);
                if (turn.plan() != null) {
                    addPlan("The plan, as the turn left it", turn.plan());
                }
                html.close("ol").close("section");
            }
        }

        private void addEarlier(List<Message> earlier) {
            if (earlier.isEmpty()) {
                return;
            }
            html.fold("earlier", Figures.count(earlier.size(), "earlier message"))
                    .open("div", "inset");
            for (Message message : earlier) {
                Widgets.message(html, message);
                page.addMedia(html, message.media());
            }
            html.close("div").close("details");
        }

        private void addEvent(Timeline.Event event) {
            if (event instanceof Timeline.Reply reply) {
                addStep(reply);
            } else if (event instanceof Timeline.Note note) {
                addNote(note);
            } else if (event instanceof Timeline.Planned planned) {
                addPlan(planned.plan().revisions() == 0 ? "The plan" : "The revised plan", planned.plan());
            } else if (event instanceof Timeline.Found found) {
                html.open("li", "note")
                        .text("The search found " + Figures.count(found.tools().size(), "tool") + " ");
                found.tools().forEach(tool -> html.element("code", "chip", tool).raw(" "));
                html.close("li");
            } else if (event instanceof Timeline.Exposed exposed) {
                addExposure(exposed.source());
            } else if (event instanceof Timeline.Ended ended) {
                Status status = Status.of(ended.outcome());
                html.open("li", "end " + status.tone()).open("div", "banner").element("p", "label", status.label());
                Widgets.text(html, "", Status.explain(ended.outcome()));
                html.close("div").close("li");
            }
            html.raw("\n");
        }

        private void addNote(Timeline.Note note) {
            html.open("li", "note");
            if (note.text().isEmpty()) {
                html.text(note.title());
            } else {
                html.fold("", note.title())
                        .element("div", "text inset", note.text())
                        .close("details");
            }
            html.close("li");
        }

        private void addExposure(String source) {
            String anchor = page.newAnchor();
            // A child takes over its parent's exposure, and hands back its own.
            if (exposures.add(source)) {
                marks.add(new Mark(Status.warn("Exposed"), "The model read " + source, anchor));
            }
            html.open("li", "end warn", anchor).open("div", "banner").element("p", "label", "Exposed from here on");
            html.element("div", "text", "The model has read untrusted text: " + source + ".")
                    .close("div")
                    .close("li");
        }

        private void addPlan(String title, Plan plan) {
            html.open("li", "note").text(title).open("ol", "plan");
            for (Plan.Task task : plan.tasks()) {
                html.open("li", "")
                        .badge(
                                switch (task.status()) {
                                    case PENDING -> Status.plain("To do");
                                    case DONE -> Status.good("Done");
                                    case FAILED -> Status.bad("Failed");
                                });
                html.element("bdi", "", task.description());
                task.tool().ifPresent(tool -> html.raw(" ").element("code", "chip", tool));
                html.close("li");
            }
            html.close("ol").close("li");
        }

        private void addStep(Timeline.Reply reply) {
            Step step = reply.step();
            String number = prefix + step.number();
            String anchor = page.newAnchor();
            html.open("li", "step", anchor).open("div", "head").element(heading(level + 1), "", "Step " + number);
            if (step.purpose() != Purpose.ACTING) {
                html.badge(Status.plain(step.purpose().name().toLowerCase(Locale.ROOT)));
            }
            if (!reply.flaw().isEmpty()) {
                html.badge(Status.warn(reply.flaw()));
                marks.add(new Mark(Status.warn(reply.flaw()), "The reply of step " + number, anchor));
            }
            html.element("span", "facts", facts(reply)).close("div");
            if (!step.thought().isEmpty()) {
                Widgets.text(html, "thought", step.thought());
            }
            // Under the text protocol, the reply's text spells out the thought and the calls once more.
            boolean isRestated = !step.calls().isEmpty()
                    && !step.thought().isEmpty()
                    && reply.said().contains(step.thought());
            if (isRestated) {
                html.fold("", "The reply as written")
                        .element("div", "text inset", reply.said())
                        .close("details");
            } else if (!reply.said().isEmpty()) {
                Widgets.text(html, "said", reply.said());
            }
            reply.calls().forEach(call -> addCall(call, number));
            if (reply.request() != null) {
                requests.add(step, reply.request());
            }
            html.close("li");
        }

        private void addCall(Timeline.Call call, String step) {
            String anchor = page.newAnchor();
            callAnchors.put(call.written().id(), anchor);
            if (call.result() != null && !(call.result().observation() instanceof Observation.Success)) {
                marks.add(new Mark(
                        Status.of(call), Figures.excerpt(call.meant().name(), 80) + " in step " + step, anchor));
            }
            new CallView(page, html).add(call, anchor, child -> new Turns(step + ".", level + 2).add(child));
        }
    }

    private String facts(Timeline.Reply reply) {
        String model = reply.step().model();
        Usage usage = reply.step().reply().usage();
        String facts = (model.isEmpty() ? "" : model + " · ") + Figures.duration(reply.millis()) + " · "
                + Figures.tokens(usage);
        if (prices == null) {
            return facts;
        }
        return facts + " · " + (prices.has(model) ? "cost " + Figures.money(prices.cost(model, usage)) : "no price");
    }

    private static String heading(int level) {
        return "h" + Math.min(level, 6);
    }
}
