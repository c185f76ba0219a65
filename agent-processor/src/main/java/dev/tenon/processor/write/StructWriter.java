package dev.tenon.processor.write;

import static java.util.Objects.requireNonNull;

import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import dev.tenon.processor.model.Definition;
import dev.tenon.processor.model.Property;
import dev.tenon.processor.model.Shape;
import dev.tenon.processor.model.TypeNames;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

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
                && tagSetter == null
                && struct.checks().isEmpty()) {
            return read.addStatement("return in.valid() ? $L : null", creation(creator))
                    .build();
        }
        String value = scope.claim(creator.builder() == null ? "value" : "builder");
        read.beginControlFlow("if (!in.valid())")
                .addStatement("return null")
                .endControlFlow()
                .addStatement("$T $L = $L", madeBy(creator), value, creation(creator));
        if (tagSetter != null) {
            read.addStatement(assignment(value, tagSetter.setter(), Literals.string(tagSetter.tag())));
        }
        struct.members().forEach(member -> assign(read, value, member, creator.builder() != null));
        Definition.Builder builder = creator.builder();
        CodeBlock built = builder == null ? CodeBlock.of("$L", value) : CodeBlock.of("$L.$L()", value, builder.build());
        if (struct.checks().isEmpty()) {
            return read.addStatement("return $L", built).build();
        }
        String checked = builder == null ? value : scope.claim("value");
        if (builder != null) {
            read.addStatement("$T $L = $L", struct.type(), checked, built);
        }
        for (Definition.Check check : struct.checks()) {
            read.addStatement("in.check($L, $L)", check.holds().on(checked), Literals.string(check.problem()));
        }
        return read.addStatement("return in.valid() ? $L : null", checked).build();
    }

    private TypeName madeBy(Definition.Creator creator) {
        return creator.builder() == null ? struct.type() : creator.builder().type();
    }

    private CodeBlock creation(Definition.Creator creator) {
        CodeBlock arguments = creator.arguments().stream()
                .map(argument -> argument(argument, creator.overloaded()))
                .collect(CodeBlock.joining(",$W"));
        return creator.factory() == null
                ? CodeBlock.of("new $T($L)", madeBy(creator), arguments)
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
        }
        return overloaded && !type.isPrimitive() ? CodeBlock.of("($T) null", type) : Literals.zero(type);
    }

    /** A property that was left out keeps what the class gave it. */
    private void assign(CodeBlock.Builder read, String target, Definition.Member member, boolean isBuilder) {
        Definition.Setter setter = member.setter();
        if (setter == null) {
            return;
        }
        String variable = requireNonNull(variables.get(member.property().javaName()));
        CodeBlock assignment = assignment(target, setter, CodeBlock.of("$L", variable));
        CodeBlock condition = member.property().isNullable()
                ? CodeBlock.of("$L != null", variable)
                : whenHolderIsSet(member, setter, isBuilder ? null : target);
        if (condition == null) {
            read.addStatement(assignment);
        } else {
            read.beginControlFlow("if ($L)", condition).addStatement(assignment).endControlFlow();
        }
    }

    /** An empty optional takes the place of null, and of no other initial value. Returns null for always. */
    private static @Nullable CodeBlock whenHolderIsSet(
            Definition.Member member, Definition.Setter setter, @Nullable String bean) {
        Property property = member.property();
        if (!property.shape().isMaybe() || property.defaultValue() != null) {
            return null;
        }
        CodeBlock wasSent = CodeBlock.of("in.has($L)", Literals.string(property.key()));
        if (bean != null && member.getter() != null) {
            return CodeBlock.of("$L || $L.$L == null", wasSent, bean, member.getter());
        }
        return setter.hasDefault() ? wasSent : null;
    }

    private static CodeBlock assignment(String target, Definition.Setter setter, CodeBlock value) {
        CodeBlock code = CodeBlock.of(setter.isField() ? "$L.$L = $L" : "$L.$L($L)", target, setter.name(), value);
        return setter.mayReturnCopy() ? CodeBlock.of("$L = $L", target, code) : code;
    }

    private CodeBlock write() {
        CodeBlock.Builder write = CodeBlock.builder();
        if (struct.comparesWithNew()) {
            String diamond = struct.type() instanceof ParameterizedTypeName ? "<>" : "";
            write.addStatement("$T defaults = new $T$L()", struct.type(), TypeNames.raw(struct.type()), diamond);
        }
        for (Definition.Member member : struct.members()) {
            if (member.property().label() == Property.Label.UNTRUSTED) {
                write.addStatement("out.beginUntrusted()")
                        .addStatement("$L", put(member))
                        .addStatement("out.endUntrusted()");
            } else {
                write.addStatement("$L", put(member));
            }
        }
        return write.build();
    }

    private CodeBlock put(Definition.Member member) {
        Property property = member.property();
        CodeBlock key = Literals.string(property.key());
        if (member.getter() == null) {
            return CodeBlock.of("out.unreadable($L)", key);
        }
        CodeBlock value = CodeBlock.of("value.$L", member.getter());
        if (property.isUnwrapped() && property.shape() instanceof Shape.Dictionary map) {
            return CodeBlock.of(
                    "out.putEntries($L, $L, $L, $L)", key, value, names.of(map.key()), names.of(map.value()));
        } else if (property.isUnwrapped()) {
            return CodeBlock.of("out.putFields($L, $L, $L)", key, value, names.instance(property.shape()));
        } else if (member.mayBeUnloaded()) {
            return CodeBlock.of("out.putIfLoaded($L, () -> $L, $L)", key, value, names.of(property.shape()));
        }
        return names.put("out", property, value);
    }
}
