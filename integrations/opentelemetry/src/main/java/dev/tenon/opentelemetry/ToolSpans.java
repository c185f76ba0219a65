package dev.tenon.opentelemetry;

import dev.tenon.tool.Observation;
import dev.tenon.tool.Preparation;
import dev.tenon.tool.PreparedCall;
import dev.tenon.tool.ToolCall;
import dev.tenon.tool.ToolContext;
import dev.tenon.tool.ToolSpec;
import dev.tenon.tool.TypedCall;
import io.opentelemetry.api.trace.Span;
import io.opentelemetry.context.Context;
import io.opentelemetry.context.Scope;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The tool spans of one run. They start and end on the driving thread, which knows a call's id and hears of a timeout
 * even if the tool never returns. The thread that runs the tool only makes its span current.
 */
final class ToolSpans {
    private final Spans spans;
    private final Context parent;
    private final List<ToolSpec> specs;
    private final Map<String, TracedCall> open = new HashMap<>();
    private @Nullable TracedCall lastPrepared;

    ToolSpans(Spans spans, Context parent, List<ToolSpec> specs) {
        this.spans = spans;
        this.parent = parent;
        this.specs = specs;
    }

    Preparation traced(Preparation preparation) {
        lastPrepared =
                preparation.call().map(call -> new TracedCall(call, parent)).orElse(null);
        return lastPrepared == null ? preparation : Preparation.ready(lastPrepared);
    }

    void started(ToolCall call) {
        // An agent announces a call right after it has prepared and checked it.
        if (lastPrepared != null) {
            lastPrepared.span = start(call, lastPrepared.name(), Instant.now());
            open.put(call.id(), lastPrepared);
            lastPrepared = null;
        }
    }

    void observed(ToolCall call, Observation observation) {
        TracedCall ran = open.remove(call.id());
        Instant end = ran == null ? Instant.now() : ran.end();
        Span span = ran == null ? start(call, knownName(call), end) : ran.span;
        if (observation instanceof Observation.Failed failed) {
            spans.fail(span, failed.cause());
        } else if (!(observation instanceof Observation.Success)) {
            Spans.fail(span, Spans.caseOf(observation));
        }
        if (spans.recordContent()) {
            span.setAttribute("gen_ai.tool.call.result", observation.text());
        }
        span.end(end);
    }

    void failOpen(Throwable cause) {
        open.values().forEach(call -> spans.fail(call.span, cause));
    }

    void endOpen() {
        open.values().forEach(call -> call.span.end(call.end()));
    }

    // A name that a model made up is content, and would make span names endless.
    private String knownName(ToolCall call) {
        return specs.stream().anyMatch(spec -> spec.name().equals(call.name())) ? call.name() : "_OTHER";
    }

    private Span start(ToolCall call, String name, Instant time) {
        Span span = spans.begin("execute_tool", name)
                .setParent(parent)
                .setStartTimestamp(time)
                .setAttribute("gen_ai.tool.name", name)
                .setAttribute("gen_ai.tool.call.id", call.id())
                .setAttribute("gen_ai.tool.type", "function")
                .startSpan();
        return spans.recordContent() ? span.setAttribute("gen_ai.tool.call.arguments", call.arguments()) : span;
    }

    private static final class TracedCall implements PreparedCall {
        private final PreparedCall call;
        private final Context parent;
        private volatile Span span = Span.getInvalid();
        private volatile @Nullable Instant finished;

        TracedCall(PreparedCall call, Context parent) {
            this.call = call;
            this.parent = parent;
        }

        @Override
        public ToolSpec spec() {
            return call.spec();
        }

        @Override
        public String arguments() {
            return call.arguments();
        }

        @Override
        public Optional<TypedCall> typed() {
            return call.typed();
        }

        @Override
        @SuppressWarnings("try") // The scope is only there to be closed.
        public Observation run(ToolContext context) {
            try (Scope ignored = parent.with(span).makeCurrent()) {
                return call.run(context);
            } finally {
                finished = Instant.now();
            }
        }

        /** Results are reported in order, so a quick tool's may come long after it finished. */
        Instant end() {
            return Objects.requireNonNullElseGet(finished, Instant::now);
        }

        @Override
        public String toString() {
            return call.toString();
        }
    }
}
