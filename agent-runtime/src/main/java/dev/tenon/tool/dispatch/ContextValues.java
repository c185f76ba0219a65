package dev.tenon.tool.dispatch;

import static java.util.Objects.requireNonNull;

import dev.tenon.internal.Log;
import dev.tenon.tool.ContextKey;
import dev.tenon.tool.Observation;
import dev.tenon.tool.ToolContext;
import dev.tenon.tool.internal.Parser;
import dev.tenon.tool.internal.Problems;
import org.jspecify.annotations.Nullable;

/** Finds the arguments that come from the caller, and not from the model. */
public final class ContextValues {
    private ContextValues() {}

    /** Returns the caller's value, or ends the call before the method runs. */
    public static <T> T required(ToolContext context, Class<? super T> type, String name) {
        T value = optional(context, type, name);
        if (value == null) {
            throw new Missing(ContextKey.of(type, name));
        }
        return value;
    }

    /** Returns the caller's value, or null. */
    @SuppressWarnings("unchecked") // a key holds the erased type
    public static <T> @Nullable T optional(ToolContext context, Class<? super T> type, String name) {
        return (T) context.find(ContextKey.of(type, name)).orElse(null);
    }

    /** Returns the caller's value, or else a default that the compiler has checked. */
    public static <T> T orDefault(ToolContext context, Class<? super T> type, String name, Codec<T> codec, String json)
            throws Exception {
        T value = optional(context, type, name);
        return value != null ? value : requireNonNull(codec.decode(Parser.parse(json, 0), new Problems()));
    }

    static final class Missing extends IllegalStateException {
        private static final long serialVersionUID = 1L;

        Missing(ContextKey<?> key) {
            super("The context has no value for " + key
                    + ". Give one with value(key, ...) on RunOptions.builder() or ToolContext.builder().");
        }

        Observation observed(String tool) {
            Log.warn("The tool " + tool + " did not run. " + getMessage());
            return new Observation.Failed(
                    "Error: " + tool + " did not run, because the application gave it no value for something that only"
                            + " the application can give. No argument can mend that. Tell the user that it failed.",
                    this);
        }
    }
}
