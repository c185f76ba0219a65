package dev.tenon.processor.read;

import static java.util.stream.Collectors.joining;

import dev.tenon.processor.lang.JavaType;
import dev.tenon.processor.lang.Marks;
import dev.tenon.processor.model.Definition;
import dev.tenon.processor.model.Definitions;
import dev.tenon.processor.model.Scalar;
import dev.tenon.processor.model.Shape;
import dev.tenon.processor.report.Message;
import dev.tenon.processor.report.Site;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import javax.lang.model.element.ElementKind;
import org.jspecify.annotations.Nullable;

/** Decides how a type travels as JSON, and collects the definitions of the user's types on the way. */
final class ShapeReader {
    /** Stands in, by its identity, for a type that has been reported, so that reading can go on to find more. */
    static final Shape INVALID = new Shape.Simple(Scalar.ANY);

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
    private static final Map<String, Scalar> NUMBER_HOLDERS = Map.of(
            "java.util.OptionalInt",
            Scalar.INT,
            "java.util.OptionalLong",
            Scalar.LONG,
            "java.util.OptionalDouble",
            Scalar.DOUBLE);
    private static final Map<String, Scalar> NUMBER_STREAMS = Map.of(
            "java.util.stream.IntStream",
            Scalar.INT,
            "java.util.stream.LongStream",
            Scalar.LONG,
            "java.util.stream.DoubleStream",
            Scalar.DOUBLE);

    private final Reading reading;
    private final Map<String, Definition> definitions = new LinkedHashMap<>();
    private final Set<String> begun = new HashSet<>();
    private int nesting;
    private boolean runaway;

    ShapeReader(Reading reading) {
        this.reading = reading;
    }

    Definitions definitions() {
        return new Definitions(definitions);
    }

    @Nullable
    Definition definitionOf(Shape shape) {
        return shape.core() instanceof Shape.Named named ? definitions.get(named.key()) : null;
    }

    /** Returns the shape of a type that models send ({@code input}), or that tools return. */
    Shape read(JavaType type, boolean input, Site site) {
        if (type.is("java.util.Optional") && !type.isRaw()) {
            JavaType content = type.part(0).bound();
            Shape inner = read(content.plus(ConstraintReader.among(type.marks())), input, site);
            return declaredAs(type, Optional.class, new Shape.Maybe("optional", inner), content);
        }
        Scalar held = NUMBER_HOLDERS.get(type.className());
        Shape shape = held != null ? new Shape.Simple(held) : unconstrained(type, input, site);
        if (input && shape != INVALID) {
            shape = new ConstraintReader(reading, type, site).apply(shape);
        }
        return held == null
                ? shape
                : new Shape.Maybe(
                        "o" + type.declaration().getSimpleName().toString().substring(1), shape);
    }

    private Shape unconstrained(JavaType type, boolean input, Site site) {
        if (type.form() == JavaType.Form.VARIABLE) {
            reading.report.add(site, Message.GENERIC_CLASS, type);
            return INVALID;
        }
        if (type.form() == JavaType.Form.UNBOUNDED) {
            return unsupported(type, input, site, "a bare wildcard says nothing of the values");
        }
        if (type.form() == JavaType.Form.DECLARED && !reading.touch(type.declaration(), site)) {
            return INVALID;
        }
        if (reading.converters.apply(type, input)) {
            return named(type, input, site);
        }
        Scalar scalar = Scalar.of(type.className());
        if (scalar != null) {
            return new Shape.Simple(scalar);
        }
        if (type.form() == JavaType.Form.ARRAY) {
            return new Shape.As(
                    type.name(), new Shape.Sequence(element(type.part(0), input, site), false, type.reifiable()));
        }
        if (type.isRaw()) {
            return unsupported(type, input, site, "it has no type arguments");
        }
        return container(type, input, site).orElseGet(() -> named(type, input, site));
    }

