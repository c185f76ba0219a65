package dev.tenon.processor.model;

import static java.util.stream.Collectors.joining;

import com.palantir.javapoet.ArrayTypeName;
import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.WildcardTypeName;

/** Names derived from a type's. */
public final class TypeNames {
    private TypeNames() {}

    /** For {@code Box<Item>}, {@code BoxOfItem}. */
    public static String flat(TypeName type) {
        if (type instanceof ParameterizedTypeName generic) {
            return generic.rawType().simpleName() + "Of"
                    + generic.typeArguments().stream().map(TypeNames::flat).collect(joining("And"));
        } else if (type instanceof ArrayTypeName array) {
            return flat(array.componentType()) + "Array";
        } else if (type instanceof WildcardTypeName wildcard) {
            return flat(wildcard.upperBounds().get(0));
        }
        return type.box() instanceof ClassName named ? named.simpleName() : "Type";
    }

    /** The class of a type that is one, with or without arguments. */
    public static ClassName raw(TypeName type) {
        return type instanceof ParameterizedTypeName generic ? generic.rawType() : (ClassName) type;
    }
}
