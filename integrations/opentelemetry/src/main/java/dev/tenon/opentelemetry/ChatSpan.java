package dev.tenon.opentelemetry;

import dev.tenon.model.ModelReply;
import dev.tenon.model.ModelRequest;
import dev.tenon.model.Usage;
import io.opentelemetry.api.common.AttributeKey;
import io.opentelemetry.api.trace.Span;
import io.opentelemetry.api.trace.SpanKind;
import io.opentelemetry.context.Context;
import java.time.Instant;
import java.util.List;

/** The span of one model call. */
final class ChatSpan {
    final Span span;
    private final Spans spans;

    /** The model's name is empty if it is not known. */
    ChatSpan(Spans spans, Context parent, String model, Instant start) {
        this.spans = spans;
        this.span = spans.begin("chat", model)
                .setParent(parent)
                .setStartTimestamp(start)
                .setSpanKind(SpanKind.CLIENT)
                .startSpan();
        if (!model.isEmpty()) {
            span.setAttribute("gen_ai.request.model", model);
        }
    }

    void belongsTo(RunTrace run) {
        span.setAttribute("gen_ai.conversation.id", run.runId).setAttribute("tenon.purpose", Spans.word(run.purpose));
    }

    void asked(ModelRequest request) {
        if (spans.recordContent() && span.isRecording()) {
            span.setAttribute("gen_ai.system_instructions", MessageJson.instructions(request.instructions()));
            span.setAttribute("gen_ai.input.messages", MessageJson.input(request.messages()));
        }
    }

    void replied(ModelReply reply, String model) {
        String reason = switch (reply.finishReason()) {
            case COMPLETE -> reply.calls().isEmpty() ? "stop" : "tool_call";
            case TRUNCATED -> "length";
            case REFUSED -> "content_filter";
            default -> Spans.word(reply.finishReason());
        };
        span.setAttribute("gen_ai.response.model", model);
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
