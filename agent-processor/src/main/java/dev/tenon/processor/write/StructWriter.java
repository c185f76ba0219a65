package dev.tenon.processor.write;

import com.palantir.javapoet.CodeBlock;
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
            type.addMethod(Api.callingUser("read", struct.type(), read(struct.creator()), struct.throwsThrowable())
                    .addParameter(Api.FIELDS, "in")
                    .build());
        }
        type.addMethod(Api.callingUser("write", TypeName.VOID, write(), struct.throwsThrowable())
                .addParameter(struct.type(), "value")
                .addParameter(Api.FIELD_WRITER, "out")
                .build());
    }

    private CodeBlock read(Definition.Creator creator) {
        CodeBlock.Builder read = CodeBlock.builder();
        if (struct.ignoresUnknown()) {
            read.addStatement("in.ignoreUnknown()");
        }
        if (!struct.ignoredKeys().isEmpty()) {
            read.addStatement("in.ignore($L)", Literals.strings(struct.ignoredKeys()));
        }
        read.add(names.reads(struct.properties(), List.copyOf(variables.values())));
        Definition.TagSetter tagSetter = creator.tagSetter();
        if (struct.members().stream().allMatch(member -> member.setter() == null)
                && creator.builder() == null
                && tagSetter == null) {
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
        if (tagSetter != null) {
            read.addStatement(assignment(value, tagSetter.setter(), Literals.string(tagSetter.tag())));
        }
        struct.members().forEach(member -> assign(read, value, member));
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
    private void assign(CodeBlock.Builder read, String target, Definition.Member member) {
        Definition.Setter setter = member.setter();
        if (setter == null) {
            return;
        }
        String variable = variables.get(member.property().javaName());
        if (member.property().isNullable()) {
            read.beginControlFlow("if ($L != null)", variable);
        }
        read.addStatement(assignment(target, setter, CodeBlock.of("$L", variable)));
        if (member.property().isNullable()) {
            read.endControlFlow();
        }
    }

    private static CodeBlock assignment(String target, Definition.Setter setter, CodeBlock value) {
        CodeBlock code = CodeBlock.of(setter.isField() ? "$L.$L = $L" : "$L.$L($L)", target, setter.name(), value);
        return setter.mayReturnCopy() ? CodeBlock.of("$L = $L", target, code) : code;
    }

    private CodeBlock write() {
        CodeBlock.Builder write = CodeBlock.builder();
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
}
