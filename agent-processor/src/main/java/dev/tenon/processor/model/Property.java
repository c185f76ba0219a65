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
        boolean isUnwrapped) {

    public Property unwrapped() {
        return new Property(key, javaName, type, shape, description, required, null, List.of(), true);
    }

    public Property withShape(Shape other) {
        return new Property(key, javaName, type, other, description, required, defaultValue, aliases, isUnwrapped);
    }

    public Property optional() {
        return new Property(key, javaName, type, shape, description, false, defaultValue, aliases, isUnwrapped);
    }

    /** Whether leaving it out gives null. */
    public boolean isNullable() {
        return !required && defaultValue == null && !shape.isMaybe();
    }
}
