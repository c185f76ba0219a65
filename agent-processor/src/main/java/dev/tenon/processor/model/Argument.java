package dev.tenon.processor.model;

import com.palantir.javapoet.TypeName;

/** Where one argument of a tool's method comes from. */
public sealed interface Argument {
    record FromModel(Property property) implements Argument {}

    /** The {@code ToolContext} itself. */
    record Context() implements Argument {}

    /**
     * A value that the caller puts into the context.
     *
     * @param property its name and type, whether it is required, and its default with the shape that reads that
     * @param valueType the type of the value itself, boxed, and without an {@code Optional} around it
     * @param isWrapped whether the method takes it as an {@code Optional}
     * @param keepsComponent whether release 0.1.0 gave the tool's record a component for it, which must stay
     */
    record FromCaller(
            Property property,
            TypeName valueType,
            TypeName keyType,
            String keyName,
            boolean isWrapped,
            boolean keepsComponent)
            implements Argument {}
}
