package dev.tenon.opentelemetry;

import static java.util.Objects.requireNonNull;

import dev.tenon.agent.Agent;
import dev.tenon.model.Model;
import dev.tenon.run.Purpose;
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

    /** Returns an agent like this one that makes spans, also for its children. Give it no other model or tools afterwards. */
    public Agent instrument(Agent agent) {
        RunTraces traces = new RunTraces(spans, agent.model(), agent.tools());
        Agent.Builder traced = agent.toBuilder().tools(traces).listener(traces);
        for (Purpose purpose : Purpose.values()) {
            Model model = agent.model(purpose);
            if (purpose == Purpose.ACTING || !model.equals(agent.model())) {
                traced.model(purpose, new TracedModel(spans, model, traces));
            }
        }
        return traced.build();
    }
}
