package dev.tenon.processor.model;

import com.palantir.javapoet.TypeName;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A tool's parameter, or a property of a record or bean.
 *
 * @param key its name in JSON
 * @param defaultValue JSON, as the json package holds it
 * @param isUnwrapped whether the properties or entries of its value stand in its place
 */
public record Property(
        String key,
        String javaName,
        TypeName type,
        Shape shape,
        String description,
        boolean required,
        @Nullable Object defaultValue,
        List<String> aliases,
        boolean isUnwrapped,
        Label label) {
    /** What the injection guard is told of a property. */
    public enum Label {
        NONE,
        UNTRUSTED,
        DESTINATION
    }

    public Property(
            String key,
            String javaName,
            TypeName type,
            Shape shape,
            String description,
            boolean required,
            @Nullable Object defaultValue,
            List<String> aliases) {
        this(key, javaName, type, shape, description, required, defaultValue, aliases, false, Label.NONE);
    }

    public Property unwrapped() {
        return new Property(key, javaName, type, shape, description, required, null, List.of(), true, label);
    }

    public Property withShape(Shape other) {
        return new Property(
                key, javaName, type, other, description, required, defaultValue, aliases, isUnwrapped, label);
    }

    public Property optional() {
        return new Property(key, javaName, type, shape, description, false, defaultValue, aliases, isUnwrapped, label);
    }

    public Property labelled(Label other) {
        return new Property(
                key, javaName, type, shape, description, required, defaultValue, aliases, isUnwrapped, other);
    }

    /** Whether leaving it out gives null. */
    public boolean isNullable() {
        return !required && defaultValue == null && !shape.isMaybe();
    }
}
