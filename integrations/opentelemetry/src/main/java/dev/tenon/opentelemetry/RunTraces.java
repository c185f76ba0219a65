package dev.tenon.opentelemetry;

import dev.tenon.model.Model;
import dev.tenon.model.ModelRequest;
import dev.tenon.run.Purpose;
import dev.tenon.run.Run;
import dev.tenon.run.RunListener;
import dev.tenon.tool.Observation;
import dev.tenon.tool.Preparation;
import dev.tenon.tool.ToolCall;
import dev.tenon.tool.ToolSpec;
import dev.tenon.tool.Toolbox;
import io.opentelemetry.context.Context;
import io.opentelemetry.context.ContextKey;
import java.util.List;
import java.util.Optional;

/** Passes an agent's events and calls to the trace of their run, which is in the driving thread's context. */
final class RunTraces implements RunListener, Toolbox {
    private final ContextKey<RunTrace> key = ContextKey.named("tenon.run");
    private final Spans spans;
    private final Model model;
    private final Toolbox tools;

    RunTraces(Spans spans, Model model, Toolbox tools) {
        this.spans = spans;
        this.model = model;
        this.tools = tools;
    }

    Optional<RunTrace> current() {
        return Optional.ofNullable(Context.current().get(key));
    }

    @Override
    public List<ToolSpec> specs() {
        return tools.specs();
    }

    @Override
    public Preparation prepare(String name, String arguments) {
        Preparation preparation = tools.prepare(name, arguments);
        return current().map(trace -> trace.tools.traced(preparation)).orElse(preparation);
    }

    @Override
    public void onStart(Run run) {
        new RunTrace(spans, model, tools.specs(), run.id()).enter(key);
    }

    @Override
    public void onRequest(Run run, Purpose purpose, ModelRequest request) {
        current().ifPresent(trace -> trace.purpose = purpose);
    }

    @Override
    public void onCall(Run run, ToolCall call) {
        current().ifPresent(trace -> trace.tools.started(call));
    }

    @Override
    public void onObservation(Run run, ToolCall call, Observation observation) {
        current().ifPresent(trace -> trace.tools.observed(call, observation));
    }

    @Override
    public void onEnd(Run run) {
        current().ifPresent(trace -> trace.returned(run.outcome()));
    }

    @Override
    public void onError(Run run, Throwable error) {
        current().ifPresent(trace -> trace.threw(error));
    }
}
