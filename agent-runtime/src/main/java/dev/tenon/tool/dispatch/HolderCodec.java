package dev.tenon.tool.dispatch;

import static java.util.Objects.requireNonNull;

import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Another library's optional type, which is converted from and to the JDK's. */
final class HolderCodec<T, E> extends ForwardingCodec<T> {
    private final ConvertedCodec<T, Optional<E>> converted;

    private HolderCodec(ConvertedCodec<T, Optional<E>> converted) {
        super(converted);
        this.converted = converted;
    }

    static <T, E> Codec<T> of(ConvertedCodec<T, Optional<E>> converted) {
        return new HolderCodec<>(converted);
    }

    @Override
    @Nullable
    T absent() {
        try {
            return converted.fromWire(Optional.empty());
        } catch (Exception e) {
            throw new IllegalStateException("An empty holder could not be made.", e);
        }
    }

    @Override
    boolean omits(T value) throws Exception {
        return requireNonNull(converted.toWire(value)).isEmpty();
    }

    @Override
    boolean takesBlank(String text) {
        return converted.wire().takesBlank(text);
    }
}
