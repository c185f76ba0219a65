package dev.tenon.tool.dispatch;

import dev.tenon.tool.internal.Node;
import dev.tenon.tool.internal.Output;
import dev.tenon.tool.internal.Problems;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Iterator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.BaseStream;
import org.jspecify.annotations.Nullable;

/** A JSON array, as a list, a set or a Java array. */
final class ArrayCodec<E> extends Codec<Object> {
    static final Object LIST = new Object();
    static final Object SET = new Object();

    private final Codec<E> element;
    private final Object form;

    private ArrayCodec(Codec<E> element, Object form) {
        this.element = element;
        this.form = form;
    }

    /** The form is {@link #LIST}, {@link #SET} or an empty array. */
    static <T> Codec<T> of(Codec<?> element, Object form) {
        return Codecs.as(new ArrayCodec<>(element, form));
    }

    @Override
    String expected() {
        return "an array";
    }

    @Override
    @Nullable
    Object decode(Node node, Problems problems) {
        if (!unquote(node, "[", problems)) {
            return null;
        }
        if (!node.is(Node.Kind.ARRAY)) {
            if (!isOneElement(node)) {
                return mismatch(node, problems);
            }
            node.wrapInArray();
        }
        int before = problems.count();
        List<@Nullable E> elements = new ArrayList<>(node.size());
        for (Node child = node.first(); child != null; child = child.next()) {
            if (problems.isFull()) {
                return null;
            }
            elements.add(element.decode(child, problems));
        }
        if (form == LIST || problems.count() > before) {
            // A list with gaps is never passed on, but its size can still be checked.
            return elements;
        }
        if (form != SET) {
            return JavaArrays.fromList(elements, form);
        }
        Set<@Nullable E> set = new LinkedHashSet<>(MapCodec.capacity(elements.size()));
        set.addAll(elements);
        return set;
    }

    /** "a,b" may be one element or two, and [1,2] for a list of lists may be [[1,2]] or [[1],[2]]. */
    private static boolean isOneElement(Node node) {
        Node parent = node.parent();
        if (node.is(Node.Kind.NULL) || (parent != null && parent.is(Node.Kind.ARRAY))) {
            return false;
        }
        String text = node.is(Node.Kind.STRING) ? node.text() : null;
        return text == null || (!text.isBlank() && text.chars().noneMatch(c -> ",;\n\u3001\uff0c".indexOf(c) >= 0));
    }

    @Override
    void encode(Object value, Output out) throws Exception {
        if (value instanceof BaseStream<?, ?> stream) {
            try (stream) {
                writeAll(stream.iterator(), out);
            }
        } else if (value instanceof Iterable<?> iterable) {
            AutoCloseable cursor = !(value instanceof Collection) && value instanceof AutoCloseable open ? open : null;
            try (cursor) {
                writeAll(iterable.iterator(), out);
            }
        } else {
            writeAll(JavaArrays.toList(value).iterator(), out);
        }
    }

    @Override
    boolean isEmpty(Object value) {
        if (value instanceof Collection<?> collection) {
            return collection.isEmpty();
        } else if (value instanceof AutoCloseable) {
            // A stream or a cursor can be walked only once.
            return false;
        } else if (value instanceof Iterable<?> iterable) {
            return !iterable.iterator().hasNext();
        }
        return JavaArrays.toList(value).isEmpty();
    }

    @SuppressWarnings("unchecked") // the processor chose the element's codec from the container's type
    private void writeAll(Iterator<?> elements, Output out) throws Exception {
        out.open('[');
        while (elements.hasNext()) {
            element.writeOrNull((E) elements.next(), out);
        }
        out.close(']');
    }
}