    private Optional<Shape> container(JavaType type, boolean input, Site site) {
        String name = type.className();
        if (input) {
            if (LISTS.contains(name) || SETS.contains(name)) {
                return Optional.of(sequence(type, type.part(0), true, site));
            }
            return MAPS.contains(name) ? Optional.of(dictionary(type, type, true, site)) : Optional.empty();
        }
        if (type.asSuper("com.fasterxml.jackson.databind.JsonNode").isPresent()) {
            return Optional.of(new Shape.As(type.name(), new Shape.Simple(Scalar.JSON_NODE)));
        }
        Scalar streamed = NUMBER_STREAMS.get(name);
        if (streamed != null) {
            return Optional.of(new Shape.As(type.name(), new Shape.Sequence(new Shape.Simple(streamed), false, null)));
        }
        if (type.declaration().getKind() == ElementKind.RECORD) {
            return Optional.empty();
        }
        return type.asSuper("java.util.Map")
                .filter(map -> !map.isRaw())
                .map(map -> dictionary(type, map, false, site))
                .or(() -> type.asSuper("java.lang.Iterable")
                        .or(() -> type.asSuper("java.util.stream.Stream"))
                        .filter(iterable -> !iterable.isRaw())
                        .map(iterable -> sequence(type, iterable.part(0), false, site)));
    }

    private Shape sequence(JavaType type, JavaType element, boolean input, Site site) {
        boolean unique = SETS.contains(type.className());
        Shape shape = new Shape.Sequence(element(element, input, site), unique, null);
        return declaredAs(type, unique ? Set.class : List.class, shape, element.bound());
    }

    private Shape dictionary(JavaType type, JavaType map, boolean input, Site site) {
        JavaType keyType = map.part(0).bound();
        Shape key = read(keyType, input, site);
        if (!isKey(key)) {
            key = unsupported(keyType, input, site, "a map's key must be a string, an enum or a number");
        }
        JavaType valueType = map.part(1).bound();
        return declaredAs(
                type, Map.class, new Shape.Dictionary(key, mapValue(map.part(1), input, site)), keyType, valueType);
    }

    private Shape mapValue(JavaType type, boolean input, Site site) {
        boolean any = type.form() == JavaType.Form.UNBOUNDED || type.bound().is("java.lang.Object");
        return any ? new Shape.Simple(Scalar.ANY) : element(type, input, site);
    }

    private boolean isKey(Shape shape) {
        Definition definition = definitionOf(shape);
        if (definition instanceof Definition.Converted converted) {
            return isKey(converted.wire());
        }
        return shape == INVALID
                || (!shape.isMaybe()
                        && (definition instanceof Definition.Enumeration
                                || (shape.core() instanceof Shape.Simple simple
                                        && !simple.scalar().jsonType().isEmpty()
                                        && simple.scalar() != Scalar.BYTES)));
    }

    private Shape element(JavaType declared, boolean input, Site site) {
        if (!input && declared.form() == JavaType.Form.SUPER) {
            return unsupported(declared, false, site, "its values can be of any class");
        }
        JavaType type = declared.bound();
        Shape shape = read(type, input, site);
        boolean nullable =
                input && type.marks().isNullable() && !shape.isMaybe() && type.form() != JavaType.Form.PRIMITIVE;
        return nullable ? new Shape.Maybe("nullable", shape) : shape;
    }

    /** The runtime's codec is for {@code natural} with these arguments, which the declared type may not quite be. */
    private static Shape declaredAs(JavaType type, Class<?> natural, Shape shape, JavaType... arguments) {
        boolean same = type.is(natural.getName())
                && type.parts().equals(List.of(arguments))
                && type.parts().stream().noneMatch(part -> part.form() == JavaType.Form.UNBOUNDED);
        return same ? shape : new Shape.As(type.name(), shape);
    }

