package dev.tenon.tool.dispatch;

import dev.tenon.tool.internal.Node;
import dev.tenon.tool.internal.Output;
import dev.tenon.tool.internal.Problems;
import org.jspecify.annotations.Nullable;

/** True or false, quoted or not. */
final class BooleanCodec extends Codec<Boolean> {
    @Override
    String expected() {
        return "true or false";
    }

    @Override
    @Nullable
    Boolean decode(Node node, Problems problems) {
        String text = node.is(Node.Kind.BOOLEAN) || node.is(Node.Kind.STRING)
                ? node.text().strip()
                : "";
        Boolean value = switch (text) {
            case "true", "True", "TRUE" -> Boolean.TRUE;
            case "false", "False", "FALSE" -> Boolean.FALSE;
            default -> mismatch(node, problems);
        };
        if (value != null) {
            node.settle(Node.Kind.BOOLEAN, value);
        }
        return value;
    }

    @Override
    void encode(Boolean value, Output out) {
        out.literal(value.toString());
    }
}
