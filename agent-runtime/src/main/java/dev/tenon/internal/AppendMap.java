package dev.tenon.internal;

import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;

/**
 * An immutable map whose updates take constant time. As with {@link AppendList}, maps that extend one another share a
 * table, in which each sees only the updates that came before it. The first to update a map writes there, and any other
 * copies.
 */
public final class AppendMap<V> {
    private static final AppendMap<?> EMPTY = new AppendMap<>(Map.of(), new AtomicInteger(-1), 0);

    private record Update<V>(int number, V value, @Nullable Update<V> older) {}

    private final Map<Object, Update<V>> table;
    private final AtomicInteger claimed;
    private final int updates;

    private AppendMap(Map<Object, Update<V>> table, AtomicInteger claimed, int updates) {
        this.table = table;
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
        Update<V> update = visible(table.get(key));
        return update == null ? null : update.value();
    }

    public AppendMap<V> with(Object key, V value) {
        if (!claimed.compareAndSet(updates, updates + 1)) {
            return copy().with(key, value);
        }
        Update<V> older = table.putIfAbsent(key, new Update<>(updates, value, null));
        if (older != null) {
            table.put(key, new Update<>(updates, value, older));
        }
        return new AppendMap<>(table, claimed, updates + 1);
    }

    private @Nullable Update<V> visible(@Nullable Update<V> newest) {
        Update<V> update = newest;
        while (update != null && update.number() >= updates) {
            update = update.older();
        }
        return update;
    }

    private AppendMap<V> copy() {
        Map<Object, Update<V>> own = new ConcurrentHashMap<>();
        table.forEach((key, newest) -> {
            Update<V> update = visible(newest);
            if (update != null) {
                own.put(key, update);
            }
        });
        return new AppendMap<>(own, new AtomicInteger(updates), updates);
    }
}
