package dev.tenon.processor.read;

import dev.tenon.processor.lang.JavaType;
import dev.tenon.processor.model.Definition;
import dev.tenon.processor.model.Definitions;
import dev.tenon.processor.model.Scalar;
import dev.tenon.processor.model.Shape;
import dev.tenon.processor.report.Site;
import org.jspecify.annotations.Nullable;

/** How the readers of a class's members get the shapes of their types. */
public interface Shapes {
    /** Stands in, by its identity, for a type that has been reported, so that reading can go on to find more. */
    Shape INVALID = new Shape.Simple(Scalar.ANY);

    Reading reading();

    /** Returns the shape of a type that models send ({@code input}), or that tools return. */
    Shape read(JavaType type, boolean input, Site site);

    /** Reports a type, and returns {@link #INVALID}. */
    Shape unsupported(JavaType type, boolean input, Site site, String reason);

    /** Those that have been read to their end. */
    Definitions definitions();

    /** The class of the {@code @JsonView} that holds for what is being read, or the empty string. */
    String view();

    /** Whether a type is being read further up. */
    boolean isInside(JavaType type);

    /** Returns an action that takes back all that is read and reported from now on. */
    Runnable checkpoint();

    default @Nullable Definition definitionOf(Shape shape) {
        return shape.core() instanceof Shape.Named named ? definitions().byKey().get(named.key()) : null;
    }
}
