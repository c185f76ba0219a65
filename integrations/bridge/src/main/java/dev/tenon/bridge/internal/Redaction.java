package dev.tenon.bridge.internal;

import java.util.Arrays;
import java.util.regex.Pattern;

/** Takes out of a text whatever may be a key. Only the host knows the real one, so this goes by shape. */
final class Redaction {
    private static final int LONGEST = 2_000;
    private static final Pattern LABELLED = Pattern.compile(
            "(?i)(\\b(?:bearer|basic) +|(?:key|token|secret|password|credential|signature)[\"']? *[:=] *[\"']?|://[^/@\\s:]*:)[^\\s\"'&,@]+");
    private static final Pattern LONG_WORD = Pattern.compile("[\\w+/=~%.*\\\\-]{8,}");
    private static final Pattern PLAIN_PIECE = Pattern.compile("[A-Za-z]?[a-z]{0,15}|\\d{1,7}");

    private Redaction() {}

    static String of(String text) {
        // Twice the length is read, so that the cut leaves no harmless-looking start of a key.
        String clean = LABELLED.matcher(head(text, 2 * LONGEST)).replaceAll("$1[redacted]");
        clean = LONG_WORD.matcher(clean).replaceAll(word -> isPlain(word.group()) ? "$0" : "[redacted]");
        return head(clean, LONGEST).replaceAll("[\\p{Cc}\\p{Cf}]+", " ");
    }

    /** Returns whether it is a word, or a path such as {@code messages.1.tool_calls}. */
    private static boolean isPlain(String word) {
        return Arrays.stream(word.split("[._]")).allMatch(PLAIN_PIECE.asMatchPredicate());
    }

    private static String head(String text, int length) {
        return text.substring(0, Math.min(length, text.length()));
    }
}
