package dev.tenon.tool.dispatch;

import dev.tenon.tool.internal.Graph;
import dev.tenon.tool.internal.Output;
import org.jspecify.annotations.Nullable;

/** Writes a type that can contain itself through a {@link Graph}, so that a cycle ends. */
final class CyclicCodec<T> extends ForwardingCodec<T> implements Graph.Writer {
    private CyclicCodec(Codec<T> inner) {
        super(inner);
    }

    static <T> Codec<T> of(Codec<T> inner) {
        return new CyclicCodec<>(inner);
    }

    @Override
    void encode(T value, Output out) {
        out.refer(value, this);
    }

    @Override
    @SuppressWarnings("unchecked") // it is the value that encode() was given
    public void writeInPlace(Object value, Output out) throws Exception {
        inner.encode((T) value, out);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof CyclicCodec<?> that && inner.equals(that.inner);
    }

    @Override
    public int hashCode() {
        return inner.hashCode();
    }
}
