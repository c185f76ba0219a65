package dev.tenon.run;

import dev.tenon.model.ModelReply;
import dev.tenon.tool.Observation;
import dev.tenon.tool.ToolCall;
import java.util.List;

/** One model call and what came of it. Only Tenon implements this interface, which may gain methods. */
public interface Step {
    /** Returns the step's place in the run, from 1. */
    int number();

    /** Returns what the model was called for. */
    Purpose purpose();

    /** Returns the reply, with the call ids that the run uses. */
    ModelReply reply();

    /** Returns the model's reasoning and what it said beside its calls, which may be empty. */
    String thought();

    /** Returns the calls that the model made. */
    List<ToolCall> calls();

    /** Returns what came of the calls, in their order. Those that are still open have nothing yet. */
    List<Observation> observations();
}
