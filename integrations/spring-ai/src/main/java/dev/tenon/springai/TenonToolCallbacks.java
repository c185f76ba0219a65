package dev.tenon.springai;

import static java.util.Objects.requireNonNull;

import dev.tenon.bridge.internal.Unshown;
import dev.tenon.tool.Observation;
import dev.tenon.tool.PreparedCall;
import dev.tenon.tool.ToolContext;
import dev.tenon.tool.ToolInterceptor;
import dev.tenon.tool.ToolSpec;
import dev.tenon.tool.Toolbox;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.BiPredicate;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.springframework.ai.tool.ToolCallback;
import org.springframework.ai.tool.ToolCallbackProvider;
import org.springframework.ai.tool.definition.ToolDefinition;
import org.springframework.ai.tool.metadata.ToolMetadata;

/** A toolbox as Spring AI's tools, for {@code ChatClient}'s {@code tools}. It is immutable. */
public final class TenonToolCallbacks implements ToolCallbackProvider {
    private final Toolbox toolbox;
    private final BiConsumer<Map<String, Object>, ToolContext.Builder> values;
    private final BiPredicate<PreparedCall, ToolContext> approver;
    private final Toolbox guarded;
    private final Unshown unshown =
            new Unshown("Spring AI's tool results are text. To show them, run the tools in an agent on SpringAiModel.");

    private TenonToolCallbacks(
            Toolbox toolbox,
            BiConsumer<Map<String, Object>, ToolContext.Builder> values,
            BiPredicate<PreparedCall, ToolContext> approver) {
        this.toolbox = toolbox;
        this.values = values;
        this.approver = approver;
        this.guarded = toolbox.intercepted(ToolInterceptor.approvedBy(approver));
    }

    /** Returns the tools with an empty context. Calls that need approval are denied. */
    public static TenonToolCallbacks of(Toolbox toolbox) {
        return new TenonToolCallbacks(
                requireNonNull(toolbox, "toolbox"), (given, context) -> {}, (call, context) -> false);
    }

    /** Returns a copy that fills each call's context from the map that was given to {@code toolContext}. */
    public TenonToolCallbacks withContext(BiConsumer<Map<String, Object>, ToolContext.Builder> values) {
        return new TenonToolCallbacks(toolbox, requireNonNull(values, "values"), approver);
    }

    /** Returns a copy that asks before each call to a tool that needs approval. The call runs only on {@code true}. */
    public TenonToolCallbacks withApprover(BiPredicate<PreparedCall, ToolContext> approver) {
        return new TenonToolCallbacks(toolbox, values, requireNonNull(approver, "approver"));
    }

    @Override
    public ToolCallback[] getToolCallbacks() {
        return toolbox.specs().stream().map(Callback::new).toArray(ToolCallback[]::new);
    }

    private Observation observe(String name, String arguments, Map<String, Object> given) {
        ToolContext.Builder context = ToolContext.builder();
        try {
            values.accept(given, context);
        } catch (RuntimeException e) {
            // Spring AI would show the model the message, which may hold a secret.
            return Observation.Failed.of(name, e);
        }
        return guarded.call(name, arguments, context.build());
    }

    private final class Callback implements ToolCallback {
        private final ToolDefinition definition;
        private final ToolMetadata metadata;

        Callback(ToolSpec spec) {
            definition = ToolDefinition.builder()
                    .name(spec.name())
                    .description(spec.description())
                    .inputSchema(spec.schema())
                    .build();
            metadata = ToolMetadata.builder().returnDirect(spec.finishes()).build();
        }

        @Override
        public ToolDefinition getToolDefinition() {
            return definition;
        }

        @Override
        public ToolMetadata getToolMetadata() {
            return metadata;
        }

        @Override
        public String call(String arguments) {
            return call(arguments, null);
        }

        @Override
        public String call(String arguments, org.springframework.ai.chat.model.@Nullable ToolContext given) {
            Observation seen = observe(definition.name(), arguments, given == null ? Map.of() : given.getContext());
            return seen.text() + seen.media().stream().map(unshown::note).collect(Collectors.joining());
        }
    }
}
