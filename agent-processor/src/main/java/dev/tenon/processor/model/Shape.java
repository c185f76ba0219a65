package dev.tenon.processor.model;

import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.TypeName;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** How a Java type travels as JSON. */
public sealed interface Shape {

    record Simple(Scalar scalar, @Nullable DatePattern pattern) implements Shape {
        public Simple(Scalar scalar) {
            this(scalar, null);
        }

        /** What to tell the model where JSON Schema has no format. */
        public String hint() {
            return pattern == null ? scalar.hint() : pattern.hint();
        }
    }

    /** A list or set, or with an {@code emptyArray} of the erased array type, an array. */
    record Sequence(Shape element, boolean unique, @Nullable TypeName emptyArray) implements Shape {}

    record Dictionary(Shape key, Shape value) implements Shape {}

    /** A value that may be absent. The holder is the factory in {@code Codecs}: nullable, optional, optionalInt... */
    record Maybe(String holder, Shape inner) implements Shape {}

    record Checked(Shape inner, List<Constraint> constraints) implements Shape {}

    /** A value that a result sometimes leaves out. The rule is a factory in {@code Inclusion}, with its arguments. */
    record Included(Shape inner, String rule, List<CodeBlock> arguments) implements Shape {}

    /** A value of a result that only the application's mapper can write. */
    record LeftOut() implements Shape {}

    /** A shape used for a declared type that differs only to the compiler, such as one with wildcards. */
    record As(TypeName type, Shape inner) implements Shape {}

    /** A user's type. Referring to its definition by key lets types be recursive. */
    record Named(String key) implements Shape {}

    /** The shape without the wrappers that leave its JSON type as it is. */
    default Shape core() {
        if (this instanceof Maybe maybe) {
            return maybe.inner().core();
        } else if (this instanceof Included included) {
            return included.inner().core();
        } else if (this instanceof Checked checked) {
            return checked.inner().core();
        }
        return this instanceof As as ? as.inner().core() : this;
    }

    /** The declared types that {@link #core} passes over. */
    default List<TypeName> declaredTypes() {
        if (this instanceof Maybe maybe) {
            return maybe.inner().declaredTypes();
        } else if (this instanceof Included included) {
            return included.inner().declaredTypes();
        } else if (this instanceof Checked checked) {
            return checked.inner().declaredTypes();
        }
        return this instanceof As as
                ? Stream.concat(Stream.of(as.type()), as.inner().declaredTypes().stream())
                        .toList()
                : List.of();
    }

    default boolean isLeftOut() {
        return core() instanceof LeftOut;
    }

    default boolean isMaybe() {
        return this instanceof Maybe || (this instanceof As as && as.inner().isMaybe());
    }
}
