package dev.tenon.tool.dispatch;

import dev.tenon.tool.internal.Output;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Leaves some values out of a result. Each factory takes the codec of a property, or of a map's keys or values. */
public final class Inclusion {
    private Inclusion() {}

    /** Leaves out an empty text, array, collection or map. */
    public static <T> Codec<T> nonEmpty(Codec<T> codec) {
        return new Omitting<>(codec, value -> codec.isAbsent(value) || codec.isEmpty(value));
    }

    /** Leaves out an empty optional. */
    public static <T> Codec<T> nonAbsent(Codec<T> codec) {
        return new Omitting<>(codec, codec::isAbsent);
    }

    /** Leaves out one value. */
    public static <T> Codec<T> unless(Codec<T> codec, @Nullable Object usual) {
        return new Omitting<>(codec, value -> Objects.deepEquals(value, usual));
    }

    /** Leaves out a map's entries with these keys. */
    public static <T> Codec<T> except(Codec<T> codec, String... keys) {
        return new Omitting<>(codec, key -> List.of(keys).contains(MapCodec.keyText(key, codec)));
    }

    /** Leaves out a map's entries with any other keys. */
    public static <T> Codec<T> only(Codec<T> codec, String... keys) {
        return new Omitting<>(codec, key -> !List.of(keys).contains(MapCodec.keyText(key, codec)));
    }

    /** Stands for the codec of a whole result of which only the application's mapper can write anything. */
    public static <T> Codec<T> never() {
        return new ForwardingCodec<T>(Codecs.as(Codecs.STRING)) {
            @Override
            void encode(T value, Output out) {
                throw new Output.Unwritable(
                        "only the application's own mapper can write it, and it gave no ResultWriter");
            }

            @Override
            boolean isEmpty(T value) {
                return false;
            }
        };
    }

    private interface Test<T> {
        boolean passes(T value) throws Exception;
    }

    private static final class Omitting<T> extends ForwardingCodec<T> {
        private final Test<T> test;

        Omitting(Codec<T> inner, Test<T> test) {
            super(inner);
            this.test = test;
        }

        @Override
        boolean omits(T value) throws Exception {
            return inner.omits(value) || test.passes(value);
        }
    }
}
