package dev.tenon.processor.write;

import static dev.tenon.processor.write.Api.override;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.FieldSpec;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import com.palantir.javapoet.WildcardTypeName;
import dev.tenon.processor.model.Definition;
import dev.tenon.processor.model.Definitions;
import dev.tenon.processor.model.TypeNames;
import java.util.Comparator;
import java.util.List;
import javax.lang.model.element.Modifier;

/** Writes the nested class that reads and writes one of the user's types. */
final class CodecWriter {
    private final CodecNames names;
    private final Definitions definitions;

    CodecWriter(CodecNames names, Definitions definitions) {
        this.names = names;
        this.definitions = definitions;
    }

    List<TypeSpec> all() {
        return definitions.byKey().entrySet().stream()
                .filter(entry -> names.hasOwnClass(entry.getKey()))
                .map(entry -> write(names.classOf(entry.getKey()), entry.getValue()))
                .toList();
    }

    private TypeSpec write(ClassName name, Definition definition) {
        TypeSpec.Builder type = TypeSpec.classBuilder(name)
                .addModifiers(Modifier.PRIVATE, Modifier.STATIC, Modifier.FINAL)
                .addField(FieldSpec.builder(name, "INSTANCE", Modifier.STATIC, Modifier.FINAL)
                        .initializer("new $T()", name)
                        .build());
        if (definition instanceof Definition.Enumeration enumeration) {
            enumeration(type, enumeration);
        } else if (definition instanceof Definition.Struct struct) {
            new StructWriter(names, struct).fill(type);
        } else if (definition instanceof Definition.Union union) {
            union(type, union);
        } else {
            converted(type, (Definition.Converted) definition);
        }
        return type.build();
    }

    private static void enumeration(TypeSpec.Builder type, Definition.Enumeration enumeration) {
        MethodSpec.Builder constructor = MethodSpec.constructorBuilder();
        for (Definition.Constant constant : enumeration.constants()) {
            CodeBlock reference = CodeBlock.of("$T.$L", enumeration.type(), constant.javaName());
            CodeBlock value = enumeration.valueAccessor() == null
                    ? Literals.string(constant.value())
                    : CodeBlock.of("$L.$L", reference, enumeration.valueAccessor());
            constructor.addStatement(
                    "add($L, $L$L$L)",
                    reference,
                    value,
                    constant.aliases().isEmpty() ? "" : ", ",
                    Literals.strings(constant.aliases()));
        }
        type.superclass(ParameterizedTypeName.get(Api.ENUM_CODEC, enumeration.type()))
                .addMethod(constructor.build());
        if (enumeration.factory() != null) {
            type.addMethod(conversion(
                    "create", ClassName.get(String.class), enumeration.type(), enumeration.factory(), false));
        }
    }

    private void union(TypeSpec.Builder type, Definition.Union union) {
        MethodSpec.Builder codec = override(
                        "codec", ParameterizedTypeName.get(Api.OBJECT_CODEC, WildcardTypeName.subtypeOf(Object.class)))
                .addParameter(String.class, "tag")
                .addCode("return switch (tag) {\n$>");
        union.cases()
                .forEach(each -> codec.addStatement(
                        "case $L -> $T.INSTANCE", Literals.strings(each.names()), names.classOf(each.key())));
        codec.addStatement("default -> throw new $T(tag)", IllegalArgumentException.class)
                .addCode("$<};\n");

        MethodSpec.Builder tag = override("tag", ClassName.get(String.class)).addParameter(union.type(), "value");
        // Subclasses first, since a value is an instance of its superclasses too.
        union.cases().stream()
                .sorted(Comparator.comparingInt(each -> -each.depth()))
                .forEach(each -> tag.beginControlFlow(
                                "if (value instanceof $T)",
                                TypeNames.raw(definitions.get(each.key()).type()))
                        .addStatement("return $L", Literals.string(each.tag()))
                        .endControlFlow());
        type.superclass(ParameterizedTypeName.get(Api.UNION_CODEC, union.type()))
                .addMethod(MethodSpec.constructorBuilder()
                        .addStatement(
                                "super($L, $L)",
                                Literals.string(union.tagKey()),
                                Literals.strings(union.cases().stream()
                                        .flatMap(each -> each.names().stream())
                                        .toList()))
                        .build())
                .addMethod(codec.build())
                .addMethod(tag.addStatement("return null").build());
    }

    private void converted(TypeSpec.Builder type, Definition.Converted converted) {
        type.superclass(ParameterizedTypeName.get(Api.CONVERTED_CODEC, converted.type(), converted.wireType()))
                .addMethod(override("wire", ParameterizedTypeName.get(Api.CODEC, converted.wireType()))
                        .addStatement("return $L", names.of(converted.wire()))
                        .build());
        if (converted.fromWire() != null) {
            type.addMethod(conversion(
                    "fromWire",
                    converted.wireType(),
                    converted.type(),
                    converted.fromWire(),
                    converted.throwsThrowable()));
        }
        if (converted.toWire() != null) {
            type.addMethod(conversion(
                    "toWire", converted.type(), converted.wireType(), converted.toWire(), converted.throwsThrowable()));
        }
    }

    private static MethodSpec conversion(
            String name, TypeName from, TypeName to, CodeBlock expression, boolean throwsThrowable) {
        CodeBlock body =
                CodeBlock.builder().addStatement("return $L", expression).build();
        return Api.callingUser(name, to, body, throwsThrowable)
                .addParameter(from, "value")
                .build();
    }
}
