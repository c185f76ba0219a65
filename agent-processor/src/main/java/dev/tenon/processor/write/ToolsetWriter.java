package dev.tenon.processor.write;

import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.TypeSpec;
import dev.tenon.processor.model.Home;
import dev.tenon.processor.model.ToolsetModel;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import javax.lang.model.element.Modifier;

/** Writes the class that joins the toolboxes of a {@code @Toolset}. */
public final class ToolsetWriter {
    private ToolsetWriter() {}

    public static SourceFile write(ToolsetModel model) {
        TypeSpec.Builder type = SourceFile.topLevel(model.home(), model.home().generated("Toolbox"))
                .addJavadoc(
                        "The tools of the classes that {@link $T} lists.\n",
                        model.home().source())
                .addMethod(MethodSpec.constructorBuilder()
                        .addModifiers(Modifier.PRIVATE)
                        .build());
        if (model.parts().stream().noneMatch(ToolsetModel.Part::needsWriter)) {
            type.addMethod(factory(model, false));
        }
        return SourceFile.of(model.home(), type.addMethod(factory(model, true)));
    }

    private static MethodSpec factory(ToolsetModel model, boolean hasWriter) {
        MethodSpec.Builder of = MethodSpec.methodBuilder("of")
                .addJavadoc("Returns the tools of all these objects.\n")
                .addModifiers(Modifier.PUBLIC, Modifier.STATIC)
                .returns(Api.TOOLBOX);
        Set<String> packageRoots = model.parts().stream()
                .map(part -> part.source().packageName().split("\\.", -1)[0])
                .collect(Collectors.toSet());
        Scope scope = new Scope(packageRoots::contains, "dev");
        String writer = hasWriter ? scope.claim("writer") : "";
        List<CodeBlock> toolboxes = new ArrayList<>();
        for (ToolsetModel.Part part : model.parts()) {
            String simpleName = part.source().simpleName();
            List<String> arguments = new ArrayList<>();
            if (part.target() != null) {
                String parameter = scope.claim(Character.toLowerCase(simpleName.charAt(0)) + simpleName.substring(1));
                of.addParameter(part.target(), parameter);
                arguments.add(parameter);
            }
            if (hasWriter && part.takesWriter()) {
                arguments.add(writer);
            }
            toolboxes.add(
                    CodeBlock.of("$T.of($L)", Home.generated(part.source(), "Toolbox"), String.join(", ", arguments)));
        }
        if (hasWriter) {
            of.addParameter(Api.RESULT_WRITER, writer)
                    .addJavadoc(
                            "\n@param $L goes to each toolbox, whose own factory names the tools that use it\n",
                            writer);
        }
        return of.addStatement("return $T.of($L)", Api.TOOLBOX, CodeBlock.join(toolboxes, ",$W"))
                .build();
    }
}
