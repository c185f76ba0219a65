package dev.tenon.agent.internal.injection;

import dev.tenon.agent.internal.log.RunState;
import dev.tenon.internal.Texts;
import dev.tenon.tool.ToolSpec;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** The guard's rule, as a pure function of the log and the labels. */
public final class InjectionRule {
    private InjectionRule() {}

    /**
     * A call that is about to run.
     *
     * @param arguments canonical
     * @param run its own run, which may be a child's
     * @param lineage the id of each call that leads to that run, from the root down
     * @param instructions those of its agent, and of the agents above it
     * @param isUntrustedTool by the labels of today, which a tool may have lacked when it ran
     */
    public record Case(
            ToolSpec tool,
            String arguments,
            RunState run,
            RunState root,
            List<String> lineage,
            List<String> instructions,
            Predicate<String> isUntrustedTool) {}

    /** Returns why a person must look at the call, or null if it may go ahead. */
    public static @Nullable String objection(Case call) {
        String source = call.run().taint().active();
        if (source == null) {
            return null;
        }
        List<String> values = Destinations.in(call.arguments(), call.tool().destinations());
        if (values.isEmpty() && !call.tool().readOnly()) {
            return call.tool().name()
                    + " changes something and names no destination, and the model has read untrusted text in " + source
                    + ".";
        }
        for (String value : values) {
            if (!isKnown(value, call)) {
                return "The destination " + Texts.quote(value)
                        + " does not come from the user or a trusted result, and the model has read untrusted text in "
                        + source + ".";
            }
        }
        return null;
    }

    private static boolean isKnown(String value, Case call) {
        if (call.instructions().stream().anyMatch(text -> Words.standsWhole(value, text))) {
            return true;
        }
        Sightings.Found found = Sightings.find(value, call);
        // A result cannot vouch for what the model wrote first, since a tool may give back what it was given.
        boolean isFromResult = found.firstInResult() < found.firstWritten();
        return found.isSaidByUser()
                || isFromResult
                || found.isApproved()
                || Destinations.isDefault(value, call.tool().schema());
    }
}
