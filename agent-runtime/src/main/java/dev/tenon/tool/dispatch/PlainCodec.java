package dev.tenon.tool.dispatch;

import dev.tenon.tool.Media;
import dev.tenon.tool.internal.Node;
import dev.tenon.tool.internal.Numbers;
import dev.tenon.tool.internal.Output;
import dev.tenon.tool.internal.Problems;
import java.io.File;
import java.math.BigInteger;
import java.net.URI;
import java.net.URL;
import java.nio.file.Path;
import java.util.Calendar;
import java.util.Collection;
import java.util.Currency;
import java.util.Date;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.OptionalLong;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicReference;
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
        if (value instanceof Optional<?> optional) {
            writeOrNull(optional.orElse(null), out);
        } else if (value instanceof AtomicReference<?> reference) {
            writeOrNull(reference.get(), out);
        } else if (!isContainer(value)) {
            encodeLeaf(value, out);
        } else if (out.enter(value)) {
            try {
                encodeContainer(value, out);
            } finally {
                out.leave();
            }
        } else if (out.isResult()) {
            out.skipValue();
        } else {
            throw new Output.Unwritable("a map or list contains itself");
        }
    }

    private static boolean isContainer(Object value) {
        return value instanceof Map
                || value instanceof Collection
                || (value.getClass().isArray() && !(value instanceof byte[]));
    }

    private void encodeContainer(Object value, Output out) throws Exception {
        if (!(value instanceof Map<?, ?> map)) {
            array.encode(value, out);
            return;
        }
        out.open('{');
        FieldWriter fields = new FieldWriter(out);
        for (Map.Entry<?, ?> entry : map.entrySet()) {
            String key = String.valueOf(entry.getKey());
            Object member = entry.getValue();
            if (member == null) {
                out.key(key);
                out.literal("null");
            } else {
                fields.put(key, member, this);
            }
        }
        out.close('}');
    }

    @Override
    boolean isEmpty(Object value) throws Exception {
        if (value instanceof Map<?, ?> map) {
            return map.isEmpty();
        }
        return isContainer(value) ? array.isEmpty(value) : value.equals("");
    }

    private static void encodeLeaf(Object value, Output out) throws Exception {
        if (value instanceof Media medium) {
            out.medium(medium);
        } else if (value instanceof OptionalInt number) {
            Codecs.optionalInt(Codecs.INT).encode(number, out);
        } else if (value instanceof OptionalLong number) {
            Codecs.optionalLong(Codecs.LONG).encode(number, out);
        } else if (value instanceof OptionalDouble number) {
            Codecs.optionalDouble(Codecs.DOUBLE).encode(number, out);
        } else if (value.getClass().getName().startsWith("com.fasterxml.jackson.databind.node.")) {
            // By name, so that Jackson is loaded only where it is in use.
            Codecs.jsonNode().encode(value, out);
        } else if (value.getClass().getName().startsWith("tools.jackson.databind.node.")) {
            Codecs.jsonText().encode(value.toString(), out);
        } else if (value instanceof Boolean
                || value instanceof AtomicBoolean
                || (value instanceof Number && Numbers.isJson(value.toString()))) {
            out.literal(value.toString());
        } else {
            Codec<?> format = Formats.unlikeToString(value);
            if (format == null) {
                out.string(text(value, out));
            } else {
                Codecs.as(format).encode(value, out);
            }
        }
    }

    private static String text(Object value, Output out) {
        if (value instanceof Enum<?> constant) {
            return constant.name();
        }
        if (value instanceof Date date) {
            return isoText(date);
        } else if (value instanceof Calendar calendar) {
            return calendar.toInstant().toString();
        }
        String type = value.getClass().getName();
        if (value instanceof CharSequence
                || value instanceof Character
                || value instanceof Number
                || value instanceof UUID
                || value instanceof URI
                || value instanceof URL
                || value instanceof File
                || value instanceof Path
                || value instanceof Currency
                || type.startsWith("java.time.")
                || type.startsWith("org.joda.time.")) {
            return value.toString();
        }
        String name = value.getClass().getSimpleName();
        if (!out.isResult()) {
            throw new Output.Unwritable("a map of Object holds a " + name + ", which is not plain JSON data");
        }
        out.gaps().noteUnknown(name);
        return "[" + name + ", which could not be written]";
    }

    /** The date and the time of java.sql are no moments, and print themselves as ISO 8601. */
    @SuppressWarnings("JavaUtilDate") // it is what the tool gave
    private static String isoText(Date date) {
        boolean isMoment = !Set.of("java.sql.Date", "java.sql.Time")
                .contains(date.getClass().getName());
        return isMoment ? date.toInstant().toString() : date.toString();
    }

    @Override
    boolean takesBlank(String text) {
        return true;
    }
}
