package dev.tenon.processor.read.types;

import com.palantir.javapoet.TypeName;
import dev.tenon.processor.foreign.Adapters;
import dev.tenon.processor.foreign.Jackson;
import dev.tenon.processor.foreign.Refusals;
import dev.tenon.processor.lang.JavaType;
import dev.tenon.processor.lang.Marks;
import dev.tenon.processor.model.Definition;
import dev.tenon.processor.model.Scalar;
import dev.tenon.processor.model.Shape;
import dev.tenon.processor.read.Lens;
import dev.tenon.processor.read.Shapes;
import dev.tenon.processor.read.TypeFacts;
import dev.tenon.processor.read.beans.Inclusions;
import dev.tenon.processor.report.Notice;
import dev.tenon.processor.report.Site;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.Modifier;

/** Reads one use of an array, a collection, a stream or a map. */
final class ContainerReader {
    private static final int MAX_NESTING = 64;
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

    private final ShapeReader shapes;
    private final boolean input;
    private final Site site;

    ContainerReader(ShapeReader shapes, boolean input, Site site) {
        this.shapes = shapes;
        this.input = input;
        this.site = site;
    }

    /** The shape of a type that travels as an array or a map, if this one does. */
    Optional<Shape> read(JavaType type) {
        if (type.form() == JavaType.Form.ARRAY) {
            return Optional.of(array(type));
        }
        String name = type.className();
        if (input) {
            if (LISTS.contains(name) || SETS.contains(name)) {
                return Optional.of(sequence(type, type.part(0)));
            }
            return MAPS.contains(name) ? Optional.of(dictionary(type, type)) : Optional.empty();
        }
        if (type.extendsAny(Jackson.NODE)) {
            return Optional.of(new Shape.As(type.name(), new Shape.Simple(Scalar.JSON_NODE)));
        }
        Scalar streamed = NUMBER_STREAMS.get(name);
        if (streamed != null) {
            return Optional.of(new Shape.As(type.name(), new Shape.Sequence(new Shape.Simple(streamed), false, null)));
        }
        if (type.declaration().getKind() == ElementKind.RECORD || isIterableBean(type)) {
            return Optional.empty();
        }
        return containerOf(type).map(container -> written(type, container));
    }

    /** Whether a collection or map is one that no codec makes, and has values to fill it with. */
    boolean needsFilling(JavaType type) {
        String name = type.className();
        boolean hasCodec = LISTS.contains(name) || SETS.contains(name) || MAPS.contains(name);
        return !hasCodec && !holdsItself(type, new ArrayList<>());
    }

    private static Optional<JavaType> containerOf(JavaType type) {
        return type.asSuper("java.util.Map")
                .or(() -> type.asSuper("java.lang.Iterable"))
                .or(() -> type.asSuper("java.util.stream.Stream"));
    }

    private Shape written(JavaType type, JavaType container) {
        if (container.isRaw()) {
            return shapes.read(container, false, site);
        } else if (holdsItself(type, new ArrayList<>())) {
            return shapes.unsupported(type, false, site, "its elements are of its own type, so it has no values");
        }
        // Jackson's lists of properties and its inclusions may stand on a map's class too.
        JavaType use = type.plus(shapes.marksOfClass(type));
        return container.is("java.util.Map") ? dictionary(use, container) : sequence(use, container.part(0));
    }

    /** Whether containers alone lead back to one of their classes, as they do for an {@code Iterable<Self>}. */
    private boolean holdsItself(JavaType type, List<TypeName> outer) {
        if (type.form() == JavaType.Form.ARRAY) {
            return holdsItself(type.part(0), outer);
        } else if (outer.contains(type.name()) || outer.size() > MAX_NESTING) {
            return true;
        }
        Optional<JavaType> container = containerOf(type).or(() -> type.asSuper("java.util.Optional"));
        if (container.isEmpty() || hasOtherForm(type)) {
            return false;
        }
        List<TypeName> path = new ArrayList<>(outer);
        path.add(type.name());
        return container.get().parts().stream().anyMatch(part -> holdsItself(part.bound(), path));
    }

    private boolean hasOtherForm(JavaType type) {
        return Scalar.of(type.className()) != null
                || type.extendsAny(Jackson.NODE)
                || type.declaration().getKind() == ElementKind.RECORD
                || Adapters.find(type, false, false).isPresent()
                || !shapes.converters.forType(type, false).isEmpty()
                || isIterableBean(type);
    }

