package dev.tenon.opentelemetry;

import dev.tenon.model.Model;
import dev.tenon.run.Outcome;
import dev.tenon.run.Purpose;
import dev.tenon.tool.ToolSpec;
import io.opentelemetry.api.trace.Span;
import io.opentelemetry.context.Context;
import io.opentelemetry.context.ContextKey;
import io.opentelemetry.context.Scope;
import java.util.List;

/** The span of one call of an agent. */
final class RunTrace {
    final String runId;
    final ToolSpans tools;
    Purpose purpose = Purpose.ACTING;

    private final Spans spans;
    private final Span span;
    private Scope scope = Scope.noop();

    RunTrace(Spans spans, Model model, List<ToolSpec> specs, String runId) {
        this.spans = spans;
        this.runId = runId;
        this.span = spans.begin("invoke_agent", spans.agentName())
                .setAttribute("gen_ai.agent.name", spans.agentName())
                .setAttribute("gen_ai.provider.name", model.provider())
                .setAttribute("gen_ai.request.model", model.name())
                .setAttribute("gen_ai.conversation.id", runId)
                .startSpan();
        this.tools = new ToolSpans(spans, Context.current().with(span), specs);
    }

    @SuppressWarnings("MustBeClosedChecker") // an agent follows onStart with onEnd or onError, on the same thread
    void enter(ContextKey<RunTrace> key) {
        scope = Context.current().with(span).with(key, this).makeCurrent();
    }

    void returned(Outcome outcome) {
        span.setAttribute("tenon.outcome", Spans.caseOf(outcome));
        if (outcome instanceof Outcome.Failed failed) {
            spans.fail(span, failed.cause());
        } else if (outcome instanceof Outcome.Stopped stopped) {
            Spans.fail(span, Spans.word(stopped.reason()));
        }
        end();
    }

    void threw(Throwable cause) {
        spans.fail(span, cause);
        tools.failOpen(cause);
        end();
    }

    private void end() {
        scope.close();
        tools.endOpen();
        span.end();
    }
}
