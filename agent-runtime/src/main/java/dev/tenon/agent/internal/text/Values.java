package dev.tenon.agent.internal.text;

import dev.tenon.internal.Texts;
import dev.tenon.tool.internal.Node;
import dev.tenon.tool.internal.Parser;
import dev.tenon.tool.internal.Unreadable;
import org.jspecify.annotations.Nullable;

/** Finds and converts JSON values as text, so that a number keeps every digit. */
final class Values {
    private Values() {}

    static boolean startsAt(String text, int start) {
        return start < text.length() && "{[\"'".indexOf(text.charAt(start)) >= 0;
    }

    /** Returns where the object, array or string that starts here ends, or -1 if there is no whole one. */
    static int end(String text, int start) {
        try {
            return startsAt(text, start) ? Parser.endOfValue(text, start) : -1;
        } catch (Unreadable e) {
            return -1;
        }
    }

    static @Nullable Node parse(String text) {
        try {
            return Parser.parse(text, 0);
        } catch (Unreadable e) {
            return null;
        }
    }

    /** Returns the content of a string, and any other value as it is. */
    static String unquoted(String value) {
        Node node = value.startsWith("\"") || value.startsWith("'") ? parse(value) : null;
        return node == null ? value : node.text();
    }

    static String quoted(String text) {
        StringBuilder out = new StringBuilder();
        Texts.appendJson(out, text);
        return out.toString();
    }
}
