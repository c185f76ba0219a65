package dev.tenon.processor.lang;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A Javadoc comment as plain text: its main description and its {@code @param} tags. */
public record Javadoc(String description, Map<String, String> parameters) {
    public static final Javadoc NONE = new Javadoc("", Map.of());

    private static final Pattern FORMATTING =
            Pattern.compile("(?i)</?(?:b|i|em|strong|code|tt|pre|ul|ol|blockquote|h\\d)>|</(?:p|li|a)>|<a\\s[^>]*>");
    private static final Pattern ENTITY = Pattern.compile("&(lt|gt|amp|quot|nbsp|#\\d{1,5}|#x\\p{XDigit}{1,4});");
    // These stand for breaks while the comment's own line ends are being joined.
    private static final String PARAGRAPH = "\uE000";
    private static final String LINE = "\uE001";
    private static final String INHERITED = "\uE002";

    /** The inherited text, whose parameters go by this comment's names, fills what the comment leaves out. */
    static Javadoc parse(String comment, Javadoc inherited) {
        List<String> blocks = blocks(comment);
        Map<String, String> parameters = new LinkedHashMap<>(inherited.parameters);
        for (String block : blocks.subList(1, blocks.size())) {
            String[] words = block.strip().split("\\s+", 3);
            // KDoc describes the properties of a class with @property.
            if ((words[0].equals("@param") || words[0].equals("@property"))
                    && words.length > 1
                    && !words[1].startsWith("<")) {
                parameters.put(
                        words[1], completed(words.length > 2 ? plain(words[2]) : "", inherited.parameter(words[1])));
            }
        }
        return new Javadoc(completed(plain(blocks.get(0)), inherited.description), parameters);
    }

    private static String completed(String own, String inherited) {
        return own.isEmpty() ? inherited : own.replace(INHERITED, inherited).strip();
    }

    public String parameter(CharSequence name) {
        return parameters.getOrDefault(name.toString(), "");
    }

    /** The main description, then each block tag. */
    private static List<String> blocks(String comment) {
        List<String> blocks = new ArrayList<>();
        int start = 0;
        boolean lineStart = true;
        int at = 0;
        while (at < comment.length()) {
            char c = comment.charAt(at);
            if (c == '@' && lineStart) {
                blocks.add(comment.substring(start, at));
                start = at;
            }
            lineStart = c == '\n' || (lineStart && Character.isWhitespace(c));
            at = comment.startsWith("{@", at) ? Math.max(at, closingBrace(comment, at)) + 1 : at + 1;
        }
        blocks.add(comment.substring(start));
        return blocks;
    }

    private static String plain(String text) {
        return inline(text)
                .replaceAll("\\R\\s*\\R", PARAGRAPH)
                .replaceAll("\\s+", " ")
                .replaceAll("[ " + LINE + "]*" + PARAGRAPH + "[ " + PARAGRAPH + LINE + "]*", "\n\n")
                .replaceAll(" ?" + LINE + " ?", "\n")
                .strip();
    }

    private static String inline(String text) {
        StringBuilder out = new StringBuilder();
        int at = 0;
        for (int open = text.indexOf("{@"); open >= 0 && closingBrace(text, open) > 0; open = text.indexOf("{@", at)) {
            int close = closingBrace(text, open);
            out.append(withoutHtml(text.substring(at, open))).append(tag(text.substring(open + 2, close)));
            at = close + 1;
        }
        return out.append(withoutHtml(text.substring(at))).toString();
    }

    private static String tag(String content) {
        String[] parts = content.split("\\s+", 2);
        String body = parts.length > 1 ? parts[1] : "";
        return switch (parts[0]) {
            case "link", "linkplain", "value" -> {
                String label = body.replaceFirst("^[^\\s(]*(?:\\([^)]*\\))?\\s*", "");
                yield label.isEmpty() ? body.strip().replaceFirst("^#", "").replace('#', '.') : inline(label);
            }
            case "inheritDoc" -> INHERITED;
            case "return" -> "Returns " + inline(body) + ".";
            default -> body;
        };
    }

    private static String withoutHtml(String text) {
        String broken = text.replaceAll("(?i)<p>", PARAGRAPH)
                .replaceAll("(?i)<br ?/?>", LINE)
                .replaceAll("(?i)<li>", LINE + "- ");
        return ENTITY.matcher(FORMATTING.matcher(broken).replaceAll(""))
                .replaceAll(entity -> Matcher.quoteReplacement(character(entity.group(1))));
    }

    private static String character(String entity) {
        return switch (entity) {
            case "lt" -> "<";
            case "gt" -> ">";
            case "amp" -> "&";
            case "quot" -> "\"";
            case "nbsp" -> " ";
            default ->
                Character.toString(
                        entity.startsWith("#x")
                                ? Integer.parseInt(entity.substring(2), 16)
                                : Integer.parseInt(entity.substring(1)));
        };
    }

    private static int closingBrace(String text, int open) {
        int depth = 0;
        for (int i = open; i < text.length(); i++) {
            depth += text.charAt(i) == '{' ? 1 : text.charAt(i) == '}' ? -1 : 0;
            if (depth == 0) {
                return i;
            }
        }
        return -1;
    }
}
