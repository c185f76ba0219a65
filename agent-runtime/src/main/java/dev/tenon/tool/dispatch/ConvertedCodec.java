package dev.tenon.tool.dispatch;

import dev.tenon.tool.internal.Node;
import dev.tenon.tool.internal.Output;
import dev.tenon.tool.internal.Problems;
import org.jspecify.annotations.Nullable;

/**
 * The base of a generated codec for a type that travels as another.
 *
 * @param <T> the type that a tool takes or returns
 * @param <W> the type on the wire
 */
public abstract class ConvertedCodec<T, W> extends Codec<T> {
    /** Creates the codec. */
    protected ConvertedCodec() {}

    /** Returns the codec of the type on the wire. */
    protected abstract Codec<W> wire();

    /** Converts what was read. A result's codec does not override it. */
    protected @Nullable T fromWire(W value) throws Exception {
        throw new IllegalStateException("This type is only ever written.");
    }

    /** Converts what is to be written. It is not overridden where the user gave no way back. */
    protected @Nullable W toWire(T value) throws Exception {
        throw new Output.Unwritable(
                value.getClass().getSimpleName() + " has no @Converter or @JsonValue that writes it; add one");
    }

    @Override
    final String expected() {
        return wire().expected();
    }

    @Override
    final @Nullable T decode(Node node, Problems problems) {
        int before = problems.count();
        W value = wire().decode(node, problems);
        return problems.count() > before ? null : convert(value, node, problems);
    }

    @Override
    final @Nullable T decodeKey(Node node, Problems problems) {
        int before = problems.count();
        W value = wire().decodeKey(node, problems);
        return problems.count() > before ? null : convert(value, node, problems);
    }

    private @Nullable T convert(@Nullable W value, Node node, Problems problems) {
        try {
            T converted = value == null ? null : fromWire(value);
            if (converted == null) {
                problems.expected(node, "a value that exists");
            }
            return converted;
        } catch (Exception e) {
            rejected(node, e, problems);
            return null;
        }
    }

    @Override
    final void encode(T value, Output out) throws Exception {
        wire().writeOrNull(toWire(value), out);
    }

    @Override
    final boolean isEmpty(T value) throws Exception {
        W converted = toWire(value);
        return converted == null || wire().isEmpty(converted);
    }
}
