package dev.tenon.tool;

/** Code around every call of a toolbox, for logging, caching, access checks or rewording. */
@FunctionalInterface
public interface ToolInterceptor {
    /**
     * Returns what the model is told. Use {@code call.run(context)} to run the tool, or leave it out to answer in the
     * tool's place. An exception counts as the tool's own.
     */
    Observation intercept(PreparedCall call, ToolContext context);
}