    private Shape named(JavaType declared, boolean input, Site site) {
        JavaType type = declared.withParts(
                        declared.parts().stream().map(JavaType::bound).toList())
                .withMarks(Marks.NONE);
        boolean sameBothWays = type.declaration().getKind() == ElementKind.ENUM
                && !reading.converters.apply(type, true)
                && !reading.converters.apply(type, false);
        String key = (sameBothWays ? "" : input ? "in " : "out ") + identity(type);
        Shape shape = define(key, type, site, () -> definition(type, input, site));
        return shape == INVALID || type.name().equals(declared.name()) ? shape : new Shape.As(declared.name(), shape);
    }

    /** {@code Box<@Nullable Item>} is read by other rules than {@code Box<Item>}. */
    static String identity(JavaType type) {
        return type.name()
                + type.parts().stream()
                        .map(part -> part.marks().all() + identity(part))
                        .collect(joining());
    }

    /** Reads a definition unless that has begun, which is how recursion ends. */
    Shape define(String key, JavaType type, Site site, Supplier<@Nullable Definition> reader) {
        if (nesting >= MAX_NESTING && !runaway) {
            runaway = true;
            reading.report.add(
                    site,
                    Message.TOO_LARGE,
                    type.declaration().getSimpleName() + " is nested more than " + MAX_NESTING + " types deep",
                    "Flatten it, or stop its type arguments from growing");
        }
        if (runaway) {
            return INVALID;
        }
        if (begun.add(key)) {
            nesting++;
            Definition definition = reader.get();
            nesting--;
            if (definition == null) {
                // Forgetting it lets every other use of the type get its own error.
                begun.remove(key);
                return INVALID;
            }
            definitions.put(key, definition);
        }
        return new Shape.Named(key);
    }

    private @Nullable Definition definition(JavaType type, boolean input, Site site) {
        if (reading.converters.apply(type, input)) {
            return reading.converters.read(type, input, site);
        }
        if (type.declaration().getKind() == ElementKind.ENUM) {
            return new EnumReader(reading, type, site).read();
        }
        String refusal = refusal(type);
        if (refusal != null) {
            unsupported(type, input, site, refusal);
            return null;
        }
        TypeFacts facts = new TypeFacts(reading, type, input, site);
        ValueTypeReader value = new ValueTypeReader(facts);
        if (value.applies()) {
            return value.read();
        }
        return UnionReader.applies(facts) ? new UnionReader(facts).read() : new StructReader(facts, null).read();
    }

    private static @Nullable String refusal(JavaType type) {
        String name = type.className();
        if (name.equals("java.lang.Object")) {
            return "it says nothing of the value (for any JSON, use JsonNode)";
        } else if (name.equals(Known.TOOL_CONTEXT)) {
            return "it can only be a tool's own parameter";
        } else if (name.matches("java\\.(util\\.(Date|Calendar)|sql\\.(Date|Time|Timestamp))")) {
            return "it does not say which zone it means (java.time does)";
        } else if (name.matches("(com\\.fasterxml|tools)\\.jackson\\..*")) {
            return "of Jackson's types, only com.fasterxml.jackson.databind.JsonNode can be read";
        } else if (type.asSuper("java.util.Collection")
                .or(() -> type.asSuper("java.util.Map"))
                .isPresent()) {
            return "a collection that is read must be a List, Set, Collection or Map";
        } else if (name.matches(
                "(reactor|io\\.reactivex|org\\.reactivestreams|io\\.smallrye\\.mutiny|kotlinx\\.coroutines)\\..*")) {
            return "of asynchronous types, only a CompletionStage is awaited";
        }
        boolean platform = type.hierarchy().stream()
                .filter(each ->
                        each.equals(type) || each.declaration().getKind().isClass())
                .anyMatch(each ->
                        each.className().matches("(java|javax|jdk|kotlin)\\..*") && !each.is("java.lang.Record"));
        return platform ? "it has no JSON form" : null;
    }

    Shape unsupported(JavaType type, boolean input, Site site, String reason) {
        reading.report.add(
                site,
                Message.UNSUPPORTED_TYPE,
                type,
                reason,
                input ? "that makes it from a supported one" : "that turns it into a supported one");
        return INVALID;
    }
}
