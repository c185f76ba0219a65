package dev.tenon.processor.model;

import com.palantir.javapoet.ClassName;
import java.util.Set;

/**
 * Where a generated class goes, and what the compiler would otherwise say about it there.
 *
 * @param source the user's class
 * @param shadowed the names in java.lang that the package declares too
 */
public record Home(
        ClassName source, boolean isPublic, Set<String> suppressions, boolean hasJspecify, Set<String> shadowed) {

    public ClassName generated(String suffix) {
        return generated(source, suffix);
    }

    /** For {@code Outer.Inner} and Toolbox, {@code OuterInnerToolbox}. */
    public static ClassName generated(ClassName source, String suffix) {
        return ClassName.get(source.packageName(), String.join("", source.simpleNames()) + suffix);
    }
}
