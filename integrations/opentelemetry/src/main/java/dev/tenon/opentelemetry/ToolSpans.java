package dev.tenon.opentelemetry;

import dev.tenon.run.Run;
import dev.tenon.run.RunCall;
import dev.tenon.tool.Observation;
import dev.tenon.tool.ToolCall;
import dev.tenon.tool.ToolSpec;
import io.opentelemetry.api.trace.Span;
import io.opentelemetry.context.Context;
import java.time.Instant;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The tool spans of one run. They start and end on the driving thread, which knows a call's id and hears of a timeout
 * even if the tool never returns. The thread that runs the tool only makes its span current.
 */
final class ToolSpans {
    private static final String UNFINISHED = "tenon.unfinished";

    private final Spans spans;
    private final Context parent;
    private final Set<String> toolNames = new HashSet<>();
    private final Map<String, Open> open = new HashMap<>();

    /** A call of a child that is not instrumented has no {@code traced}. */
    record Open(String tool, Span span, @Nullable TracedCall traced) {
        Instant end(Instant now) {
            return traced == null ? now : traced.finishedOr(now);
        }
    }

    ToolSpans(Spans spans, Context parent) {
        this.spans = spans;
        this.parent = parent;
    }

    void learn(List<ToolSpec> specs) {
        specs.forEach(spec -> toolNames.add(spec.name()));
    }

    @Nullable
    Open find(String callId) {
        return open.get(callId);
    }

    void started(Run run, ToolCall call, @Nullable TracedCall traced, Instant now) {
        leftUnfinished(call.id(), now);
        ToolCall exact = traced == null
                ? logged(run, call).map(RunCall::call).orElse(call)
                : ToolCall.of(call.id(), traced.name(), traced.arguments());
        Span span = start(spans.recordContent() && wasPutToAPerson(run, call) ? exact : call, exact.name(), now);
        open.put(call.id(), new Open(exact.name(), span, traced));
        if (traced != null) {
            traced.runIn(parent.with(span));
        }
    }

    void observed(Run run, ToolCall call, Observation observation, Instant now) {
        Open ran = open.remove(call.id());
        Span span = ran == null ? start(call, knownName(run, call, observation), now) : ran.span();
        if (observation instanceof Observation.Failed failed) {
            spans.fail(span, failed.cause());
        } else if (!(observation instanceof Observation.Success)) {
            Spans.fail(span, Spans.caseOf(observation));
        } else if (ran == null && stillWaits(run, call)) {
            span.setAttribute(UNFINISHED, true);
        }
        if (spans.recordContent()) {
            span.setAttribute("gen_ai.tool.call.result", observation.text());
        }
        span.end(ran == null ? now : ran.end(now));
    }

    /** Ends the span of a call whose result comes later, if it has one. No span lasts through a pause. */
    void leftUnfinished(String callId, Instant now) {
        Open call = open.remove(callId);
        if (call != null) {
            call.span().setAttribute(UNFINISHED, true).end(call.end(now));
        }
    }

    void failOpen(Throwable cause) {
        open.values().forEach(call -> spans.fail(call.span(), cause));
    }

    void endOpen(Instant now) {
        List.copyOf(open.keySet()).forEach(callId -> leftUnfinished(callId, now));
    }

    /** Such a call may have been edited, and its span is to say what ran. */
    private static boolean wasPutToAPerson(Run run, ToolCall call) {
        return run.approvals().stream()
                .anyMatch(approval -> approval.call().id().equals(call.id()));
    }

    private static boolean stillWaits(Run run, ToolCall call) {
        return run.waiting().stream().anyMatch(waiting -> waiting.call().id().equals(call.id()));
    }

    // A name that a model made up is content, and would make span names endless.
    private String knownName(Run run, ToolCall call, Observation observation) {
        if (toolNames.contains(call.name())) {
            return call.name();
        }
        return logged(run, call)
                .filter(logged -> logged.ran() || observation instanceof Observation.Denied)
                .map(logged -> logged.call().name())
                .orElse("_OTHER");
    }

    private static Optional<RunCall> logged(Run run, ToolCall call) {
        return run.calls().stream()
                .filter(logged -> logged.call().id().equals(call.id()))
                .findFirst();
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
}
