package dev.tenon.tool.internal;

import dev.tenon.internal.Texts;
import java.util.HexFormat;
import org.jspecify.annotations.Nullable;

/**
 * Parses JSON and the departures from it that have one meaning: single quotes, unquoted keys, comments, trailing
 * commas, raw line breaks in strings, and Python's {@code True}, {@code False} and {@code None}.
 */
public final class Parser {
    public static final int MAX_DEPTH = 64;

    private final String text;
    private int at;

    private Parser(String text) {
        this.text = text;
    }

    /** Parses the one value that the text holds, as if it stood {@code depth} levels down. Blank text is null. */
    public static Node parse(String text, int depth) throws Unreadable {
        Parser parser = new Parser(text);
        if (!parser.skipBlanks()) {
            return new Node(Node.Kind.NULL, null);
        }
        Node value = parser.value(depth);
        if (parser.skipBlanks()) {
            throw parser.unexpected("the end of the text after one value");
        }
        return value;
    }

    /** Returns where the value that starts at {@code from} ends. What follows it is not looked at. */
    public static int endOfValue(String text, int from) throws Unreadable {
        Parser parser = new Parser(text);
        parser.at = from;
        parser.value(0);
        return parser.at;
    }

    private Node value(int depth) throws Unreadable {
        char c = peek();
        if (c == '"' || c == '\'') {
            return new Node(Node.Kind.STRING, string(c));
        }
        if (c != '{' && c != '[') {
            return literal();
        }
        if (depth >= MAX_DEPTH) {
            throw new Unreadable("nested deeper than the limit of " + MAX_DEPTH + " levels");
        }
        return c == '{' ? container(Node.Kind.OBJECT, '}', depth) : container(Node.Kind.ARRAY, ']', depth);
    }

    private Node container(Node.Kind kind, char closer, int depth) throws Unreadable {
        at++;
        Node container = new Node(kind, null);
        Node last = null;
        while (peek() != closer) {
            String key = kind == Node.Kind.OBJECT ? key() : null;
            Node child = value(depth + 1);
            container.link(last, key, child);
            last = child;
            char after = peek();
            if (after == ',') {
                at++;
            } else if (after != closer) {
                throw unexpected("',' or '" + closer + "'");
            }
        }
        at++;
        return container;
    }

    private String key() throws Unreadable {
        char c = peek();
        String key = c == '"' ? quotedKey() : shared(c == '\'' ? string(c) : word("a key"));
        if (peek() != ':') {
            throw unexpected("':'");
        }
        at++;
        return key;
    }

    /** The densest inputs repeat a one-letter key a million times, and a string for each would double their size. */
    private static String shared(String key) {
        return key.length() == 1 ? key.intern() : key;
    }

    private String quotedKey() throws Unreadable {
        int start = at + 1;
        long bits = 0;
        for (int i = start; i < text.length() && i <= start + Keys.LONGEST; i++) {
            char c = text.charAt(i);
            if (c == '"') {
                at = i + 1;
                return Keys.of(bits, text, start, i);
            } else if (c == '\\' || c == 0 || c > 0x7f) {
                break;
            }
            bits = bits << 7 | c;
        }
        return shared(string('"'));
    }

    private Node literal() throws Unreadable {
        Node small = smallInteger();
        if (small != null) {
            return small;
        }
        String word = word("a value");
        return switch (word) {
            case "true", "false", "True", "False" -> new Node(Node.Kind.BOOLEAN, word);
            case "null", "None" -> new Node(Node.Kind.NULL, null);
            default -> new Node(Numbers.isJson(word) ? Node.Kind.NUMBER : Node.Kind.WORD, word);
        };
    }

