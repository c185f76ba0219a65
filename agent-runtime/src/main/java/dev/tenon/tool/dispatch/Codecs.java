package dev.tenon.tool.dispatch;

import dev.tenon.tool.Media;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.OptionalLong;
import java.util.Set;

/** The codecs of the JDK's plain types and containers. {@link Formats} has those that are written as strings. */
public final class Codecs {
    /** Text. */
    public static final Codec<String> STRING = new StringCodec();
    /** True or false. */
    public static final Codec<Boolean> BOOLEAN = new BooleanCodec();
    /** An 8-bit integer. */
    public static final Codec<Byte> BYTE = new IntegerCodec<>(Byte.SIZE);
    /** A 16-bit integer. */
    public static final Codec<Short> SHORT = new IntegerCodec<>(Short.SIZE);
    /** A 32-bit integer. */
    public static final Codec<Integer> INT = new IntegerCodec<>(Integer.SIZE);
    /** A 64-bit integer. */
    public static final Codec<Long> LONG = new IntegerCodec<>(Long.SIZE);
    /** An integer of any size. */
    public static final Codec<BigInteger> BIG_INTEGER = new IntegerCodec<>(Integer.MAX_VALUE);
    /** The nearest float. */
    public static final Codec<Float> FLOAT = new DecimalCodec<>(Float.SIZE);
    /** The nearest double. */
    public static final Codec<Double> DOUBLE = new DecimalCodec<>(Double.SIZE);
    /** A number with every digit kept. */
    public static final Codec<BigDecimal> BIG_DECIMAL = new DecimalCodec<>(Integer.MAX_VALUE);

    private Codecs() {}

    /** Reads an {@code ArrayList}, and writes any iterable or stream. */
    public static <E> Codec<List<E>> list(Codec<E> element) {
        return ArrayCodec.of(element, ArrayCodec.LIST);
    }

    /** Reads a {@code LinkedHashSet}. */
    public static <E> Codec<Set<E>> set(Codec<E> element) {
        return ArrayCodec.of(element, ArrayCodec.SET);
    }

    /** Reads an array of the same type as an empty one, which may be primitive. */
    public static <A> Codec<A> array(Codec<?> element, A empty) {
        return ArrayCodec.of(element, empty);
    }

    /** Reads a {@code LinkedHashMap}, and writes any map. */
    public static <K, V> Codec<Map<K, V>> map(Codec<K> key, Codec<V> value) {
        return MapCodec.of(key, value);
    }

    /** Lets an element or a map's value be null. */
    public static <T> Codec<T> nullable(Codec<T> codec) {
        return OptionalCodec.of(codec, null);
    }

    /** Reads a value that may be left out. */
    public static <T> Codec<Optional<T>> optional(Codec<T> codec) {
        return OptionalCodec.of(codec, Optional.empty());
    }

    /** Reads an int that may be left out. */
    public static Codec<OptionalInt> optionalInt(Codec<Integer> codec) {
        return OptionalCodec.of(codec, OptionalInt.empty());
    }

    /** Reads a long that may be left out. */
    public static Codec<OptionalLong> optionalLong(Codec<Long> codec) {
        return OptionalCodec.of(codec, OptionalLong.empty());
    }

    /** Reads a double that may be left out. */
    public static Codec<OptionalDouble> optionalDouble(Codec<Double> codec) {
        return OptionalCodec.of(codec, OptionalDouble.empty());
    }

    /** Lets a type that converts to an {@code Optional} be left out. */
    public static <T, E> Codec<T> holder(ConvertedCodec<T, Optional<E>> codec) {
        return HolderCodec.of(codec);
    }

    /** Writes a result's type that can contain itself. An object on a cycle is written once. */
    public static <T> Codec<T> cyclic(Codec<T> codec) {
        return CyclicCodec.of(codec);
    }

    /** Reads any JSON as its text, and writes a text as the JSON that it holds. */
    public static Codec<String> jsonText() {
        return JsonTextCodec.create();
    }

    /** Reads any JSON as plain maps, lists, strings, booleans and exact numbers. */
    public static Codec<Object> plain() {
        return PlainCodec.create();
    }

    /** Reads any JSON as Jackson's {@code JsonNode}, which {@code T} must be. Nothing else here loads Jackson. */
    public static <T> Codec<T> jsonNode() {
        return as(JsonNodeCodec.create());
    }

    /** Uses a codec for a type that the processor has found to hold the same values, such as one with wildcards. */
    @SuppressWarnings("unchecked")
    public static <T> Codec<T> as(Codec<?> codec) {
        return (Codec<T>) codec;
    }

    /** A medium in a result, which leaves a stand-in in the text. */
    public static Codec<Media> media() {
        return MediaCodec.create();
    }
}
