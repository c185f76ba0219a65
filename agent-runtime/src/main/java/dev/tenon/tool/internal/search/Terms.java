package dev.tenon.tool.internal.search;

import java.text.Normalizer;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** Cuts a text into the terms that a search compares. */
public final class Terms {
    private final List<String> terms = new ArrayList<>();

    private enum Kind {
        BETWEEN,
        LOWER,
        UPPER,
        DIGIT,
        /** Of a script that puts no blanks between its words. */
        UNSPACED
    }

    private Terms() {}

    public static List<String> of(String text) {
        Terms found = new Terms();
        int[] points =
                Normalizer.normalize(text, Normalizer.Form.NFKC).codePoints().toArray();
        int start = 0;
        for (int at = 1; at <= points.length; at++) {
            if (at == points.length || beginsWord(points, at)) {
                found.add(points, start, at);
                start = at;
            }
        }
        return found.terms;
    }

    /** {@code parseHTTPReply2} has four words, and {@code URLs} one. */
    private static boolean beginsWord(int[] points, int at) {
        Kind before = kindOf(points[at - 1]);
        Kind here = kindOf(points[at]);
        if (before == Kind.UPPER && here == Kind.UPPER) {
            boolean isCapitalised = kindAt(points, at + 1) == Kind.LOWER;
            boolean isPlural = isCapitalised && points[at + 1] == 's' && kindAt(points, at + 2) != Kind.LOWER;
            return isCapitalised && !isPlural;
        }
        return before != here && !(before == Kind.UPPER && here == Kind.LOWER);
    }

    private static Kind kindAt(int[] points, int at) {
        return at < points.length ? kindOf(points[at]) : Kind.BETWEEN;
    }

    private static Kind kindOf(int point) {
        if (Character.isDigit(point)) {
            return Kind.DIGIT;
        } else if (Character.isUpperCase(point)) {
            return Kind.UPPER;
        } else if (point < 0x80) {
            return Character.isLetter(point) ? Kind.LOWER : Kind.BETWEEN;
        }
        int type = Character.getType(point);
        if (!Character.isLetter(point)
                && type != Character.NON_SPACING_MARK
                && type != Character.COMBINING_SPACING_MARK) {
            return Kind.BETWEEN;
        }
        return switch (Character.UnicodeScript.of(point)) {
            case HAN, HIRAGANA, KATAKANA, HANGUL, THAI, LAO, KHMER, MYANMAR -> Kind.UNSPACED;
            default -> Kind.LOWER;
        };
    }

    private void add(int[] points, int start, int end) {
        Kind kind = kindOf(points[start]);
        if (kind == Kind.UNSPACED) {
            addPairs(points, start, end);
        } else if (kind != Kind.BETWEEN) {
            String word = new String(points, start, end - start).toLowerCase(Locale.ROOT);
            if (!English.isCommon(word)) {
                terms.add(English.stem(word));
            }
        }
    }

    /** With no dictionary to find the words, each two neighbours stand for one. A Chinese character is often a word alone. */
    private void addPairs(int[] points, int start, int end) {
        for (int at = start; at < end; at++) {
            if (at + 1 < end) {
                terms.add(new String(points, at, 2));
            }
            if (Character.isIdeographic(points[at]) || end - start == 1) {
                terms.add(Character.toString(points[at]));
            }
        }
    }
}
