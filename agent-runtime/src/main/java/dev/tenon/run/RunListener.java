package dev.tenon.run;

import dev.tenon.model.Delta;
import dev.tenon.model.ModelRequest;
import dev.tenon.tool.Observation;
import dev.tenon.tool.ToolCall;

/**
 * Hears what a run does, in order, on the thread that drives it. Each method gets the run as it then stands. If one
 * throws, that is logged and the run goes on.
 *
 * <p>This listener collects an answer as it streams:
 *
 * <pre>
 * StringBuilder shown = new StringBuilder();
 * RunListener display = new RunListener() {
 *     &#64;Override
 *     public void onDelta(Run run, int step, Delta delta) {
 *         if (delta.kind() == Delta.Kind.ANSWER) {
 *             shown.append(delta.text());
 *         }
 *     }
 *
 *     &#64;Override
 *     public void onDiscard(Run run, int step) {
 *         shown.setLength(0);
 *     }
 * };
 * agent.run("Is the wifi back?", RunOptions.builder().listener(display).build());
 * </pre>
 *
 * <p>It hears of children too, with the child's run, which has a {@link Run#parentCall()}. Their text is all
 * {@code INTERNAL}, and they have no start, end or discard.
 */
public interface RunListener {
    /** An agent starts on a user's message, or resumes. Exactly one of {@link #onEnd} and {@link #onError} follows. */
    default void onStart(Run run) {}

    /** The model is about to be called. */
    default void onRequest(Run run, Purpose purpose, ModelRequest request) {}

    /** A piece of the reply of this step has arrived. */
    default void onDelta(Run run, int step, Delta delta) {}

    /** What this step streamed as an answer is none after all, so a display should take it back. */
    default void onDiscard(Run run, int step) {}

    /** The model has replied. None of the step's calls has run yet. */
    default void onReply(Run run, Step step) {}

    /** A call has just been prepared, has passed every check, and is about to run. A child's call is told again when it goes on after a pause. */
    default void onCall(Run run, ToolCall call) {}

    /** The model has written its first reply after untrusted text, which {@link Run#exposedBy()} names. */
    default void onExposed(Run run) {}

    /** A running tool says how it is going. */
    default void onProgress(Run run, ToolCall call, String text) {}

    /** A call has begun to wait for a decision or a result. */
    default void onWaiting(Run run, Waiting waiting) {}

    /** A call has its result, whether it ran or not. */
    default void onObservation(Run run, ToolCall call, Observation observation) {}

    /** The agent tells the model something, such as a reminder of the format. */
    default void onNote(Run run, String text) {}

    /** The plan was written, revised, moved on or given up. It is in {@link Run#plan()}. */
    default void onPlan(Run run) {}

    /** So many old messages have left the requests. */
    default void onCompaction(Run run, int messages) {}

    /** The agent is about to return this run. */
    default void onEnd(Run run) {}

    /** The agent is about to throw, because its store failed or an {@link Error} propagates. */
    default void onError(Run run, Throwable error) {}
}
