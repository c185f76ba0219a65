package dev.tenon.tool.dispatch;

import dev.tenon.tool.internal.Names;
import dev.tenon.tool.internal.Node;
import dev.tenon.tool.internal.Numbers;
import dev.tenon.tool.internal.Output;
import dev.tenon.tool.internal.Problems;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The base of a generated codec for an enum.
 *
 * @param <T> the enum
 */
public abstract class EnumCodec<T extends Enum<T>> extends Codec<T> {
    private final Map<String, T> byName = new LinkedHashMap<>();
    private final Map<T, Object> values = new LinkedHashMap<>();
    private final List<@Nullable Object> declared = new ArrayList<>();
    private final Set<T> nulls = new HashSet<>();

    /** Creates a codec with no constants. The subclass's constructor adds them. */
    protected EnumCodec() {}

    /** Adds a constant, with the string, number or boolean that stands for it and other names that are read as it. */
    protected final void add(T constant, @Nullable Object value, String... aliases) {
        declared.add(value);
        if (value == null) {
            // It is written as null is, and no model can send it.
            nulls.add(constant);
            return;
        }
        values.put(constant, value instanceof Number || value instanceof Boolean ? value : value.toString());
        byName.put(value.toString(), constant);
        for (String alias : aliases) {
            byName.putIfAbsent(alias, constant);
        }
    }

    /** Returns the values as a JSON array, for a schema whose enum has a {@code @JsonValue} that only running can tell. */
    public final String values() {
        Output out = new Output();
        out.open('[');
        for (T constant : values.keySet()) {
            encode(constant, out);
        }
        out.close(']');
        return out.toString();
    }

    /** Returns the values as {@link #values} does, but each as a string, for the keys of a map. */
    public final String keys() {
        Output out = new Output();
        out.open('[');
        values.values().forEach(value -> out.string(value.toString()));
        out.close(']');
        return out.toString();
    }

    /** Returns one of the {@link #values}, escaped to go inside a JSON string, for a schema's description. */
    public final String escapedValue(int index) {
        Output out = new Output();
        out.string(String.valueOf(declared.get(index)));
        String json = out.toString();
        return json.substring(1, json.length() - 1);
    }

    @Override
    final String expected() {
        return "one of "
                + Names.list(values.values().stream().map(String::valueOf).toList());
    }

    @Override
    final @Nullable T decode(Node node, Problems problems) {
        if (!node.is(Node.Kind.STRING) && !node.is(Node.Kind.NUMBER) && !node.is(Node.Kind.BOOLEAN)) {
            return mismatch(node, problems);
        }
        T exact = byName.get(node.text());
        if (exact != null) {
            return settled(exact, node, problems);
        }
        boolean numbered = values.values().iterator().next() instanceof Number;
        T alike = numbered ? sameNumber(node) : onlyAlike(node.text());
        return settled(alike != null ? alike : created(node.text()), node, problems);
    }

    /** Asks the enum's own factory for the constant of a value that is not listed. */
    protected @Nullable T create(String value) throws Exception {
        return null;
    }

    private @Nullable T created(String value) {
        try {
            return create(value);
        } catch (Exception unknown) {
            // Factories refuse with all kinds of exception, and the list of values tells a model more.
            return null;
        }
    }

    /** To JSON Schema 10.0 is 10. In quotes it may be something else, as for an integer. */
    private @Nullable T sameNumber(Node node) {
        if (!node.is(Node.Kind.NUMBER) || Numbers.digits(node.text()) > Numbers.MAX_DIGITS) {
            return null;
        }
        BigDecimal number = new BigDecimal(node.text());
        for (Map.Entry<T, Object> entry : values.entrySet()) {
            if (number.compareTo(new BigDecimal(entry.getValue().toString())) == 0) {
                return entry.getKey();
            }
        }
        return null;
    }

    @Override
    final @Nullable T decodeKey(Node node, Problems problems) {
        return settled(byName.get(node.text()), node, problems);
    }

    private @Nullable T onlyAlike(String name) {
        T found = null;
        for (Map.Entry<String, T> entry : byName.entrySet()) {
            if (Names.alike(entry.getKey(), name)) {
                if (found != null && found != entry.getValue()) {
                    return null;
                }
                found = entry.getValue();
            }
        }
        return found;
    }

    private @Nullable T settled(@Nullable T constant, Node node, Problems problems) {
        if (constant == null || isAbsent(constant)) {
            return mismatch(node, problems);
        }
        Object value = values.get(constant);
        node.settle(
                value instanceof String
                        ? Node.Kind.STRING
                        : value instanceof Number ? Node.Kind.NUMBER : Node.Kind.BOOLEAN,
                value);
        return constant;
    }

    @Override
    final void encode(T constant, Output out) {
        // A constant that was added after the toolbox was compiled still has its name.
        Object value = values.getOrDefault(constant, constant.name());
        if (isAbsent(constant)) {
            out.literal("null");
        } else if (value instanceof String text) {
            out.string(text);
        } else {
            out.literal(value.toString());
        }
    }

    @Override
    final boolean isAbsent(T constant) {
        return !nulls.isEmpty() && nulls.contains(constant);
    }

    @Override
    final boolean takesBlank(String text) {
        return byName.containsKey(text);
    }
}
