package dev.tenon.bridge.internal;

import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Reads what only a vendor's own subclass offers, without depending on each vendor's client. */
public final class Getters {
    private Getters() {}

    /** Follows public getters, such as {@code details.count}. Returns null if one is missing or gives nothing. */
    public static @Nullable Object get(@Nullable Object from, String path) {
        Object value = from;
        for (String name : path.split("\\.", -1)) {
            if (value == null) {
                return null;
            }
            try {
                value = value.getClass().getMethod(name).invoke(value);
            } catch (ReflectiveOperationException e) {
                return null;
            }
            if (value instanceof Optional<?> optional) {
                value = optional.orElse(null);
            }
        }
        return value;
    }

    public static long count(@Nullable Object from, String path) {
        return get(from, path) instanceof Number number ? number.longValue() : 0;
    }
}
