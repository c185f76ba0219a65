package dev.tenon.processor.model;

import static java.util.Objects.requireNonNull;

import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The user's types that one generated class needs, by key. */
public record Definitions(Map<String, Definition> byKey) {
    public Definition get(String key) {
        return requireNonNull(byKey.get(key), key);
    }

    /** Whether a type can contain itself. */
    public boolean isRecursive(String key) {
        Set<String> reached = new HashSet<>();
        visit(get(key), reached);
        return reached.contains(key);
    }

    /** Whether every type that a shape refers to was read. After an error, one may be missing. */
    public boolean areCompleteFor(Shape shape) {
        Set<String> reached = new HashSet<>();
        visit(shape, reached);
        return byKey.keySet().containsAll(reached);
    }

    private void visit(@Nullable Definition definition, Set<String> reached) {
        if (definition instanceof Definition.Struct struct) {
            struct.properties().forEach(property -> visit(property.shape(), reached));
        } else if (definition instanceof Definition.Union union) {
            union.cases().forEach(each -> visit(new Shape.Named(each.key()), reached));
        } else if (definition instanceof Definition.Converted converted) {
            visit(converted.wire(), reached);
        }
    }

    private void visit(Shape shape, Set<String> reached) {
        Shape core = shape.core();
        if (core instanceof Shape.Sequence sequence) {
            visit(sequence.element(), reached);
        } else if (core instanceof Shape.Dictionary dictionary) {
            visit(dictionary.value(), reached);
        } else if (core instanceof Shape.Named named && reached.add(named.key())) {
            visit(byKey.get(named.key()), reached);
        }
    }
}
