package dev.tenon.eval.internal.page;

import dev.tenon.model.Message;
import dev.tenon.model.ToolChoice;
import dev.tenon.run.Approval;
import dev.tenon.run.Outcome;
import dev.tenon.run.Plan;
import dev.tenon.run.Step;
import dev.tenon.tool.Media;
import dev.tenon.tool.Observation;
import dev.tenon.tool.ToolCall;
import dev.tenon.tool.ToolSpec;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a page shows of a run, in the order in which it happened.
 *
 * @param millis the working time, which leaves out pauses
 */
record Timeline(List<Turn> turns, long millis) {
    /** The plan is as the turn left it. */
    record Turn(
            String goal,
            List<Media> attached,
            boolean isUntrusted,
            List<Message> earlier,
            List<Event> events,
            @Nullable Plan plan) {}

    sealed interface Event {}

    /**
     * A step.
     *
     * @param said the reply's text, unless the thought or the answer shows it
     * @param flaw why the reply could not be used, or the empty string
     */
    record Reply(
            Step step,
            String said,
            String flaw,
            long millis,
            @Nullable Request request,
            List<Call> calls) implements Event {
        Reply withoutText() {
            return new Reply(step, "", flaw, millis, request, calls);
        }
    }

    /** Something that the agent did or told the model. */
    record Note(String title, String text) implements Event {}

    record Planned(Plan plan) implements Event {}

    record Found(List<String> tools) implements Event {}

    record Exposed(String source) implements Event {}

    record Ended(Outcome outcome) implements Event {}

    /**
     * A call, with all that came of it.
     *
     * @param written as the model wrote it
     * @param meant as it was understood, before any edit
     * @param heldBecause null unless a person was asked
     * @param deferral what a deferred tool returned at once
     */
    record Call(
            ToolCall written,
            ToolCall meant,
            boolean hasStarted,
            @Nullable String heldBecause,
            @Nullable Approval decision,
            @Nullable String deferral,
            @Nullable Timeline child,
            @Nullable Result result) {}

    /**
     * What came of a call.
     *
     * @param clipped what the model saw, if that was not all
     * @param millis null if the tool did not run, or its result was supplied
     */
    record Result(
            Observation observation,
            @Nullable String clipped,
            boolean isUntrusted,
            @Nullable Long millis) {}

    /**
     * A kept request.
     *
     * @param isText whether the messages were written out as one text
     * @param isRewritten whether messages have left or changed since the request before
     */
    record Request(
            String instructions,
            List<ToolSpec> tools,
            List<Message> messages,
            @Nullable ToolChoice toolChoice,
            @Nullable String answerSchema,
            boolean isText,
            boolean isRewritten) {}
}
