package dev.tenon.processor.write;

import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import dev.tenon.processor.model.Definition;
import dev.tenon.processor.model.Property;
import dev.tenon.processor.model.TypeNames;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Writes the methods of a record's or bean's codec. */
final class StructWriter {
    private final CodecNames names;
    private final Definition.Struct struct;
    private final Map<String, String> variables = new LinkedHashMap<>();
    private final Scope scope;

    StructWriter(CodecNames names, Definition.Struct struct) {
        this.names = names;
        this.struct = struct;
        this.scope = new Scope(name -> names.wouldHideClass(name) || names.wouldHidePackage(name), "in");
        struct.properties().forEach(property -> variables.put(property.javaName(), scope.claim(property.javaName())));
    }

    void fill(TypeSpec.Builder type) {
        type.superclass(ParameterizedTypeName.get(Api.OBJECT_CODEC, struct.type()));
        if (struct.creator() != null) {
            type.addMethod(read(struct.creator()));
        }
        type.addMethod(write());
    }

    private MethodSpec read(Definition.Creator creator) {
        MethodSpec.Builder read = method("read", struct.type()).addParameter(Api.FIELDS, "in");
        if (struct.ignoresUnknown()) {
            read.addStatement("in.ignoreUnknown()");
        }
        if (!struct.ignoredKeys().isEmpty()) {
            read.addStatement("in.ignore($L)", Literals.strings(struct.ignoredKeys()));
        }
        read.addCode(names.reads(struct.properties(), List.copyOf(variables.values())));
        List<Definition.Member> assigned = struct.members().stream()
                .filter(member -> member.setter() != null)
                .toList();
        if (assigned.isEmpty() && creator.builder() == null) {
            return read.addStatement("return in.valid() ? $L : null", creation(creator))
                    .build();
        }
        String value = scope.claim(creator.builder() == null ? "value" : "builder");
        read.beginControlFlow("if (!in.valid())")
                .addStatement("return null")
                .endControlFlow()
                .addStatement(
                        "$T $L = $L",
                        creator.builder() == null ? struct.type() : creator.builder(),
                        value,
                        creation(creator));
        assigned.forEach(member -> assign(read, value, member));
        return read.addStatement("return $L$L", value, creator.builder() == null ? "" : ".build()")
                .build();
    }

    private CodeBlock creation(Definition.Creator creator) {
        CodeBlock arguments = creator.arguments().stream()
                .map(argument -> argument(argument, creator.overloaded()))
                .collect(CodeBlock.joining(",$W"));
        return creator.factory() == null
                ? CodeBlock.of("new $T($L)", struct.type(), arguments)
                : CodeBlock.of("$T.$L($L)", TypeNames.raw(struct.type()), creator.factory(), arguments);
    }

    private CodeBlock argument(Definition.Argument argument, boolean overloaded) {
        TypeName type = argument.type();
        if (argument.property() != null) {
            // Unboxing by hand keeps Java from choosing an overload that takes the box.
            String variable = variables.get(argument.property());
            return overloaded && type.isPrimitive()
                    ? CodeBlock.of("($T) $L", type, variable)
                    : CodeBlock.of("$L", variable);
        } else if (argument.fixed() != null) {
            return Literals.string(argument.fixed());
        } else if (type.equals(TypeName.BOOLEAN) || type.equals(TypeName.INT)) {
            return CodeBlock.of(type.equals(TypeName.INT) ? "0" : "false");
        }
        return type.isPrimitive()
                ? CodeBlock.of("($T) 0", type)
                : overloaded ? CodeBlock.of("($T) null", type) : CodeBlock.of("null");
    }

    /** A property that was left out keeps what the class gave it. */
    private void assign(MethodSpec.Builder read, String target, Definition.Member member) {
        String variable = variables.get(member.property().javaName());
        if (member.property().isNullable()) {
            read.beginControlFlow("if ($L != null)", variable);
        }
        read.addStatement(member.setterIsField() ? "$L.$L = $L" : "$L.$L($L)", target, member.setter(), variable);
        if (member.property().isNullable()) {
            read.endControlFlow();
        }
    }

    private MethodSpec write() {
        MethodSpec.Builder write = method("write", TypeName.VOID)
                .addParameter(struct.type(), "value")
                .addParameter(Api.FIELD_WRITER, "out");
        for (Definition.Member member : struct.members()) {
            Property property = member.property();
            if (member.getter() == null) {
                write.addStatement("out.unreadable($L)", Literals.string(property.key()));
            } else {
                write.addStatement(
                        "out.put($L, value.$L, $L)",
                        Literals.string(property.key()),
                        member.getter(),
                        names.of(property.shape()));
            }
        }
        return write.build();
    }

    private static MethodSpec.Builder method(String name, TypeName result) {
        return Api.override(name, result).addException(Exception.class);
    }
}
