package dev.tenon.agent.internal.text;

import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads arguments in the style of a function call: {@code "k2", quantity=3}. */
final class ArgumentList {
    private static final Pattern KEY =
            Pattern.compile("[\"']?([\\p{L}_$][\\p{L}\\p{N}_$-]{0,127}+)[\"']? {0,8}(=(?!=)|:)");

    private final String text;
    private final int limit;
    private final Signature signature;
    private final List<String> positional = new ArrayList<>();
    private final List<String> named = new ArrayList<>();
    private int at;

    private ArgumentList(String text, int start, int limit, Signature signature) {
        this.text = text;
        this.at = start;
        this.limit = limit;
        this.signature = signature;
    }

    static Input inParentheses(String text, int open, Signature signature) {
        int limit = Input.endOfSection(text, open);
        ArgumentList list = new ArgumentList(text, open + 1, limit, signature);
        if (!list.readAll() || !text.startsWith(")", list.at)) {
            return new Input(null, "", limit);
        }
        String inside = text.substring(open + 1, list.at).strip();
        boolean single = list.positional.size() == 1 && list.named.isEmpty();
        boolean prose = list.named.isEmpty()
                && signature.size() == 1
                && list.positional.stream().noneMatch(value -> Values.startsAt(value, 0));
        String arguments = single ? signature.fromValue(list.positional.get(0)) : list.toJson();
        return new Input(
                arguments == null && prose ? signature.fromVerbatim(inside) : arguments,
                Values.unquoted(inside),
                list.at + 1);
    }

    /** Returns the arguments that the whole text lists, or null. */
    static @Nullable String whole(String text, Signature signature) {
        ArgumentList list = new ArgumentList(text, 0, text.length(), signature);
        return list.readAll() && list.at == text.length() ? list.toJson() : null;
    }

    static boolean startsWithParameter(String text, Signature signature) {
        Matcher key = KEY.matcher(text);
        return key.lookingAt() && signature.has(key.group(1));
    }

    private boolean readAll() {
        at = Label.skipBlanks(text, at);
        while (at < text.length() && text.charAt(at) != ')') {
            String key = key();
            String value = value();
            if (value.isEmpty() || (key == null && !named.isEmpty())) {
                return false;
            } else if (key == null) {
                positional.add(value);
            } else {
                named.add(signature.member(key, value));
            }
            at = Label.skipBlanks(text, at);
            at = text.startsWith(",", at) ? Label.skipBlanks(text, at + 1) : at;
        }
        return true;
    }

    /** A colon makes a key only of a parameter's name, or every URL would have one. */
    private @Nullable String key() {
        Matcher key = KEY.matcher(text).region(at, text.length());
        if (!key.lookingAt() || (key.group(2).equals(":") && !signature.has(key.group(1)))) {
            return null;
        }
        at = Label.skipBlanks(text, key.end());
        return key.group(1);
    }

    /** Returns the empty text if there is no whole value. */
    private String value() {
        int start = at;
        if (Values.startsAt(text, start)) {
            at = Math.max(start, Values.end(text, start));
            int next = Label.skipBlanks(text, at);
            boolean separated = next == text.length()
                    || ",)".indexOf(text.charAt(next)) >= 0
                    || text.substring(at, next).contains("\n");
            return separated ? text.substring(start, at) : "";
        }
        for (int depth = 0; at < limit && (depth > 0 || ",)\n".indexOf(text.charAt(at)) < 0); at++) {
            if (text.charAt(at) == '(') {
                depth++;
            } else if (text.charAt(at) == ')') {
                depth--;
            }
        }
        return text.substring(start, at).strip();
    }

    private @Nullable String toJson() {
        if (positional.size() > signature.size()) {
            return null;
        }
        StringJoiner json = new StringJoiner(",", "{", "}");
        for (int i = 0; i < positional.size(); i++) {
            json.add(signature.member(signature.name(i), positional.get(i)));
        }
        named.forEach(json::add);
        return json.toString();
    }
}
