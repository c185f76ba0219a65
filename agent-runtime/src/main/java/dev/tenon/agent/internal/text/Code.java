package dev.tenon.agent.internal.text;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Finds what a text quotes as code: fenced blocks, and spans in backticks or double quotes. */
final class Code {
    private static final Pattern FENCE = Pattern.compile("(?m)^[ \\t]{0,8}+(`{3,}+|~{3,}+)([^`\\r\\n]*+)$");

    /** From the start of the opening line to the end of the closing one. */
    record Fence(int start, int end) {}

    private Code() {}

    /** The fences that are closed, in order. */
    static List<Fence> fences(String text) {
        List<Fence> fences = new ArrayList<>();
        MatchResult opening = null;
        for (Matcher line = FENCE.matcher(text); line.find(); ) {
            if (opening == null) {
                opening = line.toMatchResult();
            } else if (line.group(2).isBlank() && line.group(1).startsWith(opening.group(1))) {
                fences.add(new Fence(opening.start(), line.end()));
                opening = null;
            }
        }
        return fences;
    }

    /** Where a word first stands outside code, or -1. */
    static int indexOutside(String text, String word) {
        int at = 0;
        for (Fence fence : fences(text)) {
            int found = indexOutsideSpans(text.substring(at, fence.start()), word);
            if (found >= 0) {
                return at + found;
            }
            at = fence.end();
        }
        int found = indexOutsideSpans(text.substring(at), word);
        return found < 0 ? -1 : at + found;
    }

    /** A span counts only if it is closed on its own line. */
    private static int indexOutsideSpans(String text, String word) {
        int inSpan = -1;
        char mark = 0;
        for (int at = 0; at < text.length(); at++) {
            char c = text.charAt(at);
            if (text.startsWith(word, at)) {
                if (mark == 0) {
                    return at;
                }
                inSpan = inSpan < 0 ? at : inSpan;
            } else if (c == '\n' && inSpan >= 0) {
                return inSpan;
            } else if (c == '\n' || (c == mark && !isDoubledTick(text, at))) {
                mark = 0;
                inSpan = -1;
            } else if (mark == 0 && (c == '"' || (c == '`' && !isDoubledTick(text, at)))) {
                mark = c;
            } else if (mark == '"' && text.startsWith("\\\"", at)) {
                at++;
            }
        }
        return inSpan;
    }

    /** Of several backticks in a row, the first is the mark. */
    private static boolean isDoubledTick(String text, int at) {
        return text.startsWith("``", at - 1);
    }
}
