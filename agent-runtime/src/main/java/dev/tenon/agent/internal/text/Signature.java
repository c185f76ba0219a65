package dev.tenon.agent.internal.text;

import dev.tenon.tool.internal.Names;
import dev.tenon.tool.internal.Node;
import dev.tenon.tool.internal.Numbers;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A tool's parameters, which give names to input that has none. Input that fits no parameter is passed on as it is, so
 * that the toolbox tells the model what it expects.
 */
final class Signature {
    static final Signature UNKNOWN = new Signature("{}");
    static final Signature ANSWER = new Signature("{properties: {answer: {type: 'string'}}}");

    private static final Set<String> LITERALS = Set.of("true", "false", "null", "True", "False", "None");

    private final List<String> names = new ArrayList<>();
    private final Map<String, String> types = new HashMap<>();
    private final boolean needsInput;

    /** The parameter that a bare input fills. */
    private final @Nullable String only;

    Signature(String schema) {
        Node root = Values.parse(schema);
        for (Node property = firstOf(root, "properties"); property != null; property = property.next()) {
            Node type = property.member("type");
            Node first = type == null || type.first() == null ? type : type.first();
            names.add(property.key());
            types.put(property.key(), first == null ? "" : first.text());
        }
        Node required = firstOf(root, "required");
        needsInput = required != null;
        if (required != null) {
            only = required.next() == null ? required.text() : null;
        } else {
            only = names.size() == 1 ? names.get(0) : null;
        }
    }

    private static @Nullable Node firstOf(@Nullable Node root, String key) {
        Node member = root == null ? null : root.member(key);
        return member == null ? null : member.first();
    }

    int size() {
        return names.size();
    }

    String name(int position) {
        return names.get(position);
    }

    boolean has(String name) {
        return names.contains(name) || Names.onlyAlike(names, name) >= 0;
    }

    /** Returns the arguments for one value, which may be the object of all of them. */
    String fromValue(String value) {
        if (value.startsWith("{")) {
            return only != null && isValueOfOnly(value) ? "{" + member(only, value) + "}" : value;
        }
        String content = Values.unquoted(value);
        if (!value.equals(content) && content.startsWith("{") && namesParameter(Values.parse(content))) {
            return content;
        } else if (!needsInput && Input.saysNothing(content)) {
            return "{}";
        }
        return only == null ? json(value, "") : "{" + member(only, value) + "}";
    }

    /** Returns the arguments for text that is not one whole JSON value. */
    String fromBare(String text) {
        boolean unclosedString = text.startsWith("\"") && text.indexOf('"', 1) < 0;
        if (text.startsWith("{") || unclosedString) {
            return text;
        } else if (ArgumentList.startsWithParameter(text, this)) {
            return Objects.requireNonNullElse(ArgumentList.whole(text, this), Values.quoted(text));
        }
        return !needsInput && Input.saysNothing(text) ? "{}" : fromVerbatim(text);
    }

    /** Returns the arguments for text of which a string parameter gets every character. */
    String fromVerbatim(String text) {
        String bare = text.strip();
        if (bare.isEmpty() && (only == null || !needsInput)) {
            return "{}";
        } else if (only != null && "string".equals(types.get(only))) {
            return "{" + Values.quoted(only) + ":" + Values.quoted(text) + "}";
        } else if (only == null && !bare.startsWith("{")) {
            return Objects.requireNonNullElse(ArgumentList.whole(bare, this), Values.quoted(text));
        }
        return fromValue(Values.startsAt(bare, 0) && Values.end(bare, 0) < bare.length() ? Values.quoted(bare) : bare);
    }

    /** Returns one member of the arguments, from a value that is whole JSON or has no quotes. */
    String member(String name, String value) {
        return Values.quoted(name) + ":" + json(value, types.getOrDefault(name, ""));
    }

    private static String json(String value, String type) {
        if (value.startsWith("'")) {
            return Values.quoted(Values.unquoted(value));
        } else if (value.equals("None") || value.equals("null")) {
            return "null";
        } else if (LITERALS.contains(value) && !type.equals("string")) {
            return value.toLowerCase(Locale.ROOT);
        }
        boolean number = !value.isEmpty() && !type.equals("string") && Numbers.isJson(value);
        return number || Values.startsAt(value, 0) ? value : Values.quoted(value);
    }

    private boolean isValueOfOnly(String object) {
        Node node = "object".equals(types.get(only)) ? Values.parse(object) : null;
        return node != null && node.first() != null && !namesParameter(node);
    }

    private boolean namesParameter(@Nullable Node object) {
        for (Node member = object == null ? null : object.first(); member != null; member = member.next()) {
            if (has(member.key())) {
                return true;
            }
        }
        return false;
    }
}
