package dev.tenon.tool.dispatch;

import dev.tenon.tool.internal.Node;
import dev.tenon.tool.internal.Numbers;
import dev.tenon.tool.internal.Output;
import dev.tenon.tool.internal.Problems;
import java.math.BigDecimal;
import org.jspecify.annotations.Nullable;

/** A float, a double or a {@code BigDecimal}, told apart by their bits. */
final class DecimalCodec<T extends Number> extends Codec<T> {
    private final int bits;

    DecimalCodec(int bits) {
        this.bits = bits;
    }

    @Override
    String expected() {
        return "a number";
    }

    @Override
    @SuppressWarnings("unchecked") // the bits decide both T and the class of the value
    @Nullable
    T decode(Node node, Problems problems) {
        if (bits > Double.SIZE && node.content() instanceof Integer small) {
            // The node keeps its integer: a BigDecimal holds on to its text once printed, which doubles its size.
            return (T) BigDecimal.valueOf(small);
        }
        String text = node.is(Node.Kind.NUMBER) || node.is(Node.Kind.STRING)
                ? node.text().strip()
                : "";
        if (!node.is(Node.Kind.NUMBER) && !Numbers.isJson(text)) {
            return mismatch(node, problems);
        }
        if (!problems.admitsNumber(node, text)) {
            return null;
        }
        Number value = switch (bits) {
            case Float.SIZE -> Float.valueOf(text);
            case Double.SIZE -> Double.valueOf(Numbers.toDouble(text));
            default -> new BigDecimal(text);
        };
        if (bits <= Double.SIZE && isOutOfRange(value.doubleValue(), text)) {
            problems.expected(node, "a number within the range of a " + bits + "-bit float");
            return null;
        }
        node.settle(Node.Kind.NUMBER, value);
        return (T) value;
    }

    private static boolean isOutOfRange(double value, String text) {
        return Double.isInfinite(value) || (value == 0 && new BigDecimal(text).signum() != 0);
    }

    @Override
    void encode(T value, Output out) {
        out.number(value);
    }
}
