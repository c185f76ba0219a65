package dev.tenon.processor.write;

import static java.util.stream.Collectors.joining;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.TypeSpec;
import dev.tenon.processor.model.ToolboxModel;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import javax.lang.model.element.Modifier;

/** Writes a toolbox's fields, its constructor and its {@code of} methods. */
final class Factories {
    private static final String OF_TARGET = "Returns the tools of an object, which may be a proxy or of a subclass.\n";

    private final ToolboxModel model;
    private final ClassName name;

    /** The constants of the tools whose results go through a writer. */
    private final List<String> written;

    Factories(ToolboxModel model, ClassName name, List<String> written) {
        this.model = model;
        this.name = name;
        this.written = written;
    }

    void addTo(TypeSpec.Builder type, String table) {
        MethodSpec.Builder constructor =
                MethodSpec.constructorBuilder().addModifiers(Modifier.PRIVATE).addStatement("super($L)", table);
        if (model.needsTarget()) {
            type.addField(model.target(), "target", Modifier.PRIVATE, Modifier.FINAL);
            constructor
                    .addParameter(model.target(), "target")
                    .addStatement("this.target = $T.requireNonNull(target, \"target\")", Objects.class);
        }
        if (!written.isEmpty()) {
            type.addField(Api.RESULT_WRITER, "writer", Modifier.PRIVATE, Modifier.FINAL);
            constructor.addParameter(Api.RESULT_WRITER, "writer").addStatement("this.writer = writer");
        }
        type.addMethod(constructor.build());
        if (!model.needsWriter()) {
            type.addMethod(factory().addStatement("return $L", creation("null")).build());
        }
        type.addMethod(factory()
                .addJavadoc("\n@param writer $L\n", useOfWriter())
                .addParameter(Api.RESULT_WRITER, "writer")
                .addStatement("$T.requireNonNull(writer, \"writer\")", Objects.class)
                .addStatement("return $L", creation("writer"))
                .build());
    }

    private MethodSpec.Builder factory() {
        MethodSpec.Builder of = MethodSpec.methodBuilder("of")
                .addJavadoc(model.needsTarget() ? OF_TARGET : "Returns the tools.\n")
                .addModifiers(Modifier.PUBLIC, Modifier.STATIC)
                .returns(name);
        return model.needsTarget() ? of.addParameter(model.target(), "target") : of;
    }

    private CodeBlock creation(String writer) {
        List<String> arguments = new ArrayList<>();
        if (model.needsTarget()) {
            arguments.add("target");
        }
        if (!written.isEmpty()) {
            arguments.add(writer);
        }
        return CodeBlock.of("new $T($L)", name, String.join(", ", arguments));
    }

    private String useOfWriter() {
        if (written.isEmpty()) {
            return "is not used, since the compiler can write every result of these tools in full";
        }
        return written.stream()
                .map(constant -> "{@link #" + constant + "}")
                .collect(joining(",\n    ", "writes the results of ", ""));
    }
}
