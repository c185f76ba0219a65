package dev.tenon.tool.dispatch;

import dev.tenon.tool.internal.Node;
import dev.tenon.tool.internal.Output;
import dev.tenon.tool.internal.Problems;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A codec whose values must also pass rules. */
final class Constrained<T> extends Codec<T> {
    private final Codec<T> inner;
    private final List<Rule> rules;

    Constrained(Codec<T> inner, List<Rule> rules) {
        this.inner = inner;
        this.rules = rules;
    }

    @Override
    Codec<T> constrained(Rule rule) {
        List<Rule> all = new ArrayList<>(rules);
        all.add(rule);
        return new Constrained<>(inner, all);
    }

    @Override
    String expected() {
        return inner.expected();
    }

    @Override
    @Nullable
    T decode(Node node, Problems problems) {
        return checked(inner.decode(node, problems), node, problems);
    }

    @Override
    @Nullable
    T decodeKey(Node node, Problems problems) {
        return checked(inner.decodeKey(node, problems), node, problems);
    }

    private @Nullable T checked(@Nullable T value, Node node, Problems problems) {
        if (value == null) {
            return null;
        }
        for (Rule rule : rules) {
            // Authors count on a size to keep long texts from a slow pattern.
            if (!rule.isPattern() || hasRightSize(value, node)) {
                rule.check(value, node, problems);
            }
        }
        return value;
    }

    private boolean hasRightSize(Object value, Node node) {
        for (Rule rule : rules) {
            if (rule instanceof Rule.Size size && !size.admits(value, node)) {
                return false;
            }
        }
        return true;
    }

    @Override
    void encode(T value, Output out) throws Exception {
        inner.encode(value, out);
    }

    @Override
    boolean takesBlank(String text) {
        return inner.takesBlank(text);
    }

    @Override
    @Nullable
    T absent() {
        return inner.absent();
    }

    @Override
    boolean isAbsent(T value) {
        return inner.isAbsent(value);
    }

    @Override
    boolean omits(T value) throws Exception {
        return inner.omits(value);
    }

    @Override
    boolean isEmpty(T value) throws Exception {
        return inner.isEmpty(value);
    }
}
