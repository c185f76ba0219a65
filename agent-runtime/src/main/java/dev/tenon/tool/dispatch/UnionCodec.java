package dev.tenon.tool.dispatch;

import dev.tenon.internal.Texts;
import dev.tenon.tool.internal.Names;
import dev.tenon.tool.internal.Node;
import dev.tenon.tool.internal.Output;
import dev.tenon.tool.internal.Problems;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The base of a generated codec for a type with a closed set of cases, told apart by one field.
 *
 * @param <T> the sealed type, or the one with {@code @JsonSubTypes}
 */
public abstract class UnionCodec<T> extends Codec<T> {
    private final String key;
    private final List<String> tags;

    /** Creates a codec whose cases have these tags under this key. */
    protected UnionCodec(String key, String... tags) {
        this.key = key;
        this.tags = List.of(tags);
    }

    /** Returns the codec of the case with one of the tags. */
    protected abstract ObjectCodec<?> codec(String tag);

    /** Returns the tag of a value's case, or null if it is of none. */
    protected abstract @Nullable String tag(T value);

    @Override
    final String expected() {
        return "an object whose " + Texts.quote(key) + " is one of " + Names.list(tags);
    }

    @Override
    @SuppressWarnings("unchecked") // every case is a T
    final @Nullable T decode(Node node, Problems problems) {
        if (!unquote(node, "{", problems)) {
            return null;
        }
        Node tagNode = node.is(Node.Kind.OBJECT) ? tagOf(node) : null;
        if (tagNode == null) {
            return mismatch(node, problems);
        }
        int index = tags.indexOf(tagNode.text());
        index = index >= 0 ? index : Names.onlyAlike(tags, tagNode.text());
        if (index < 0 || tagNode.is(Node.Kind.NULL) || tagNode.is(Node.Kind.WORD)) {
            problems.expected(tagNode, "one of " + Names.list(tags));
            return null;
        }
        Fields in = new Fields(node, problems);
        in.tagged(tagNode, key, tags.get(index));
        return (T) codec(tags.get(index)).build(in, problems);
    }

    private @Nullable Node tagOf(Node object) {
        Node member = object.member(key);
        for (Node other = object.first(); member == null && other != null; other = other.next()) {
            member = Names.alike(other.key(), key) ? other : null;
        }
        return member;
    }

    @Override
    @SuppressWarnings("unchecked") // the tag says that the value is of that case
    final void encode(T value, Output out) throws Exception {
        String tag = tag(value);
        if (tag == null) {
            throw new Output.Unwritable(value.getClass().getSimpleName() + " is not one of the declared subtypes");
        }
        out.open('{');
        out.key(key);
        out.string(tag);
        ((ObjectCodec<T>) codec(tag)).write(value, new FieldWriter(out));
        out.close('}');
    }
}
