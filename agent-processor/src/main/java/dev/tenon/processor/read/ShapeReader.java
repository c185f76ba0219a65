package dev.tenon.processor.read;

import static java.util.stream.Collectors.joining;

import dev.tenon.processor.lang.JavaType;
import dev.tenon.processor.lang.Marks;
import dev.tenon.processor.model.Definition;
import dev.tenon.processor.model.Definitions;
import dev.tenon.processor.model.Scalar;
import dev.tenon.processor.model.Shape;
import dev.tenon.processor.read.constraints.ConstraintReader;
import dev.tenon.processor.report.Message;
import dev.tenon.processor.report.Site;
import java.util.HashSet;
import java.util.LinkedHashMap;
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
    private static final Map<String, Scalar> NUMBER_HOLDERS = Map.of(
            "java.util.OptionalInt",
            Scalar.INT,
            "java.util.OptionalLong",
            Scalar.LONG,
            "java.util.OptionalDouble",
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
            return ContainerReader.declaredAs(type, Optional.class, new Shape.Maybe("optional", inner), content);
        }
        Scalar held = NUMBER_HOLDERS.get(type.className());
        Shape shape = held != null ? new Shape.Simple(held) : unconstrained(type, input, site);
        if (input && shape != INVALID) {
            shape = reading.constraints(type, site).apply(shape);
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
        ContainerReader containers = new ContainerReader(reading, input, site);
        if (type.form() == JavaType.Form.ARRAY) {
            return containers.array(type);
        }
        if (type.isRaw()) {
            return unsupported(type, input, site, "it has no type arguments");
        }
        return containers.read(type).orElseGet(() -> named(type, input, site));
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
        String refusal = Refusals.reasonFor(type);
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
