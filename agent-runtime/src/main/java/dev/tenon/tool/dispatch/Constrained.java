package dev.tenon.tool.dispatch;

import dev.tenon.tool.internal.Node;
import dev.tenon.tool.internal.Output;
import dev.tenon.tool.internal.Problems;
import org.jspecify.annotations.Nullable;

/** A codec whose values must also pass a rule. */
final class Constrained<T> extends Codec<T> {
    private final Codec<T> inner;
    private final Rule rule;

    Constrained(Codec<T> inner, Rule rule) {
        this.inner = inner;
        this.rule = rule;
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

    // The value is returned even if it fails, so that the next rule can report too.
    private @Nullable T checked(@Nullable T value, Node node, Problems problems) {
        if (value != null && !rule.admits(value, node)) {
            problems.expected(node, rule.expected(value, node));
        }
        return value;
    }

    @Override
    void encode(T value, Output out) throws Exception {
        inner.encode(value, out);
    }

    @Override
    boolean takesBlank(String text) {
        return inner.takesBlank(text);
    }
}
