package dev.tenon.processor.write;

import static java.util.Objects.requireNonNull;

import com.palantir.javapoet.CodeBlock;
import dev.tenon.processor.model.ToolModel;
import dev.tenon.processor.model.Unwrapping;
import org.jspecify.annotations.Nullable;

/** Writes the statements that call a tool's method, unwrap what it returns, and make an observation of that. */
final class ResultCode {
    private final ToolModel.Result result;
    private final CodecNames codecs;
    private final Scope scope;
    private final String context;
    private final String writer;
    private final CodeBlock.Builder code = CodeBlock.builder();

    /** The variable that holds the HTTP status, once a response has been opened. */
    private @Nullable String status;

    /** The context and the writer are the names of variables. */
    ResultCode(ToolModel.Result result, CodecNames codecs, Scope scope, String context, String writer) {
        this.result = result;
        this.codecs = codecs;
        this.scope = scope;
        this.context = context;
        this.writer = writer;
    }

    CodeBlock around(CodeBlock call) {
        CodeBlock value = call;
        for (Unwrapping step : result.steps()) {
            if (step.kind() == Unwrapping.Kind.RESPONSE && result.form() == ToolModel.Form.NOTHING && isLast(step)) {
                return code.addStatement("return $T.response($L)", Api.RESULTS, statusOf(step, held("response", value)))
                        .build();
            }
            value = unwrap(step, value);
        }
        if (result.form() == ToolModel.Form.NOTHING) {
            return code.addStatement(value).addStatement("return $L", nothing()).build();
        } else if (status != null) {
            String body = held("body", value);
            return code.addStatement(
                            "return $T.response($L, $L)", Api.RESULTS, status, observe(CodeBlock.of("$L", body)))
                    .build();
        } else if (!result.possibleResponses().isEmpty()) {
            value = unlessResponse(value);
        }
        return code.addStatement("return $L", observe(value)).build();
    }

    private boolean isLast(Unwrapping step) {
        return result.steps().indexOf(step) == result.steps().size() - 1;
    }

    private CodeBlock unwrap(Unwrapping step, CodeBlock wrapper) {
        return switch (step.kind()) {
            case AWAIT ->
                waitFor(
                        "await",
                        step.content().isValue() ? wrapper : step.content().on(held("pending", wrapper)));
            case SINGLE -> waitFor("single", step.content().on(held("publisher", wrapper)));
            case EACH -> waitFor("each", step.content().on(held("publisher", wrapper)));
            case CONVERT -> step.content().on(held("result", wrapper));
            case RESPONSE -> bodyOf(step, held("response", wrapper));
        };
    }

    private CodeBlock waitFor(String method, CodeBlock source) {
        return CodeBlock.of("$T.$L($L, $L)", Api.RESULTS, method, source, context);
    }

    private CodeBlock bodyOf(Unwrapping step, String response) {
        status = scope.claim("status");
        code.addStatement("int $L = $L", status, statusOf(step, response));
        code.beginControlFlow("if ($L >= 500)", status)
                .addStatement("return $L", nothing())
                .endControlFlow();
        return step.content().on(response);
    }

    private static CodeBlock statusOf(Unwrapping step, String response) {
        return requireNonNull(step.status()).on(response);
    }

    /** Puts a value into a variable, and ends the call if it is null. */
    private String held(String name, CodeBlock value) {
        String variable = scope.claim(name);
        code.addStatement("var $L = $L", variable, value)
                .beginControlFlow("if ($L == null)", variable)
                .addStatement("return $L", nothing())
                .endControlFlow();
        return variable;
    }

    private CodeBlock nothing() {
        if (status != null) {
            return CodeBlock.of("$T.response($L)", Api.RESULTS, status);
        }
        return CodeBlock.of(result.form() == ToolModel.Form.NOTHING ? "$T.done()" : "$T.text(null)", Api.RESULTS);
    }

    private CodeBlock unlessResponse(CodeBlock value) {
        String variable = scope.claim("result");
        String response = scope.claim("response");
        code.addStatement("$T $L = $L", Object.class, variable, value);
        result.possibleResponses()
                .forEach((type, step) -> code.beginControlFlow("if ($L instanceof $T $L)", variable, type, response)
                        .addStatement(
                                "return $T.response($L,$W$L,$W$L)",
                                Api.RESULTS,
                                statusOf(step, response),
                                step.content().on(response),
                                writer)
                        .endControlFlow());
        return CodeBlock.of("$L", variable);
    }

    private CodeBlock observe(CodeBlock value) {
        return switch (result.form()) {
            case TEXT -> CodeBlock.of("$T.text($L)", Api.RESULTS, value);
            case OPTIONAL_TEXT -> CodeBlock.of("$T.optionalText($L)", Api.RESULTS, value);
            case MEDIA -> CodeBlock.of("$T.media($L)", Api.RESULTS, value);
            case JSON -> codecs.result(requireNonNull(result.shape()), value);
            case JSON_OR_WRITER -> CodeBlock.of("$T.json($L,$W$L,$W$L)", Api.RESULTS, value, codec(), writer);
            case WRITER -> CodeBlock.of("$T.written($L, $L)", Api.RESULTS, value, writer);
            case NOTHING -> nothing();
        };
    }

    private CodeBlock codec() {
        return codecs.of(requireNonNull(result.shape()));
    }
}
