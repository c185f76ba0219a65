package dev.tenon.processor.write;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.TypeName;
import java.util.List;
import javax.lang.model.element.Modifier;

/** The runtime's classes that generated code names. */
final class Api {
    private static final String TOOL = "dev.tenon.tool";
    private static final String DISPATCH = "dev.tenon.tool.dispatch";

    static final ClassName ANSWER_TYPE = ClassName.get(TOOL, "AnswerType");
    static final ClassName OBSERVATION = ClassName.get(TOOL, "Observation");
    static final ClassName RESULT_WRITER = ClassName.get(TOOL, "ResultWriter");
    static final ClassName TOOLBOX = ClassName.get(TOOL, "Toolbox");
    static final ClassName TOOL_CALL = ClassName.get(TOOL, "ToolCall");
    static final ClassName TOOL_CONTEXT = ClassName.get(TOOL, "ToolContext");
    static final ClassName TOOL_SPEC = ClassName.get(TOOL, "ToolSpec");
    static final ClassName TYPED_CALL = ClassName.get(TOOL, "TypedCall");

    static final ClassName CODEC = ClassName.get(DISPATCH, "Codec");
    static final ClassName CODECS = ClassName.get(DISPATCH, "Codecs");
    static final ClassName CONTEXT_VALUES = ClassName.get(DISPATCH, "ContextValues");
    static final ClassName DATE_PATTERNS = ClassName.get(DISPATCH, "DatePatterns");
    static final ClassName INCLUSION = ClassName.get(DISPATCH, "Inclusion");
    static final ClassName CONVERTED_CODEC = ClassName.get(DISPATCH, "ConvertedCodec");
    static final ClassName ENUM_CODEC = ClassName.get(DISPATCH, "EnumCodec");
    static final ClassName FIELDS = ClassName.get(DISPATCH, "Fields");
    static final ClassName FIELD_WRITER = ClassName.get(DISPATCH, "FieldWriter");
    static final ClassName FORMATS = ClassName.get(DISPATCH, "Formats");
    static final ClassName GENERATED = ClassName.get(DISPATCH, "Generated");
    static final ClassName GENERATED_ANSWER = ClassName.get(DISPATCH, "GeneratedAnswer");
    static final ClassName GENERATED_TOOLBOX = ClassName.get(DISPATCH, "GeneratedToolbox");
    static final ClassName OBJECT_CODEC = ClassName.get(DISPATCH, "ObjectCodec");
    static final ClassName RESULTS = ClassName.get(DISPATCH, "Results");
    static final ClassName TOOL_TABLE = ClassName.get(DISPATCH, "ToolTable");
    static final ClassName UNION_CODEC = ClassName.get(DISPATCH, "UnionCodec");

    /** Those that stand in expressions, where a variable of the same name would hide them. */
    static final List<String> IN_EXPRESSIONS =
            List.of("Codecs", "Formats", "Results", "FieldWriter", "ToolSpec", "Objects", "String");

    private Api() {}

    /** Starts an override that runs the user's code. The runtime takes any {@code Exception}, so the rest is wrapped. */
    static MethodSpec.Builder callingUser(String name, TypeName result, CodeBlock body, boolean throwsThrowable) {
        MethodSpec.Builder method = override(name, result).addException(Exception.class);
        if (!throwsThrowable) {
            return method.addCode(body);
        }
        return method.beginControlFlow("try")
                .addCode(body)
                .nextControlFlow("catch ($T | $T e)", Exception.class, Error.class)
                .addStatement("throw e")
                .nextControlFlow("catch ($T e)", Throwable.class)
                .addStatement("throw new $T(e.getMessage(), e)", Exception.class)
                .endControlFlow();
    }

    /** Starts a method that a base class in the runtime declares. */
    static MethodSpec.Builder override(String name, TypeName result) {
        return MethodSpec.methodBuilder(name)
                .addAnnotation(Override.class)
                .addModifiers(Modifier.PROTECTED)
                .returns(result);
    }
}
