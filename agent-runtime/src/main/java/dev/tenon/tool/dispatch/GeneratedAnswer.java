package dev.tenon.tool.dispatch;

import dev.tenon.tool.AnswerType;
import dev.tenon.tool.internal.ArgumentText;
import dev.tenon.tool.internal.Canonical;
import dev.tenon.tool.internal.Node;
import dev.tenon.tool.internal.Problems;

/**
 * What a generated answer token is made of.
 *
 * @param <T> the answer's class
 */
public final class GeneratedAnswer<T> implements AnswerType<T> {
    private final String schema;
    private final Codec<T> codec;

    private record Read<T>(T value, Node tree) {}

    /** Creates the token of a type with this schema and codec. */
    public GeneratedAnswer(String schema, Codec<T> codec) {
        this.schema = schema;
        this.codec = codec;
    }

    @Override
    public String schema() {
        return schema;
    }

    @Override
    public T read(String text) {
        return decode(text).value();
    }

    @Override
    public String canonical(String text) {
        return Canonical.of(decode(text).tree());
    }

    private Read<T> decode(String text) {
        Problems problems = new Problems();
        Fields root = Fields.ofArguments(ArgumentText.answerIn(text), problems);
        T value = root == null ? null : codec.decode(root.node(), problems);
        if (root == null || value == null || problems.count() > 0) {
            throw new IllegalArgumentException(problems.list().stripTrailing());
        }
        return new Read<>(value, root.node());
    }
}
