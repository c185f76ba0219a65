package dev.tenon.internal;

import java.util.HexFormat;

/** Shortens and quotes text from users, models and tools, so that it stays text in a message. */
public final class Texts {
    private Texts() {}

    /** Returns at most {@code limit} characters from the start, never half of a surrogate pair. */
    public static String head(String text, int limit) {
        if (text.length() <= limit) {
            return text;
        }
        return text.substring(0, limit > 0 && Character.isHighSurrogate(text.charAt(limit - 1)) ? limit - 1 : limit);
    }

    /** Returns the text, or its start and an ellipsis. */
    public static String clip(String text, int limit) {
        return text.length() <= limit ? text : head(text, limit) + "...";
    }

    /** Returns the start of the text on one line, with no character that a terminal or log would act on. */
    public static String oneLine(String text, int limit) {
        return printable(clip(text.strip(), limit).replaceAll("\\s+", " "));
    }

    /** Writes control characters and direction overrides as escapes. Line feeds and tabs stay. */
    public static String printable(String text) {
        StringBuilder out = new StringBuilder(text.length());
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            boolean overridesDirection = (c >= 0x202a && c <= 0x202e) || (c >= 0x2066 && c <= 0x2069);
            if (overridesDirection || (Character.isISOControl(c) && c != '\n' && c != '\t')) {
                escape(out, c);
            } else {
                out.append(c);
            }
        }
        return out.toString();
    }

    /** Returns the start of the text as a JSON string, for quoting in a message. */
    public static String quote(String text) {
        StringBuilder out = new StringBuilder();
        appendJson(out, clip(text, 80));
        return out.toString();
    }

    /** Appends the text as a JSON string. A lone surrogate is escaped, so that it survives UTF-8. */
    public static void appendJson(StringBuilder out, String text) {
        int plain = 0;
        while (plain < text.length() && isPlain(text.charAt(plain))) {
            plain++;
        }
        if (plain == text.length()) {
            out.append('"').append(text).append('"');
            return;
        }
        out.append('"').append(text, 0, plain);
        for (int i = plain; i < text.length(); i++) {
            char c = text.charAt(i);
            switch (c) {
                case '"' -> out.append("\\\"");
                case '\\' -> out.append("\\\\");
                case '\n' -> out.append("\\n");
                case '\r' -> out.append("\\r");
                case '\t' -> out.append("\\t");
                default -> {
                    if (isPlain(c) || isPaired(text, i)) {
                        out.append(c);
                    } else {
                        escape(out, c);
                    }
                }
            }
        }
        out.append('"');
    }

    private static boolean isPlain(char c) {
        return c >= ' ' && c != '"' && c != '\\' && !Character.isSurrogate(c);
    }

    private static boolean isPaired(String text, int i) {
        return (i + 1 < text.length() && Character.isSurrogatePair(text.charAt(i), text.charAt(i + 1)))
                || (i > 0 && Character.isSurrogatePair(text.charAt(i - 1), text.charAt(i)));
    }

    private static void escape(StringBuilder out, char c) {
        out.append("\\u").append(HexFormat.of().toHexDigits(c));
    }
}
