package dev.tenon.opentelemetry;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tenon.agent.Agent;
import dev.tenon.agent.RunOptions;
import dev.tenon.testing.ScriptedModel;
import dev.tenon.tool.Observation;
import dev.tenon.tool.ToolSpec;
import dev.tenon.tool.Toolbox;
import io.opentelemetry.api.common.AttributeKey;
import io.opentelemetry.sdk.testing.junit5.OpenTelemetryExtension;
import io.opentelemetry.sdk.trace.data.EventData;
import io.opentelemetry.sdk.trace.data.SpanData;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class GuardSpansTest {
    @RegisterExtension
    static final OpenTelemetryExtension OTEL = OpenTelemetryExtension.create();

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void theRunsSpanSaysWhenItBecameExposedAndWhatWaits(boolean withContent) {
        ToolSpec send =
                ToolSpec.builder("send", "Sends.", "{}").destinations("to").build();
        Agent agent = Agent.builder()
                .model(ScriptedModel.builder().call("send", "{\"to\":\"eve\"}").build())
                .tools(Toolbox.of(send, (arguments, context) -> new Observation.Success("Sent.")))
                .build();
        AgentTracing tracing = AgentTracing.of(OTEL.getOpenTelemetry(), "mail");

        (withContent ? tracing.withContent() : tracing)
                .instrument(agent)
                .run("Write to eve.", RunOptions.builder().untrusted(true).build());

        SpanData run = OTEL.getSpans().get(OTEL.getSpans().size() - 1);
        assertThat(run.getAttributes().get(AttributeKey.stringKey("tenon.exposed_by")))
                .isEqualTo("a message that was marked untrusted");
        assertThat(run.getEvents()).extracting(EventData::getName).containsExactly("tenon.exposed", "tenon.waiting");
        String facts = run.getEvents().get(1).getAttributes().toString();
        assertThat(facts).contains("send", "approval");
        assertThat(facts.contains("eve")).isEqualTo(withContent);
    }
}
