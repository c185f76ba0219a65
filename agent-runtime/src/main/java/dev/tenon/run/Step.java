package dev.tenon.run;

import dev.tenon.model.ModelReply;
import dev.tenon.model.ModelRequest;
import dev.tenon.tool.Observation;
import dev.tenon.tool.ToolCall;
import java.util.List;
import java.util.Optional;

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

    /** Returns what came of the calls, in their order. It ends before the first that is still open. */
    List<Observation> observations();

    /** Returns the {@code Model.name()} that answered, also after a fallback. It is empty in runs that 0.1.0 stored. */
    default String model() {
        return "";
    }

    /** Returns the request, if the agent was built with {@code keepRequests(true)}. It has no time limit or cancellation. */
    default Optional<ModelRequest> request() {
        return Optional.empty();
    }

    /** Returns the runs of the agents that this step's calls handed a task to, in the order of the calls. */
    default List<Run> children() {
        return List.of();
    }

    /** Returns whether the model wrote this reply after untrusted text. */
    default boolean exposed() {
        return false;
    }
}
