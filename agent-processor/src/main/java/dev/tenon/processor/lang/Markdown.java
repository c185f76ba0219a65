package dev.tenon.processor.lang;

import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The text of a {@code ///} comment. Models read Markdown, so only what is Javadoc's own, or hidden, is replaced. */
final class Markdown {
    private static final char CODE = '\0';

    /** A fence may stand in a quotation or a list. */
    private static final Pattern OPENING_FENCE =
            Pattern.compile("[ \\t>]*(?:(?:[-*+]|\\d+[.)])[ \\t]+)?(`{3,}(?=[^`]*$)|~{3,}).*");

    private static final Pattern LIST_ITEM = Pattern.compile("[ \\t]*(?:[-*+]|\\d+[.)])[ \\t].*");

    /** A span ends with its paragraph at the latest, and a block tag ends a paragraph. */
    private static final Pattern CODE_SPAN =
            Pattern.compile("(?s)(?<![`\\\\])(`++)(?:(?!\\n[ \\t]*[\\n@])[^\\x00])+?(?<!`)\\1(?!`)");

    private Markdown() {}

    /** The compiler should have removed it, but may take the CR of an empty line for text with no margin. */
    static String withoutMargin(String source) {
        int margin = source.lines()
                .filter(line -> !line.isBlank())
                .mapToInt(line -> line.length() - line.stripLeading().length())
                .min()
                .orElse(0);
        return source.indent(-margin);
    }

    static String toText(String source, String inherited) {
        String mask = withCodeMasked(source);
        StringBuilder out = new StringBuilder();
        int at = 0;
        while (at < source.length()) {
            at = readOne(source, mask, at, inherited, out);
        }
        return out.toString().stripTrailing().replaceFirst("^\\s*\\n", "");
    }

    private static int readOne(String source, String mask, int at, String inherited, StringBuilder out) {
        InlineTag tag = mask.startsWith("{@", at) ? InlineTag.at(source, at) : null;
        if (tag != null) {
            out.append(inline(tag, inherited));
            return tag.end();
        }
        int endOfComment = mask.startsWith("<!--", at) ? Html.endOfComment(source, at) : -1;
        if (endOfComment > 0) {
            boolean fillsItsLines = (at == 0 || source.charAt(at - 1) == '\n') && source.startsWith("\n", endOfComment);
            return fillsItsLines ? endOfComment + 1 : endOfComment;
        }
        if (mask.charAt(at) == '&') {
            Matcher entity = Entities.ENTITY.matcher(mask).region(at, mask.length());
            if (entity.lookingAt()) {
                out.append(Entities.decode(entity.group()));
                return entity.end();
            }
        }
        out.append(source.charAt(at));
        return at + 1;
    }

    private static String inline(InlineTag tag, String inherited) {
        return switch (tag.name()) {
            case "link", "linkplain", "value" ->
                tag.label().isEmpty() ? tag.reference() : toText(tag.label(), inherited);
            case "inheritDoc" -> inherited;
            case "return" -> "Returns " + toText(tag.body().strip(), inherited) + ".";
            case "snippet" -> "```\n" + tag.snippet().stripTrailing().stripIndent() + "\n```";
            default -> tag.body().stripLeading();
        };
    }

    /** Changes the stretches of text between code. */
    static String outsideCode(String source, UnaryOperator<String> change) {
        StringBuilder out = new StringBuilder();
        int at = 0;
        for (Matcher text = Pattern.compile("[^\\x00]+").matcher(withCodeMasked(source));
                text.find();
                at = text.end()) {
            out.append(source, at, text.start()).append(change.apply(text.group()));
        }
        return out.append(source, at, source.length()).toString();
    }

    /** Returns text of the same length in which no character of a code block or span can be taken for a tag. */
    static String withCodeMasked(String source) {
        StringBuilder mask = new StringBuilder();
        String fence = "";
        boolean inList = false;
        boolean inParagraph = false;
        for (String line : source.split("\n", -1)) {
            Matcher opening = OPENING_FENCE.matcher(line);
            boolean isIndented = line.startsWith("    ") || line.startsWith("\t");
            boolean isCode = true;
            if (!fence.isEmpty()) {
                fence = line.matches("[ \\t>]*" + fence + "+[ \\t]*") ? "" : fence;
            } else if (opening.matches()) {
                fence = opening.group(1);
            } else {
                isCode = isIndented && !inParagraph && !inList;
            }
            if (!isCode && !line.isBlank()) {
                inList = LIST_ITEM.matcher(line).matches() || (inList && (inParagraph || line.startsWith(" ")));
            }
            inParagraph = !isCode && !line.isBlank();
            mask.append(isCode ? masked(line) : line).append('\n');
        }
        return CODE_SPAN.matcher(mask.substring(0, source.length())).replaceAll(span -> masked(span.group()));
    }

    private static String masked(String code) {
        return String.valueOf(CODE).repeat(code.length());
    }
}
