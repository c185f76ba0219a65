package dev.tenon.opentelemetry;

import dev.tenon.agent.Agent;
import dev.tenon.model.Model;
import dev.tenon.run.Outcome;
import dev.tenon.run.Run;
import dev.tenon.run.RunListener;
import dev.tenon.tool.Toolbox;
import io.opentelemetry.api.trace.Span;
import io.opentelemetry.context.Context;

/** The span of one call of an agent. */
final class RunTrace implements RunListener {
    private final Spans spans;
    private final Span span;
    private final Context context;
    private final TracedModel model;
    private final TracedTools tools;

    RunTrace(Spans spans, Model model, Toolbox tools) {
        this.spans = spans;
        this.span = spans.begin("invoke_agent", spans.agentName())
                .setAttribute("gen_ai.agent.name", spans.agentName())
                .setAttribute("gen_ai.provider.name", model.provider())
                .setAttribute("gen_ai.request.model", model.name())
                .startSpan();
        this.context = Context.current().with(span);
        this.model = new TracedModel(spans, model);
        this.tools = new TracedTools(spans, context, tools);
    }

    Context context() {
        return context;
    }

    Agent attachTo(Agent agent) {
        return agent.toBuilder()
                .model(model)
                .tools(tools)
                .listener(this)
                .listener(model)
                .listener(tools)
                .build();
    }

    @Override
    public void onStart(Run run) {
        span.setAttribute("gen_ai.conversation.id", run.id());
    }

    void returned(Run run) {
        onStart(run);
        span.setAttribute("tenon.outcome", Spans.caseOf(run.outcome()));
        if (run.outcome() instanceof Outcome.Failed failed) {
            spans.fail(span, failed.cause());
        } else if (run.outcome() instanceof Outcome.Stopped stopped) {
            Spans.fail(span, Spans.word(stopped.reason()));
        }
    }

    void threw(Throwable cause) {
        spans.fail(span, cause);
        tools.failOpen(cause);
    }

    void end() {
        tools.endOpen();
        span.end();
    }
}
