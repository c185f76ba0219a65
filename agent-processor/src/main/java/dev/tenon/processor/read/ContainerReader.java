package dev.tenon.processor.read;

import dev.tenon.processor.lang.JavaType;
import dev.tenon.processor.lang.Marks;
import dev.tenon.processor.model.Definition;
import dev.tenon.processor.model.Scalar;
import dev.tenon.processor.model.Shape;
import dev.tenon.processor.report.Site;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.Modifier;

/** Reads one use of an array, a collection, a stream or a map. */
final class ContainerReader {
    private static final Set<String> LISTS = Set.of(
            "java.util.List",
            "java.util.Collection",
            "java.lang.Iterable",
            "java.util.ArrayList",
            "java.util.SequencedCollection");
    private static final Set<String> SETS =
            Set.of("java.util.Set", "java.util.HashSet", "java.util.LinkedHashSet", "java.util.SequencedSet");
    private static final Set<String> MAPS =
            Set.of("java.util.Map", "java.util.HashMap", "java.util.LinkedHashMap", "java.util.SequencedMap");
    private static final Map<String, Scalar> NUMBER_STREAMS = Map.of(
            "java.util.stream.IntStream",
            Scalar.INT,
            "java.util.stream.LongStream",
            Scalar.LONG,
            "java.util.stream.DoubleStream",
            Scalar.DOUBLE);

    private final Reading reading;
    private final boolean input;
    private final Site site;

    ContainerReader(Reading reading, boolean input, Site site) {
        this.reading = reading;
        this.input = input;
        this.site = site;
    }

    /** The shape of a type that travels as an array or a map, if this one does. */
    Optional<Shape> read(JavaType type) {
        String name = type.className();
        if (input) {
            if (LISTS.contains(name) || SETS.contains(name)) {
                return Optional.of(sequence(type, type.part(0)));
            }
            return MAPS.contains(name) ? Optional.of(dictionary(type, type)) : Optional.empty();
        }
        if (type.asSuper("com.fasterxml.jackson.databind.JsonNode").isPresent()) {
            return Optional.of(new Shape.As(type.name(), new Shape.Simple(Scalar.JSON_NODE)));
        }
        Scalar streamed = NUMBER_STREAMS.get(name);
        if (streamed != null) {
            return Optional.of(new Shape.As(type.name(), new Shape.Sequence(new Shape.Simple(streamed), false, null)));
        }
        if (type.declaration().getKind() == ElementKind.RECORD || isIterableBean(type)) {
            return Optional.empty();
        }
        return type.asSuper("java.util.Map")
                .filter(map -> !map.isRaw())
                .map(map -> dictionary(type, map))
                .or(() -> type.asSuper("java.lang.Iterable")
                        .or(() -> type.asSuper("java.util.stream.Stream"))
                        .filter(iterable -> !iterable.isRaw())
                        .map(iterable -> sequence(type, iterable.part(0))));
    }

    Shape array(JavaType type) {
        return new Shape.As(type.name(), new Shape.Sequence(element(type.part(0)), false, type.reifiable()));
    }

    /** A page of results says more than its elements do. A cursor, or a class with only flags such as isEmpty(), does not. */
    private boolean isIterableBean(JavaType type) {
        if (type.asSuper("java.lang.Iterable").isEmpty()
                || type.asSuper("java.lang.AutoCloseable").isPresent()
                || Refusals.reasonFor(type) != null) {
            return false;
        }
        TypeFacts facts = new TypeFacts(reading, type, false, site);
        return facts.jsonValue().isPresent()
                || facts.members.stream()
                        .filter(member -> member.is(Modifier.PUBLIC) && !member.is(Modifier.STATIC))
                        .filter(member -> !Marks.isOn(member.element(), Known.JSON_IGNORE))
                        .anyMatch(member -> member.is(ElementKind.FIELD)
                                || (member.arity() == 0 && member.name().matches("get\\p{Lu}.*")));
    }

    private Shape sequence(JavaType type, JavaType element) {
        boolean unique = SETS.contains(type.className());
        Shape shape = new Shape.Sequence(element(element), unique, null);
        return declaredAs(type, unique ? Set.class : List.class, shape, element.bound());
    }

    private Shape dictionary(JavaType type, JavaType map) {
        JavaType keyType = map.part(0).bound();
        Shape key = reading.shapes.read(keyType, input, site);
        if (!isKey(key)) {
            key = reading.shapes.unsupported(keyType, input, site, "a map's key must be a string, an enum or a number");
        }
        JavaType valueType = map.part(1).bound();
        return declaredAs(type, Map.class, new Shape.Dictionary(key, mapValue(map.part(1))), keyType, valueType);
    }

    private Shape mapValue(JavaType type) {
        boolean any = type.form() == JavaType.Form.UNBOUNDED || type.bound().is("java.lang.Object");
        return any ? new Shape.Simple(Scalar.ANY) : element(type);
    }

    private boolean isKey(Shape shape) {
        Definition definition = reading.shapes.definitionOf(shape);
        if (definition instanceof Definition.Converted converted) {
            return isKey(converted.wire());
        }
        return shape == ShapeReader.INVALID
                || (!shape.isMaybe()
                        && (definition instanceof Definition.Enumeration
                                || (shape.core() instanceof Shape.Simple simple
                                        && !simple.scalar().jsonType().isEmpty()
                                        && simple.scalar() != Scalar.BYTES)));
    }

    private Shape element(JavaType declared) {
        if (!input && declared.form() == JavaType.Form.SUPER) {
            return reading.shapes.unsupported(declared, false, site, "its values can be of any class");
        }
        JavaType type = declared.bound();
        Shape shape = reading.shapes.read(type, input, site);
        boolean nullable =
                input && type.marks().isNullable() && !shape.isMaybe() && type.form() != JavaType.Form.PRIMITIVE;
        return nullable ? new Shape.Maybe("nullable", shape) : shape;
    }

    /** The runtime's codec is for {@code natural} with these arguments, which the declared type may not quite be. */
    static Shape declaredAs(JavaType type, Class<?> natural, Shape shape, JavaType... arguments) {
        boolean same = type.is(natural.getName())
                && type.parts().equals(List.of(arguments))
                && type.parts().stream().noneMatch(part -> part.form() == JavaType.Form.UNBOUNDED);
        return same ? shape : new Shape.As(type.name(), shape);
    }
}
