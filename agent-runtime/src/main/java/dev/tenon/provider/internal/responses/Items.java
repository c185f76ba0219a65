package dev.tenon.provider.internal.responses;

import dev.tenon.internal.json.Json;
import java.util.List;
import java.util.StringJoiner;

/** Reads the items of a response's output. */
final class Items {
    private Items() {}

    static boolean is(Json item, String type) {
        return item.get("type").text().equals(type);
    }

    /** Returns what a message says, or its refusal; for any other item, nothing. */
    static String text(Json item) {
        if (!is(item, "message")) {
            return "";
        }
        Json content = item.get("content");
        StringBuilder text = new StringBuilder(content.isString() ? content.text() : "");
        for (Json part : content.values()) {
            text.append(part.get(is(part, "refusal") ? "refusal" : "text").text());
        }
        return text.toString();
    }

    static boolean refuses(Json item) {
        return item.get("content").values().stream().anyMatch(part -> is(part, "refusal"));
    }

    /** Returns the reasoning that a person can read: its summary, or else its own text. */
    static String thought(Json item) {
        List<Json> summary = item.get("summary").values();
        StringJoiner thought = new StringJoiner("\n\n");
        for (Json part : summary.isEmpty() ? item.get("content").values() : summary) {
            thought.add(part.get("text").text());
        }
        return thought.toString();
    }

    /** Returns whether a reasoning item holds its content. A server that stored nothing cannot look it up by id. */
    static boolean isSelfContained(Json reasoning) {
        return !reasoning.get("encrypted_content").text().isEmpty()
                || !reasoning.get("content").values().isEmpty();
    }
}
