package dev.tenon.processor.read;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import dev.tenon.processor.lang.JavaType;
import dev.tenon.processor.lang.Marks;
import dev.tenon.processor.lang.Reach;
import dev.tenon.processor.model.Definition;
import dev.tenon.processor.model.Property;
import dev.tenon.processor.model.Scalar;
import dev.tenon.processor.model.Shape;
import dev.tenon.processor.model.ToolModel;
import dev.tenon.processor.model.Unwrapping;
import dev.tenon.processor.report.Notice;
import dev.tenon.processor.report.Site;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import javax.lang.model.element.TypeElement;

/**
 * Reads {@code @Untrusted} and {@code @Destination}. A label never gets lost: where a value travels in a form that does
 * not show the labelled part, as through a converter, the whole value has the label.
 */
public final class LabelReader {
    private static final Set<Scalar> TEXTS_AND_IDS =
            Set.of(Scalar.STRING, Scalar.CHAR, Scalar.UUID, Scalar.URI, Scalar.PATH);

    private final Shapes shapes;
    private final Reading reading;

    public LabelReader(Shapes shapes) {
        this.shapes = shapes;
        this.reading = shapes.reading();
    }

    /** Returns a parameter, or a property that models send, with its label. */
    public Property ofSent(Property property, JavaType type, Site site) {
        Shape shape = property.shape();
        boolean isDestination = type.marks().has(Known.DESTINATION)
                || (isConverted(shape) && hides(type, shape, Property.Label.DESTINATION));
        if (!isDestination || shape == Shapes.INVALID) {
            return property;
        }
        if (!namesOneThing(shape)) {
            reading.report.add(
                    site,
                    Notice.BAD_DESTINATION,
                    "a " + type
                            + " is not text, a number, an enum, an id or a collection of them. Put it on the parameter or property that names where the call goes");
        }
        return property.labelled(Property.Label.DESTINATION);
    }

    /** Whether a property of a result is untrusted as a whole. The type has the property's annotations. */
    public boolean isUntrusted(JavaType type, Shape shape) {
        return type.marks().has(Known.UNTRUSTED)
                || hasUntrustedClass(new Shape.As(type.name(), shape))
                || (isConverted(shape) && hides(type, shape, Property.Label.UNTRUSTED));
    }

    /** Whether a result has an untrusted part that generated code cannot tell from the rest. */
    public boolean isWhollyUntrusted(JavaType returned, List<JavaType> wrappers, ToolModel.Result result) {
        Shape shape = result.shape();
        if (shape == null) {
            return reading.untrusted.isIn(returned);
        }
        boolean isReshaped = result.form().usesWriter()
                || isConverted(shape)
                || result.steps().stream().anyMatch(step -> step.kind() == Unwrapping.Kind.CONVERT);
        return wrappers.stream().anyMatch(wrapper -> hasOwnLabel(wrapper.name()))
                || hasUntrustedClass(shape)
                || (isReshaped && hides(returned, shape, Property.Label.UNTRUSTED));
    }

    private boolean hasUntrustedClass(Shape shape) {
        return hasUntrustedClass(shape, new HashSet<>());
    }

    /** Looks at the classes on the way to a shape's structs, such as a subclass of a map. No property can carry their label. */
    private boolean hasUntrustedClass(Shape shape, Set<Shape> seen) {
        Shape core = shape.core();
        Definition definition = shapes.definitionOf(core);
        List<TypeName> classes = new ArrayList<>(shape.declaredTypes());
        List<Shape> parts = List.of();
        if (core instanceof Shape.Sequence sequence) {
            parts = List.of(sequence.element());
        } else if (core instanceof Shape.Dictionary dictionary) {
            parts = List.of(dictionary.key(), dictionary.value());
        } else if (definition instanceof Definition.Converted converted) {
            classes.add(converted.type());
            parts = seen.add(core) ? List.of(converted.wire()) : List.of();
        } else if (definition instanceof Definition.Enumeration) {
            classes.add(definition.type());
        } else if (core instanceof Shape.Named) {
            return false;
        }
        // A converter may pass a property's label on to what it gives.
        boolean mayPassLabelsOn = definition != null && shapes.definitions().holds(core, Property.Label.UNTRUSTED);
        return classes.stream().anyMatch(mayPassLabelsOn ? this::isUntrustedClass : this::hasOwnLabel)
                || parts.stream().anyMatch(part -> hasUntrustedClass(part, seen));
    }

    private boolean isUntrustedClass(TypeName type) {
        return relativesOf(type).anyMatch(each -> Marks.isOn(each, Known.UNTRUSTED));
    }

    /** Whether the class has the label, or a property of it has. */
    private boolean hasOwnLabel(TypeName type) {
        return relativesOf(type).anyMatch(reading.untrusted::isOn);
    }

    /** As for a struct, the label of a class above or below it counts. */
    private Stream<TypeElement> relativesOf(TypeName type) {
        TypeName raw = type instanceof ParameterizedTypeName generic ? generic.rawType() : type;
        TypeElement element =
                raw instanceof ClassName name && !name.packageName().startsWith("java.")
                        ? reading.find(name.canonicalName())
                        : null;
        if (element == null) {
            return Stream.empty();
        }
        return Stream.concat(
                JavaType.of(element).hierarchy().stream().map(JavaType::declaration),
                reading.compilation.subtypesOf(element).stream());
    }

    private boolean hides(JavaType type, Shape shape, Property.Label label) {
        Reach reach = label == Property.Label.UNTRUSTED ? reading.untrusted : reading.destinations;
        return reach.isIn(type) && !shapes.definitions().holds(shape, label);
    }

    /** Whether it is, or is a collection of, a user's type that does not travel by its properties. */
    private boolean isConverted(Shape shape) {
        Shape core = shape.core();
        if (core instanceof Shape.Sequence sequence) {
            return isConverted(sequence.element());
        } else if (core instanceof Shape.Dictionary dictionary) {
            return isConverted(dictionary.key()) || isConverted(dictionary.value());
        }
        Definition definition = shapes.definitionOf(core);
        return definition instanceof Definition.Converted || definition instanceof Definition.Enumeration;
    }

    private boolean namesOneThing(Shape shape) {
        Shape core = shape.core();
        if (core instanceof Shape.Sequence sequence) {
            return namesOneThing(sequence.element());
        } else if (core instanceof Shape.Simple simple) {
            return simple.scalar().isNumber() || TEXTS_AND_IDS.contains(simple.scalar());
        }
        Definition definition = shapes.definitionOf(core);
        if (definition instanceof Definition.Converted converted) {
            return !shapes.definitions().isRecursive(((Shape.Named) core).key()) && namesOneThing(converted.wire());
        }
        return definition instanceof Definition.Enumeration;
    }
}
