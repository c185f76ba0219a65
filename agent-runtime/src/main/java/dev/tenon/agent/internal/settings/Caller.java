package dev.tenon.agent.internal.settings;

import dev.tenon.run.RunListener;
import dev.tenon.tool.Cancellation;
import dev.tenon.tool.ToolContext;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What one call of an agent was given.
 *
 * @param contextKeys the names of the context values, sorted
 * @param values a context that holds those values
 */
public record Caller(
        List<RunListener> listeners,
        @Nullable Cancellation cancellation,
        long yieldAfter,
        List<String> contextKeys,
        ToolContext values) {}
