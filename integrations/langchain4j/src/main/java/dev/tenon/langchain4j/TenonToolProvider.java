package dev.tenon.langchain4j;

import static java.util.Objects.requireNonNull;

import dev.langchain4j.agent.tool.ReturnBehavior;
import dev.langchain4j.agent.tool.ToolExecutionRequest;
import dev.langchain4j.agent.tool.ToolSpecification;
import dev.langchain4j.data.message.ToolExecutionResultMessage;
import dev.langchain4j.invocation.InvocationContext;
import dev.langchain4j.invocation.InvocationParameters;
import dev.langchain4j.service.tool.AiServiceTool;
import dev.langchain4j.service.tool.ToolExecutionResult;
import dev.langchain4j.service.tool.ToolExecutor;
import dev.langchain4j.service.tool.ToolProvider;
import dev.langchain4j.service.tool.ToolProviderRequest;
import dev.langchain4j.service.tool.ToolProviderResult;
import dev.tenon.bridge.internal.HostHistory;
import dev.tenon.bridge.internal.Unshown;
import dev.tenon.tool.Media;
import dev.tenon.tool.Observation;
import dev.tenon.tool.PreparedCall;
import dev.tenon.tool.ToolContext;
import dev.tenon.tool.ToolInterceptor;
import dev.tenon.tool.ToolSpec;
import dev.tenon.tool.Toolbox;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.BiConsumer;
import java.util.function.BiPredicate;

/** A toolbox as LangChain4j's tools, for {@code AiServices.toolProvider}. It is immutable. */
public final class TenonToolProvider implements ToolProvider {
    private final Toolbox toolbox;
    private final BiConsumer<InvocationContext, ToolContext.Builder> values;
    private final BiPredicate<PreparedCall, ToolContext> approver;
    private final boolean sendsImages;
    private final Unshown unshown =
            new Unshown("A tool's result can hold only images, and only after TenonToolProvider.withImages().");
    private final Toolbox guarded;
    private final List<AiServiceTool> tools;

    private TenonToolProvider(
            Toolbox toolbox,
            BiConsumer<InvocationContext, ToolContext.Builder> values,
            BiPredicate<PreparedCall, ToolContext> approver,
            boolean sendsImages) {
        this.sendsImages = sendsImages;
        this.toolbox = toolbox;
        this.values = values;
        this.approver = approver;
        this.guarded = toolbox.intercepted(ToolInterceptor.approvedBy(approver));
        this.tools = toolbox.specs().stream().map(this::tool).toList();
    }

    /** Returns the tools with an empty context. Calls that need approval are denied. */
    public static TenonToolProvider of(Toolbox toolbox) {
        return new TenonToolProvider(
                requireNonNull(toolbox, "toolbox"), (invocation, context) -> {}, (call, context) -> false, false);
    }

    /** Returns a copy that fills each call's context from the invocation, with its memory id and parameters. */
    public TenonToolProvider withContext(BiConsumer<InvocationContext, ToolContext.Builder> values) {
        return new TenonToolProvider(toolbox, requireNonNull(values, "values"), approver, sendsImages);
    }

    /** Returns a copy that asks before each call to a tool that needs approval. The call runs only on {@code true}. */
    public TenonToolProvider withApprover(BiPredicate<PreparedCall, ToolContext> approver) {
        return new TenonToolProvider(toolbox, values, requireNonNull(approver, "approver"), sendsImages);
    }

    /**
     * Returns a copy whose results hold their images. Use it with a chat model that takes them, such as Bedrock's:
     * OpenAI's throws. Without it, the model is told that an image is not shown.
     */
    public TenonToolProvider withImages() {
        return new TenonToolProvider(toolbox, values, approver, true);
    }

    @Override
    public ToolProviderResult provideTools(ToolProviderRequest request) {
        return new ToolProviderResult(tools);
    }

    /** Tells the model the nearest names, for {@code AiServices.hallucinatedToolNameStrategy}. It runs no tool. */
    public ToolExecutionResultMessage unknownTool(ToolExecutionRequest request) {
        String text = toolbox.prepare(request.name(), "{}")
                .refusal()
                .filter(Observation.UnknownTool.class::isInstance)
                .map(Observation::text)
                .orElse("Error: there is no such tool. Write its name exactly as it is listed.");
        return ToolExecutionResultMessage.from(request, text);
    }

    private AiServiceTool tool(ToolSpec spec) {
        ToolSpecification specification = ToolSpecification.builder()
                .name(spec.name())
                .description(spec.description())
                .parameters(Schemas.parameters(spec))
                .strict(false) // their strict mode would make optional parameters required
                .build();
        return AiServiceTool.builder()
                .toolSpecification(specification)
                .toolExecutor(new Executor(spec.name()))
                .returnBehavior(spec.finishes() ? ReturnBehavior.IMMEDIATE : ReturnBehavior.TO_LLM)
                .build();
    }

    private Observation observe(String name, String arguments, InvocationContext invocation) {
        ToolContext.Builder context = ToolContext.builder();
        try {
            values.accept(invocation, context);
        } catch (RuntimeException e) {
            // LangChain4j would show the model the message, which may hold a secret.
            return Observation.Failed.of(name, e);
        }
        return guarded.call(name, arguments, context.build());
    }

    private ToolExecutionResult result(Observation seen, boolean withImages) {
        StringBuilder text = new StringBuilder(seen.text());
        List<Media> images = new ArrayList<>();
        for (Media medium : seen.media()) {
            if (withImages && HostHistory.isImage(medium)) {
                images.add(medium);
            } else {
                text.append(unshown.note(medium));
            }
        }
        ToolExecutionResult.Builder result =
                ToolExecutionResult.builder().result(text.toString()).isError(!(seen instanceof Observation.Success));
        if (images.isEmpty()) {
            return result.resultText(text.toString()).build();
        }
        return result.resultContents(Contents.of(text.toString(), images)).build();
    }

    private final class Executor implements ToolExecutor {
        private final String name;

        Executor(String name) {
            this.name = name;
        }

        @Override
        public String execute(ToolExecutionRequest request, Object memoryId) {
            InvocationContext invocation = InvocationContext.builder()
                    .chatMemoryId(memoryId)
                    .invocationParameters(new InvocationParameters())
                    .build();
            return result(run(request, invocation), false).resultText();
        }

        @Override
        public CompletableFuture<ToolExecutionResult> executeAsync(
                ToolExecutionRequest request, InvocationContext invocation) {
            return CompletableFuture.completedFuture(executeWithContext(request, invocation));
        }

        @Override
        public ToolExecutionResult executeWithContext(ToolExecutionRequest request, InvocationContext invocation) {
            return result(run(request, invocation), sendsImages);
        }

        private Observation run(ToolExecutionRequest request, InvocationContext invocation) {
            return observe(name, request.arguments() == null ? "{}" : request.arguments(), invocation);
        }
    }
}
