package dev.tenon.processor.write;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.FieldSpec;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.TypeSpec;
import dev.tenon.processor.model.ToolModel;
import dev.tenon.processor.model.ToolboxModel;
import dev.tenon.processor.schema.SchemaWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import javax.lang.model.element.Modifier;

/** Writes the toolbox of a class: name constants, specs, the dispatch, a record for each tool, and codecs. */
public final class ToolboxWriter {
    private final ToolboxModel model;
    private final ClassName name;
    private final CodecNames codecs;
    private final String table;
    private final List<Entry> entries = new ArrayList<>();

    private record Entry(ToolModel tool, ClassName call, String constant) {}

    private ToolboxWriter(ToolboxModel model) {
        this.model = model;
        this.name = model.home().generated("Toolbox");
        Scope nested = CodecNames.nestedClasses(model.home(), name, model.definitions());
        List<ClassName> calls = model.tools().stream()
                .map(tool -> name.nestedClass(nested.claim(Scope.typeCase(tool.name()))))
                .toList();
        this.codecs = new CodecNames(name, model.definitions(), nested);
        Set<String> classes = calls.stream().map(ClassName::simpleName).collect(Collectors.toSet());
        Scope constants = new Scope(
                each -> codecs.wouldHideClass(each) || classes.contains(each),
                model.home().source().topLevelClassName().simpleName());
        for (int i = 0; i < calls.size(); i++) {
            ToolModel tool = model.tools().get(i);
            String constant = constants.claim(Scope.constantCase(tool.name()));
            entries.add(new Entry(tool, calls.get(i), constant));
        }

        this.table = constants.claim("TABLE");
    }

    public static SourceFile write(ToolboxModel model) {
        return SourceFile.of(model.home(), new ToolboxWriter(model).type());
    }

    private TypeSpec.Builder type() {
        ClassName callType = name.nestedClass("Call");
        TypeSpec.Builder type = SourceFile.topLevel(model.home(), name)
                .superclass(Api.GENERATED_TOOLBOX)
                .addJavadoc("The tools of {@link $T}.\n", model.home().source());
        for (Entry entry : entries) {
            type.addField(
                    FieldSpec.builder(String.class, entry.constant(), Modifier.PUBLIC, Modifier.STATIC, Modifier.FINAL)
                            .addJavadoc(
                                    "The name of the tool that calls {@code $L}.\n",
                                    entry.tool().method())
                            .initializer("$S", entry.tool().name())
                            .build());
        }
        type.addField(FieldSpec.builder(Api.TOOL_TABLE, table, Modifier.PRIVATE, Modifier.STATIC, Modifier.FINAL)
                .initializer(
                        "new $T(\n$>$>$L$<$<)",
                        Api.TOOL_TABLE,
                        entries.stream().map(this::spec).collect(CodeBlock.joining(",\n")))
                .build());
        addFactory(type);
        type.addMethod(read())
                .addMethod(run())
                .addType(TypeSpec.interfaceBuilder(callType)
                        .addJavadoc("A call of one of these tools.\n")
                        .addModifiers(Modifier.PUBLIC, Modifier.SEALED)
                        .addSuperinterface(Api.TYPED_CALL)
                        .build());
        entries.forEach(entry -> type.addType(
                new CallWriter(model, entry.tool(), entry.call(), entry.constant(), codecs).write(callType)));
        return type.addTypes(new CodecWriter(codecs, model.definitions()).all());
    }

    private CodeBlock spec(Entry entry) {
        ToolModel tool = entry.tool();
        CodeBlock schema = codecs.schema(new SchemaWriter(model.definitions(), true).ofParameters(tool.parameters()));
        CodeBlock.Builder code = CodeBlock.builder()
                .add(
                        "$T.builder($L,\n$>$>$L,\n$L)",
                        Api.TOOL_SPEC,
                        entry.constant(),
                        Literals.string(tool.description()),
                        schema);
        tool.settings()
                .forEach((setting, value) ->
                        code.add("\n.$L($L$L)", setting, value.toString(), value instanceof Long ? "L" : ""));
        return code.add("\n.build()$<$<").build();
    }

    private void addFactory(TypeSpec.Builder type) {
        MethodSpec.Builder constructor =
                MethodSpec.constructorBuilder().addModifiers(Modifier.PRIVATE).addStatement("super($L)", table);
        MethodSpec.Builder of = MethodSpec.methodBuilder("of")
                .addModifiers(Modifier.PUBLIC, Modifier.STATIC)
                .returns(name);
        if (model.needsTarget()) {
            type.addField(model.target(), "target", Modifier.PRIVATE, Modifier.FINAL);
            constructor
                    .addParameter(model.target(), "target")
                    .addStatement("this.target = $T.requireNonNull(target, \"target\")", Objects.class);
            of.addJavadoc("Returns the tools of an object, which may be a proxy or of a subclass.\n")
                    .addParameter(model.target(), "target")
                    .addStatement("return new $T(target)", name);
        } else {
            of.addJavadoc("Returns the tools.\n").addStatement("return new $T()", name);
        }
        type.addMethod(constructor.build()).addMethod(of.build());
    }

    private MethodSpec read() {
        MethodSpec.Builder method = Api.override("read", Api.TYPED_CALL)
                .addParameter(String.class, "tool")
                .addParameter(Api.FIELDS, "in");
        return dispatch(method, entry -> CodeBlock.of("$T.read(in)", entry.call()));
    }

    private MethodSpec run() {
        MethodSpec.Builder method = Api.override("run", Api.OBSERVATION)
                .addParameter(String.class, "tool")
                .addParameter(Api.TYPED_CALL, "call")
                .addParameter(Api.TOOL_CONTEXT, "context")
                .addException(
                        model.tools().stream().anyMatch(ToolModel::throwsThrowable)
                                ? Throwable.class
                                : Exception.class);
        return dispatch(
                method,
                entry -> CodeBlock.of("(($T) call).run($L)", entry.call(), CallWriter.runArguments(entry.tool())));
    }

    private MethodSpec dispatch(MethodSpec.Builder method, Function<Entry, CodeBlock> branch) {
        method.addCode("return switch (tool) {\n$>");
        entries.forEach(entry -> method.addStatement("case $L -> $L", entry.constant(), branch.apply(entry)));
        return method.addStatement("default -> throw new $T(tool)", IllegalArgumentException.class)
                .addCode("$<};\n")
                .build();
    }
}
