package dev.tenon.internal;

import java.util.AbstractList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;

/** An immutable list of a fixed size, in which replacing an element copies only a few small arrays. */
public final class SharedArray<E> extends AbstractList<E> {
    private static final int BITS = 5;
    private static final int WIDTH = 1 << BITS;

    /** A tree of arrays, with the elements in its leaves. */
    private final Object[] root;

    private final int shift;
    private final int size;

    private SharedArray(Object[] root, int shift, int size) {
        this.root = root;
        this.shift = shift;
        this.size = size;
    }

    public static <E> SharedArray<E> of(List<E> elements) {
        Object[] level = elements.toArray();
        int shift = 0;
        while (level.length > WIDTH) {
            Object[] parents = new Object[(level.length + WIDTH - 1) / WIDTH];
            for (int i = 0; i < parents.length; i++) {
                parents[i] = Arrays.copyOfRange(level, i * WIDTH, (i + 1) * WIDTH);
            }
            level = parents;
            shift += BITS;
        }
        return new SharedArray<>(level, shift, elements.size());
    }

    public static <E> SharedArray<E> ofOne(E element) {
        return new SharedArray<>(new Object[] {element}, 0, 1);
    }

    public SharedArray<E> with(int index, E element) {
        Objects.checkIndex(index, size);
        return size == 1 ? ofOne(element) : new SharedArray<>(replaced(root, shift, index, element), shift, size);
    }

    private static Object[] replaced(Object[] node, int shift, int index, Object element) {
        Object[] copy = node.clone();
        int slot = (index >> shift) % WIDTH;
        copy[slot] = shift == 0 ? element : replaced((Object[]) node[slot], shift - BITS, index, element);
        return copy;
    }

    @Override
    @SuppressWarnings("unchecked") // only values of E are in the leaves
    public E get(int index) {
        Objects.checkIndex(index, size);
        Object[] node = root;
        for (int level = shift; level > 0; level -= BITS) {
            node = (Object[]) node[(index >> level) % WIDTH];
        }
        return (E) node[index % WIDTH];
    }

    @Override
    public int size() {
        return size;
    }
}
