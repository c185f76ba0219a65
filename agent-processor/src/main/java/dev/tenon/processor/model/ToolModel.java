package dev.tenon.processor.model;

import dev.tenon.processor.report.Site;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * One tool.
 *
 * @param contextPositions where the method takes a {@code ToolContext} among its parameters
 * @param settings the flags and numbers of {@code @Tool} that are set, by name
 * @param retiredKeys the keys that 0.1.0 gave to parameters that now come from the context
 */
public record ToolModel(
        String name,
        String description,
        String method,
        boolean isStatic,
        List<Property> parameters,
        Set<Integer> contextPositions,
        Result result,
        boolean throwsThrowable,
        Map<String, Object> settings,
        Site site,
        List<String> retiredKeys) {

    /** The shape is that of a JSON result. */
    public record Result(
            Form form, boolean awaited, @Nullable Shape shape) {}

    /** How a result reaches the model. */
    public enum Form {
        NOTHING,
        TEXT,
        OPTIONAL_TEXT,
        JSON
    }
}
