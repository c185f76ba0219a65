package dev.tenon.run;

import dev.tenon.tool.Observation;
import dev.tenon.tool.ToolCall;
import java.util.Optional;

/** One call of a run, and what came of it. Only Tenon implements this interface, which may gain methods. */
public interface RunCall {
    /**
     * Returns the call with the tool's exact name and the canonical arguments, as edited if a person changed them. One that
     * was never prepared, such as a call of an unknown tool, is as the model wrote it.
     */
    ToolCall call();

    /** Returns the number of the step that made it. */
    int step();

    /** Returns whether the tool was started. */
    boolean ran();

    /** Returns its result, unless it is still open. For a deferred call, that is the one supplied, however late. */
    Optional<Observation> result();

    /** Returns the run of the agent that did the work, if the tool is an agent. */
    Optional<Run> child();
}
