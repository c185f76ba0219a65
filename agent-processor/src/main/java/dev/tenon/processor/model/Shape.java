package dev.tenon.processor.model;

import com.palantir.javapoet.TypeName;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** How a Java type travels as JSON. */
public sealed interface Shape {

    record Simple(Scalar scalar) implements Shape {}

    /** A list or set, or with an {@code emptyArray} of the erased array type, an array. */
    record Sequence(Shape element, boolean unique, @Nullable TypeName emptyArray) implements Shape {}

    record Dictionary(Shape key, Shape value) implements Shape {}

    /** A value that may be absent. The holder is the factory in {@code Codecs}: nullable, optional, optionalInt... */
    record Maybe(String holder, Shape inner) implements Shape {}

    record Checked(Shape inner, List<Constraint> constraints) implements Shape {}

    /** A shape used for a declared type that differs only to the compiler, such as one with wildcards. */
    record As(TypeName type, Shape inner) implements Shape {}

    /** A user's type. Referring to its definition by key lets types be recursive. */
    record Named(String key) implements Shape {}

    /** The shape without the wrappers that leave its JSON type as it is. */
    default Shape core() {
        if (this instanceof Maybe maybe) {
            return maybe.inner().core();
        } else if (this instanceof Checked checked) {
            return checked.inner().core();
        }
        return this instanceof As as ? as.inner().core() : this;
    }

    default boolean isMaybe() {
        return this instanceof Maybe || (this instanceof As as && as.inner().isMaybe());
    }
}
