package dev.tenon.tool.internal;

/** The grammar and the size of numbers as text. */
public final class Numbers {
    public static final int MAX_DIGITS = 1000;

    private static final int EXACT_DIGITS = 15;

    private Numbers() {}

    static boolean isDigit(char c) {
        return c >= '0' && c <= '9';
    }

    /** Whether the text is a number by JSON's grammar. */
    public static boolean isJson(String text) {
        int at = endOfWholePart(text);
        if (at > 0 && has(text, at, '.')) {
            at = endOfDigits(text, at + 1);
        }
        if (at > 0 && (has(text, at, 'e') || has(text, at, 'E'))) {
            boolean signed = has(text, at + 1, '+') || has(text, at + 1, '-');
            at = endOfDigits(text, at + (signed ? 2 : 1));
        }
        return at == text.length();
    }

    /** Whether the text is a JSON number with no point and no exponent. */
    public static boolean isWhole(String text) {
        return endOfWholePart(text) == text.length();
    }

    /** Returns how many digits a JSON number has when written out, or some figure past the limit. */
    public static long digits(String number) {
        int end = 0;
        int point = -1;
        for (; end < number.length() && number.charAt(end) != 'e' && number.charAt(end) != 'E'; end++) {
            point = number.charAt(end) == '.' ? end : point;
        }
        long whole = (long) (point < 0 ? end : point) - (number.charAt(0) == '-' ? 1 : 0);
        long fraction = point < 0 ? 0 : end - point - 1;
        long exponent = 0;
        for (int i = end + 1; i < number.length(); i++) {
            if (isDigit(number.charAt(i))) {
                exponent = Math.min(Integer.MAX_VALUE, exponent * 10 + (number.charAt(i) - '0'));
            }
        }
        return has(number, end + 1, '-') ? Math.max(whole, exponent) + fraction : whole + Math.max(fraction, exponent);
    }

    /** Returns the double nearest to a JSON number. */
    public static double toDouble(String number) {
        if (number.length() > EXACT_DIGITS) {
            return Double.parseDouble(number);
        }
        // So few digits and their power of ten are both exact doubles, and one division rounds correctly.
        long digits = 0;
        long scale = 0;
        boolean negative = number.charAt(0) == '-';
        for (int i = negative ? 1 : 0; i < number.length(); i++) {
            char c = number.charAt(i);
            if (isDigit(c)) {
                digits = digits * 10 + (c - '0');
                scale *= 10;
            } else if (c == '.') {
                scale = 1;
            } else {
                return Double.parseDouble(number);
            }
        }
        double value = (double) digits / Math.max(1, scale);
        return negative ? -value : value;
    }

    private static int endOfWholePart(String text) {
        int start = has(text, 0, '-') ? 1 : 0;
        return has(text, start, '0') ? start + 1 : endOfDigits(text, start);
    }

    private static boolean has(String text, int at, char c) {
        return at < text.length() && text.charAt(at) == c;
    }

    /** Returns -1 if there is no digit. */
    private static int endOfDigits(String text, int start) {
        int at = start;
        while (at < text.length() && isDigit(text.charAt(at))) {
            at++;
        }
        return at == start ? -1 : at;
    }
}
