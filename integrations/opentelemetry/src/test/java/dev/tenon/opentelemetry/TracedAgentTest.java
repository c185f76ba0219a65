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

class TracedAgentTest {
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
        TracedAgent agent = TracedAgent.builder(openTelemetry, "help-desk")
                .build(model, tools, Agent.builder().maxSteps(8));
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
        TracedAgent.builder(openTelemetry, "desk")
                .recordContent(true)
                .build(model, tools, Agent.builder().executor(task -> new Thread(task).start()))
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
        TracedAgent agent = agent(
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
    void aStoreThatThrowsEndsTheSpan() {
        TracedAgent agent = agent(tools, Agent.builder().store(RunStore.inMemory()));
        RunOptions sameId = RunOptions.builder().id("one").build();
        agent.run("Go.", sameId);
        OTEL.clearSpans();
        assertThatThrownBy(() -> agent.run("Go.", sameId)).isInstanceOf(RunStoreException.class);
        assertThat(values("error.type")).singleElement().asString().contains("RunStoreException");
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
        TracedAgent.builder(openTelemetry, "desk")
                .build(model, tools, Agent.builder())
                .run("Go.");
        assertThat(values("error.type")).containsExactly("rate_limit", "rate_limit");
    }

    @Test
    void approvalStillHolds() {
        TracedAgent agent = agent(tool(spec().approval(true), () -> "ok"), Agent.builder());
        Run run = agent.run("Go.");
        assertThat(values("gen_ai.tool.name")).isEmpty();
        agent.resume(agent.untraced().approve(run, "c1"));
        assertThat(values("gen_ai.tool.name")).containsExactly("look");
        assertThat(values("tenon.outcome")).containsExactly("paused", "answered");
    }

    private TracedAgent agent(Toolbox toolbox, Agent.Builder settings) {
        Model model = ScriptedModel.builder()
                .call(ToolCall.of("c1", "look", "{}"))
                .answer("Up.")
                .build();
        return TracedAgent.builder(openTelemetry, "desk").build(model, toolbox, settings);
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
