package dev.tenon.processor.lang;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A Javadoc comment as a model gets it: its main description and its {@code @param} tags. */
public record Javadoc(String description, Map<String, String> parameters) {
    public static final Javadoc NONE = new Javadoc("", Map.of());

    /** It may not run on into the description of a parameter, which a forgotten end tag would swallow. */
    private static final Pattern PRE = Pattern.compile("(?is)<pre[\\s>](?:(?!\\n\\s*(?-i:@param)\\s).)*?</pre>");

    /** The inherited text, whose parameters go by this comment's names, fills what the comment leaves out. */
    static Javadoc parse(String comment, boolean isMarkdown, Javadoc inherited) {
        List<String> blocks = blocks(comment, isMarkdown ? Markdown.withCodeMasked(comment) : comment);
        Map<String, String> parameters = new LinkedHashMap<>(inherited.parameters);
        for (String block : blocks.subList(1, blocks.size())) {
            String[] words = block.strip().split("\\s+", 3);
            // KDoc describes the properties of a class with @property.
            if ((words[0].equals("@param") || words[0].equals("@property"))
                    && words.length > 1
                    && !words[1].startsWith("<")) {
                String own = words.length > 2 ? withoutMargin(words[2]) : "";
                parameters.put(words[1], text(own, isMarkdown, inherited.parameter(words[1])));
            }
        }
        String description = isMarkdown ? blocks.get(0) : withoutMargin(blocks.get(0));
        return new Javadoc(text(description, isMarkdown, inherited.description), parameters);
    }

    private static String text(String source, boolean isMarkdown, String inherited) {
        String own = isMarkdown ? Markdown.toText(source, inherited) : Html.toText(source, inherited);
        return own.isEmpty() ? inherited : own;
    }

    /** Compilers differ in how much of a comment's margin they leave, and its first line has none. */
    private static String withoutMargin(String text) {
        String[] lines = text.strip().split("\n", 2);
        return lines.length == 1 ? lines[0] : lines[0] + "\n" + lines[1].stripIndent();
    }

    public String parameter(CharSequence name) {
        return parameters.getOrDefault(name.toString(), "");
    }

    /** The main description, then each block tag. They are looked for in the mask, which is as long as the comment. */
    private static List<String> blocks(String comment, String mask) {
        List<String> blocks = new ArrayList<>();
        int start = 0;
        boolean lineStart = true;
        for (int at = 0; at < mask.length(); at = after(mask, at)) {
            char c = mask.charAt(at);
            if (c == '@' && lineStart) {
                blocks.add(comment.substring(start, at));
                start = at;
            }
            lineStart = c == '\n' || (lineStart && Character.isWhitespace(c));
        }
        blocks.add(comment.substring(start));
        return blocks;
    }

    /** Steps over one character, or over a stretch in which an at sign starts no tag. */
    private static int after(String text, int at) {
        InlineTag tag = InlineTag.at(text, at);
        if (tag != null) {
            return tag.end();
        }
        if (text.charAt(at) != '<') {
            return at + 1;
        }
        Matcher pre = PRE.matcher(text).region(at, text.length());
        return pre.lookingAt() ? pre.end() : Math.max(at + 1, Html.endOfComment(text, at));
    }
}
