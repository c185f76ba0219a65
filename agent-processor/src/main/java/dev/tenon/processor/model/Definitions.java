package dev.tenon.processor.model;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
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

    /** The properties as a model sends them: each that is unwrapped gives way to its own. */
    public List<Property> flattened(List<Property> properties) {
        List<Property> flat = new ArrayList<>();
        for (Property property : properties) {
            if (property.isUnwrapped()) {
                flattened(structOf(property).properties())
                        .forEach(inner -> flat.add(property.required() ? inner : inner.optional()));
            } else {
                flat.add(property);
            }
        }
        return flat;
    }

    public Definition.Struct structOf(Property unwrapped) {
        return (Definition.Struct) get(((Shape.Named) unwrapped.shape().core()).key());
    }

    /** Whether the application's mapper could write more of a result than generated code does. */
    public boolean hasGaps(Shape shape) {
        return hasGaps(shape, new HashSet<>());
    }

    /** Whether a result has a medium anywhere, of which the application's mapper knows nothing. */
    public boolean holdsMedia(Shape shape) {
        Set<String> reached = new HashSet<>();
        visit(shape, reached);
        return endsInMedia(shape) || reached.stream().map(byKey::get).anyMatch(Definitions::hasOwnMedia);
    }

    private static boolean hasOwnMedia(@Nullable Definition definition) {
        if (definition instanceof Definition.Struct struct) {
            return struct.leavesOutMedia() || struct.properties().stream().anyMatch(each -> endsInMedia(each.shape()));
        }
        return definition instanceof Definition.Converted converted && endsInMedia(converted.wire());
    }

    private static boolean endsInMedia(Shape shape) {
        Shape core = shape.core();
        if (core instanceof Shape.Sequence sequence) {
            return endsInMedia(sequence.element());
        } else if (core instanceof Shape.Dictionary dictionary) {
            return endsInMedia(dictionary.value());
        }
        return core instanceof Shape.Simple simple && simple.scalar() == Scalar.MEDIA;
    }

    private boolean hasGaps(Shape shape, Set<String> seen) {
        Shape core = shape.core();
        if (core instanceof Shape.Simple simple) {
            return simple.scalar() == Scalar.ANY;
        } else if (core instanceof Shape.Sequence sequence) {
            return hasGaps(sequence.element(), seen);
        } else if (core instanceof Shape.Dictionary dictionary) {
            return hasGaps(dictionary.value(), seen);
        } else if (core instanceof Shape.Named named) {
            return seen.add(named.key()) && hasGaps(byKey.get(named.key()), seen);
        }
        return core.isLeftOut();
    }

    private boolean hasGaps(@Nullable Definition definition, Set<String> seen) {
        if (definition instanceof Definition.Struct struct) {
            return struct.hasGaps() || struct.properties().stream().anyMatch(each -> hasGaps(each.shape(), seen));
        } else if (definition instanceof Definition.Union union) {
            return union.cases().stream().anyMatch(each -> hasGaps(new Shape.Named(each.key()), seen));
        }
        return definition instanceof Definition.Converted converted
                && !converted.isByConverter()
                && hasGaps(converted.wire(), seen);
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

    /** The properties of all the types that a shape leads to. */
    public Stream<Property> propertiesIn(Shape shape) {
        Set<String> reached = new LinkedHashSet<>();
        visit(shape, reached);
        return reached.stream()
                .map(byKey::get)
                .flatMap(each ->
                        each instanceof Definition.Struct struct ? struct.properties().stream() : Stream.empty());
    }

    public boolean holds(Shape shape, Property.Label label) {
        return propertiesIn(shape).anyMatch(property -> property.label() == label);
    }
}
