package dev.tenon.eval.internal.page;

import dev.tenon.internal.json.Json;
import dev.tenon.run.Approval;
import dev.tenon.tool.ToolCall;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;

/** Shows a call, and all that came of it. */
final class CallView {
    private final Page page;
    private final Markup html;

    CallView(Page page, Markup html) {
        this.page = page;
        this.html = html;
    }

    /** The last argument writes a child's timeline in its place. */
    void add(Timeline.Call call, String anchor, Consumer<Timeline> children) {
        Status status = Status.of(call);
        Timeline.Result result = call.result();
        html.open("div", "call " + status.tone(), anchor).open("div", "head");
        html.element("code", "tool", call.meant().name()).raw(" ").badge(status);
        if (result != null && result.isUntrusted()) {
            html.badge(Status.warn("Untrusted"));
        }
        Optional<ToolCall> edit = Optional.ofNullable(call.decision()).flatMap(Approval::edit);
        if (edit.isPresent()) {
            html.badge(Status.plain("Edited"));
        }
        String time = result == null || result.millis() == null ? "" : " · " + Figures.duration(result.millis());
        html.element("span", "facts", call.written().id() + time).close("div");
        boolean wasCorrected = wasCorrected(call);
        Widgets.arguments(
                html, edit.orElse(wasCorrected ? call.meant() : call.written()).arguments());
        if (wasCorrected) {
            html.fold("row", "As the model wrote it");
            html.element(
                            "div",
                            "text mono",
                            call.written().name() + " " + call.written().arguments())
                    .close("details");
        }
        addApproval(call);
        if (call.deferral() != null) {
            html.open("div", "row").element("p", "label", "Deferred");
            Widgets.text(html, "mono", call.deferral());
            html.close("div");
        }
        if (call.child() != null) {
            html.raw("<details class=\"row child\" open>").element("summary", "", "The child's run");
            children.accept(call.child());
            html.close("details");
        }
        if (result != null) {
            addResult(result, call.deferral() == null ? "Result" : "Supplied result");
        }
        html.close("div");
    }

    private static boolean wasCorrected(Timeline.Call call) {
        ToolCall written = call.written();
        ToolCall meant = call.meant();
        if (!written.name().equals(meant.name())) {
            return true;
        }
        if (written.arguments().isBlank()) {
            return !meant.arguments().isBlank() && !meant.arguments().equals("{}");
        }
        return !inAnyOrder(Json.parse(written.arguments())).equals(inAnyOrder(Json.parse(meant.arguments())));
    }

    /** A value that equals that of the same JSON with other spaces, or with its keys in another order. */
    private static Object inAnyOrder(Json json) {
        if (json.isArray()) {
            return json.values().stream().map(CallView::inAnyOrder).toList();
        } else if (!json.isObject()) {
            return json.toString();
        }
        Map<String, Object> members = new HashMap<>();
        json.members().forEach((name, value) -> members.put(name, inAnyOrder(value)));
        return members;
    }

    private void addApproval(Timeline.Call call) {
        String question = call.heldBecause();
        if (question == null) {
            return;
        }
        html.open("div", "row").element("p", "label", "Approval");
        if (!question.isEmpty()) {
            Widgets.text(html, "", question);
        }
        Approval decision = call.decision();
        if (decision == null) {
            html.element("p", "", call.result() == null ? "Nobody has decided yet." : "Nobody decided.");
        } else {
            addDecision(decision);
        }
        html.close("div");
    }

    private void addDecision(Approval decision) {
        html.open("p", "").element("strong", "", decision.approved() ? "Approved" : "Denied");
        if (!decision.by().isEmpty()) {
            html.text(" by ").element("bdi", "", decision.by());
        }
        html.raw(" at <time datetime=\"" + decision.at() + "\">")
                .text(Figures.time(decision.at()))
                .close("time")
                .close("p");
        if (!decision.reason().isEmpty()) {
            Widgets.text(html, "", decision.reason());
        }
        if (decision.edit().isPresent()) {
            html.element("p", "label", "Before their edit");
            Widgets.arguments(html, decision.call().arguments());
        }
    }

    private void addResult(Timeline.Result result, String title) {
        String text = result.observation().text();
        html.open("div", "row result").element("p", "label", text.isEmpty() ? title + ": empty" : title);
        Widgets.text(html, "mono", text);
        page.addMedia(html, result.observation().media());
        if (result.clipped() != null) {
            html.fold("", "The model saw only a part")
                    .element("div", "text mono", result.clipped())
                    .close("details");
        }
        html.close("div");
    }
}
