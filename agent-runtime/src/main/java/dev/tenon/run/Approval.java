package dev.tenon.run;

import dev.tenon.tool.ToolCall;
import java.time.Instant;
import java.util.Optional;

/** A person's decision on a call. Only Tenon implements this interface, which may gain methods. */
public interface Approval {
    /** Returns the call as it was put to them: its id, the tool's exact name and the canonical arguments. */
    ToolCall call();

    /** Returns whether they let it run. */
    boolean approved();

    /** Returns who decided, which is empty if nobody was named. */
    String by();

    /** Returns why they denied it, or the empty string. */
    String reason();

    /** Returns when the decision was recorded. */
    Instant at();

    /** Returns the call with the arguments that they approved in place of the model's, if they changed any. */
    default Optional<ToolCall> edit() {
        return Optional.empty();
    }
}
