package dev.tenon.processor.read.types;

import dev.tenon.processor.foreign.Jackson;
import dev.tenon.processor.lang.JavaType;
import dev.tenon.processor.lang.Marks;
import dev.tenon.processor.model.Scalar;
import dev.tenon.processor.model.Shape;
import dev.tenon.processor.read.constraints.ConstraintReader;
import dev.tenon.processor.report.Site;
import java.util.Map;
import java.util.Optional;

/** Reads one use of the JDK's optional types. */
final class Holders {
    private static final Map<String, Scalar> OF_NUMBERS = Map.of(
            "java.util.OptionalInt", Scalar.INT,
            "java.util.OptionalLong", Scalar.LONG,
            "java.util.OptionalDouble", Scalar.DOUBLE);

    private final ShapeReader shapes;
    private final boolean input;
    private final Site site;

    Holders(ShapeReader shapes, boolean input, Site site) {
        this.shapes = shapes;
        this.input = input;
        this.site = site;
    }

    static boolean isHolder(JavaType type) {
        return (type.is("java.util.Optional") && !type.isRaw()) || OF_NUMBERS.containsKey(type.className());
    }

    Shape read(JavaType type) {
        Scalar number = OF_NUMBERS.get(type.className());
        if (number != null) {
            String factory = "o" + type.declaration().getSimpleName().toString().substring(1);
            return new Shape.Maybe(factory, shapes.constrained(type, input, site, new Shape.Simple(number)));
        }
        JavaType content = input ? type.part(0).bound() : type.argument(0);
        Marks inherited = ConstraintReader.among(type.marks()).filter(mark -> !Jackson.owns(mark.type()));
        Shape inner = shapes.read(content.plus(inherited).plus(Jackson.forValues(type.marks())), input, site);
        if (inner.isLeftOut()) {
            return inner;
        }
        return ContainerReader.declaredAs(type, Optional.class, new Shape.Maybe("optional", inner), content);
    }
}
