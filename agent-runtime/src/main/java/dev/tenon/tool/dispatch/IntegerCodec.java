package dev.tenon.tool.dispatch;

import dev.tenon.tool.internal.Node;
import dev.tenon.tool.internal.Numbers;
import dev.tenon.tool.internal.Output;
import dev.tenon.tool.internal.Problems;
import java.math.BigDecimal;
import java.math.BigInteger;
import org.jspecify.annotations.Nullable;

/** A whole number that fits so many bits, which also say which class {@code T} is. */
final class IntegerCodec<T extends Number> extends Codec<T> {
    private static final int SAFE_LONG_LENGTH = 18;

    private final int bits;

    IntegerCodec(int bits) {
        this.bits = bits;
    }

    @Override
    String expected() {
        return "an integer";
    }

    @Override
    @Nullable
    T decode(Node node, Problems problems) {
        if (node.content() instanceof Integer small && bits >= Integer.SIZE) {
            return typed(bits == Integer.SIZE ? small : boxed(small));
        }
        String text = node.is(Node.Kind.NUMBER) || node.is(Node.Kind.STRING)
                ? node.text().strip()
                : "";
        boolean plain = Numbers.isWhole(text);
        // In quotes, "1.000" may be a thousand and "010" a code, so only plain digits count there.
        if (!plain && !node.is(Node.Kind.NUMBER)) {
            return mismatch(node, problems);
        }
        if (plain && bits == Long.SIZE && text.length() <= SAFE_LONG_LENGTH) {
            return settled(node, Long.valueOf(text));
        }
        return problems.admitsNumber(node, text) ? exact(new BigDecimal(text), node, problems) : null;
    }

    private @Nullable T exact(BigDecimal number, Node node, Problems problems) {
        BigInteger whole = number.toBigInteger();
        if (number.scale() > 0 && number.compareTo(new BigDecimal(whole)) != 0) {
            return mismatch(node, problems);
        }
        if (whole.bitLength() >= bits) {
            long max = Long.MAX_VALUE >> (Long.SIZE - bits);
            problems.expected(node, "an integer from " + (-max - 1) + " to " + max);
            return null;
        }
        return settled(node, bits > Long.SIZE ? whole : boxed(whole.longValue()));
    }

    private Number boxed(long value) {
        return switch (bits) {
            case Byte.SIZE -> Byte.valueOf((byte) value);
            case Short.SIZE -> Short.valueOf((short) value);
            case Integer.SIZE -> Integer.valueOf((int) value);
            case Long.SIZE -> Long.valueOf(value);
            default -> BigInteger.valueOf(value);
        };
    }

    private T settled(Node node, Number value) {
        node.settle(Node.Kind.NUMBER, value);
        return typed(value);
    }

    @SuppressWarnings("unchecked") // the bits decide both T and the class of the value
    private T typed(Number value) {
        return (T) value;
    }

    @Override
    void encode(T value, Output out) {
        if (bits > Long.SIZE) {
            out.number(value);
        } else {
            out.number(value.longValue());
        }
    }
}
