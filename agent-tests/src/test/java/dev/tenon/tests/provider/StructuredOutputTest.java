package dev.tenon.tests.provider;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.databind.JsonNode;
import dev.tenon.agent.Agent;
import dev.tenon.annotation.Answer;
import dev.tenon.annotation.Param;
import dev.tenon.model.Model;
import dev.tenon.model.ModelRequest;
import dev.tenon.model.ToolChoice;
import dev.tenon.provider.Gemini;
import dev.tenon.provider.ModelBuilder;
import dev.tenon.run.Run;
import dev.tenon.tests.support.AnthropicMock;
import dev.tenon.tests.support.GeminiMock;
import dev.tenon.tests.support.HttpReply;
import dev.tenon.tests.support.LoopbackServer;
import dev.tenon.tests.support.MockProvider;
import dev.tenon.tests.support.Warnings;
import dev.tenon.tool.ToolSpec;
import jakarta.validation.constraints.Max;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** An answer's schema in each provider's own field. */
class StructuredOutputTest {
    @Answer
    record Parcel(
            @JsonProperty("größe") @Max(10) int size,
            @Nullable String note,
            Optional<Sender> sender,
            @Param(value = "How many.", defaultValue = "3") int count) {}

    record Sender(String name, @Nullable String city) {}

    private static final String PARCEL = StructuredOutputTestParcelAnswer.TYPE.schema();
    private static final ModelRequest ASK = asking(PARCEL);
    private static final ModelRequest WITH_TOOLS =
            ASK.toBuilder().tools(List.of(Chat.PING)).build();

    private static ModelRequest asking(String schema) {
        return Chat.HI.toBuilder().answerSchema(schema).build();
    }

    private static JsonNode schemaIn(JsonNode body) {
        return Stream.of(
                        "/response_format/json_schema/schema",
                        "/text/format/schema",
                        "/output_config/format/schema",
                        "/generationConfig/responseJsonSchema")
                .map(body::at)
                .filter(JsonNode::isObject)
                .findFirst()
                .orElse(body.path("none"));
    }

    private static boolean sendsSchema(
            MockProvider provider, Function<String, ModelBuilder> client, ModelRequest request) {
        return schemaIn(Sent.accepted(provider, client.andThen(model -> model.structuredOutput(true)), request))
                .isObject();
    }

    @ParameterizedTest
    @MethodSource("dev.tenon.tests.support.MockProvider#all")
    void anAnswerInTheProvidersFormIsReadRight(MockProvider provider) throws IOException {
        try (LoopbackServer server = LoopbackServer.start(request -> {
            assertThat(provider.refusal(request)).isEmpty();
            String sizeKey =
                    schemaIn(request.json()).path("properties").fieldNames().next();
            String answer =
                    Chat.q("{'" + sizeKey + "':7,'note':null,'sender':{'name':'Ann','city':null},'count':null}");
            return provider.reply(request, answer, List.of()).toReply();
        })) {
            for (boolean stream : List.of(false, true)) {
                Run run = Agent.builder()
                        .model(provider.client(server.url()).structuredOutput(true).stream(stream)
                                .build())
                        .answerType(StructuredOutputTestParcelAnswer.TYPE)
                        .build()
                        .run("Measure it.");

                assertThat(run.answer(StructuredOutputTestParcelAnswer.TYPE))
                        .contains(new Parcel(7, null, Optional.of(new Sender("Ann", null)), 3));
            }
            assertThat(server.requests()).hasSize(2);
        }
    }

    @ParameterizedTest
    @MethodSource("dev.tenon.tests.support.MockProvider#all")
    void withoutTheSettingARequestIsAsItWas(MockProvider provider) {
        assertThat(Sent.by(provider, provider::client, ASK).body())
                .isEqualTo(Sent.by(provider, provider::client, Chat.HI).body());
        assertThat(sendsSchema(provider, provider::client, Chat.HI)).isFalse();
    }

    @ParameterizedTest
    @MethodSource("dev.tenon.tests.support.MockProvider#all")
    void aSchemaThatTheProviderCannotHoldIsNotSent(MockProvider provider) {
        String map = Chat.q(
                "{'type':'object','properties':{'m':{'type':'object','additionalProperties':{'type':'string'}}}}");
        String tree =
                "{'type':'object','properties':{'children':{'type':'array','items':{'$ref':'#'}}},'required':[%s]}";
        boolean gemini = provider instanceof GeminiMock;
        boolean anthropic = provider instanceof AnthropicMock;

        assertThat(sendsSchema(provider, provider::client, WITH_TOOLS)).isTrue();
        assertThat(sendsSchema(provider, provider::client, asking(map))).isEqualTo(gemini);
        assertThat(sendsSchema(provider, provider::client, asking(Chat.q(tree.replace("%s", "")))))
                .isEqualTo(!anthropic);
        assertThat(sendsSchema(provider, provider::client, asking(Chat.q(tree.replace("%s", "'children'")))))
                .isEqualTo(!anthropic && !gemini);
    }

    @Test
    void geminiGetsItBesideToolsOnlyFromVersionThreeAndUnlessACallIsForced() {
        MockProvider mock = new GeminiMock();
        Function<String, ModelBuilder> older =
                url -> Gemini.content("gemini-2.5-flash").baseUrl(url).apiKey("key");

        assertThat(sendsSchema(mock, older, ASK)).isTrue();
        assertThat(sendsSchema(mock, older, WITH_TOOLS)).isFalse();
        assertThat(sendsSchema(mock, url -> mock.client(url).toolChoice(ToolChoice.REQUIRED), WITH_TOOLS))
                .isFalse();
    }

    @Test
    void anthropicKeepsItsEffortAndSharesItsLimitsWithStrictTools() {
        MockProvider mock = new AnthropicMock();
        String optional = IntStream.range(0, 23)
                .mapToObj(i -> "'p" + i + "':{'type':'string'}")
                .collect(Collectors.joining(","));
        ToolSpec wide = ToolSpec.builder(
                        "wide", "Is wide.", Chat.q("{'type':'object','properties':{" + optional + "}}"))
                .build();
        ModelRequest crowded = ASK.toBuilder().tools(List.of(wide)).build();

        JsonNode body = Sent.accepted(
                mock, url -> mock.client(url).structuredOutput(true).reasoningEffort("high"), ASK);

        assertThat(body.get("output_config").fieldNames()).toIterable().containsExactly("effort", "format");
        assertThat(sendsSchema(mock, mock::client, crowded)).isTrue();
        assertThat(sendsSchema(mock, url -> mock.client(url).strict(true), crowded))
                .isFalse();
    }

    @ParameterizedTest
    @MethodSource("dev.tenon.tests.support.MockProvider#all")
    void aServerThatRefusesTheSchemaIsAskedWithoutFromThenOn(MockProvider provider) throws IOException {
        HttpReply refusal = HttpReply.json(400, provider.error(400, "This response_format type is unavailable."));
        try (LoopbackServer server =
                LoopbackServer.start(request -> schemaIn(request.json()).isObject()
                        ? refusal
                        : provider.reply(request, "{}", List.of()).toReply())) {
            Model model = provider.client(server.url()).structuredOutput(true).build();

            List<String> warnings = Warnings.during(() -> {
                model.complete(ASK);
                model.complete(ASK);
            });

            assertThat(warnings).singleElement().asString().contains("without structured output");
            assertThat(server.requests()).hasSize(3);
        }
    }
}
