package dev.tenon.processor.model;

import com.palantir.javapoet.TypeName;
import dev.tenon.processor.report.Site;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * One tool.
 *
 * @param arguments in the order of the method's parameters
 * @param settings the flags and numbers of {@code @Tool} that are set, by name
 * @param retiredKeys the keys that 0.1.0 gave to parameters that now come from the context
 * @param isWhollyUntrusted false if no part of its result is untrusted, or if its properties say which
 */
public record ToolModel(
        String name,
        String description,
        String method,
        boolean isStatic,
        List<Argument> arguments,
        Result result,
        boolean throwsThrowable,
        Map<String, Object> settings,
        Site site,
        List<String> retiredKeys,
        boolean isWhollyUntrusted) {

    /** What the model sends. */
    public List<Property> parameters() {
        List<Property> parameters = new ArrayList<>();
        for (Argument argument : arguments) {
            if (argument instanceof Argument.FromModel sent) {
                parameters.add(sent.property());
            }
        }
        return parameters;
    }

    /**
     * What becomes of what the method returns.
     *
     * @param steps they lead from that to the value
     * @param possibleResponses the responses, by their classes, that a value declared as {@code Object} may be
     * @param shape that of a value which generated code writes as JSON
     */
    public record Result(
            List<Unwrapping> steps,
            Map<TypeName, Unwrapping> possibleResponses,
            Form form,
            @Nullable Shape shape) {}

    /** How a result reaches the model. */
    public enum Form {
        NOTHING,
        TEXT,
        OPTIONAL_TEXT,
        /** Just a medium, whose stand-in is the text. */
        MEDIA,
        JSON,
        /** Through the toolbox's {@code ResultWriter} if it has one, and else as JSON with gaps. */
        JSON_OR_WRITER,
        WRITER;

        public boolean usesWriter() {
            return this == JSON_OR_WRITER || this == WRITER;
        }
    }
}
