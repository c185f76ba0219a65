package dev.tenon.tool.dispatch;

import dev.tenon.tool.internal.Node;
import dev.tenon.tool.internal.Numbers;
import dev.tenon.tool.internal.Output;
import dev.tenon.tool.internal.Problems;
import java.math.BigInteger;
import java.net.URI;
import java.nio.file.Path;
import java.util.Collection;
import java.util.Currency;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.OptionalLong;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** Any JSON, as plain maps, lists, strings, booleans and exact numbers. */
final class PlainCodec extends Codec<Object> {
    private final Codec<Object> array = ArrayCodec.of(this, ArrayCodec.LIST);
    private final Codec<Map<String, Object>> object = MapCodec.of(Codecs.STRING, this);

    static Codec<Object> create() {
        return new PlainCodec();
    }

    @Override
    String expected() {
        return "a JSON value";
    }

    @Override
    @Nullable
    Object decode(Node node, Problems problems) {
        return switch (node.kind()) {
            case OBJECT, FIELDS -> object.decode(node, problems);
            case ARRAY -> array.decode(node, problems);
            case STRING -> node.text();
            case NUMBER -> number(node, problems);
            case BOOLEAN -> Codecs.BOOLEAN.decode(node, problems);
            case NULL -> null;
            case WORD -> mismatch(node, problems);
        };
    }

    private static @Nullable Object number(Node node, Problems problems) {
        if (node.content() instanceof Integer small) {
            return small;
        }
        if (!Numbers.isWhole(node.text())) {
            return Codecs.BIG_DECIMAL.decode(node, problems);
        }
        BigInteger whole = Codecs.BIG_INTEGER.decode(node, problems);
        if (whole == null || whole.bitLength() >= Long.SIZE) {
            return whole;
        }
        return whole.bitLength() < Integer.SIZE ? (Object) whole.intValue() : (Object) whole.longValue();
    }

    @Override
    void encode(Object value, Output out) throws Exception {
        if (value instanceof Map<?, ?> map) {
            out.open('{');
            for (Map.Entry<?, ?> entry : map.entrySet()) {
                out.key(String.valueOf(entry.getKey()));
                writeOrNull(entry.getValue(), out);
            }
            out.close('}');
        } else if (value instanceof Collection || (value.getClass().isArray() && !(value instanceof byte[]))) {
            array.encode(value, out);
        } else if (value instanceof Optional<?> optional) {
            writeOrNull(optional.orElse(null), out);
        } else {
            encodeLeaf(value, out);
        }
    }

    private static void encodeLeaf(Object value, Output out) throws Exception {
        if (value instanceof OptionalInt number) {
            Codecs.optionalInt(Codecs.INT).encode(number, out);
        } else if (value instanceof OptionalLong number) {
            Codecs.optionalLong(Codecs.LONG).encode(number, out);
        } else if (value instanceof OptionalDouble number) {
            Codecs.optionalDouble(Codecs.DOUBLE).encode(number, out);
        } else if (value.getClass().getName().startsWith("com.fasterxml.jackson.databind.node.")) {
            // By name, so that Jackson is loaded only where it is in use.
            Codecs.jsonNode().encode(value, out);
        } else if (value instanceof Boolean || (value instanceof Number && Numbers.isJson(value.toString()))) {
            out.literal(value.toString());
        } else {
            Codec<?> format = Formats.unlikeToString(value);
            if (format == null) {
                out.string(text(value));
            } else {
                Codecs.as(format).encode(value, out);
            }
        }
    }

    private static String text(Object value) {
        if (value instanceof Enum<?> constant) {
            return constant.name();
        }
        String type = value.getClass().getName();
        if (value instanceof CharSequence
                || value instanceof Character
                || value instanceof Number
                || value instanceof UUID
                || value instanceof URI
                || value instanceof Path
                || value instanceof Currency
                || type.startsWith("java.time.")) {
            return value.toString();
        }
        throw new Output.Unwritable(
                "a map of Object holds a " + value.getClass().getSimpleName() + ", which is not plain JSON data");
    }

    @Override
    boolean takesBlank(String text) {
        return true;
    }
}
