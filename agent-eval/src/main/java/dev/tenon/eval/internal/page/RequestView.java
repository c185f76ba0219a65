package dev.tenon.eval.internal.page;

import dev.tenon.model.Message;
import dev.tenon.run.Purpose;
import dev.tenon.run.Step;
import dev.tenon.tool.ToolSpec;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/** Shows the kept requests of one run. What an earlier request had is linked to, so the page grows only as the run does. */
final class RequestView {
    private record Place(String anchor, int step) {}

    private final Page page;
    private final Markup html;
    private final Map<String, Place> texts = new HashMap<>();
    private final Map<List<ToolSpec>, Place> toolLists = new HashMap<>();
    private final Set<ToolSpec> describedTools = new HashSet<>();
    private List<Message> lastMessages = List.of();
    private Place last = new Place("", 0);

    RequestView(Page page, Markup html) {
        this.page = page;
        this.html = html;
    }

    void add(Step step, Timeline.Request request) {
        Place here = new Place(page.newAnchor(), step.number());
        html.fold("request", "Request: " + Figures.count(request.messages().size(), "message"));
        html.open("div", "inset", here.anchor());
        addOnce("Instructions", request.instructions(), here);
        addTools(request.tools(), here);
        addOnce("Answer schema", Objects.requireNonNullElse(request.answerSchema(), ""), here);
        if (request.toolChoice() != null) {
            html.element(
                    "p", "aside", "Tool choice: " + request.toolChoice().name().toLowerCase(Locale.ROOT));
        }
        if (request.isText()) {
            html.element("p", "aside", "The calls and results were sent in the text protocol's wording.");
        }
        if (step.purpose() == Purpose.SUMMARIZING) {
            request.messages().forEach(message -> Widgets.message(html, message));
        } else {
            addMessages(request);
            lastMessages = request.messages();
            last = here;
        }
        html.close("div").close("details");
    }

    private void addOnce(String name, String text, Place here) {
        if (text.isEmpty()) {
            return;
        }
        Place earlier = texts.putIfAbsent(text, here);
        if (earlier != null) {
            refer(name + ": as in ", earlier);
        } else {
            html.element("p", "label", name);
            Widgets.text(html, "", text);
        }
    }

    private void addTools(List<ToolSpec> tools, Place here) {
        if (tools.isEmpty()) {
            return;
        }
        Place earlier = toolLists.putIfAbsent(tools, here);
        if (earlier != null) {
            refer("Tools: as in ", earlier);
            return;
        }
        html.element("p", "label", "Tools");
        List<String> known = new ArrayList<>();
        for (ToolSpec tool : tools) {
            if (describedTools.add(tool)) {
                html.fold("", tool.name()).element("div", "text", tool.description());
                html.element("div", "text mono", tool.schema()).close("details");
            } else {
                known.add(tool.name());
            }
        }
        if (!known.isEmpty()) {
            Widgets.text(html, "aside", "As described before: " + String.join(", ", known));
        }
    }

    private void addMessages(Timeline.Request request) {
        List<Message> messages = request.messages();
        if (!request.isRewritten() && lastMessages.size() <= messages.size()) {
            referToMessages(0, lastMessages.size());
            messages.subList(lastMessages.size(), messages.size()).forEach(message -> Widgets.message(html, message));
            return;
        }
        IdentityHashMap<Message, Integer> positions = new IdentityHashMap<>();
        for (int i = 0; i < lastMessages.size(); i++) {
            positions.put(lastMessages.get(i), i);
        }
        int from = 0;
        int to = 0;
        for (Message message : messages) {
            Integer position = positions.get(message);
            if (position != null && position == to) {
                to++;
                continue;
            }
            referToMessages(from, to);
            if (position == null) {
                Widgets.message(html, message);
                from = to;
            } else {
                from = position;
                to = position + 1;
            }
        }
        referToMessages(from, to);
    }

    private void referToMessages(int from, int to) {
        if (to - from == 1) {
            refer("Message " + to + " of ", last);
        } else if (to > from) {
            refer("Messages " + (from + 1) + " to " + to + " of ", last);
        }
    }

    private void refer(String what, Place place) {
        html.open("p", "aside")
                .text(what)
                .link("#" + place.anchor(), "the request of step " + place.step())
                .close("p");
    }
}
