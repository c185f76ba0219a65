package dev.tenon.tests.provider;

import static dev.tenon.tests.provider.Chat.PING;
import static dev.tenon.tests.provider.Chat.after;
import static dev.tenon.tests.provider.Chat.failure;
import static dev.tenon.tests.provider.Chat.result;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tenon.model.Message;
import dev.tenon.model.Model;
import dev.tenon.model.ModelException;
import dev.tenon.model.ModelReply;
import dev.tenon.model.ModelRequest;
import dev.tenon.model.ToolChoice;
import dev.tenon.provider.Anthropic;
import dev.tenon.provider.ModelBuilder;
import dev.tenon.provider.OpenAi;
import dev.tenon.tests.support.HttpReply;
import dev.tenon.tests.support.Outside;
import dev.tenon.tool.ToolCall;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Against llama.cpp's own server, which .ci/run starts with a tiny model that calls a tool and then writes noise. */
@ParameterizedClass
@ValueSource(strings = {"chat", "responses", "anthropic"})
@Tag("slow")
class LlamaServerTest {
    private static final ModelRequest ASK = ModelRequest.builder()
            .instructions("Use the tools.")
            .message(Message.user("Is router-2 up?"))
            .tools(List.of(PING))
            .build();

    private final String api;

    LlamaServerTest(String api) {
        this.api = api;
    }

    private Model llama(boolean stream, int maxOutputTokens) {
        String url = Outside.variable("TENON_LLAMA_URL");
        ModelBuilder client = switch (api) {
            case "anthropic" -> Anthropic.messages("tiny").baseUrl(url);
            case "responses" -> OpenAi.responses("tiny").baseUrl(url + "/v1");
            default -> OpenAi.chat("tiny").baseUrl(url + "/v1");
        };
        return client.stream(stream)
                .maxOutputTokens(maxOutputTokens)
                .maxRetries(0)
                .bodyField("seed", "1")
                .build();
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void itCallsAToolAndTakesTheResult(boolean stream) {
        Model model = llama(stream, 1000);
        ModelReply first =
                model.complete(ASK.toBuilder().toolChoice(ToolChoice.REQUIRED).build());
        assertThat(first.calls()).isNotEmpty().allSatisfy(call -> {
            assertThat(call.name()).isEqualTo("ping");
            assertThat(HttpReply.parse(call.arguments()).get("device").asText()).startsWith("router-");
        });
        StringBuilder heard = new StringBuilder();
        ModelReply second = model.stream(after(ASK, first.message()), delta -> heard.append(delta.text()));
        assertThat(second.text()).isEqualTo(heard.toString());
        assertThat(first.usage().outputTokens()).isPositive();
        assertThat(second.usage().inputTokens()).isGreaterThan(first.usage().inputTokens());
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "{\"device\":", "[]", "{\"a\":1e999}", "{\"a\":\"\\ud800\"}"})
    void itTakesAHistoryOfMistakes(String arguments) {
        ToolCall call = ToolCall.of("a", "no such.tool", arguments);
        ModelRequest request = ASK.toBuilder()
                .message(ModelReply.of("", call).message())
                .message(result(call, ""))
                .message(Message.user("Try again."))
                .message(Message.user("Please."))
                .toolChoice(ToolChoice.NONE)
                .build();
        assertThat(llama(false, 1).complete(request).usage().inputTokens()).isPositive();
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void itsOverflowIsRecognised(boolean stream) {
        assertThat(failure(llama(stream, 1), ModelRequest.of("word ".repeat(10_000)))
                        .kind())
                .isEqualTo(ModelException.Kind.OVERFLOW);
    }
}
