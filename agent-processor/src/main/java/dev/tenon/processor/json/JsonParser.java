package dev.tenon.processor.json;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Parses strict JSON. Numbers become {@code BigDecimal}. */
public final class JsonParser {
    private static final int MAX_DEPTH = 500;
    private static final Pattern LITERAL =
            Pattern.compile("true|false|null|-?(?:0|[1-9]\\d{0,999})(?:\\.\\d{1,1000})?(?:[eE][+-]?\\d{1,3})?");

    private final String text;
    private int at;

    private JsonParser(String text) {
        this.text = text;
        this.at = text.startsWith("\uFEFF") ? 1 : 0;
    }

    /** Returns the text's one value, or throws {@link IllegalArgumentException} saying where it is wrong. */
    public static Object parse(String text) {
        JsonParser parser = new JsonParser(text);
        Object value = parser.value(0);
        parser.skipBlanks();
        if (parser.at < text.length()) {
            throw parser.expected("the end of the text");
        }
        return value;
    }

    private Object value(int depth) {
        if (depth > MAX_DEPTH) {
            throw expected("at most " + MAX_DEPTH + " levels");
        } else if (takes('{')) {
            return members(depth);
        } else if (takes('[')) {
            return elements(depth);
        } else if (takes('"')) {
            return restOfString();
        }
        Matcher literal = LITERAL.matcher(text).region(at, text.length());
        if (!literal.lookingAt()) {
            throw expected("a JSON value");
        }
        at = literal.end();
        return switch (literal.group()) {
            case "true", "false" -> Boolean.valueOf(literal.group());
            case "null" -> JsonText.NULL;
            default -> new BigDecimal(literal.group());
        };
    }

    private Map<String, Object> members(int depth) {
        Map<String, Object> object = new LinkedHashMap<>();
        while (!takes('}')) {
            require(object.isEmpty() || takes(','), "',' or '}'");
            require(takes('"'), "a key in double quotes");
            String key = restOfString();
            require(!object.containsKey(key), "each key once");
            require(takes(':'), "':'");
            object.put(key, value(depth + 1));
        }
        return object;
    }

    private List<Object> elements(int depth) {
        List<Object> list = new ArrayList<>();
        while (!takes(']')) {
            require(list.isEmpty() || takes(','), "',' or ']'");
            list.add(value(depth + 1));
        }
        return list;
    }

    private String restOfString() {
        StringBuilder out = new StringBuilder();
        for (char c = next(); c != '"'; c = next()) {
            out.append(c == '\\' ? escaped() : c);
        }
        return out.toString();
    }

    private char escaped() {
        char c = next();
        if (c == 'u') {
            String hex = new String(new char[] {next(), next(), next(), next()});
            require(hex.chars().allMatch(HexFormat::isHexDigit), "four hex digits");
            return (char) HexFormat.fromHexDigits(hex);
        }
        int known = "\"\\/bfnrt".indexOf(c);
        require(known >= 0, "a valid escape");
        return "\"\\/\b\f\n\r\t".charAt(known);
    }

    private char next() {
        require(at < text.length(), "a closing quote");
        return text.charAt(at++);
    }

    private boolean takes(char c) {
        skipBlanks();
        boolean found = at < text.length() && text.charAt(at) == c;
        at += found ? 1 : 0;
        return found;
    }

    private void skipBlanks() {
        while (at < text.length() && " \t\r\n".indexOf(text.charAt(at)) >= 0) {
            at++;
        }
    }

    private void require(boolean holds, String expected) {
        if (!holds) {
            throw expected(expected);
        }
    }

    private IllegalArgumentException expected(String what) {
        long line = 1 + text.chars().limit(at).filter(c -> c == '\n').count();
        int column = at - text.lastIndexOf('\n', at - 1);
        return new IllegalArgumentException("expected " + what + " at line " + line + ", column " + column);
    }
}
