package dev.tenon.agent.internal.text;

import static java.util.Objects.requireNonNull;

import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A word such as {@code Action:} at the start of a line, and where it stands.
 *
 * @param openBold the mark of bold type that the label opened and did not close, if any
 */
record Label(Kind kind, int start, int end, String openBold) {

    // Every repeat is bounded, so looking at a line takes constant time.
    private static final Pattern FORM = Pattern.compile(
            "[ \\t\\uFEFF]{0,8}+(?:<think>|(?:#{1,6} )?(?<bold>[*_]{1,2})?"
                    + "(?<word>thought|action[ _]?input|action|input|final[ _]?answer|answer|observation)"
                    + "(?: ?\\d{1,6})?(?:\\k<bold> ?[:\\uFF1A]| ?[:\\uFF1A]\\k<bold>?))",
            Pattern.CASE_INSENSITIVE);

    enum Kind {
        THINKING,
        THOUGHT,
        ACTION,
        INPUT,
        ANSWER,
        OBSERVATION,
        /** Stands at the end of the text. */
        NONE
    }

    /** Returns the label that starts exactly here, if one does. */
    static @Nullable Label at(CharSequence text, int start) {
        Matcher form = FORM.matcher(text).region(start, text.length());
        if (!form.lookingAt()) {
            return null;
        }
        String bold = form.group("bold");
        boolean isOpen = bold != null
                && !text.subSequence(form.end("word"), form.end()).toString().contains(bold);
        return new Label(kindOf(form.group("word")), start, form.end(), isOpen ? requireNonNull(bold) : "");
    }

    /** Returns where the label's line closes its bold type, as in {@code **Input: k2**}, or -1. */
    int closingBold(String text) {
        String line = text.substring(end, endOfLine(text, end)).stripTrailing();
        return !openBold.isEmpty() && line.endsWith(openBold) ? end + line.length() - openBold.length() : -1;
    }

    /** Whether more text could change what label this line starts with. */
    static boolean isUndecided(CharSequence line) {
        Matcher form = FORM.matcher(line);
        boolean found = form.lookingAt();
        return form.hitEnd() && (!found || form.group("bold") != null);
    }

    /** Returns the first label here or on a later line. */
    static Label from(String text, int start) {
        Label here = at(text, start);
        return here != null ? here : after(text, start);
    }

    /** Returns the first label on a later line. */
    static Label after(String text, int position) {
        for (int end = endOfLine(text, position); end < text.length(); end = endOfLine(text, end + 1)) {
            Label label = at(text, end + 1);
            if (label != null) {
                return label;
            }
        }
        return new Label(Kind.NONE, text.length(), text.length(), "");
    }

    static int endOfLine(String text, int position) {
        int end = position;
        while (end < text.length() && text.charAt(end) != '\n' && text.charAt(end) != '\r') {
            end++;
        }
        return end;
    }

    static int skipBlanks(String text, int position) {
        int end = position;
        while (end < text.length() && Character.isWhitespace(text.charAt(end))) {
            end++;
        }
        return end;
    }

    private static Kind kindOf(@Nullable String word) {
        if (word == null) {
            return Kind.THINKING;
        }
        String lower = word.toLowerCase(Locale.ROOT);
        if (lower.endsWith("input")) {
            return Kind.INPUT;
        }
        return lower.endsWith("answer") ? Kind.ANSWER : Kind.valueOf(word.toUpperCase(Locale.ROOT));
    }
}