    private Shape array(JavaType type) {
        Shape element = element(type.part(0), Jackson.forContent(type.marks()));
        if (element.isLeftOut()) {
            return element;
        }
        return new Shape.As(type.name(), new Shape.Sequence(element, false, type.reifiable()));
    }

    /** A page of results says more than its elements do. A cursor, or a class with only flags such as isEmpty(), does not. */
    private boolean isIterableBean(JavaType type) {
        if (type.asSuper("java.lang.Iterable").isEmpty()
                || type.asSuper("java.lang.AutoCloseable").isPresent()
                || Refusals.reasonFor(type) != null) {
            return false;
        }
        TypeFacts facts = new TypeFacts(shapes, type, false, site);
        return facts.jsonValue().isPresent()
                || facts.members.stream()
                        .filter(member -> member.is(Modifier.PUBLIC) && !member.is(Modifier.STATIC))
                        .filter(member -> !Jackson.ignores(Marks.of(member.element())))
                        .anyMatch(member -> member.is(ElementKind.FIELD)
                                || (member.arity() == 0 && member.name().matches("get\\p{Lu}.*")));
    }

    private Shape sequence(JavaType type, JavaType elementType) {
        boolean unique = SETS.contains(type.className());
        Shape element = element(elementType, Jackson.forContent(type.marks()));
        if (element.isLeftOut()) {
            return element;
        }
        Shape shape = new Shape.Sequence(element, unique, null);
        return declaredAs(type, unique ? Set.class : List.class, shape, elementType.bound());
    }

    private Shape dictionary(JavaType type, JavaType map) {
        JavaType keyType = map.part(0).bound();
        Shape key = shapes.read(keyType.plus(Jackson.forKeys(type.marks())), input, site);
        if (!key.isLeftOut() && !isKey(key)) {
            key = shapes.unsupported(keyType, input, site, "a map's key must be a string, an enum or a number");
        }
        Shape value = mapValue(map.part(1), Jackson.forValues(type.marks()));
        if (key.isLeftOut() && shapes.definitions().holdsMedia(value)) {
            // The media must not go with the map, or they would reach a ResultWriter unnoticed.
            return ShapeReader.isOpen(keyType)
                    ? new Shape.Dictionary(key, value)
                    : shapes.unsupported(keyType, false, site, "only a mapper can write it, and the map holds a Media");
        }
        if (key.isLeftOut() || value.isLeftOut()) {
            return new Shape.LeftOut();
        }
        Lens lens = Lens.of(type.marks(), input);
        if (input && lens.hidesAny()) {
            shapes.reading()
                    .report
                    .add(site, Notice.NOT_HONOURED, "A list of keys on a map that the model sends", "Use a record");
        }
        Shape shape = new Shape.Dictionary(input ? key : Inclusions.ofKeys(key, lens), value);
        return declaredAs(type, Map.class, shape, keyType, map.part(1).bound());
    }

    private Shape mapValue(JavaType type, Marks inherited) {
        boolean isAny = type.form() == JavaType.Form.UNBOUNDED || type.bound().is("java.lang.Object");
        if (!isAny || (!input && Jackson.writesAsString(inherited))) {
            return element(type, inherited);
        } else if (input) {
            return new Shape.Simple(Scalar.ANY);
        } else if (!Jackson.narrowing(inherited).all().isEmpty()) {
            return shapes.leftOut(site, "only a mapper can apply its annotations to values of any class");
        }
        return Inclusions.apply(new Shape.Simple(Scalar.ANY), JavaType.UNKNOWN.plus(inherited));
    }

    private boolean isKey(Shape shape) {
        Definition definition = shapes.definitionOf(shape);
        if (definition instanceof Definition.Converted converted) {
            return isKey(converted.wire());
        }
        return shape == Shapes.INVALID
                || (!shape.isMaybe()
                        && (definition instanceof Definition.Enumeration
                                || (shape.core() instanceof Shape.Simple simple
                                        && !simple.scalar().jsonType().isEmpty()
                                        && simple.scalar() != Scalar.MEDIA
                                        && simple.scalar() != Scalar.BYTES)));
    }

    private Shape element(JavaType declared, Marks inherited) {
        JavaType type = !input && declared.form() == JavaType.Form.SUPER ? declared : declared.bound();
        Shape shape = shapes.read(type.plus(inherited), input, site);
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
