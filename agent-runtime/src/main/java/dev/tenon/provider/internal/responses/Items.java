package dev.tenon.provider.internal.responses;

import dev.tenon.internal.json.Json;
import dev.tenon.provider.internal.RepeatedCalls;
import java.util.List;
import java.util.StringJoiner;
import java.util.stream.Collectors;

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

    /** Returns whether the item is a message in which the model says what it is doing, and not its answer. */
    static boolean isCommentary(Json item) {
        return item.get("phase").text().equals("commentary");
    }

    /** Returns the answer: what the messages say that are not commentary. */
    static String answer(List<Json> items) {
        return items.stream()
                .filter(item -> !isCommentary(item))
                .map(Items::text)
                .collect(Collectors.joining());
    }

    static String allText(List<Json> items) {
        return items.stream().map(Items::text).collect(Collectors.joining());
    }

    /** Returns whether a call or a message was left unfinished, whatever the response says of itself. */
    static boolean isCut(Json item) {
        String status = item.get("status").text();
        if (is(item, "function_call") && status.equals("in_progress")) {
            return !Json.parse(item.get("arguments").text()).exists();
        }
        return status.equals("incomplete") && (is(item, "function_call") || is(item, "message"));
    }

    static RepeatedCalls.Sent asCall(Json item) {
        String id = is(item, "function_call") ? item.get("call_id").text() : "";
        return new RepeatedCalls.Sent(
                id, item.get("name").text(), item.get("arguments").text());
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
