package dev.tenon.springai;

import static java.util.Objects.requireNonNull;

import dev.tenon.tool.ContextKey;
import dev.tenon.tool.Observation;
import dev.tenon.tool.ToolContext;
import dev.tenon.tool.ToolSpec;
import dev.tenon.tool.Toolbox;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.springframework.ai.support.ToolCallbacks;
import org.springframework.ai.tool.ToolCallback;
import org.springframework.ai.tool.ToolCallbackProvider;
import org.springframework.ai.tool.definition.ToolDefinition;
import org.springframework.ai.tool.execution.ToolExecutionException;

/** Makes a toolbox of Spring AI's tools, so that they run in a Tenon agent. */
public final class SpringAiToolbox {
    /** The entries of Spring AI's {@code ToolContext}. A method that takes one fails if there are none. */
    public static final ContextKey<Map<String, Object>> TOOL_CONTEXT = ContextKey.named("springai.toolContext");

    private SpringAiToolbox() {}

    /**
     * Returns a toolbox of these tools. Each is an object with Spring AI's {@code @Tool} methods, a
     * {@code ToolCallback} or a {@code ToolCallbackProvider}.
     *
     * @throws IllegalArgumentException if a legal name comes twice
     */
    public static Toolbox of(Object... tools) {
        List<ToolCallback> callbacks = Arrays.stream(tools)
                .flatMap(tool -> Arrays.stream(callbacks(tool)))
                .toList();
        Map<String, String> names = ToolSpec.legalNames(callbacks.stream()
                .map(callback -> callback.getToolDefinition().name())
                .toList());
        List<Toolbox> toolboxes = new ArrayList<>();
        for (ToolCallback callback : callbacks) {
            ToolDefinition theirs = callback.getToolDefinition();
            String name = requireNonNull(names.get(theirs.name()));
            ToolSpec spec = ToolSpec.builder(name, theirs.description(), theirs.inputSchema())
                    .finishes(callback.getToolMetadata().returnDirect())
                    .build();
            toolboxes.add(Toolbox.of(spec, (arguments, context) -> run(callback, name, arguments, context)));
        }
        return Toolbox.of(toolboxes.toArray(Toolbox[]::new));
    }

    private static ToolCallback[] callbacks(Object tool) {
        if (tool instanceof ToolCallback callback) {
            return new ToolCallback[] {callback};
        }
        return tool instanceof ToolCallbackProvider provider ? provider.getToolCallbacks() : ToolCallbacks.from(tool);
    }

    private static Observation run(ToolCallback callback, String name, String arguments, ToolContext context) {
        var given = new org.springframework.ai.chat.model.ToolContext(
                context.find(TOOL_CONTEXT).orElse(Map.of()));
        try {
            return WrittenMedia.observation(callback.call(arguments, given));
        } catch (ToolExecutionException e) {
            if (e.getCause() instanceof Error error) {
                throw error;
            }
            return Observation.Failed.of(name, e.getCause() == null ? e : e.getCause());
        }
    }
}
