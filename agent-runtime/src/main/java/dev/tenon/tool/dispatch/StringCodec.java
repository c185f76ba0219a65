package dev.tenon.tool.dispatch;

import dev.tenon.tool.internal.Node;
import dev.tenon.tool.internal.Output;
import dev.tenon.tool.internal.Problems;
import org.jspecify.annotations.Nullable;

/** A string. A number or boolean in its place gives its text as written. */
final class StringCodec extends Codec<String> {
    @Override
    String expected() {
        return "a string";
    }

    @Override
    @Nullable
    String decode(Node node, Problems problems) {
        if (!node.is(Node.Kind.STRING) && !node.is(Node.Kind.NUMBER) && !node.is(Node.Kind.BOOLEAN)) {
            return mismatch(node, problems);
        }
        String text = node.text();
        node.settle(Node.Kind.STRING, text);
        return text;
    }

    @Override
    void encode(String value, Output out) {
        out.string(value);
    }

    @Override
    boolean takesBlank(String text) {
        return true;
    }

    @Override
    boolean isEmpty(String value) {
        return value.isEmpty();
    }
}
