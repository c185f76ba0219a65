package dev.tenon.agent.internal.injection;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;

/** Says whether a value stands whole in a text, and not as part of a longer word, address, path or number. */
final class Words {
    /** They join what is on both sides, even where nothing follows. */
    private static final String JOINERS = "@/\\_-+%=&~\u2212";

    /** No address or path holds them. */
    private static final String QUOTES = "\"<>`|";

    /** They part two things, unless inside a path or a number. */
    private static final String SEPARATORS = ",;()[]{}";

    private static final int MAX_PUNCTUATION = 8;
    private static final int MAX_ADDRESS = 2000;

    private Words() {}

    static boolean standsWhole(String value, String text) {
        if (of(value).isEmpty()) {
            return false;
        }
        for (int start = text.indexOf(value); start >= 0; start = text.indexOf(value, start + 1)) {
            int last = start + value.length() - 1;
            if (endsAt(text, start, -1) && endsAt(text, last, 1)) {
                return true;
            }
        }
        return false;
    }

    /** The looser test for what the model wrote: the value may be part of an address or a path, but not of a word. */
    static boolean standsIn(String value, String text) {
        return text.contains(value) && new HashSet<>(of(text)).containsAll(of(value));
    }

    /** Whether nothing continues the value from its character at this edge, in this direction. */
    private static boolean endsAt(String text, int edge, int direction) {
        for (int distance = 1; distance <= MAX_PUNCTUATION; distance++) {
            int at = edge + distance * direction;
            if (at < 0 || at >= text.length() || isBlank(text.charAt(at))) {
                return true;
            }
            char c = text.charAt(at);
            if (isOfWord(c)) {
                return distance == 1 && meetsUnspacedProse(text, edge, direction);
            } else if (JOINERS.indexOf(c) >= 0 || (c == '.' && direction < 0) || isSuffix(c, distance * direction)) {
                return false;
            } else if (QUOTES.indexOf(c) >= 0
                    || isWidePunctuation(c)
                    || (SEPARATORS.indexOf(c) >= 0 && separates(text, at))) {
                return true;
            }
        }
        return false;
    }

    /** As in report(1).pdf. */
    private static boolean isSuffix(char c, int offset) {
        return offset == 1 && (c == '(' || c == '[');
    }

    /** Chinese and Japanese put no blank around an address, but their words may also be a part of a path. */
    private static boolean meetsUnspacedProse(String text, int edge, int direction) {
        char last = text.charAt(edge);
        boolean isOpenEnded = direction > 0 && !isOfWord(last);
        if (last >= 0x80 || isOpenEnded || !isOfUnspacedScript(text.charAt(edge + direction))) {
            return false;
        }
        for (int at = edge + direction; at >= 0 && at < text.length(); at += direction) {
            if (!isOfUnspacedScript(text.charAt(at))) {
                return JOINERS.indexOf(text.charAt(at)) < 0;
            }
        }
        return true;
    }

    private static boolean separates(String text, int at) {
        boolean isInNumber = at > 0
                && at + 1 < text.length()
                && Character.isDigit(text.charAt(at - 1))
                && Character.isDigit(text.charAt(at + 1));
        int start = at;
        while (start > 0
                && at - start < MAX_ADDRESS
                && !isBlank(text.charAt(start - 1))
                && QUOTES.indexOf(text.charAt(start - 1)) < 0) {
            start--;
        }
        boolean isInPath = text.substring(start, at).contains("/");
        return !isInNumber && !isInPath;
    }

    /** The runs of letters and digits, in lower case. A run also ends where ASCII does. */
    static List<String> of(String text) {
        List<String> words = new ArrayList<>();
        int start = -1;
        for (int at = 0; at <= text.length(); at++) {
            boolean isInWord = at < text.length() && isOfWord(text.charAt(at));
            if (start >= 0 && (!isInWord || (text.charAt(at) < 0x80) != (text.charAt(start) < 0x80))) {
                words.add(text.substring(start, at).toLowerCase(Locale.ROOT));
                start = -1;
            }
            if (isInWord && start < 0) {
                start = at;
            }
        }
        return words;
    }

    private static boolean isOfWord(char c) {
        int type = Character.getType(c);
        return Character.isLetterOrDigit(c)
                || Character.isSurrogate(c)
                || type == Character.NON_SPACING_MARK
                || type == Character.COMBINING_SPACING_MARK;
    }

    private static boolean isBlank(char c) {
        return Character.isWhitespace(c) || Character.isSpaceChar(c);
    }

    private static boolean isWidePunctuation(char c) {
        return "\u3001\u3002\u300c\u300d\uff01\uff08\uff09\uff0c\uff1a\uff1b\uff1f\u201c\u201d\u00ab\u00bb".indexOf(c)
                >= 0;
    }

    private static boolean isOfUnspacedScript(char c) {
        return switch (Character.UnicodeScript.of(c)) {
            case HAN, HIRAGANA, KATAKANA, HANGUL, THAI -> true;
            default -> false;
        };
    }
}
