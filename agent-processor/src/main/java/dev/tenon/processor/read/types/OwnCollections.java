package dev.tenon.processor.read.types;

import static java.util.Objects.requireNonNull;

import com.palantir.javapoet.CodeBlock;
import dev.tenon.processor.foreign.Adapters;
import dev.tenon.processor.foreign.Jackson;
import dev.tenon.processor.json.JsonText;
import dev.tenon.processor.lang.JavaType;
import dev.tenon.processor.lang.Marks;
import dev.tenon.processor.model.Definition;
import dev.tenon.processor.model.Shape;
import dev.tenon.processor.read.Reading;
import dev.tenon.processor.report.Site;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.util.ElementFilter;

/** Reads a collection or map that a model sends and that no codec makes. As in Jackson, an empty one is filled. */
final class OwnCollections {
    private static final String MAP = "java.util.Map";
    private static final String SET = "java.util.Set";
    private static final String COLLECTION = "java.util.Collection";

    private final ShapeReader shapes;
    private final Reading reading;
    private final Site site;

    OwnCollections(ShapeReader shapes, Site site) {
        this.shapes = shapes;
        this.reading = shapes.reading();
        this.site = site;
    }

    Optional<Shape> read(JavaType declared) {
        ContainerReader containers = new ContainerReader(shapes, true, site);
        if (!declared.extendsAny(MAP, COLLECTION) || !containers.needsFilling(declared)) {
            return Optional.empty();
        }
        JavaType type = ShapeReader.definedAs(declared);
        JavaType made = Adapters.implementationOf(type)
                .map(name -> named(name).withParts(type.parts()))
                .orElse(type);
        JavaType plain = plainFormOf(type).withMarks(declared.marks());
        if (plain.isRaw() || !canBeMadeEmpty(made)) {
            return Optional.empty();
        }
        Shape wire = containers.read(plain).orElseThrow();
        Shape checked = shapes.constrained(plain, true, site, wire);
        Definition definition = new Definition.Converted(
                type.name(), "", plain.name(), checked, filling(made, plain), copying(plain), false, false);
        Shape shape = shapes.table.define(
                "in " + JsonText.compact(type.name() + " " + checked), type, site, () -> definition);
        return Optional.of(shapes.usedAs(declared, type.name(), shape));
    }

    /** The {@code Map}, {@code Set} or {@code List} with the same content. */
    private JavaType plainFormOf(JavaType type) {
        return type.asSuper(MAP)
                .or(() -> type.asSuper(SET))
                .orElseGet(() -> named("java.util.List")
                        .withParts(type.asSuper(COLLECTION).orElseThrow().parts()));
    }

    /** Jackson's annotations on the class or a creator would have it made in another way. */
    private boolean canBeMadeEmpty(JavaType type) {
        TypeElement declaration = type.declaration();
        Set<Modifier> modifiers = declaration.getModifiers();
        boolean isAnnotated = shapes.marksOfClass(type).all().stream().anyMatch(mark -> Jackson.owns(mark.type()))
                || declaration.getEnclosedElements().stream().anyMatch(each -> Marks.isOn(each, Jackson.CREATOR));
        boolean isInner = declaration.getNestingKind().isNested() && !modifiers.contains(Modifier.STATIC);
        if (isAnnotated || isInner || modifiers.contains(Modifier.ABSTRACT)) {
            return false;
        }
        return ElementFilter.constructorsIn(declaration.getEnclosedElements()).stream()
                .filter(each ->
                        each.getParameters().isEmpty() && each.getThrownTypes().isEmpty())
                .anyMatch(each -> reading.canReach(each) && reading.touch(each, site));
    }

    private static CodeBlock filling(JavaType made, JavaType plain) {
        if (!plain.is(MAP)) {
            return CodeBlock.of("value.stream().collect($T.toCollection($T::new))", Collectors.class, made.name());
        }
        return CodeBlock.of(
                "value.entrySet().stream().collect($T::new,$W(map, entry) -> map.put(entry.getKey(), entry.getValue()),$W$T::putAll)",
                made.name(),
                Map.class);
    }

    private static CodeBlock copying(JavaType plain) {
        if (plain.is(MAP)) {
            return CodeBlock.of("value");
        }
        return CodeBlock.of("new $T<>(value)", plain.is(SET) ? LinkedHashSet.class : ArrayList.class);
    }

    private JavaType named(String className) {
        return JavaType.of(requireNonNull(reading.find(className)));
    }
}
