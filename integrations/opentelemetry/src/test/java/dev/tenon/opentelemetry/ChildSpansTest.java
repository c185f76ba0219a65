package dev.tenon.opentelemetry;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tenon.agent.Agent;
import dev.tenon.agent.Reflection;
import dev.tenon.model.Model;
import dev.tenon.model.ModelException;
import dev.tenon.model.ModelReply;
import dev.tenon.model.ModelRequest;
import dev.tenon.run.Purpose;
import dev.tenon.run.Run;
import dev.tenon.tool.Observation;
import dev.tenon.tool.ToolCall;
import dev.tenon.tool.ToolSpec;
import dev.tenon.tool.Toolbox;
import io.opentelemetry.api.common.AttributeKey;
import io.opentelemetry.api.trace.Span;
import io.opentelemetry.sdk.testing.junit5.OpenTelemetryExtension;
import io.opentelemetry.sdk.trace.data.SpanData;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ChildSpansTest {
    @RegisterExtension
    static final OpenTelemetryExtension OTEL = OpenTelemetryExtension.create();

    private static final Model DOWN = request -> {
        throw new ModelException(ModelException.Kind.SERVER, "Down.");
    };

    /** Calls one tool, then answers. */
    private record Caller(String name, String tool) implements Model {
        @Override
        public ModelReply complete(ModelRequest request) {
            return request.messages().size() == 1
                    ? ModelReply.of("", ToolCall.of(tool, "{\"task\":\"secret\"}"))
                    : ModelReply.of("secret");
        }
    }

    @ParameterizedTest
    @CsvSource({"false, false", "true, false", "false, true", "true, true"})
    void eachLevelIsUnderItsCallAcrossAPause(boolean tracesChild, boolean tracesGrandchild) {
        Agent grandchild = tracedIf(tracesGrandchild, "teller", calling("small", pay(spec().approval(true))));
        Agent child = tracedIf(tracesChild, "clerk", calling("medium", grandchild.asTool("bank", "Banks.")));
        Agent lead = traced("lead", calling("large", child.asTool("billing", "Bills.")));
        Object[] names = {tracesChild ? "clerk" : "billing", tracesGrandchild ? "teller" : "bank"};

        Run paused = lead.run("Go.");
        assertThat(takeTree()).isEqualTo("""
                invoke_agent lead: paused
                 chat large
                 execute_tool billing: unfinished
                  invoke_agent %s: paused
                   chat medium
                   execute_tool bank: unfinished
                    invoke_agent %s: paused
                     chat small
                """.formatted(names));

        lead.resume(lead.approve(paused, paused.waiting().get(0).call().id()));
        assertThat(OTEL.getSpans().toString()).doesNotContain("secret");
        assertThat(takeTree()).isEqualTo("""
                invoke_agent lead: answered
                 execute_tool billing
                  invoke_agent %s: answered
                   execute_tool bank
                    invoke_agent %s: answered
                     execute_tool pay
                     chat small
                   chat medium
                 chat large
                """.formatted(names));
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aDeferredCallHasASpanForItsStartAndOneForItsResult(boolean tracesChild) {
        Agent lead = leadOf(tracedIf(tracesChild, "clerk", calling("small", pay(spec().deferred(true)))));
        String name = tracesChild ? "clerk" : "billing";

        Run paused = lead.run("Go.");
        assertThat(takeTree())
                .endsWith("  invoke_agent " + name + ": paused\n   chat small\n   execute_tool pay: unfinished\n");

        lead.resume(lead.supply(paused, paused.waiting().get(0).callKey(), new Observation.Success("Paid.")));
        assertThat(takeTree()).contains("  invoke_agent " + name + ": answered\n   execute_tool pay\n   chat small\n");
    }

    @Test
    void aReplyClosesAChildAndLeavesADeferredCallUnfinished() {
        Agent lead = leadOf(calling("small", pay(spec().approval(true))));
        Run paused = lead.run("Go.");
        OTEL.clearSpans();
        lead.reply(paused, "Never mind.");
        assertThat(takeTree())
                .isEqualTo("invoke_agent lead: answered\n execute_tool billing: interrupted\n chat large\n");

        Agent desk = traced("desk", calling("small", pay(spec().deferred(true))));
        Run waiting = desk.run("Go.");
        OTEL.clearSpans();
        desk.reply(waiting, "Any news?");
        assertThat(takeTree()).isEqualTo("invoke_agent desk: answered\n execute_tool pay: unfinished\n chat small\n");
    }

    @Test
    void anInstrumentedChildKeepsItsOwnSettingAndItsToolSeesItsSpan() {
        Agent child = AgentTracing.of(OTEL.getOpenTelemetry(), "clerk")
                .withContent()
                .instrument(calling("small", pay(spec().approval(true))));
        Agent lead = leadOf(child);
        Run paused = lead.run("Go.");
        String id = paused.waiting().get(0).call().id();
        lead.resume(lead.approve(paused, ToolCall.of(id, "pay", "{\"euros\":2}"), "manager"));

        assertThat(values("gen_ai.tool.call.arguments")).containsExactly("{\"euros\":2}");
        assertThat(OTEL.getSpans())
                .filteredOn(span -> span.getName().equals("execute_tool pay"))
                .extracting(SpanData::getSpanId)
                .isEqualTo(values("gen_ai.tool.call.result"));
    }

    @Test
    void aChildsFailedModelCallHasASpan() {
        leadOf(Agent.builder().model(DOWN).build()).run("Go.");
        assertThat(takeTree())
                .contains(" execute_tool billing: server\n  invoke_agent billing: failed server\n   chat: server\n");
    }

    @Test
    void anErrorInAChildEndsEverySpan() {
        Agent lead = leadOf(calling("small", Toolbox.of(spec().build(), (arguments, context) -> {
            throw new LinkageError();
        })));
        assertThatThrownBy(() -> lead.run("Go.")).isInstanceOf(LinkageError.class);
        assertThat(values("error.type")).hasSize(4).containsOnly("java.lang.LinkageError");
        assertThat(Span.current().getSpanContext().isValid()).isFalse();
    }

    @Test
    void namesTheModelOfEachPurposeAndTheOneThatAnswered() {
        Agent plain = Agent.builder()
                .model(DOWN.withFallback(new Caller("spare", "pay")))
                .model(Purpose.REFLECTING, new Caller("critic", "pay"))
                .reflection(Reflection.always(1))
                .tools(pay(spec()))
                .maxSteps(3)
                .build();
        traced("desk", plain).run("Go.");
        assertThat(values("gen_ai.response.model")).containsExactly("spare", "spare", "critic");
        assertThat(values("tenon.purpose")).containsExactly("acting", "acting", "reflecting");
    }

    private static Agent leadOf(Agent child) {
        return traced("lead", calling("large", child.asTool("billing", "Bills.")));
    }

    private static Agent calling(String model, Toolbox tool) {
        return Agent.builder()
                .model(new Caller(model, tool.specs().get(0).name()))
                .tools(tool)
                .build();
    }

    private static Agent tracedIf(boolean traces, String name, Agent agent) {
        return traces ? traced(name, agent) : agent;
    }

    private static Agent traced(String name, Agent agent) {
        return AgentTracing.of(OTEL.getOpenTelemetry(), name).instrument(agent);
    }

    private static ToolSpec.Builder spec() {
        return ToolSpec.builder("pay", "Pays.", "{\"type\":\"object\"}");
    }

    private static Toolbox pay(ToolSpec.Builder spec) {
        return Toolbox.of(
                spec.build(),
                (arguments, context) ->
                        new Observation.Success(Span.current().getSpanContext().getSpanId()));
    }

    private static List<String> values(String key) {
        return OTEL.getSpans().stream()
                .map(span -> span.getAttributes().get(AttributeKey.stringKey(key)))
                .filter(value -> value != null)
                .toList();
    }

    /** Draws the spans that have ended since the last time, each under its parent. */
    private static String takeTree() {
        String tree = below(Span.getInvalid().getSpanContext().getSpanId(), "");
        assertThat(tree.lines()).as("no span is an orphan").hasSameSizeAs(OTEL.getSpans());
        OTEL.clearSpans();
        return tree;
    }

    private static String below(String parent, String indent) {
        return OTEL.getSpans().stream()
                .filter(span -> span.getParentSpanId().equals(parent))
                .sorted(Comparator.comparingLong(SpanData::getStartEpochNanos))
                .map(span -> indent + describe(span) + "\n" + below(span.getSpanId(), indent + " "))
                .collect(Collectors.joining());
    }

    private static String describe(SpanData span) {
        StringBuilder marks = new StringBuilder();
        for (String key : List.of("tenon.outcome", "error.type")) {
            String value = span.getAttributes().get(AttributeKey.stringKey(key));
            marks.append(value == null ? "" : " " + value);
        }
        if (span.getAttributes().get(AttributeKey.booleanKey("tenon.unfinished")) != null) {
            marks.append(" unfinished");
        }
        return marks.isEmpty() ? span.getName() : span.getName() + ":" + marks;
    }
}
