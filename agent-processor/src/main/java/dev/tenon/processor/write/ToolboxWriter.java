package dev.tenon.processor.write;

import com.palantir.javapoet.ArrayTypeName;
import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.FieldSpec;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.TypeSpec;
import dev.tenon.processor.model.Labels;
import dev.tenon.processor.model.ToolModel;
import dev.tenon.processor.model.ToolboxModel;
import dev.tenon.processor.schema.ResultSchemas;
import dev.tenon.processor.schema.SchemaWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import javax.lang.model.element.Modifier;

/** Writes the toolbox of a class: name constants, specs, the dispatch, a record for each tool, and codecs. */
public final class ToolboxWriter {
    /** The specs of many more tools would not fit one JVM method. */
    private static final int SPECS_PER_METHOD = 100;

    private final ToolboxModel model;
    private final ClassName name;
    private final CodecNames codecs;
    private final ResultSchemas results;
    private final String table;
    private final List<Entry> entries = new ArrayList<>();

    private record Entry(ToolModel tool, ClassName call, String constant) {}

    private ToolboxWriter(ToolboxModel model) {
        this.model = model;
        this.results = new ResultSchemas(model);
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
        List<MethodSpec> specMethods = specMethods();
        type.addField(FieldSpec.builder(Api.TOOL_TABLE, table, Modifier.PRIVATE, Modifier.STATIC, Modifier.FINAL)
                .initializer(table(specMethods))
                .build());
        List<String> written = entries.stream()
                .filter(entry -> entry.tool().result().form().usesWriter())
                .map(Entry::constant)
                .toList();
        new Factories(model, name, written).addTo(type, table);
        type.addMethods(specMethods);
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

    private CodeBlock table(List<MethodSpec> specMethods) {
        if (specMethods.isEmpty()) {
            return CodeBlock.of("new $T(\n$>$>$L$<$<)", Api.TOOL_TABLE, specs(entries));
        }
        CodeBlock calls =
                specMethods.stream().map(method -> CodeBlock.of("$N()", method)).collect(CodeBlock.joining(",$W"));
        return CodeBlock.of("$T.of($L)", Api.TOOL_TABLE, calls);
    }

    /** A small toolbox has none, and lists its specs in place. */
    private List<MethodSpec> specMethods() {
        List<MethodSpec> methods = new ArrayList<>();
        if (entries.size() <= SPECS_PER_METHOD) {
            return methods;
        }
        for (int from = 0; from < entries.size(); from += SPECS_PER_METHOD) {
            List<Entry> part = entries.subList(from, Math.min(entries.size(), from + SPECS_PER_METHOD));
            methods.add(MethodSpec.methodBuilder("specsFrom" + from)
                    .addModifiers(Modifier.PRIVATE, Modifier.STATIC)
                    .returns(ArrayTypeName.of(Api.TOOL_SPEC))
                    .addCode("return new $T[] {\n$>$L$<\n};\n", Api.TOOL_SPEC, specs(part))
                    .build());
        }
        return methods;
    }

    private CodeBlock specs(List<Entry> part) {
        return part.stream().map(this::spec).collect(CodeBlock.joining(",\n"));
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
        results.of(tool).ifPresent(result -> code.add("\n.resultSchema($L)", codecs.schema(result)));
        tool.settings()
                .forEach((setting, value) ->
                        code.add("\n.$L($L$L)", setting, value.toString(), value instanceof Long ? "L" : ""));
        Labels labels = Labels.of(tool, model.definitions());
        if (!labels.destinations().isEmpty()) {
            code.add("\n.destinations($L)", Literals.strings(labels.destinations()));
        }
        if (tool.isWhollyUntrusted()) {
            code.add("\n.untrusted(true)");
        }
        CodeBlock spec = code.add("\n.build()$<$<").build();
        boolean isPartlyUntrusted =
                !tool.isWhollyUntrusted() && !labels.untrusted().isEmpty();
        return isPartlyUntrusted ? CodeBlock.of("$T.partlyUntrusted($L)", Api.TOOL_TABLE, spec) : spec;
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
