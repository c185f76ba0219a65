package dev.tenon.tool;

import static java.util.Objects.requireNonNull;

import dev.tenon.internal.Texts;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A typed key for a value that the caller hands to tools, such as the user or the tenant.
 *
 * <p>Keys from {@link #of} are equal if their types and names are, and are the ones that {@code @FromContext} reads. A
 * key from {@link #named} equals no other, so keep it in a constant.
 *
 * @param <T> the type of the value
 */
@SuppressWarnings("UnusedTypeParameter") // it types the value for the compiler alone
public final class ContextKey<T> {
    private final @Nullable Class<?> type;
    private final String label;

    private ContextKey(@Nullable Class<?> type, String label) {
        this.type = type;
        this.label = requireNonNull(label, "name");
    }

    /** Returns a new key. A run stores the name, and never the value. */
    public static <T> ContextKey<T> named(String name) {
        return new ContextKey<>(null, name);
    }

    /** Returns the key of a type, which a parameter with a bare {@code @FromContext} reads. */
    public static <T> ContextKey<T> of(Class<T> type) {
        return of(type, "");
    }

    /** Returns the key of a type and a name, which a parameter with {@code @FromContext(name)} reads. */
    public static <T> ContextKey<T> of(Class<T> type, String name) {
        return new ContextKey<>(boxed(type), name);
    }

    private static Class<?> boxed(Class<?> type) {
        return switch (type.getName()) {
            case "boolean" -> Boolean.class;
            case "byte" -> Byte.class;
            case "short" -> Short.class;
            case "char" -> Character.class;
            case "int" -> Integer.class;
            case "long" -> Long.class;
            case "float" -> Float.class;
            case "double" -> Double.class;
            default -> type;
        };
    }

    /** Returns the name that a run stores. That of a key from {@link #of} starts with the name of its type. */
    public String name() {
        if (type == null) {
            return label;
        }
        return label.isEmpty() ? type.getName() : type.getName() + ":" + label;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return this == other
                || (other instanceof ContextKey<?> that
                        && type != null
                        && type.equals(that.type)
                        && label.equals(that.label));
    }

    @Override
    public int hashCode() {
        return 31 * Objects.hashCode(type) + label.hashCode();
    }

    @Override
    public String toString() {
        if (type == null) {
            return label;
        }
        String name = label.isEmpty() ? "" : ", " + Texts.quote(label);
        return "ContextKey.of(" + type.getSimpleName() + ".class" + name + ")";
    }
}
