package dev.tenon.agent.internal.text;

import java.util.StringJoiner;

/**
 * A text with the reasoning that leads it set apart. Some chat templates write {@code <think>} themselves, so a reply
 * may have only the closing tag.
 */
public record Reasoning(String thought, String said) {
    static final String START = "<think>";
    static final String END = "</think>";

    /** A text with no reasoning is {@code said} as it is. */
    public static Reasoning in(String text) {
        if (!text.contains("think>")) {
            return new Reasoning("", text);
        }
        StringJoiner thought = new StringJoiner("\n");
        int from = 0;
        int loneEnd = Code.indexOutside(text, END);
        if (loneEnd >= 0 && text.lastIndexOf(START, loneEnd) < 0) {
            thought.add(text.substring(0, loneEnd).strip());
            from = Label.skipBlanks(text, loneEnd + END.length());
        }
        for (int at = Label.skipBlanks(text, from); text.startsWith(START, at); at = from) {
            int end = from == 0 && loneEnd >= 0 ? loneEnd : text.indexOf(END, at);
            thought.add(text.substring(at + START.length(), end < 0 ? text.length() : end)
                    .strip());
            from = end < 0 ? text.length() : Label.skipBlanks(text, end + END.length());
        }
        return new Reasoning(thought.toString().strip(), text.substring(from));
    }
}
