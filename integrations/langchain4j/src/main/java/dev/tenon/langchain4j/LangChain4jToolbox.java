package dev.tenon.langchain4j;

import static java.util.Objects.requireNonNull;

import dev.langchain4j.agent.tool.ReturnBehavior;
import dev.langchain4j.agent.tool.ToolExecutionRequest;
import dev.langchain4j.agent.tool.ToolSpecification;
import dev.langchain4j.exception.ToolArgumentsException;
import dev.langchain4j.exception.ToolExecutionException;
import dev.langchain4j.invocation.InvocationContext;
import dev.langchain4j.invocation.InvocationParameters;
import dev.langchain4j.service.tool.AiServiceTool;
import dev.langchain4j.service.tool.ToolExecutionResult;
import dev.langchain4j.service.tool.ToolService;
import dev.tenon.tool.ContextKey;
import dev.tenon.tool.Observation;
import dev.tenon.tool.ToolContext;
import dev.tenon.tool.ToolSpec;
import dev.tenon.tool.Toolbox;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.UUID;

/** Makes a toolbox of LangChain4j's tools, so that they run in a Tenon agent. */
public final class LangChain4jToolbox {
    /** What a {@code @ToolMemoryId} parameter gets. Without a value it gets the run's id. */
    public static final ContextKey<Object> MEMORY_ID = ContextKey.named("langchain4j.memoryId");

    /** What an {@code InvocationParameters} parameter gets. Without a value it gets empty ones. */
    public static final ContextKey<InvocationParameters> PARAMETERS = ContextKey.named("langchain4j.parameters");

    private LangChain4jToolbox() {}

    /** Returns a toolbox of the methods of these objects that have LangChain4j's {@code @Tool}. */
    public static Toolbox of(Object... objects) {
        return of(Arrays.stream(objects)
                .flatMap(object -> ToolService.findTools(object).stream())
                .toList());
    }

    /**
     * Returns a toolbox of tools that were built in code or came from a provider.
     *
     * @throws IllegalArgumentException if a legal name comes twice
     */
    public static Toolbox of(List<AiServiceTool> tools) {
        Map<String, String> names =
                ToolSpec.legalNames(tools.stream().map(AiServiceTool::name).toList());
        List<Toolbox> toolboxes = new ArrayList<>();
        for (AiServiceTool tool : tools) {
            ToolSpecification theirs = tool.toolSpecification();
            String name = requireNonNull(names.get(tool.name()));
            ToolSpec spec = ToolSpec.builder(
                            name, theirs.description() == null ? "" : theirs.description(), Schemas.text(theirs))
                    .finishes(tool.returnBehavior() != ReturnBehavior.TO_LLM)
                    .build();
            toolboxes.add(Toolbox.of(spec, (arguments, context) -> run(tool, name, arguments, context)));
        }
        return Toolbox.of(toolboxes.toArray(Toolbox[]::new));
    }

    private static Observation run(AiServiceTool tool, String name, String arguments, ToolContext context) {
        ToolExecutionRequest request = ToolExecutionRequest.builder()
                .id(context.callKey())
                .name(tool.name())
                .arguments(arguments)
                .build();
        try {
            ToolExecutionResult result = tool.toolExecutor().executeWithContext(request, invocation(context));
            Observation.Success told = Contents.observation(result.resultContents());
            // An executor may have put an exception's message in the text of an error.
            return result.isError() ? Observation.Failed.of(name, new ToolExecutionException(told.text())) : told;
        } catch (ToolArgumentsException e) {
            return new Observation.InvalidArguments("Error: the arguments do not fit the schema of " + name
                    + ". Check each name and type, and call it again.");
        } catch (ToolExecutionException e) {
            if (e.getCause() instanceof Error error) {
                throw error;
            }
            return Observation.Failed.of(name, e.getCause() == null ? e : e.getCause());
        }
    }

    private static InvocationContext invocation(ToolContext context) {
        return InvocationContext.builder()
                .invocationId(UUID.randomUUID())
                .chatMemoryId(context.find(MEMORY_ID).orElse(context.runId()))
                .invocationParameters(context.find(PARAMETERS).orElseGet(InvocationParameters::new))
                .timestampNow()
                .build();
    }
}
