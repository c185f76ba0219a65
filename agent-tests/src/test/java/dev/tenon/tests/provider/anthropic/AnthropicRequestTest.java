package dev.tenon.tests.provider.anthropic;

import static dev.tenon.tests.provider.Chat.tree;
import static dev.tenon.tests.provider.anthropic.Claude.ASK;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import dev.tenon.model.FinishReason;
import dev.tenon.model.Message;
import dev.tenon.model.Model;
import dev.tenon.model.ModelReply;
import dev.tenon.model.ModelRequest;
import dev.tenon.model.Part;
import dev.tenon.model.ToolChoice;
import dev.tenon.model.Usage;
import dev.tenon.provider.Anthropic;
import dev.tenon.provider.ModelBuilder;
import dev.tenon.tests.provider.Chat;
import dev.tenon.tests.support.LoopbackServer;
import dev.tenon.tool.ToolCall;
import java.io.IOException;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class AnthropicRequestTest {
    private static JsonNode sent(String model, UnaryOperator<ModelBuilder> settings, ModelRequest request)
            throws IOException {
        try (LoopbackServer server = Claude.pinging(0)) {
            settings.apply(Claude.at(server, model)).build().complete(request);
            return server.requests().get(0).json();
        }
    }

    @Test
    void byDefaultThePromptIsCachedAndNothingOptionalIsSent() throws IOException {
        ModelRequest request = Chat.after(ASK, Message.assistant("Hello"));
        JsonNode body = sent("claude-sonnet-4-5", model -> model, request);

        assertThat(body.fieldNames())
                .toIterable()
                .containsExactly("model", "max_tokens", "system", "messages", "tools");
        assertThat(List.of("/system/0", "/messages/0/content/0", "/messages/2/content/0"))
                .allMatch(block -> body.at(block).has("cache_control"));
        assertThat(sent("m", model -> model.promptCaching(false), request).findValues("cache_control"))
                .isEmpty();
    }

    @Test
    void settingsAreSentAndBodyFieldsWin() throws IOException {
        JsonNode body = sent(
                "m",
                model -> model.temperature(0.5)
                        .maxOutputTokens(9)
                        .strict(true)
                        .toolChoice(ToolChoice.NONE)
                        .bodyField("model", "\"n\""),
                ASK.toBuilder().stopSequences(List.of("\n", "Observation:")).build());

        assertThat(Stream.of(
                        "/model",
                        "/temperature",
                        "/max_tokens",
                        "/tools/0/strict",
                        "/tool_choice/type",
                        "/stop_sequences/0"))
                .map(path -> body.at(path).asText())
                .containsExactly("n", "0.5", "9", "true", "none", "Observation:");
    }

    @ParameterizedTest
    @CsvSource({
        "claude-3-haiku-20240307, none, 4096, '', 0, ''",
        "claude-3-7-sonnet-latest, low, 32000, enabled, 2048, ''",
        "claude-opus-4-20250514, high, 32000, enabled, 16000, ''",
        "claude-sonnet-4-5, none, 16000, '', 0, ''",
        "anthropic/claude-sonnet-4.6, medium, 32000, adaptive, 0, medium",
        "claude-opus-4-7, xhigh, 32000, adaptive, 0, xhigh",
        "claude-sonnet-5, none, 16000, disabled, 0, ''",
        "claude-fable-5, none, 16000, adaptive, 0, low",
        "local, high, 8192, enabled, 6144, ''"
    })
    void effortTakesTheFormOfTheModelsGeneration(
            String name, String effort, int limit, String type, int budget, String level) throws IOException {
        JsonNode body = sent(name, model -> model.reasoningEffort(effort), ASK);

        assertThat(body.get("max_tokens").asInt()).isEqualTo(limit);
        assertThat(body.at("/thinking/type").asText()).isEqualTo(type);
        assertThat(body.at("/thinking/budget_tokens").asInt()).isEqualTo(budget);
        assertThat(body.at("/output_config/effort").asText()).isEqualTo(level);
    }

    @Test
    void anImpossibleBudgetFailsTheBuild() {
        ModelBuilder model = Anthropic.messages("claude-haiku-4-5");
        assertThatThrownBy(() -> model.reasoningEffort("lots").build()).hasMessageContaining("medium");
        assertThatThrownBy(
                        () -> model.reasoningEffort("low").maxOutputTokens(1024).build())
                .hasMessageContaining("maxOutputTokens");
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "{\"device\":", "[]", "{\"a\":1e999}"})
    void aHistoryOfMistakesGivesAValidRequestWithToolsOrWithout(String arguments) throws IOException {
        ToolCall call = ToolCall.of("a.b:0", "no such.tool", arguments);
        ModelRequest request = ASK.toBuilder()
                .messages(List.of(
                        ModelReply.of(" ", call, call).message(),
                        Message.user("Wait."),
                        Chat.result(call, ""),
                        Message.of(Message.Role.TOOL, List.of(Part.result(call, "", true))),
                        Message.assistant(""),
                        Message.user(""),
                        Message.user("Please."),
                        ModelReply.of("", call).message(),
                        Chat.result(call, "up"),
                        Message.assistant("It is up. ")))
                .build();

        assertThat(sent("m", model -> model, request).at("/messages/2/content").findValuesAsText("type"))
                .containsExactly("tool_result", "tool_result", "text", "text");
        assertThat(sent(
                                "m",
                                model -> model,
                                request.toBuilder().tools(List.of()).build())
                        .findValuesAsText("text"))
                .contains("The tool no such.tool returned: up");
    }

    @Test
    void aPausedTurnIsSentBackUntilItEnds() throws IOException {
        String search = "{'type':'thinking','thinking':'','signature':'s'},{'type':'text','text':'One.'},"
                + "{'type':'server_tool_use','id':'s1','name':'web_search','input':{'query':'x'}}";
        String rest = "{'type':'text','text':'Two.'}";
        try (LoopbackServer server =
                LoopbackServer.replying(Claude.message(search, "pause_turn"), Claude.message(rest, "end_turn"))) {
            Model model = Claude.at(server, "m").build();
            ModelReply reply = model.complete(ASK);
            model.complete(Chat.after(ASK, reply.message()));

            assertThat(reply.text()).isEqualTo("One.Two.");
            assertThat(reply.finishReason()).isEqualTo(FinishReason.COMPLETE);
            assertThat(reply.usage()).isEqualTo(Usage.of(6, 4));
            assertThat(server.requests().get(1).json().get("messages"))
                    .hasSize(2)
                    .last()
                    .isEqualTo(tree("{'role':'assistant','content':[" + search + "]}"));
            assertThat(server.requests().get(2).json().at("/messages/1/content"))
                    .isEqualTo(tree("[" + search + "," + rest + "]"));
        }
    }

    @Test
    void aTurnThatPausesForEverIsCutOff() throws IOException {
        try (LoopbackServer server =
                LoopbackServer.replying(Claude.message("{'type':'text','text':'.'}", "pause_turn"))) {
            assertThat(Claude.at(server, "m").build().complete(ASK).finishReason())
                    .isEqualTo(FinishReason.TRUNCATED);
            assertThat(server.requests()).hasSize(11);
        }
    }
}
