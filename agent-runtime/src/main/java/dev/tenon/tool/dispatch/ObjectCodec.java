package dev.tenon.tool.dispatch;

import dev.tenon.tool.internal.Node;
import dev.tenon.tool.internal.Output;
import dev.tenon.tool.internal.Problems;
import org.jspecify.annotations.Nullable;

/**
 * The base of a generated codec for a record or bean.
 *
 * @param <T> the record or bean
 */
public abstract class ObjectCodec<T> extends Codec<T> {
    /** Creates the codec. */
    protected ObjectCodec() {}

    /** Builds a value from its fields, or returns null if they are not valid. A result's codec does not override it. */
    protected @Nullable T read(Fields in) throws Exception {
        throw new IllegalStateException("This type is only ever written.");
    }

    /** Writes a value's fields. */
    protected abstract void write(T value, FieldWriter out) throws Exception;

    @Override
    final String expected() {
        return "an object";
    }

    @Override
    final @Nullable T decode(Node node, Problems problems) {
        if (!unquote(node, "{", problems)) {
            return null;
        }
        return node.is(Node.Kind.OBJECT) ? build(new Fields(node, problems), problems) : mismatch(node, problems);
    }

    final @Nullable T build(Fields in, Problems problems) {
        try {
            T value = read(in);
            if (value == null && in.valid()) {
                problems.add(in.node(), "the value was rejected");
            }
            return value;
        } catch (Exception e) {
            rejected(in.node(), e, problems);
            return null;
        }
    }

    @Override
    final void encode(T value, Output out) throws Exception {
        out.open('{');
        int start = out.length();
        FieldWriter fields = new FieldWriter(out);
        write(value, fields);
        fields.checkLoaded(start);
        out.close('}');
    }
}
