package dev.tenon.processor.write;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.FieldSpec;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.ParameterizedTypeName;
import dev.tenon.processor.model.AnswerModel;
import dev.tenon.processor.model.Home;
import dev.tenon.processor.schema.SchemaWriter;
import java.util.Map;
import javax.lang.model.element.Modifier;

/** Writes the class that holds the token of an {@code @Answer} type. */
public final class AnswerWriter {
    private AnswerWriter() {}

    public static SourceFile write(AnswerModel model) {
        Home home = model.home();
        ClassName name = home.generated("Answer");
        CodecNames codecs =
                new CodecNames(name, model.definitions(), CodecNames.nestedClasses(home, name, model.definitions()));
        Map<String, Object> schema = new SchemaWriter(model.definitions(), true).ofRoot(model.root());
        if (!model.root().description().isEmpty()) {
            schema.put("description", model.root().description());
        }
        FieldSpec token = FieldSpec.builder(
                        ParameterizedTypeName.get(Api.ANSWER_TYPE, home.source()),
                        "TYPE",
                        Modifier.PUBLIC,
                        Modifier.STATIC,
                        Modifier.FINAL)
                .addJavadoc(
                        "The token for {@code answerType} on an agent's builder, and for {@code answer} on a run.\n")
                .initializer(
                        "new $T<>(\n$>$>$L,\n$L$<$<)",
                        Api.GENERATED_ANSWER,
                        codecs.schema(schema),
                        codecs.of(model.shape()))
                .build();
        return SourceFile.of(
                home,
                SourceFile.topLevel(home, name)
                        .addJavadoc("{@link $T} as an agent's answer.\n", home.source())
                        .addField(token)
                        .addMethod(MethodSpec.constructorBuilder()
                                .addModifiers(Modifier.PRIVATE)
                                .build())
                        .addTypes(new CodecWriter(codecs, model.definitions()).all()));
    }
}
