package dev.tenon.mcp.server;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.tenon.tool.Observation;
import dev.tenon.tool.ToolContext;
import dev.tenon.tool.ToolSpec;
import dev.tenon.tool.Toolbox;
import io.modelcontextprotocol.spec.McpSchema.ElicitFormRequest;
import java.time.Clock;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Approval and other questions under revision 2026-07-28. */
@Timeout(120)
class ApprovalTest {
    private static final String RENT = "{'euros':5,'to':'Ann'}";
    private static final String YES = "{'action':'accept'}";
    private static final int INVALID_PARAMS = -32602;

    private final Studio studio = new Studio();
    private final List<McpHttpEndpoint> endpoints = new ArrayList<>();

    @AfterEach
    void stop() {
        endpoints.forEach(McpHttpEndpoint::close);
    }

    @Test
    void oneInstanceAsksAndAnotherRunsTheCall() throws Exception {
        JsonNode asked = serve(studio.server()).call("pay", RENT);
        assertThat(asked.at("/result/resultType").asText()).isEqualTo("input_required");
        assertThat(asked.findValue("message").asText()).contains("pay", "{\"euros\":5,\"to\":\"Ann\"}");
        assertThat(studio.paid).isEmpty();
        endpoints.get(0).close();

        JsonNode done = serve(studio.server()).answer("pay", "{'to':'Ann','euros':5}", asked, YES);
        assertThat(done.at("/result/isError").asBoolean(true)).isFalse();
        assertThat(studio.paid).hasSize(1);
    }

    @Test
    void aReplayRunsAgainUnderTheSameCallKey() throws Exception {
        StatelessClient client = serve(studio.server());
        JsonNode asked = client.call("pay", RENT);
        client.answer("pay", RENT, asked, YES);
        client.answer("pay", RENT, asked, YES);
        client.answer("pay", RENT, client.call("pay", RENT), YES);
        assertThat(studio.paid).hasSize(3);
        assertThat(studio.paid.get(0)).isEqualTo(studio.paid.get(1)).isNotEqualTo(studio.paid.get(2));
    }

    @ParameterizedTest
    @ValueSource(strings = {"{'action':'decline'}", "{'action':'cancel'}", "{'action':'maybe'}", "{}"})
    void anyOtherAnswerRunsNothing(String answer) throws Exception {
        StatelessClient client = serve(studio.server());
        JsonNode reply = client.answer("pay", RENT, client.call("pay", RENT), answer);
        assertThat(reply.at("/result/isError").asBoolean()).isTrue();
        assertThat(studio.paid).isEmpty();
    }

    @Test
    void anAnswerCountsOnlyForItsCallItsKeyAndItsTime() throws Exception {
        StatelessClient client = serve(studio.server());
        JsonNode asked = client.call("pay", RENT);
        JsonNode changed = asked.deepCopy();
        ((ObjectNode) changed.get("result"))
                .put(
                        "requestState",
                        "A" + asked.at("/result/requestState").asText().substring(1));
        Clock later = Clock.offset(Clock.systemUTC(), Duration.ofMinutes(11));
        var namesake =
                McpToolServer.builder("other", "1", StudioToolbox.of(studio)).askUserForApproval(Studio.KEY);

        assertThat(List.of(
                        client.answer("pay", "{'euros':500,'to':'Ann'}", asked, YES),
                        client.answer("album", "{}", asked, YES),
                        client.answer("pay", RENT, changed, YES),
                        serve(studio.server().askUserForApproval(new byte[32])).answer("pay", RENT, asked, YES),
                        serve(studio.server().clock(later)).answer("pay", RENT, asked, YES),
                        serve(namesake).answer("pay", RENT, asked, YES)))
                .extracting(reply -> reply.at("/error/code").asInt())
                .containsOnly(INVALID_PARAMS);
        assertThat(studio.paid).isEmpty();
    }

    @Test
    void anAnswerWithNoStateIsAskedAgain() throws Exception {
        StatelessClient client = serve(studio.server());
        JsonNode asked = client.call("pay", RENT);
        ((ObjectNode) asked.get("result")).putNull("requestState");
        assertThat(client.answer("pay", RENT, asked, YES)
                        .at("/result/resultType")
                        .asText())
                .isEqualTo("input_required");
        assertThat(studio.paid).isEmpty();
    }

    @Test
    void nobodyIsAskedUnlessTheOwnerTheApproverAndTheClientAllowIt() throws Exception {
        StatelessClient formless = new StatelessClient(serve(studio.server()).uri(), "{}");
        assertThat(formless.call("pay", RENT).toString()).contains("this client cannot ask");
        assertThat(serve(McpToolServer.builder("s", "1", StudioToolbox.of(studio)))
                        .call("pay", RENT)
                        .toString())
                .contains("was not given");
        assertThat(serve(studio.server().approver((call, context) -> false))
                        .call("pay", RENT)
                        .toString())
                .contains("was not given");
        assertThat(studio.paid).isEmpty();
    }

    @Test
    void theQuestionShowsWhatWouldBeInvisible() throws Exception {
        JsonNode asked = serve(studio.server()).call("pay", "{'euros':5,'to':'A\\u202enn'}");
        assertThat(asked.findValue("message").asText()).contains("A\\u202enn");
    }

    @Test
    void anApproversOwnQuestionTakesARoundEvenIfItCatchesEverything() throws Exception {
        StatelessClient client = serve(studio.server().approver((call, context) -> {
            try {
                return !ask(context).isEmpty();
            } catch (RuntimeException e) {
                return true;
            }
        }));
        JsonNode first = client.call("pay", RENT);
        assertThat(first.findValue("message").asText()).isEqualTo("Why?");
        JsonNode second = client.answer("pay", RENT, first, YES);
        assertThat(second.findValue("message").asText()).startsWith("Allow pay");
        assertThat(studio.paid).isEmpty();
        client.answer("pay", RENT, second, YES);
        assertThat(studio.paid).hasSize(1);
    }

    @Test
    void onlyAToolThatMayRunTwiceCanAsk() throws Exception {
        Toolbox writes = Toolbox.of(
                ToolSpec.builder("write", "Asks.", Fixtures.OBJECT).build(),
                (arguments, context) -> new Observation.Success(ask(context)));
        assertThat(serve(McpToolServer.builder("s", "1", writes))
                        .call("write", "{}")
                        .toString())
                .contains("sessionsOnly()", "\"isError\":true");

        Toolbox harmless =
                writes.withSpecs(spec -> spec.toBuilder().idempotent(true).build());
        StatelessClient client = serve(McpToolServer.builder("s", "1", harmless));
        JsonNode done = client.answer("write", "{}", client.call("write", "{}"), YES);
        assertThat(done.at("/result/content/0/text").asText()).isEqualTo("ACCEPT");
    }

    @Test
    void refusesAShortKey() {
        assertThatThrownBy(() -> studio.server().askUserForApproval(new byte[31]))
                .hasMessageContaining("at least 32");
    }

    private static String ask(ToolContext context) {
        var question = ElicitFormRequest.builder("Why?", Map.of("type", "object", "properties", Map.of()));
        return context.get(McpCall.KEY)
                .exchange()
                .createElicitation(question.build())
                .action()
                .name();
    }

    private StatelessClient serve(McpToolServer.Builder builder) {
        McpHttpEndpoint endpoint = builder.build().serveHttp(0);
        endpoints.add(endpoint);
        return new StatelessClient(endpoint);
    }
}
