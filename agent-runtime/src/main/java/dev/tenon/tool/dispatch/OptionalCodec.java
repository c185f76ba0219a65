package dev.tenon.tool.dispatch;

import dev.tenon.tool.internal.Node;
import dev.tenon.tool.internal.Output;
import dev.tenon.tool.internal.Problems;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;

/** A value that may be left out, held as null or as one of the JDK's four optional types. */
final class OptionalCodec<E> extends Codec<Object> {
    private final Codec<E> inner;
    private final @Nullable Object empty;

    private OptionalCodec(Codec<E> inner, @Nullable Object empty) {
        this.inner = inner;
        this.empty = empty;
    }

    static <T> Codec<T> of(Codec<?> inner, @Nullable Object empty) {
        return Codecs.as(new OptionalCodec<>(inner, empty));
    }

    @Override
    String expected() {
        return inner.expected();
    }

    @Override
    @Nullable
    Object decode(Node node, Problems problems) {
        if (inner.meansAbsent(node)) {
            node.settle(Node.Kind.NULL, null);
            return empty;
        }
        Object value = inner.decode(node, problems);
        if (value == null || empty == null) {
            return value;
        } else if (empty instanceof OptionalInt) {
            return OptionalInt.of((Integer) value);
        } else if (empty instanceof OptionalLong) {
            return OptionalLong.of((Long) value);
        }
        return empty instanceof OptionalDouble ? OptionalDouble.of((Double) value) : Optional.of(value);
    }

    @Override
    @SuppressWarnings("unchecked") // the factories in Codecs pair each optional type with its content's codec
    void encode(Object value, Output out) throws Exception {
        inner.writeOrNull(isAbsent(value) ? null : (E) content(value), out);
    }

    private Object content(Object value) {
        if (value instanceof OptionalInt number) {
            return number.getAsInt();
        } else if (value instanceof OptionalLong number) {
            return number.getAsLong();
        } else if (value instanceof OptionalDouble number) {
            return number.getAsDouble();
        }
        return empty == null ? value : ((Optional<?>) value).orElseThrow();
    }

    @Override
    boolean takesBlank(String text) {
        return inner.takesBlank(text);
    }

    @Override
    @Nullable
    Object absent() {
        return empty;
    }

    @Override
    boolean isAbsent(Object value) {
        return value.equals(empty);
    }

    @Override
    @SuppressWarnings("unchecked") // as in encode()
    boolean omits(Object value) throws Exception {
        return !isAbsent(value) && inner.omits((E) content(value));
    }
}
