package dev.tenon.eval.internal.page;

import java.util.Locale;

/** Markup under construction. Tags and classes are ours; all else goes through {@link #text}. */
final class Markup {
    private final StringBuilder out = new StringBuilder();

    /** Adds markup that holds nothing from outside. */
    Markup raw(String markup) {
        out.append(markup);
        return this;
    }

    Markup add(Markup other) {
        out.append(other.out);
        return this;
    }

    Markup open(String tag, String classes) {
        out.append('<').append(tag);
        if (!classes.isEmpty()) {
            out.append(" class=\"").append(classes).append('"');
        }
        return raw(">");
    }

    Markup open(String tag, String classes, String id) {
        return raw("<" + tag + " class=\"" + classes + "\" id=\"" + id + "\">");
    }

    Markup close(String tag) {
        return raw("</" + tag + ">");
    }

    Markup element(String tag, String classes, String text) {
        return open(tag, classes).text(text).close(tag);
    }

    Markup link(String target, String text) {
        return raw("<a href=\"" + target + "\">").text(text).close("a");
    }

    Markup badge(Status status) {
        return element("span", "badge " + status.tone(), status.label()).raw(" ");
    }

    /** Opens a fold, which {@code close("details")} ends. */
    Markup fold(String classes, String summary) {
        return open("details", classes).element("summary", "", summary);
    }

    /** Adds any text. A character that would hide or reorder text, or that UTF-8 cannot hold, is shown by its number. */
    Markup text(String text) {
        return escape(text, "<span class=\"code-point\">U+%04X</span>");
    }

    /** Adds any text where no element may stand. */
    Markup plainText(String text) {
        return escape(text, "[U+%04X]");
    }

    private Markup escape(String text, String unseenFormat) {
        for (int i = 0; i < text.length(); ) {
            int point = text.codePointAt(i);
            i += Character.charCount(point);
            switch (point) {
                case '&' -> out.append("&amp;");
                case '<' -> out.append("&lt;");
                case '>' -> out.append("&gt;");
                case '"' -> out.append("&quot;");
                default -> {
                    if (isUnseen(point)) {
                        out.append(String.format(Locale.ROOT, unseenFormat, point));
                    } else {
                        out.appendCodePoint(point);
                    }
                }
            }
        }
        return this;
    }

    private static boolean isUnseen(int point) {
        return switch (Character.getType(point)) {
            case Character.CONTROL -> point != '\n' && point != '\r' && point != '\t';
            // Emoji and several scripts need the two joiners.
            case Character.FORMAT -> point != 0x200C && point != 0x200D;
            case Character.SURROGATE -> true;
            default -> isBlankLetter(point) || isRareVariationSelector(point);
        };
    }

    /** Hangul's fillers. */
    private static boolean isBlankLetter(int point) {
        return point == 0x115F || point == 0x1160 || point == 0x3164 || point == 0xFFA0;
    }

    /** A row of them can carry a hidden text. Emoji use only the first sixteen. */
    private static boolean isRareVariationSelector(int point) {
        return point >= 0xE0100 && point <= 0xE01EF;
    }

    @Override
    public String toString() {
        return out.toString();
    }
}
