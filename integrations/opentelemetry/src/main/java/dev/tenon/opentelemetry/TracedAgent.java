package dev.tenon.opentelemetry;

import static java.util.Objects.requireNonNull;

import dev.tenon.agent.Agent;
import dev.tenon.agent.RunOptions;
import dev.tenon.model.Model;
import dev.tenon.run.Run;
import dev.tenon.tool.Toolbox;
import io.opentelemetry.api.OpenTelemetry;
import io.opentelemetry.api.trace.Tracer;
import io.opentelemetry.context.Scope;
import java.util.function.Function;

/**
 * An agent whose runs, model calls and tools are OpenTelemetry spans, under the GenAI conventions. It wraps the agent
 * because a listener alone is not told when a run ends by throwing. It can be shared between threads.
 */
public final class TracedAgent {
    private final Spans spans;
    private final Model model;
    private final Toolbox tools;
    private final Agent agent;

    private TracedAgent(Spans spans, Model model, Toolbox tools, Agent.Builder settings) {
        this.spans = spans;
        this.model = model;
        this.tools = tools;
        this.agent = settings.model(model).tools(tools).build();
    }

    /** Starts a traced agent, whose spans carry this name. */
    public static Builder builder(OpenTelemetry openTelemetry, String name) {
        return new Builder(openTelemetry.getTracer("dev.tenon"), requireNonNull(name, "name"));
    }

    /** Traces {@link Agent#run(String)}. */
    public Run run(String goal) {
        return trace(traced -> traced.run(goal));
    }

    /** Traces {@link Agent#run(String, RunOptions)}. */
    public Run run(String goal, RunOptions options) {
        return trace(traced -> traced.run(goal, options));
    }

    /** Traces {@link Agent#reply(Run, String)}. */
    public Run reply(Run run, String text) {
        return trace(traced -> traced.reply(run, text));
    }

    /** Traces {@link Agent#reply(Run, String, RunOptions)}. */
    public Run reply(Run run, String text, RunOptions options) {
        return trace(traced -> traced.reply(run, text, options));
    }

    /** Traces {@link Agent#resume(Run)}. */
    public Run resume(Run run) {
        return trace(traced -> traced.resume(run));
    }

    /** Traces {@link Agent#resume(Run, RunOptions)}. */
    public Run resume(Run run, RunOptions options) {
        return trace(traced -> traced.resume(run, options));
    }

    /** Returns the same agent without spans, to find runs and to approve or deny calls. */
    public Agent untraced() {
        return agent;
    }

    @SuppressWarnings("try") // The scope is only there to be closed.
    private Run trace(Function<Agent, Run> action) {
        RunTrace trace = new RunTrace(spans, model, tools);
        try (Scope ignored = trace.context().makeCurrent()) {
            Run run = action.apply(trace.attachTo(agent));
            trace.returned(run);
            return run;
        } catch (RuntimeException | Error e) {
            trace.threw(e);
            throw e;
        } finally {
            trace.end();
        }
    }

    /** Builds a {@link TracedAgent}. */
    public static final class Builder {
        private final Tracer tracer;
        private final String name;
        private boolean recordContent;

        private Builder(Tracer tracer, String name) {
            this.tracer = tracer;
            this.name = name;
        }

        /** Sets whether spans hold instructions, messages, arguments, results and exceptions. By default they do not. */
        public Builder recordContent(boolean recordContent) {
            this.recordContent = recordContent;
            return this;
        }

        /** Sets the model and the tools in {@code settings}, and returns that agent, traced. */
        public TracedAgent build(Model model, Toolbox tools, Agent.Builder settings) {
            return new TracedAgent(new Spans(tracer, name, recordContent), model, tools, settings);
        }
    }
}
