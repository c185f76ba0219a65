package dev.tenon.processor.write;

import com.palantir.javapoet.AnnotationSpec;
import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import dev.tenon.processor.json.JsonText;
import dev.tenon.processor.model.Argument;
import dev.tenon.processor.model.Property;
import dev.tenon.processor.model.ToolModel;
import dev.tenon.processor.model.ToolboxModel;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import javax.lang.model.element.Modifier;

/** Writes the record of one tool's arguments, which also reads them and calls the method. */
final class CallWriter {
    private static final String[] ILLEGAL_COMPONENTS = {
        "clone", "finalize", "getClass", "hashCode", "notify", "notifyAll", "toString", "wait", "toCall"
    };
    private static final AnnotationSpec NULLABLE = AnnotationSpec.builder(
                    ClassName.get("org.jspecify.annotations", "Nullable"))
            .build();

    private final ToolboxModel toolbox;
    private final ToolModel tool;
    private final ClassName name;
    private final String constant;
    private final CodecNames codecs;
    private final Scope scope;
    private final List<Component> components = new ArrayList<>();

    /** One that is not sent is there only for the code that was written against release 0.1.0. */
    private record Component(Property property, String name, boolean isSent) {}

    CallWriter(ToolboxModel toolbox, ToolModel tool, ClassName name, String constant, CodecNames codecs) {
        this.toolbox = toolbox;
        this.tool = tool;
        this.name = name;
        this.constant = constant;
        this.codecs = codecs;
        String target = toolbox.home().source().topLevelClassName().simpleName();
        this.scope = new Scope(
                each -> codecs.wouldHideClass(each) || each.equals(constant) || each.equals(target),
                ILLEGAL_COMPONENTS);
        for (Argument argument : tool.arguments()) {
            if (argument instanceof Argument.FromModel sent) {
                components.add(new Component(
                        sent.property(), scope.claim(sent.property().javaName()), true));
            } else if (argument instanceof Argument.FromCaller callers && callers.keepsComponent()) {
                components.add(new Component(
                        callers.property(), scope.claim(callers.property().javaName()), false));
            }
        }
    }

    private List<Component> sent() {
        return components.stream().filter(Component::isSent).toList();
    }

    TypeSpec write(ClassName callType) {
        MethodSpec.Builder header = MethodSpec.constructorBuilder();
        for (Component component : components) {
            TypeName type = component.property().type();
            boolean mayBeNull = !type.isPrimitive() && (component.property().isNullable() || !component.isSent());
            header.addParameter(
                    mayBeNull && toolbox.home().hasJspecify() ? type.annotated(NULLABLE) : type, component.name());
            if (!component.isSent()) {
                header.addJavadoc("@param $L is ignored, since the value comes from the context\n", component.name());
            }
        }
        return TypeSpec.recordBuilder(name)
                .addJavadoc("A call of {@link #$L}.\n", constant)
                .addModifiers(Modifier.PUBLIC)
                .addSuperinterface(callType)
                .recordConstructor(header.build())
                .addMethod(read())
                .addMethod(run())
                .addMethod(toCall())
                .build();
    }

    private MethodSpec read() {
        Scope locals = new Scope(codecs::wouldHideClass, "in");
        List<String> variables = new ArrayList<>();
        List<CodeBlock> arguments = new ArrayList<>();
        for (Component component : components) {
            if (component.isSent()) {
                String variable = locals.claim(component.name());
                variables.add(variable);
                arguments.add(CodeBlock.of("$L", variable));
            } else {
                arguments.add(Literals.zero(component.property().type()));
            }
        }
        return MethodSpec.methodBuilder("read")
                .addModifiers(Modifier.PRIVATE, Modifier.STATIC)
                .returns(name)
                .addParameter(Api.FIELDS, "in")
                .addCode(codecs.reads(tool.parameters(), variables))
                .addStatement("return in.valid() ? new $T($L) : null", name, CodeBlock.join(arguments, ",$W"))
                .build();
    }

    /** The arguments that the dispatch passes to {@code run}. */
    static String runArguments(ToolModel tool) {
        return (tool.isStatic() ? "" : "target, ") + "context"
                + (tool.result().form().usesWriter() ? ", writer" : "");
    }

    private MethodSpec run() {
        String target = scope.claim("target");
        String context = scope.claim("context");
        String writer = scope.claim("writer");
        MethodSpec.Builder run = MethodSpec.methodBuilder("run")
                .addModifiers(Modifier.PRIVATE)
                .returns(Api.OBSERVATION)
                .addException(tool.throwsThrowable() ? Throwable.class : Exception.class);
        if (!tool.isStatic()) {
            run.addParameter(toolbox.target(), target);
        }
        run.addParameter(Api.TOOL_CONTEXT, context);
        if (tool.result().form().usesWriter()) {
            run.addParameter(Api.RESULT_WRITER, writer);
        }
        Iterator<Component> sent = sent().iterator();
        List<CodeBlock> arguments = new ArrayList<>();
        for (Argument argument : tool.arguments()) {
            if (argument instanceof Argument.FromCaller callers) {
                String variable = scope.claim(
                        callers.property().javaName().isEmpty()
                                ? "value"
                                : callers.property().javaName());
                run.addStatement("$T $L = $L", callers.property().type(), variable, lookUp(callers, context));
                arguments.add(CodeBlock.of("$L", variable));
            } else {
                arguments.add(CodeBlock.of(
                        "$L",
                        argument instanceof Argument.Context
                                ? context
                                : sent.next().name()));
            }
        }
        CodeBlock receiver = tool.isStatic() ? CodeBlock.of("$T", toolbox.home().source()) : CodeBlock.of("$L", target);
        CodeBlock call = CodeBlock.of("$L.$L($L)", receiver, tool.method(), CodeBlock.join(arguments, ",$W"));
        return run.addCode(new ResultCode(tool.result(), codecs, scope, context, writer).around(call))
                .build();
    }

    private CodeBlock lookUp(Argument.FromCaller argument, String context) {
        Property property = argument.property();
        CodeBlock key =
                CodeBlock.of("$L, $T.class, $L", context, argument.keyType(), Literals.string(argument.keyName()));
        CodeBlock value;
        if (property.defaultValue() != null) {
            CodeBlock json = Literals.string(JsonText.compact(property.defaultValue()));
            value = CodeBlock.of(
                    "$T.orDefault($L,$W$L, $L)", Api.CONTEXT_VALUES, key, codecs.of(property.shape()), json);
        } else {
            value = CodeBlock.of("$T.$L($L)", Api.CONTEXT_VALUES, property.required() ? "required" : "optional", key);
        }
        return argument.isWrapped()
                ? CodeBlock.of("$T.<$T>ofNullable($L)", Optional.class, argument.valueType(), value)
                : value;
    }

    private MethodSpec toCall() {
        String out = scope.claim("out");
        MethodSpec.Builder method = MethodSpec.methodBuilder("toCall")
                .addAnnotation(Override.class)
                .addModifiers(Modifier.PUBLIC)
                .returns(Api.TOOL_CALL)
                .addStatement("$T $L = $T.arguments()", Api.FIELD_WRITER, out, Api.FIELD_WRITER);
        for (Component component : sent()) {
            method.addStatement(codecs.put(out, component.property(), CodeBlock.of("$L", component.name())));
        }
        return method.addStatement("return $L.toCall($L)", out, constant).build();
    }
}
