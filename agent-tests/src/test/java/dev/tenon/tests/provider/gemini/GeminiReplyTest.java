package dev.tenon.tests.provider.gemini;

import static dev.tenon.tests.provider.Chat.q;
import static dev.tenon.tests.provider.gemini.Content.chunk;
import static dev.tenon.tests.provider.gemini.Content.read;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tenon.model.FinishReason;
import dev.tenon.model.ModelException;
import dev.tenon.model.ModelReply;
import dev.tenon.model.Part;
import dev.tenon.model.Usage;
import dev.tenon.tests.provider.Chat;
import dev.tenon.tests.support.HttpReply;
import dev.tenon.tests.support.LoopbackServer;
import dev.tenon.tool.ToolCall;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class GeminiReplyTest {
    @Test
    void deltasComeWithTheirKindsAndUsageMayFollowTheFinish() throws IOException {
        HttpReply stream = HttpReply.events(
                chunk("{'text':'Hm','thought':true}", ""),
                chunk("{'text':'Hel'}", ""),
                chunk("{'text':'lo'}", "STOP"),
                q(
                        "{'usageMetadata':{'promptTokenCount':10,'cachedContentTokenCount':4,'candidatesTokenCount':2,'thoughtsTokenCount':3}}"));
        try (LoopbackServer server = LoopbackServer.replying(stream)) {
            List<String> deltas = new ArrayList<>();
            ModelReply reply = Content.at(server).stream(true).build().stream(
                    Chat.HI, delta -> deltas.add(delta.kind() + " " + delta.text()));
            assertThat(deltas).containsExactly("THOUGHT Hm", "ANSWER Hel", "ANSWER lo");
            assertThat(reply.message().parts()).containsExactly(Part.thought("Hm"), Part.text("Hello"));
            assertThat(reply.usage()).isEqualTo(Usage.of(10, 5).withCache(4, 0).withReasoning(3));
        }
    }

    @Test
    void callsGetDistinctIds() throws IOException {
        String same = "{'functionCall':{'id':'call_1','name':'a'}}";
        List<ToolCall> calls = read(HttpReply.json(chunk("{'functionCall':{'name':'a'}}," + same + "," + same, "STOP")))
                .calls();
        assertThat(calls)
                .extracting(ToolCall::id)
                .hasSize(3)
                .doesNotHaveDuplicates()
                .doesNotContain("");
        assertThat(calls).extracting(ToolCall::arguments).containsOnly("{}");
    }

    @ParameterizedTest
    @CsvSource({
        "STOP,COMPLETE",
        "MAX_TOKENS,TRUNCATED",
        "SAFETY,REFUSED",
        "RECITATION,REFUSED",
        "MALFORMED_FUNCTION_CALL,MALFORMED_CALL",
        "UNEXPECTED_TOOL_CALL,MALFORMED_CALL",
        "CONTINUATION,TRUNCATED"
    })
    void aFinishReasonNeedsNoParts(String reason, FinishReason expected) throws IOException {
        String body = q("{'candidates':[{'finishReason':'" + reason + "'}]}");
        assertThat(read(HttpReply.json(body)).finishReason()).isEqualTo(expected);
        assertThat(read(HttpReply.events(body)).finishReason()).isEqualTo(expected);
    }

    @Test
    void aBlockedPromptIsARefusal() throws IOException {
        String body = q("{'promptFeedback':{'blockReason':'PROHIBITED_CONTENT'}}");
        assertThat(read(HttpReply.json(body)).finishReason()).isEqualTo(FinishReason.REFUSED);
        assertThat(read(HttpReply.events(body)).finishReason()).isEqualTo(FinishReason.REFUSED);
    }

    @Test
    void anArrayOfChunksIsReadAndOtherJsonIsNot() throws IOException {
        assertThat(read(HttpReply.json("[" + chunk("{'text':'a'}", "") + "," + chunk("{'text':'b'}", "STOP") + "]"))
                        .text())
                .isEqualTo("ab");
        assertThatThrownBy(() -> read(HttpReply.json("{}"))).hasMessageContaining("not a model's reply");
    }

    @Test
    void aStreamThatEndsWithoutAFinishReasonFails() {
        assertThatThrownBy(() -> read(HttpReply.events(chunk("{'functionCall':{'name':'a'}}", ""))))
                .isInstanceOfSatisfying(
                        ModelException.class, e -> assertThat(e.kind()).isEqualTo(ModelException.Kind.NETWORK));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "{\n  'error': {\n    'code': 503,\n    'message': 'Overloaded'\n  }\n}\n",
                "data: {'error':{'code':503,'message':'Overloaded'}}\r\n\r\n"
            })
    void anErrorInAStreamFailsWithoutARetry(String error) throws IOException {
        String stream = "data: " + chunk("{'text':'a'}", "") + "\r\n\r\n" + q(error);
        try (LoopbackServer server = LoopbackServer.replying(HttpReply.of(200, "text/event-stream", stream))) {
            ModelException failure = Chat.failure(Content.at(server).build(), Chat.HI);
            assertThat(failure.kind()).isEqualTo(ModelException.Kind.SERVER);
            assertThat(failure.providerMessage()).isEqualTo("Overloaded");
            assertThat(server.requests()).hasSize(1);
        }
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '"',
            value = {
                "400|API key not valid.|{'reason':'API_KEY_INVALID'}|AUTHENTICATION|1|_API_KEY",
                "429|You exceeded your current quota.|{'violations':[{'quotaId':'RequestsPerMinute'},{'quotaId':'RequestsPerDayPerProject'}]},{'retryDelay':'0s'}|QUOTA|1|quota is spent",
                "429|You exceeded your current quota.|{'violations':[{'quotaId':'RequestsPerMinute'}]},{'retryDelay':'0.01s'}|RATE_LIMIT|3|try again later",
                "400|The input exceeds the maximum number of tokens allowed (9).|{}|OVERFLOW|1|shorten",
                "400|Unknown name.|{}|BAD_REQUEST|1|settings"
            })
    void errorsHaveTheirKinds(
            int status, String message, String details, ModelException.Kind kind, int requests, String advice)
            throws IOException {
        String body = q("{'error':{'code':" + status + ",'message':'" + message + "','details':[" + details + "]}}");
        try (LoopbackServer server = LoopbackServer.replying(HttpReply.json(status, body))) {
            ModelException failure = Chat.failure(Content.at(server).build(), Chat.HI);
            assertThat(failure.kind()).isEqualTo(kind);
            assertThat(failure.status()).isEqualTo(status);
            assertThat(failure.providerMessage()).isEqualTo(message);
            assertThat(failure).hasMessageContaining(advice);
            assertThat(server.requests()).hasSize(requests);
        }
    }

    @Test
    void refusedStopSequencesAreLeftOut() throws IOException {
        try (LoopbackServer server = LoopbackServer.replying(
                HttpReply.json(400, Content.MOCK.error(400, "stop_sequences is not supported")), Content.HELLO)) {
            Content.at(server)
                    .build()
                    .complete(Chat.HI.toBuilder().stopSequences(List.of("x")).build());
            assertThat(server.requests())
                    .extracting(request -> request.body().contains("stopSequences"))
                    .containsExactly(true, false);
        }
    }
}