    /** The commonest number needs no string. */
    private @Nullable Node smallInteger() {
        int start = text.charAt(at) == '-' ? at + 1 : at;
        int end = start;
        int value = 0;
        while (end < text.length() && end - start < 9 && Numbers.isDigit(text.charAt(end))) {
            value = value * 10 + (text.charAt(end++) - '0');
        }
        boolean oddZero = end > start && text.charAt(start) == '0' && end - at > 1;
        if (end == start || oddZero || (end < text.length() && isWordPart(text.charAt(end)))) {
            return null;
        }
        Node node = new Node(Node.Kind.NUMBER, start > at ? -value : value);
        at = end;
        return node;
    }

    private String word(String expected) throws Unreadable {
        int start = at;
        while (at < text.length() && isWordPart(text.charAt(at))) {
            at++;
        }
        if (at == start) {
            throw unexpected(expected);
        }
        return text.substring(start, at);
    }

    private static boolean isWordPart(char c) {
        if (c == ',' || c == '}') {
            return false;
        }
        return c == '.' || c == '-' || c == '+' || c == '_' || c == '$' || Character.isLetterOrDigit(c);
    }

    private String string(char quote) throws Unreadable {
        int start = ++at;
        for (int i = start; i < text.length(); i++) {
            char c = text.charAt(i);
            if (c == quote) {
                at = i + 1;
                return text.substring(start, i);
            }
            if (c == '\\') {
                at = i;
                return restOfString(new StringBuilder().append(text, start, i), quote);
            }
        }
        throw cutShort();
    }

    private String restOfString(StringBuilder out, char quote) throws Unreadable {
        for (char c = take(); c != quote; c = take()) {
            out.append(c == '\\' ? escape() : c);
        }
        return out.toString();
    }

    private char escape() throws Unreadable {
        char c = take();
        int known = "\"'\\/bfnrt".indexOf(c);
        if (known >= 0) {
            return "\"'\\/\b\f\n\r\t".charAt(known);
        }
        if (c != 'u') {
            at -= 2;
            throw unexpected("a valid escape (write a backslash as \\\\)");
        }
        int code = 0;
        for (int i = 0; i < 4; i++) {
            char digit = take();
            if (!HexFormat.isHexDigit(digit)) {
                at--;
                throw unexpected("four hex digits in an escape");
            }
            code = code * 16 + HexFormat.fromHexDigit(digit);
        }
        return (char) code;
    }

    private char take() throws Unreadable {
        if (at == text.length()) {
            throw cutShort();
        }
        return text.charAt(at++);
    }

    /** Most text has no blanks, so the first test is kept small enough to inline. */
    private char peek() throws Unreadable {
        char c = at < text.length() ? text.charAt(at) : ' ';
        return isToken(c) ? c : afterBlanks();
    }

    private static boolean isToken(char c) {
        return c > ' ' && c != '/' && c != '#' && c < 0xa0;
    }

    private char afterBlanks() throws Unreadable {
        if (!skipBlanks()) {
            throw cutShort();
        }
        return text.charAt(at);
    }

    /** Moves past blanks and comments, and says whether anything is left. */
    private boolean skipBlanks() throws Unreadable {
        while (at < text.length()) {
            char c = text.charAt(at);
            if (isToken(c)) {
                return true;
            }
            if (Character.isWhitespace(c) || c == 0xa0 || c == 0xfeff) {
                at++;
            } else if (c == '#' || text.startsWith("//", at)) {
                while (at < text.length() && text.charAt(at) != '\n' && text.charAt(at) != '\r') {
                    at++;
                }
            } else if (text.startsWith("/*", at)) {
                int end = text.indexOf("*/", at + 2);
                if (end < 0) {
                    throw cutShort();
                }
                at = end + 2;
            } else {
                return true;
            }
        }
        return false;
    }

    private Unreadable unexpected(String expected) {
        String found = text.substring(at, Math.min(text.length(), at + 30));
        return new Unreadable(
                "not valid JSON: expected " + expected + " at character " + (at + 1) + ", got " + Texts.quote(found));
    }

    private Unreadable cutShort() {
        return new Unreadable("not valid JSON: the text is cut short after " + text.length() + " characters");
    }
}
