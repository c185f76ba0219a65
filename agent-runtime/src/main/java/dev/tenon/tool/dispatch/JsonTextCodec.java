package dev.tenon.tool.dispatch;

import dev.tenon.tool.internal.Node;
import dev.tenon.tool.internal.Output;
import dev.tenon.tool.internal.Parser;
import dev.tenon.tool.internal.Problems;
import dev.tenon.tool.internal.Unreadable;
import org.jspecify.annotations.Nullable;

/** Any JSON, held as its text. */
final class JsonTextCodec extends Codec<String> {
    private final Codec<Object> plain = PlainCodec.create();

    static Codec<String> create() {
        return new JsonTextCodec();
    }

    @Override
    String expected() {
        return plain.expected();
    }

    @Override
    @Nullable
    String decode(Node node, Problems problems) {
        Output text = new Output();
        try {
            plain.writeOrNull(plain.decode(node, problems), text);
            return text.toString();
        } catch (Exception e) {
            rejected(node, e, problems);
            return null;
        }
    }

    /** A text that is no JSON is written as a string, so that it cannot break the result around it. */
    @Override
    void encode(String json, Output out) throws Exception {
        Problems problems = new Problems();
        Object value;
        try {
            value = plain.decode(Parser.parse(json, 0), problems);
        } catch (Unreadable e) {
            value = json;
        }
        plain.writeOrNull(problems.count() == 0 ? value : json, out);
    }

    @Override
    boolean isEmpty(String json) {
        return json.equals("{}") || json.equals("[]");
    }

    @Override
    boolean takesBlank(String text) {
        return true;
    }
}
