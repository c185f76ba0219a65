package dev.tenon.internal;

import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;

/**
 * An immutable map whose updates take constant time. As with {@link AppendList}, maps that extend one another share a
 * table, in which each sees only the updates that came before it. The first to update a map writes there, and any other
 * copies.
 *
 * <p>A bucket is a chain of immutable updates, the newest first. Whichever head a reader sees, all its own updates are
 * behind it, so reading needs no lock.
 */
public final class AppendMap<V> {
    private static final AppendMap<?> EMPTY = new AppendMap<>(newBuckets(1), new AtomicInteger(-1), 0);
    private static final int FIRST_BUCKETS = 16;

    private record Update<V>(
            int number,
            int hash,
            Object key,
            V value,
            @Nullable Update<V> older) {}

    private final @Nullable Update<V>[] buckets;
    private final AtomicInteger claimed;
    private final int updates;

    private AppendMap(@Nullable Update<V>[] buckets, AtomicInteger claimed, int updates) {
        this.buckets = buckets;
        this.claimed = claimed;
        this.updates = updates;
    }

    @SuppressWarnings("unchecked") // nobody can claim it, so nothing is ever written to it
    public static <V> AppendMap<V> empty() {
        return (AppendMap<V>) EMPTY;
    }

    public boolean isEmpty() {
        return updates == 0;
    }

    public @Nullable V get(Object key) {
        int hash = hashOf(key);
        for (Update<V> update = buckets[hash & (buckets.length - 1)]; update != null; update = update.older()) {
            if (update.hash() == hash
                    && update.number() < updates
                    && update.key().equals(key)) {
                return update.value();
            }
        }
        return null;
    }

    public AppendMap<V> with(Object key, V value) {
        boolean hasRoom = updates < buckets.length;
        if (!hasRoom || !claimed.compareAndSet(updates, updates + 1)) {
            return copyWithRoom().with(key, value);
        }
        prepend(buckets, updates, hashOf(key), key, value);
        return new AppendMap<>(buckets, claimed, updates + 1);
    }

    private AppendMap<V> copyWithRoom() {
        @Nullable Update<V>[] inOrder = newBuckets(updates);
        for (Update<V> newest : buckets) {
            for (Update<V> update = newest; update != null; update = update.older()) {
                if (update.number() < updates) {
                    inOrder[update.number()] = update;
                }
            }
        }
        @Nullable Update<V>[] own = newBuckets(Math.max(FIRST_BUCKETS, 4 * Integer.highestOneBit(updates)));
        for (Update<V> update : inOrder) {
            if (update != null) {
                prepend(own, update.number(), update.hash(), update.key(), update.value());
            }
        }
        return new AppendMap<>(own, new AtomicInteger(updates), updates);
    }

    private static <V> void prepend(@Nullable Update<V>[] buckets, int number, int hash, Object key, V value) {
        int index = hash & (buckets.length - 1);
        buckets[index] = new Update<>(number, hash, key, value, buckets[index]);
    }

    private static int hashOf(Object key) {
        int hash = key.hashCode();
        return hash ^ (hash >>> 16);
    }

    @SuppressWarnings("unchecked") // only updates of V are stored
    private static <V> @Nullable Update<V>[] newBuckets(int count) {
        return (Update<V>[]) new Update<?>[count];
    }
}
