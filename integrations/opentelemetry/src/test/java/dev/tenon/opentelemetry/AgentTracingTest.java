package dev.tenon.opentelemetry;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tenon.agent.Agent;
import dev.tenon.agent.RunOptions;
import dev.tenon.model.Model;
import dev.tenon.model.ModelException;
import dev.tenon.model.ModelReply;
import dev.tenon.model.Usage;
import dev.tenon.run.Run;
import dev.tenon.store.RunStore;
import dev.tenon.store.RunStoreException;
import dev.tenon.testing.ScriptedModel;
import dev.tenon.tool.Observation;
import dev.tenon.tool.ToolCall;
import dev.tenon.tool.ToolSpec;
import dev.tenon.tool.Toolbox;
import io.opentelemetry.api.OpenTelemetry;
import io.opentelemetry.api.common.AttributeKey;
import io.opentelemetry.api.trace.Span;
import io.opentelemetry.sdk.testing.junit5.OpenTelemetryExtension;
import io.opentelemetry.sdk.trace.data.SpanData;
import java.lang.reflect.Proxy;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Semaphore;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class AgentTracingTest {
    @RegisterExtension
    static final OpenTelemetryExtension OTEL = OpenTelemetryExtension.create();

    private final OpenTelemetry openTelemetry = OTEL.getOpenTelemetry();
    private final Toolbox tools =
            tool(spec().readOnly(true), () -> Span.current().getSpanContext().getSpanId());

    @Test
    void nestsSpansAndKeepsContentOut() {
        Model model = ScriptedModel.builder()
                .call(ToolCall.of("look", "{\"a\":\"secret\"}"), ToolCall.of("secret", "{}"))
                .reply(request -> ModelReply.of("secret").withUsage(Usage.of(7, 3)))
                .build();
        Agent plain = Agent.builder().model(model).tools(tools).build();
        Agent agent = AgentTracing.of(openTelemetry, "help-desk").instrument(plain);
        Run run = agent.run("Get the wifi fixed.");

        String chat = "chat " + model.name();
        assertThat(OTEL.getSpans())
                .extracting(SpanData::getName)
                .containsExactly(chat, "execute_tool look", "execute_tool _OTHER", chat, "invoke_agent help-desk");
        assertThat(OTEL.getSpans().subList(0, 4))
                .extracting(SpanData::getParentSpanId)
                .containsOnly(OTEL.getSpans().get(4).getSpanId());
        assertThat(values("gen_ai.conversation.id")).containsOnly(run.id());
        assertThat(values("error.type")).containsExactly("unknown_tool");
        assertThat(OTEL.getSpans().get(3).getAttributes().get(AttributeKey.longKey("gen_ai.usage.input_tokens")))
                .isEqualTo(7);
        assertThat(OTEL.getSpans().toString()).doesNotContain("secret", "wifi");
    }

    @Test
    void eachToolOnAWorkerSeesItsOwnSpan() {
        Model model = ScriptedModel.builder()
                .call(ToolCall.of("c1", "look", "{\"a\":1}"), ToolCall.of("c2", "look", "{\"a\":2}"))
                .answer("Up.")
                .build();
        AgentTracing.of(openTelemetry, "desk")
                .withContent()
                .instrument(Agent.builder()
                        .model(model)
                        .tools(tools)
                        .executor(task -> new Thread(task).start())
                        .build())
                .run("Go.");

        List<SpanData> calls = OTEL.getSpans().subList(1, 3);
        assertThat(values("gen_ai.tool.call.id")).containsExactly("c1", "c2");
        assertThat(values("gen_ai.tool.call.result"))
                .isEqualTo(calls.stream().map(SpanData::getSpanId).toList());
        assertThat(calls)
                .extracting(SpanData::getParentSpanId)
                .containsOnly(OTEL.getSpans().get(4).getSpanId());
        assertThat(values("gen_ai.input.messages").get(0))
                .isEqualTo("[{\"role\":\"user\",\"parts\":[{\"type\":\"text\",\"content\":\"Go.\"}]}]");
        assertThat(values("gen_ai.output.messages").get(1)).contains("Up.", "stop");
    }

    @Test
    void aToolThatHangsEndsAtItsTimeout() {
        Semaphore release = new Semaphore(0);
        agent(
                        tool(spec().timeoutMillis(20), () -> {
                            release.acquireUninterruptibly();
                            return "late";
                        }),
                        Agent.builder())
                .run("Go.");
        release.release();
        assertThat(values("error.type")).containsExactly("timed_out");
    }

    @Test
    void anErrorEndsEverySpan() {
        Agent agent = agent(
                tool(spec(), () -> {
                    throw new LinkageError("secret");
                }),
                Agent.builder());
        assertThatThrownBy(() -> agent.run("Go.")).isInstanceOf(LinkageError.class);
        assertThat(values("error.type")).containsExactly("java.lang.LinkageError", "java.lang.LinkageError");
        assertThat(OTEL.getSpans().toString()).doesNotContain("secret");
        assertThat(Span.current().getSpanContext().isValid()).isFalse();
    }

    @Test
    void aRunThatTheStoreRefusesLeavesNoSpanOpen() {
        Agent agent = agent(tools, Agent.builder().store(RunStore.inMemory()));
        RunOptions sameId = RunOptions.builder().id("one").build();
        agent.run("Go.", sameId);
        OTEL.clearSpans();
        assertThatThrownBy(() -> agent.run("Go.", sameId)).isInstanceOf(RunStoreException.class);
        assertThat(OTEL.getSpans()).isEmpty();
        assertThat(Span.current().getSpanContext().isValid()).isFalse();
    }

    @Test
    void anAgentInsideAToolIsAChildOfThatTool() {
        Agent inner = agent(tools, Agent.builder());
        agent(tool(spec(), () -> inner.run("Look.").answerOrThrow()), Agent.builder())
                .run("Go.");
        List<SpanData> spans = OTEL.getSpans();
        assertThat(spans).hasSize(8);
        assertThat(List.of(4, 5, 7))
                .map(index -> spans.get(index).getName())
                .containsExactly("invoke_agent desk", "execute_tool look", "invoke_agent desk");
        assertThat(spans.get(4).getParentSpanId()).isEqualTo(spans.get(5).getSpanId());
        assertThat(spans.get(6).getParentSpanId()).isEqualTo(spans.get(7).getSpanId());
    }

    @Test
    void aStoreThatBreaksDuringACallEndsItsSpan() {
        List<RunStore.Lease> leases = new ArrayList<>();
        RunStore memory = RunStore.inMemory();
        RunStore store = (RunStore) Proxy.newProxyInstance(
                getClass().getClassLoader(), new Class<?>[] {RunStore.class}, (proxy, method, arguments) -> {
                    leases.add(memory.acquire((String) arguments[0]));
                    return leases.get(0);
                });
        Toolbox losesTheLease = tool(spec(), () -> {
            leases.get(0).close();
            return "ok";
        });
        assertThatThrownBy(
                        () -> agent(losesTheLease, Agent.builder().store(store)).run("Go."))
                .isInstanceOf(RunStoreException.class);
        assertThat(OTEL.getSpans()).extracting(SpanData::getName).endsWith("execute_tool look", "invoke_agent desk");
        assertThat(values("error.type")).hasSize(2);
    }

    @Test
    void aModelFailureIsNamedByItsKind() {
        Model model = ScriptedModel.builder()
                .fail(new ModelException(ModelException.Kind.RATE_LIMIT, "Slow."))
                .build();
        AgentTracing.of(openTelemetry, "desk")
                .instrument(Agent.builder().model(model).build())
                .run("Go.");
        assertThat(values("error.type")).containsExactly("rate_limit", "rate_limit");
    }

    @Test
    void approvalStillHolds() {
        Agent agent = agent(tool(spec().approval(true), () -> "ok"), Agent.builder());
        Run run = agent.run("Go.");
        assertThat(values("gen_ai.tool.name")).isEmpty();
        agent.resume(agent.approve(run, "c1"));
        assertThat(values("gen_ai.tool.name")).containsExactly("look");
        assertThat(values("tenon.outcome")).containsExactly("paused", "answered");
    }

    private Agent agent(Toolbox toolbox, Agent.Builder settings) {
        Model model = ScriptedModel.builder()
                .call(ToolCall.of("c1", "look", "{}"))
                .answer("Up.")
                .build();
        return AgentTracing.of(openTelemetry, "desk")
                .instrument(settings.model(model).tools(toolbox).build());
    }

    private static ToolSpec.Builder spec() {
        return ToolSpec.builder("look", "Looks.", "{\"type\":\"object\"}");
    }

    private static Toolbox tool(ToolSpec.Builder spec, Supplier<String> body) {
        return Toolbox.of(spec.build(), (arguments, context) -> new Observation.Success(body.get()));
    }

    private static List<String> values(String key) {
        return OTEL.getSpans().stream()
                .map(span -> span.getAttributes().get(AttributeKey.stringKey(key)))
                .filter(value -> value != null)
                .toList();
    }
}
