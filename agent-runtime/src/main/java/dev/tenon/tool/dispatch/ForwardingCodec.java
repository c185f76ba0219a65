package dev.tenon.tool.dispatch;

import dev.tenon.tool.internal.Node;
import dev.tenon.tool.internal.Output;
import dev.tenon.tool.internal.Problems;
import org.jspecify.annotations.Nullable;

/** A codec that does what another does. A subclass changes one thing. */
abstract class ForwardingCodec<T> extends Codec<T> {
    final Codec<T> inner;

    ForwardingCodec(Codec<T> inner) {
        this.inner = inner;
    }

    @Override
    String expected() {
        return inner.expected();
    }

    @Override
    @Nullable
    T decode(Node node, Problems problems) {
        return inner.decode(node, problems);
    }

    @Override
    @Nullable
    T decodeKey(Node node, Problems problems) {
        return inner.decodeKey(node, problems);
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
