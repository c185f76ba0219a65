package dev.tenon.opentelemetry;

import dev.tenon.model.Model;
import dev.tenon.model.ModelRequest;
import dev.tenon.run.Purpose;
import dev.tenon.run.Run;
import dev.tenon.run.RunListener;
import dev.tenon.run.Step;
import dev.tenon.run.Waiting;
import dev.tenon.tool.Observation;
import dev.tenon.tool.Preparation;
import dev.tenon.tool.ToolCall;
import dev.tenon.tool.ToolSpec;
import dev.tenon.tool.Toolbox;
import io.opentelemetry.context.Context;
import io.opentelemetry.context.ContextKey;
import java.util.List;
import java.util.Optional;

/** Passes an agent's events and calls to the traces of their run, which are in the driving thread's context. */
final class RunTraces implements RunListener, Toolbox {
    final Spans spans;
    final Model model;

    private final ContextKey<RunTree> key = ContextKey.named("tenon.run");
    private final Toolbox tools;

    RunTraces(Spans spans, Model model, Toolbox tools) {
        this.spans = spans;
        this.model = model;
        this.tools = tools;
    }

    /** An agent that is instrumented twice has two trees for one run. */
    Optional<RunTree> tree() {
        RunTree own = Context.current().get(key);
        RunTree nearest = Context.current().get(RunTree.NEAREST);
        boolean ownsNearestRun = own != null && nearest != null && own.runId.equals(nearest.runId);
        return Optional.ofNullable(ownsNearestRun ? own : nearest);
    }

    @Override
    public List<ToolSpec> specs() {
        return tools.specs();
    }

    @Override
    public Preparation prepare(String name, String arguments) {
        Preparation preparation = tools.prepare(name, arguments);
        return tree().map(tree -> tree.traced(preparation)).orElse(preparation);
    }

    @Override
    public void onStart(Run run) {
        new RunTree(this, run.id()).enter(run, key);
    }

    @Override
    public void onRequest(Run run, Purpose purpose, ModelRequest request) {
        tell(run, (trace, time) -> trace.requested(purpose, request, time));
    }

    @Override
    public void onReply(Run run, Step step) {
        tell(run, (trace, time) -> trace.replied(step, time));
    }

    @Override
    public void onCall(Run run, ToolCall call) {
        TracedCall prepared = tree().map(RunTree::justPrepared).orElse(null);
        tell(run, (trace, time) -> trace.tools.started(run, call, prepared, time));
    }

    @Override
    public void onWaiting(Run run, Waiting waiting) {
        tell(run, (trace, time) -> trace.waits(waiting, time));
    }

    @Override
    public void onExposed(Run run) {
        tell(run, (trace, time) -> trace.exposed(run.exposedBy().orElse(""), time));
    }

    @Override
    public void onObservation(Run run, ToolCall call, Observation observation) {
        tell(run, (trace, time) -> trace.tools.observed(run, call, observation, time));
    }

    @Override
    public void onEnd(Run run) {
        Optional.ofNullable(Context.current().get(key)).ifPresent(tree -> tree.returned(run));
    }

    @Override
    public void onError(Run run, Throwable error) {
        Optional.ofNullable(Context.current().get(key)).ifPresent(tree -> tree.threw(error));
    }

    /** Only the root's instrumentation passes events on, so that no span is made twice. */
    private void tell(Run run, RunTree.Event event) {
        RunTree tree = tree().orElse(null);
        if (tree == null || !tree.runId.equals(run.id())) {
            return;
        }
        if (tree.owner.equals(this)) {
            tree.hear(run, event);
        } else {
            tree.offer(this);
        }
    }
}
