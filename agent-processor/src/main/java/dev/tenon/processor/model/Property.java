package dev.tenon.processor.model;

import com.palantir.javapoet.TypeName;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A tool's parameter, or a property of a record or bean.
 *
 * @param key its name in JSON
 * @param defaultValue JSON, as the json package holds it
 */
public record Property(
        String key,
        String javaName,
        TypeName type,
        Shape shape,
        String description,
        boolean required,
        @Nullable Object defaultValue,
        List<String> aliases) {

    /** Whether leaving it out gives null. */
    public boolean isNullable() {
        return !required && defaultValue == null && !shape.isMaybe();
    }
}
