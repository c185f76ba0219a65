package dev.tenon.eval.internal.page;

import dev.tenon.internal.json.Json;
import dev.tenon.model.Message;
import dev.tenon.model.Part;
import java.util.List;
import java.util.Locale;

/** The pieces that all pages are made of. */
final class Widgets {
    private static final int MOST_CHARACTERS = 700;
    private static final int MOST_LINES = 12;
    private static final int EXCERPT = 160;
    /** Deeper values would leave no width on a phone. */
    private static final int MOST_LEVELS = 3;

    private static final int MOST_MEMBERS = 50;

    private Widgets() {}

    /** Adds a text, which is folded if it is long. */
    static void text(Markup html, String classes, String text) {
        if (text.length() <= MOST_CHARACTERS && text.lines().count() <= MOST_LINES) {
            html.element("div", "text " + classes, text);
            return;
        }
        html.open("details", "long " + classes).open("summary", "");
        html.element("span", "excerpt", Figures.excerpt(text, EXCERPT));
        html.element("span", "more", "All " + Figures.count(text.codePointCount(0, text.length()), "character"));
        html.close("summary").element("div", "text", text).close("details");
    }

    /** Lays arguments out by name, or shows them as they are if they are no JSON object. */
    static void arguments(Markup html, String arguments) {
        Json json = Json.parse(arguments);
        if (arguments.isBlank() || (json.isObject() && json.names().isEmpty())) {
            return;
        }
        html.open("div", "arguments");
        if (json.isObject()) {
            value(html, json, 0);
        } else {
            text(html, "mono", arguments);
        }
        html.close("div");
    }

    private static void value(Markup html, Json json, int level) {
        List<Json> members = json.values();
        boolean isFlatList = json.isArray()
                && members.stream().allMatch(member -> member.values().isEmpty());
        if (json.isString()) {
            text(html, "string", json.text());
        } else if (members.isEmpty() || isFlatList || level >= MOST_LEVELS || members.size() > MOST_MEMBERS) {
            text(html, "literal", json.toString());
        } else {
            html.open("dl", "");
            for (int i = 0; i < members.size(); i++) {
                html.element("dt", "", json.isObject() ? json.names().get(i) : "[" + i + "]")
                        .open("dd", "");
                value(html, members.get(i), level + 1);
                html.close("dd");
            }
            html.close("dl");
        }
    }

    /** Adds a figure to an open list of the class {@code tiles}. */
    static void tile(Markup html, String name, String value, String detail) {
        html.open("div", "")
                .element("dt", "", name)
                .element("dd", "figure", value)
                .element("dd", "aside", detail)
                .close("div");
    }

    /** Adds a message as the model has it. Its text names its media. */
    static void message(Markup html, Message message) {
        html.open("div", "message").element("p", "label", message.role().name().toLowerCase(Locale.ROOT));
        for (Part part : message.parts()) {
            if (part instanceof Part.Text text) {
                text(html, "", text.text());
            } else if (part instanceof Part.Thought thought) {
                text(html, "thought", thought.text());
            } else if (part instanceof Part.Call call) {
                text(html, "mono", call.call().name() + " " + call.call().arguments());
            } else if (part instanceof Part.Result result) {
                text(html, "mono", result.toolName() + (result.isError() ? " (error): " : ": ") + result.text());
            }
        }
        html.close("div");
    }
}
