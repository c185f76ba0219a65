package dev.tenon.opentelemetry;

import dev.tenon.model.Delta;
import dev.tenon.model.Model;
import dev.tenon.model.ModelReply;
import dev.tenon.model.ModelRequest;
import dev.tenon.model.Usage;
import io.opentelemetry.api.common.AttributeKey;
import io.opentelemetry.api.trace.Span;
import io.opentelemetry.api.trace.SpanKind;
import io.opentelemetry.context.Scope;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** Puts a span around each model call. */
final class TracedModel implements Model {
    private final Spans spans;
    private final Model model;
    private final RunTraces traces;

    TracedModel(Spans spans, Model model, RunTraces traces) {
        this.spans = spans;
        this.model = model;
        this.traces = traces;
    }

    @Override
    public ModelReply complete(ModelRequest request) {
        return trace(request, () -> model.complete(request));
    }

    @Override
    public ModelReply stream(ModelRequest request, Consumer<Delta> deltas) {
        return trace(request, () -> model.stream(request, deltas));
    }

    @Override
    public String name() {
        return model.name();
    }

    @Override
    public String provider() {
        return model.provider();
    }

    @SuppressWarnings("try") // The scope is only there to be closed.
    private ModelReply trace(ModelRequest request, Supplier<ModelReply> call) {
        Span span = spans.begin("chat", name())
                .setSpanKind(SpanKind.CLIENT)
                .setAttribute("gen_ai.provider.name", provider())
                .setAttribute("gen_ai.request.model", name())
                .startSpan();
        traces.current()
                .ifPresent(run -> span.setAttribute("gen_ai.conversation.id", run.runId)
                        .setAttribute("tenon.purpose", Spans.word(run.purpose)));
        try (Scope ignored = span.makeCurrent()) {
            if (spans.recordContent() && span.isRecording()) {
                span.setAttribute("gen_ai.system_instructions", MessageJson.instructions(request.instructions()));
                span.setAttribute("gen_ai.input.messages", MessageJson.input(request.messages()));
            }
            ModelReply reply = call.get();
            describe(span, reply);
            return reply;
        } catch (RuntimeException | Error e) {
            spans.fail(span, e);
            throw e;
        } finally {
            span.end();
        }
    }

    private void describe(Span span, ModelReply reply) {
        String reason = switch (reply.finishReason()) {
            case COMPLETE -> reply.calls().isEmpty() ? "stop" : "tool_call";
            case TRUNCATED -> "length";
            case REFUSED -> "content_filter";
            default -> Spans.word(reply.finishReason());
        };
        span.setAttribute(AttributeKey.stringArrayKey("gen_ai.response.finish_reasons"), List.of(reason));
        Usage usage = reply.usage();
        if (usage.totalTokens() > 0) {
            span.setAttribute("gen_ai.usage.input_tokens", usage.inputTokens())
                    .setAttribute("gen_ai.usage.output_tokens", usage.outputTokens())
                    .setAttribute("gen_ai.usage.cache_read.input_tokens", usage.cacheReadTokens())
                    .setAttribute("gen_ai.usage.cache_creation.input_tokens", usage.cacheWriteTokens())
                    .setAttribute("gen_ai.usage.reasoning.output_tokens", usage.reasoningTokens());
        }
        if (spans.recordContent() && span.isRecording()) {
            span.setAttribute("gen_ai.output.messages", MessageJson.output(reply.message(), reason));
        }
    }
}
