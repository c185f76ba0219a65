package dev.tenon.processor.lang;

import java.util.Locale;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Turns the HTML and inline tags of a traditional comment into plain text. */
final class Html {
    private static final Pattern TAG =
            Pattern.compile("<(/?)([a-zA-Z][a-zA-Z0-9]*)(?:\\s((?:\"[^\"<]*\"|[^<>])*+)|/)?>");
    private static final Pattern ALT = Pattern.compile("(?i)\\balt\\s*=\\s*([\"'])(.*?)\\1");
    private static final Pattern CELL_OR_ROW = Pattern.compile("t[dhr]|thead|tbody|tfoot|col|colgroup|caption");

    /** Markup wherever they stand. */
    private static final Pattern ALWAYS_MARKUP =
            Pattern.compile("b|i|em|strong|code|tt|pre|ul|ol|li|blockquote|h\\d|p|br|hr|wbr|dt|dd");

    /** Markup only with an end tag, since people also write {@code List<Table>} and {@code FROM <table>}. */
    private static final Set<String> MARKUP_IF_CLOSED = Set.of(
            ("a abbr acronym big center cite del dfn div dl figcaption figure font ins kbd mark q s samp section small"
                            + " span strike sub sup table u var")
                    .split(" "));

    private final String source;
    private final String lowerCase;
    private final String inherited;
    private final PlainText out = new PlainText();
    private int tables;
    private int cellsInRow;

    private Html(String source, String inherited) {
        this.source = source;
        this.lowerCase = source.toLowerCase(Locale.ROOT);
        this.inherited = inherited;
    }

    static String toText(String source, String inherited) {
        Html html = new Html(source, inherited);
        html.read(html.source);
        return html.out.finish();
    }

    /** Returns the end of the HTML comment that starts here, or -1. */
    static int endOfComment(String text, int at) {
        int close = text.startsWith("<!--", at) ? text.indexOf("-->", at + 2) : -1;
        return close < 0 ? -1 : close + "-->".length();
    }

    private void read(String text) {
        int at = 0;
        while (at < text.length()) {
            at = readOne(text, at);
        }
    }

    /** Reads the tag, comment, entity or character that starts here, and returns its end. */
    private int readOne(String text, int at) {
        InlineTag inline = InlineTag.at(text, at);
        if (inline != null) {
            inline(inline);
            return inline.end();
        }
        int endOfComment = endOfComment(text, at);
        if (endOfComment > 0) {
            out.invisible();
            return endOfComment;
        }
        char c = text.charAt(at);
        if (c == '<' || c == '&') {
            Matcher found = (c == '<' ? TAG : Entities.ENTITY).matcher(text).region(at, text.length());
            if (found.lookingAt() && c == '&') {
                out.text(Entities.decode(found.group()));
                return found.end();
            } else if (found.lookingAt() && isMarkup(found)) {
                tag(found);
                return found.end();
            }
        }
        out.text(String.valueOf(c));
        return at + 1;
    }

    private void inline(InlineTag tag) {
        switch (tag.name()) {
            case "link", "linkplain", "value" -> {
                if (tag.label().isEmpty()) {
                    out.text(tag.reference());
                } else {
                    read(tag.label());
                }
            }
            case "inheritDoc" -> out.verbatim(inherited);
            case "return" -> read("Returns " + tag.body().stripLeading() + ".");
            case "snippet" -> {
                out.startPreformatted();
                out.text(tag.snippet());
                out.endPreformatted();
            }
            default -> out.text(out.isPreformatted() ? tag.body() : tag.body().stripLeading());
        }
    }

    private boolean isMarkup(Matcher tag) {
        String name = tag.group(2).toLowerCase(Locale.ROOT);
        boolean hasAttributes = tag.group(3) != null && tag.group(3).contains("=");
        // In "a <b and c> d" nothing is markup.
        if (tag.group(3) != null && !hasAttributes && !tag.group(3).matches("(?i)\\s*(/|border|nowrap|compact)?")) {
            return false;
        }
        if (MARKUP_IF_CLOSED.contains(name) || name.equals("img")) {
            return hasAttributes || lowerCase.contains("</" + name + ">");
        }
        return ALWAYS_MARKUP.matcher(name).matches()
                || (tables > 0 && CELL_OR_ROW.matcher(name).matches());
    }

    private void tag(Matcher tag) {
        String name = tag.group(2).toLowerCase(Locale.ROOT);
        if (!tag.group(1).isEmpty()) {
            end(name);
            return;
        }
        switch (name) {
            case "p", "hr", "div", "section", "figure", "dl" -> out.paragraph();
            case "br" -> out.lineBreak();
            case "li" -> {
                out.lineBreak();
                out.text("- ");
            }
            case "pre" -> out.startPreformatted();
            case "table" -> out.inTable(++tables > 0);
            case "tr" -> {
                out.newLine();
                cellsInRow = 0;
            }
            case "td", "th" -> out.text(cellsInRow++ == 0 ? "" : " | ");
            case "dt", "figcaption" -> out.newLine();
            case "dd" -> {
                out.newLine();
                out.verbatim("  ");
            }
            case "sup" -> out.text("^");
            case "img" -> {
                Matcher alt = ALT.matcher(tag.group());
                out.text(alt.find() ? Entities.decode(alt.group(2)) : "");
            }
            default -> {}
        }
    }

    private void end(String name) {
        switch (name) {
            case "pre" -> out.endPreformatted();
            case "table" -> {
                tables = Math.max(0, tables - 1);
                out.inTable(tables > 0);
            }
            case "div", "section", "figure", "dl" -> out.paragraph();
            default -> {}
        }
    }
}
