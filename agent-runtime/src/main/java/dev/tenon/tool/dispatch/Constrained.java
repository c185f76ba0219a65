package dev.tenon.tool.dispatch;

import dev.tenon.tool.internal.Node;
import dev.tenon.tool.internal.Problems;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A codec whose values must also pass rules. */
final class Constrained<T> extends ForwardingCodec<T> {
    private final List<Rule> rules;

    private Constrained(Codec<T> inner, List<Rule> rules) {
        super(inner);
        this.rules = rules;
    }

    static <T> Codec<T> of(Codec<T> inner, List<Rule> rules) {
        return new Constrained<>(inner, rules);
    }

    @Override
    Codec<T> constrained(Rule rule) {
        List<Rule> all = new ArrayList<>(rules);
        all.add(rule);
        return new Constrained<>(inner, all);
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
}
