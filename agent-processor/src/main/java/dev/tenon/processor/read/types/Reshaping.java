package dev.tenon.processor.read.types;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.TypeName;
import dev.tenon.processor.foreign.Concealment;
import dev.tenon.processor.foreign.Jackson;
import dev.tenon.processor.lang.JavaType;
import dev.tenon.processor.lang.Marks;
import dev.tenon.processor.model.Definition;
import dev.tenon.processor.model.Scalar;
import dev.tenon.processor.model.Shape;
import dev.tenon.processor.read.Reading;
import dev.tenon.processor.report.Notice;
import dev.tenon.processor.report.Site;
import java.util.Optional;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;

/** Reads the annotations that give one use of a type another form altogether, or none. */
final class Reshaping {
    private final ShapeReader shapes;
    private final Reading reading;
    private final JavaType type;
    private final Site site;
    private final Marks ofClass;

    /** Those of the use come first. */
    private final Marks marks;

    Reshaping(ShapeReader shapes, JavaType type, Site site) {
        this.shapes = shapes;
        this.reading = shapes.reading();
        this.type = type;
        this.site = site;
        this.ofClass = shapes.marksOfClass(type);
        this.marks = type.marks().plus(ofClass);
    }

    /** Empty if the type keeps its own form. */
    Optional<Shape> read(boolean input) {
        if (marks.all().isEmpty()) {
            return Optional.empty();
        }
        return input ? asImplementation() : asResult();
    }

    private Optional<Shape> asResult() {
        if (Jackson.writesAsString(type.marks()) || isNumberAsString()) {
            return Optional.of(asString());
        }
        Optional<String> concealed = Concealment.reasonOfClass(ofClass);
        if (concealed.isPresent()) {
            return Optional.of(shapes.leftOut(site, concealed.get() + " of " + type));
        } else if (Jackson.writesAsString(ofClass)) {
            return Optional.of(asString());
        } else if (type.marks().enables(Jackson.RAW_VALUE)) {
            return asRawJson();
        }
        return Jackson.named(marks, "JsonSerialize").stream()
                .flatMap(mark -> asSupertype(mark.text("as")).stream())
                .findFirst();
    }

    private boolean isNumberAsString() {
        Scalar scalar = Scalar.of(type.className());
        boolean isLiteral = scalar != null && (scalar.isNumber() || scalar == Scalar.BOOLEAN);
        return isLiteral && type.marks().text(Jackson.FORMAT, "shape").equals("STRING");
    }

    private Shape asString() {
        boolean isPlainClass = type.isPrimitive()
                || (type.form() == JavaType.Form.DECLARED
                        && type.declaration().getTypeParameters().isEmpty());
        TypeName written = isPlainClass ? type.name().box() : ClassName.OBJECT;
        if (type.isRaw()) {
            reading.touchRawType();
        }
        Definition definition = Definition.Converted.written(
                written,
                ClassName.get(String.class),
                new Shape.Simple(Scalar.STRING),
                CodeBlock.of("value.toString()"));
        return shapes.usedAs(type, written, shapes.table.define("text " + written, type, site, () -> definition));
    }

    private Optional<Shape> asRawJson() {
        if (type.is("java.lang.String")) {
            return Optional.of(new Shape.Simple(Scalar.JSON_TEXT));
        } else if (ShapeReader.isOpen(type)) {
            return Optional.empty();
        }
        return Optional.of(shapes.leftOut(site, "only a mapper can tell what @JsonRawValue makes of " + type));
    }

    /** A class further down adds nothing, since a result is written by its declared type. */
    private Optional<Shape> asSupertype(String className) {
        TypeElement named = Jackson.isPlaceholder(className) ? null : reading.find(className);
        if (named == null || ShapeReader.isOpen(type) || JavaType.of(named).extendsAny(type.className())) {
            return Optional.empty();
        }
        JavaType narrower = type.asSuper(className).orElse(null);
        if (narrower == null) {
            return Optional.of(shapes.leftOut(
                    site, "@JsonSerialize writes it as " + named.getSimpleName() + ", which it need not be"));
        }
        Shape shape = shapes.read(narrower.withMarks(type.marks()).without(Jackson.INCLUDE), false, site);
        return Optional.of(shapes.usedAs(type, narrower.name(), shape));
    }

    /** The class that {@code @JsonDeserialize(as = ...)} chooses for an abstract type. */
    private Optional<Shape> asImplementation() {
        String className = Jackson.text(marks, "JsonDeserialize", "as");
        TypeElement named = className.isEmpty() ? null : reading.find(className);
        boolean isCollection = type.extendsAny("java.lang.Iterable", "java.util.Map");
        if (named == null || isCollection || type.form() != JavaType.Form.DECLARED || type.extendsAny(className)) {
            return Optional.empty();
        }
        boolean hasNoOtherForm = type.declaration().getModifiers().contains(Modifier.ABSTRACT)
                && !UnionReader.isParent(type.declaration());
        if (!hasNoOtherForm || !named.getTypeParameters().isEmpty()) {
            reading.report.add(site, Notice.NOT_HONOURED, "@JsonDeserialize(as = ...)", "Declare that class itself");
            return Optional.empty();
        }
        JavaType implementation = JavaType.of(named).plus(Jackson.reachingInside(type.marks()));
        return Optional.of(shapes.usedAs(type, implementation.name(), shapes.read(implementation, true, site)));
    }
}
