package dev.tenon.tool;

import static java.util.Objects.requireNonNull;

import java.util.function.BiPredicate;

/** Code around every call of a toolbox, for logging, caching, access checks or rewording. */
@FunctionalInterface
public interface ToolInterceptor {
    /**
     * Returns what the model is told. Use {@code call.run(context)} to run the tool, or leave it out to answer in the
     * tool's place. An exception counts as the tool's own. To pass a value on, use {@link ToolContext#with}.
     */
    Observation intercept(PreparedCall call, ToolContext context);

    /**
     * Returns an interceptor that runs a tool that needs approval only if the approver returns true. It is for
     * loops other than an agent's, which pauses for a decision instead.
     */
    static ToolInterceptor approvedBy(BiPredicate<PreparedCall, ToolContext> approver) {
        requireNonNull(approver, "approver");
        return (call, context) -> !call.spec().approval() || approver.test(call, context)
                ? call.run(context)
                : new Observation.Denied(
                        "Not run: " + call.name() + " needs a person's approval, which was not given. Tell the user.");
    }
}
