package dev.tenon.internal;

import static java.util.Objects.requireNonNull;

import java.util.AbstractList;
import java.util.List;
import java.util.Objects;
import java.util.RandomAccess;
import java.util.concurrent.atomic.AtomicInteger;

/**
 * An immutable list to which appending takes constant time. Lists that extend one another share an array: the first to
 * claim the next slot writes into it, and any other copies.
 */
public final class AppendList<E> extends AbstractList<E> implements RandomAccess {
    private static final AppendList<?> EMPTY = new AppendList<>(new Object[0], new AtomicInteger(), 0);

    private final Object[] slots;
    private final AtomicInteger claimed;
    private final int size;

    private AppendList(Object[] slots, AtomicInteger claimed, int size) {
        this.slots = slots;
        this.claimed = claimed;
        this.size = size;
    }

    @SuppressWarnings("unchecked") // it has no slot, so nothing is ever written to it
    public static <E> AppendList<E> empty() {
        return (AppendList<E>) EMPTY;
    }

    /** Returns the list itself if it is one of these, and else a copy. */
    public static <E> AppendList<E> copyOf(List<E> elements) {
        if (elements instanceof AppendList<E> same) {
            return same;
        }
        Object[] slots = List.copyOf(elements).toArray();
        return new AppendList<>(slots, new AtomicInteger(slots.length), slots.length);
    }

    public AppendList<E> plus(E element) {
        requireNonNull(element);
        if (size < slots.length && claimed.compareAndSet(size, size + 1)) {
            slots[size] = element;
            return new AppendList<>(slots, claimed, size + 1);
        }
        Object[] grown = new Object[Math.max(8, size * 2)];
        System.arraycopy(slots, 0, grown, 0, size);
        grown[size] = element;
        return new AppendList<>(grown, new AtomicInteger(size + 1), size + 1);
    }

    @Override
    @SuppressWarnings("unchecked") // only values of E are stored
    public E get(int index) {
        return (E) slots[Objects.checkIndex(index, size)];
    }

    @Override
    public int size() {
        return size;
    }
}
