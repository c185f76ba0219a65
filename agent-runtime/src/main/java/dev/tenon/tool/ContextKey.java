package dev.tenon.tool;

import static java.util.Objects.requireNonNull;

/**
 * A typed key for a value that the caller hands to tools, such as the user or the tenant. Keep each in a constant: two
 * keys are the same only if they are one object.
 *
 * @param <T> the type of the value
 */
@SuppressWarnings("UnusedTypeParameter") // it types the value for the compiler alone
public final class ContextKey<T> {
    private final String name;

    private ContextKey(String name) {
        this.name = requireNonNull(name, "name");
    }

    /** Returns a new key. A run stores the name, and never the value. */
    public static <T> ContextKey<T> named(String name) {
        return new ContextKey<>(name);
    }

    /** Returns the name. */
    public String name() {
        return name;
    }

    @Override
    public String toString() {
        return name;
    }
}
