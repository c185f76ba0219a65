package dev.tenon.processor.model;

import static java.util.Objects.requireNonNull;

import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;

/** Says where some properties stand in JSON, in the notation of {@code ToolSpec.Builder.destinations}. */
public final class Paths {
    /** Beyond this, a type's paths are given as for one that contains itself. */
    private static final int MAX_PATHS = 1000;

    private final Definitions definitions;
    private final Predicate<Property> isWanted;
    private final Map<String, Set<String>> byDefinition = new HashMap<>();

    public Paths(Definitions definitions, Predicate<Property> isWanted) {
        this.definitions = definitions;
        this.isWanted = isWanted;
    }

    public static Paths ofLabel(Definitions definitions, Property.Label label) {
        return new Paths(definitions, property -> property.label() == label);
    }

    public Set<String> among(List<Property> properties) {
        Set<String> paths = new LinkedHashSet<>();
        for (Property property : properties) {
            if (isWanted.test(property)) {
                paths.add(step(property));
            } else if (property.isUnwrapped()) {
                paths.addAll(in(property.shape()));
            } else {
                paths.addAll(below(step(property), in(property.shape())));
            }
        }
        return paths;
    }

    public Set<String> in(Shape shape) {
        Shape core = shape.core();
        if (core instanceof Shape.Sequence sequence) {
            return in(sequence.element());
        } else if (core instanceof Shape.Dictionary dictionary) {
            return below("*", in(dictionary.value()));
        } else if (core instanceof Shape.Named named) {
            if (!byDefinition.containsKey(named.key())) {
                byDefinition.put(named.key(), inType(named));
            }
            return requireNonNull(byDefinition.get(named.key()));
        }
        return Set.of();
    }

    private Set<String> inType(Shape.Named type) {
        Set<String> keys = new LinkedHashSet<>();
        definitions.propertiesIn(type).filter(isWanted).forEach(property -> keys.add(step(property)));
        if (keys.isEmpty() || definitions.isRecursive(type.key())) {
            return below("**", keys);
        }
        Definition definition = definitions.get(type.key());
        Set<String> paths = new LinkedHashSet<>();
        if (definition instanceof Definition.Struct struct) {
            paths.addAll(among(struct.properties()));
        } else if (definition instanceof Definition.Union union) {
            union.cases().forEach(each -> paths.addAll(in(new Shape.Named(each.key()))));
        } else if (definition instanceof Definition.Converted converted) {
            paths.addAll(in(converted.wire()));
        }
        return paths.size() > MAX_PATHS ? below("**", keys) : paths;
    }

    private static String step(Property property) {
        return property.isUnwrapped() ? "*" : property.key().replaceAll("[.*\\\\]", "\\\\$0");
    }

    private static Set<String> below(String step, Set<String> paths) {
        Set<String> longer = new LinkedHashSet<>();
        paths.forEach(path -> longer.add(step + "." + path));
        return longer;
    }
}
