package dev.tenon.opentelemetry;

import static java.util.Objects.requireNonNull;

import dev.tenon.agent.Agent;
import io.opentelemetry.api.OpenTelemetry;

/** Makes an agent's runs, model calls and tools OpenTelemetry spans, under the GenAI conventions. */
public final class AgentTracing {
    private final Spans spans;

    private AgentTracing(Spans spans) {
        this.spans = spans;
    }

    /** Returns tracing whose spans carry this name for the agent, and no content. */
    public static AgentTracing of(OpenTelemetry openTelemetry, String name) {
        return new AgentTracing(new Spans(openTelemetry.getTracer("dev.tenon"), requireNonNull(name, "name"), false));
    }

    /** Returns a copy whose spans also hold instructions, messages, arguments, results and exceptions. */
    public AgentTracing withContent() {
        return new AgentTracing(new Spans(spans.tracer(), spans.agentName(), true));
    }

    /** Returns an agent like this one that makes spans. Give it no other model or tools afterwards. */
    public Agent instrument(Agent agent) {
        RunTraces traces = new RunTraces(spans, agent.model(), agent.tools());
        return agent.toBuilder()
                .model(new TracedModel(spans, agent.model(), traces))
                .tools(traces)
                .listener(traces)
                .build();
    }
}
