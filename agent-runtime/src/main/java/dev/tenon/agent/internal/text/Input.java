package dev.tenon.agent.internal.text;

import dev.tenon.tool.internal.ArgumentText;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * The input of an action.
 *
 * @param arguments as the toolbox takes them, or null if they cannot be made out
 * @param written what the model wrote, without brackets, quotes or a fence
 * @param end where it ends in the reply
 */
record Input(@Nullable String arguments, String written, int end) {
    private static final Set<String> NOTHING = Set.of("", "-", "n/a", "none", "null", "no action", "no input");

    private static final Pattern BLANK_LINE = Pattern.compile("\\n[ \\t\\r]*+\\n");

    /** What a server leaves of a stop sequence, a call to wait, or the end of a fence around the whole reply. */
    private static final Pattern LEFT_OVER = Pattern.compile(
            "\\*{0,2}(?:Obs?|Obse|Obser|Observ|Observa|Observat|Observatio?|Observation(?: \\d*)?)|PAUSE|```");

    static boolean saysNothing(String text) {
        return NOTHING.contains(text.toLowerCase(Locale.ROOT));
    }

    Input endingAt(int position) {
        return new Input(arguments, written, position);
    }

    /** Reads what follows a tool's name, from its opening bracket. */
    static Input inline(String text, int open, Signature signature) {
        return switch (text.charAt(open)) {
            case '[' -> bracketed(text, open, signature);
            case '(' -> ArgumentList.inParentheses(text, open, signature);
            default -> labelled(text, open, signature);
        };
    }

    /** Reads what follows {@code Action Input:}. */
    static Input labelled(String text, int from, Signature signature) {
        int start = Label.skipBlanks(text, from);
        int limit = endOfSection(text, from);
        if (start >= limit) {
            return new Input("{}", "", from);
        }
        if (text.startsWith("```", start)) {
            return fenced(text, start, limit, signature);
        }
        int end = Values.end(text, start);
        if (end >= 0 && standsAlone(text, start, end)) {
            String value = text.substring(start, end);
            return new Input(signature.fromValue(value), Values.unquoted(value), end);
        }
        String bare = ArgumentText.withoutFence(text.substring(start, limit));
        // After a blank line, unquoted text may be more input or a remark.
        boolean unclear = !bare.startsWith("{") && BLANK_LINE.matcher(bare).find();
        return new Input(unclear ? null : signature.fromBare(bare), bare, limit);
    }

    /** Prose may follow an object, but a second value may not: to take only the first would be a guess. */
    private static boolean standsAlone(String text, int start, int end) {
        String rest = text.substring(end, Label.endOfLine(text, end)).strip();
        return rest.isEmpty() || (text.charAt(start) == '{' && "{,}".indexOf(rest.charAt(0)) < 0);
    }

    private static Input fenced(String text, int start, int limit, Signature signature) {
        int ticks = start;
        while (ticks < text.length() && text.charAt(ticks) == '`') {
            ticks++;
        }
        String fence = text.substring(start, ticks);
        int body = ticks;
        while (body < text.length() && Character.isLetterOrDigit(text.charAt(body))) {
            body++;
        }
        body = Label.skipBlanks(text, body);
        int valueEnd = Values.end(text, body);
        int after = valueEnd < 0 ? -1 : Label.skipBlanks(text, valueEnd);
        if (after >= 0 && (text.startsWith(fence, after) || (after >= limit && valueEnd <= limit))) {
            String value = text.substring(body, valueEnd);
            int end = text.startsWith(fence, after) ? after + fence.length() : valueEnd;
            return new Input(signature.fromValue(value), Values.unquoted(value), end);
        }
        int end = endOfFence(text, ticks, fence);
        if (end < 0) {
            return new Input(null, "", limit);
        }
        String content = ArgumentText.withoutFence(text.substring(start, end));
        return new Input(content.startsWith("{") ? content : signature.fromVerbatim(content), content, end);
    }

    /** A fence closes on its own first line or at the start of a later one, and never past an observation. */
    private static int endOfFence(String text, int from, String fence) {
        int end = Label.endOfLine(text, from);
        if (text.substring(from, end).stripTrailing().endsWith(fence)) {
            return end;
        }
        while (end < text.length()) {
            int start = end + 1;
            end = Label.endOfLine(text, start);
            Label label = Label.at(text, start);
            if (label != null && label.kind() == Label.Kind.OBSERVATION) {
                break;
            } else if (text.substring(start, end).strip().equals(fence)) {
                return end;
            }
        }
        return -1;
    }

    /** Brackets inside pair up where they can; one that closes nothing on the same line is part of the input. */
    private static Input bracketed(String text, int open, Signature signature) {
        int limit = endOfSection(text, open);
        int close = -1;
        int lowest = Integer.MAX_VALUE;
        int depth = 0;
        for (int i = open; i < limit && (lowest > 0 || text.charAt(i) != '\n'); i++) {
            if (text.charAt(i) == '[') {
                depth++;
            } else if (text.charAt(i) == ']' && (--depth < lowest || lowest > 0)) {
                lowest = depth;
                close = i;
            }
        }
        if (close < 0) {
            return new Input(null, "", limit);
        }
        String content = text.substring(open + 1, close);
        return new Input(signature.fromVerbatim(content), content, close + 1);
    }

    /** Returns where the text before the next label ends. */
    static int endOfSection(String text, int from) {
        String section = text.substring(from, Label.after(text, from).start()).stripTrailing();
        int lastLine = section.lastIndexOf('\n');
        if (lastLine >= 0 && LEFT_OVER.matcher(section.substring(lastLine + 1)).matches()) {
            String before = section.substring(0, lastLine).stripTrailing();
            boolean closesFence = section.endsWith("```") && before.contains("```");
            return from + (closesFence ? section : before).length();
        }
        return from + section.length();
    }
}
