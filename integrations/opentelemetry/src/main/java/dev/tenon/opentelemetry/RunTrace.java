package dev.tenon.opentelemetry;

import dev.tenon.model.ModelRequest;
import dev.tenon.run.Outcome;
import dev.tenon.run.Purpose;
import dev.tenon.run.Run;
import dev.tenon.run.Step;
import dev.tenon.run.Waiting;
import io.opentelemetry.api.common.Attributes;
import io.opentelemetry.api.common.AttributesBuilder;
import io.opentelemetry.api.trace.Span;
import io.opentelemetry.api.trace.SpanBuilder;
import io.opentelemetry.context.Context;
import java.time.Instant;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The span of one call of an agent, or of one stretch of a child's work. */
final class RunTrace {
    final String runId;
    final Optional<String> parentCall;
    final Spans spans;
    final Context context;
    final ToolSpans tools;

    /** Null for a child that is not instrumented itself. */
    final @Nullable RunTraces instrumentation;

    Purpose purpose = Purpose.ACTING;

    private final Span span;
    private @Nullable Request untraced;

    /** A model call for which no {@link TracedModel} has made a span. */
    private record Request(ModelRequest sent, Instant start) {}

    RunTrace(Spans spans, @Nullable RunTraces instrumentation, Run run, Context parent, Instant start) {
        this.spans = spans;
        this.instrumentation = instrumentation;
        this.runId = run.id();
        this.parentCall = run.parentCall();
        SpanBuilder builder = spans.begin("invoke_agent", spans.agentName())
                .setParent(parent)
                .setStartTimestamp(start)
                .setAttribute("gen_ai.agent.name", spans.agentName())
                .setAttribute("gen_ai.conversation.id", runId);
        run.exposedBy().ifPresent(source -> builder.setAttribute("tenon.exposed_by", source));
        if (instrumentation != null) {
            builder.setAttribute("gen_ai.provider.name", instrumentation.model.provider())
                    .setAttribute("gen_ai.request.model", instrumentation.model.name());
        }
        this.span = builder.startSpan();
        this.context = parent.with(span);
        this.tools = new ToolSpans(spans, context);
        if (instrumentation != null) {
            tools.learn(instrumentation.specs());
        }
    }

    void requested(Purpose newPurpose, ModelRequest request, Instant now) {
        endUnanswered(null, now);
        purpose = newPurpose;
        untraced = new Request(request, now);
        if (instrumentation == null) {
            tools.learn(request.tools());
        }
    }

    /** A traced model is about to make its own span. Returns the parent of that. */
    Context takeOverRequest() {
        boolean isChildsRequest = untraced != null && parentCall.isPresent();
        untraced = null;
        return isChildsRequest ? context : Context.current();
    }

    void replied(Step step, Instant now) {
        ChatSpan chat = untracedChat(step.model());
        if (chat != null) {
            chat.replied(step.reply(), step.model());
            chat.span.end(now);
        }
    }

    void exposed(String source, Instant now) {
        span.setAttribute("tenon.exposed_by", source).addEvent("tenon.exposed", now);
    }

    void waits(Waiting waiting, Instant now) {
        tools.leftUnfinished(waiting.call().id(), now);
        AttributesBuilder facts = Attributes.builder()
                .put("gen_ai.tool.name", waiting.call().name())
                .put("gen_ai.tool.call.id", waiting.call().id())
                .put("tenon.waits_for", Spans.word(waiting.kind()));
        if (spans.recordContent()) {
            // It may quote an argument.
            facts.put("tenon.reason", waiting.reason());
        }
        span.addEvent("tenon.waiting", facts.build(), now);
    }

    private void endUnanswered(@Nullable Throwable cause, Instant now) {
        ChatSpan chat = untracedChat("");
        if (chat == null) {
            return;
        }
        if (cause == null) {
            Spans.fail(chat.span, "_OTHER");
        } else {
            spans.fail(chat.span, cause);
        }
        chat.span.end(now);
    }

    private @Nullable ChatSpan untracedChat(String model) {
        Request request = untraced;
        untraced = null;
        // A root's model that was set after instrumenting stays untraced.
        if (request == null || parentCall.isEmpty()) {
            return null;
        }
        ChatSpan chat = new ChatSpan(spans, context, model, request.start());
        chat.belongsTo(this);
        chat.asked(request.sent());
        return chat;
    }

    void returned(Outcome outcome, Instant now) {
        span.setAttribute("tenon.outcome", Spans.caseOf(outcome));
        if (outcome instanceof Outcome.Failed failed) {
            spans.fail(span, failed.cause());
            endUnanswered(failed.cause(), now);
        } else if (outcome instanceof Outcome.Stopped stopped) {
            Spans.fail(span, Spans.word(stopped.reason()));
        }
        end(now);
    }

    void threw(Throwable cause, Instant now) {
        spans.fail(span, cause);
        endUnanswered(cause, now);
        tools.failOpen(cause);
        end(now);
    }

    private void end(Instant now) {
        endUnanswered(null, now);
        tools.endOpen(now);
        span.end(now);
    }
}
