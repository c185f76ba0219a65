package dev.tenon.opentelemetry;

import dev.tenon.model.ModelException;
import io.opentelemetry.api.trace.Span;
import io.opentelemetry.api.trace.SpanBuilder;
import io.opentelemetry.api.trace.StatusCode;
import io.opentelemetry.api.trace.Tracer;
import java.util.Locale;

/** What all spans of an agent have in common. */
record Spans(Tracer tracer, String agentName, boolean recordContent) {
    Spans named(String otherAgent) {
        return new Spans(tracer, otherAgent, recordContent);
    }

    SpanBuilder begin(String operation, String subject) {
        return tracer.spanBuilder((operation + " " + subject).strip()).setAttribute("gen_ai.operation.name", operation);
    }

    void fail(Span span, Throwable cause) {
        fail(
                span,
                cause instanceof ModelException e
                        ? word(e.kind())
                        : cause.getClass().getName());
        if (recordContent) {
            // A message may quote what a user wrote.
            span.recordException(cause);
        }
    }

    static void fail(Span span, String type) {
        span.setStatus(StatusCode.ERROR).setAttribute("error.type", type);
    }

    static String word(Enum<?> constant) {
        return constant.name().toLowerCase(Locale.ROOT);
    }

    /** Names a case of a sealed type, such as {@code timed_out}. */
    static String caseOf(Object value) {
        return value.getClass()
                .getSimpleName()
                .replaceAll("(?<=.)(?=[A-Z])", "_")
                .toLowerCase(Locale.ROOT);
    }
}
