package dev.tenon.processor.write;

import static java.util.Objects.requireNonNull;

import com.palantir.javapoet.AnnotationSpec;
import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.TypeSpec;
import dev.tenon.processor.model.Property;
import dev.tenon.processor.model.ToolModel;
import dev.tenon.processor.model.ToolboxModel;
import java.util.ArrayList;
import java.util.List;
import java.util.TreeSet;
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
    private final List<String> components;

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
        this.components = tool.parameters().stream()
                .map(parameter -> scope.claim(parameter.javaName()))
                .toList();
    }

    TypeSpec write(ClassName callType) {
        MethodSpec.Builder header = MethodSpec.constructorBuilder();
        for (int i = 0; i < components.size(); i++) {
            Property parameter = tool.parameters().get(i);
            boolean marked = parameter.isNullable() && toolbox.home().hasJspecify();
            header.addParameter(marked ? parameter.type().annotated(NULLABLE) : parameter.type(), components.get(i));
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
        List<String> variables = components.stream().map(locals::claim).toList();
        return MethodSpec.methodBuilder("read")
                .addModifiers(Modifier.PRIVATE, Modifier.STATIC)
                .returns(name)
                .addParameter(Api.FIELDS, "in")
                .addCode(codecs.reads(tool.parameters(), variables))
                .addStatement(
                        "return in.valid() ? new $T($L) : null",
                        name,
                        variables.stream().map(each -> CodeBlock.of("$L", each)).collect(CodeBlock.joining(",$W")))
                .build();
    }

    /** The arguments that the dispatch passes to {@code run}. */
    static String runArguments(ToolModel tool) {
        return tool.isStatic() ? "context" : "target, context";
    }

    private MethodSpec run() {
        String target = scope.claim("target");
        String context = scope.claim("context");
        MethodSpec.Builder run = MethodSpec.methodBuilder("run")
                .addModifiers(Modifier.PRIVATE)
                .returns(Api.OBSERVATION)
                .addException(tool.throwsThrowable() ? Throwable.class : Exception.class);
        if (!tool.isStatic()) {
            run.addParameter(toolbox.target(), target);
        }
        run.addParameter(Api.TOOL_CONTEXT, context);
        List<String> arguments = new ArrayList<>(components);
        new TreeSet<>(tool.contextPositions()).forEach(position -> arguments.add(position, context));
        CodeBlock receiver = tool.isStatic() ? CodeBlock.of("$T", toolbox.home().source()) : CodeBlock.of("$L", target);
        CodeBlock call = CodeBlock.of(
                "$L.$L($L)",
                receiver,
                tool.method(),
                arguments.stream().map(each -> CodeBlock.of("$L", each)).collect(CodeBlock.joining(",$W")));
        CodeBlock value = tool.result().awaited() ? CodeBlock.of("$T.await($L, $L)", Api.RESULTS, call, context) : call;
        return (switch (tool.result().form()) {
                    case NOTHING -> run.addStatement(value).addStatement("return $T.done()", Api.RESULTS);
                    case TEXT -> run.addStatement("return $T.text($L)", Api.RESULTS, value);
                    case OPTIONAL_TEXT -> run.addStatement("return $T.optionalText($L)", Api.RESULTS, value);
                    case JSON ->
                        run.addStatement(
                                "return $T.json($L,$W$L)",
                                Api.RESULTS,
                                value,
                                codecs.of(requireNonNull(tool.result().shape())));
                })
                .build();
    }

    private MethodSpec toCall() {
        CodeBlock.Builder code = CodeBlock.builder().add("return $T.arguments()", Api.FIELD_WRITER);
        for (int i = 0; i < components.size(); i++) {
            Property parameter = tool.parameters().get(i);
            code.add(
                    "\n.put($L, $L, $L)",
                    Literals.string(parameter.key()),
                    components.get(i),
                    codecs.of(parameter.shape()));
        }
        code.add(components.isEmpty() ? ".toCall($L)" : "\n.toCall($L)", constant);
        return MethodSpec.methodBuilder("toCall")
                .addAnnotation(Override.class)
                .addModifiers(Modifier.PUBLIC)
                .returns(Api.TOOL_CALL)
                .addStatement(code.build())
                .build();
    }
}
