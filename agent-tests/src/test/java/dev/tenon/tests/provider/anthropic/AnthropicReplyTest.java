package dev.tenon.tests.provider.anthropic;

import static dev.tenon.tests.provider.Chat.q;
import static dev.tenon.tests.provider.anthropic.Claude.ASK;
import static dev.tenon.tests.provider.anthropic.Claude.MOCK;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tenon.model.FinishReason;
import dev.tenon.model.Model;
import dev.tenon.model.ModelException;
import dev.tenon.model.ModelReply;
import dev.tenon.model.Usage;
import dev.tenon.tests.provider.Chat;
import dev.tenon.tests.support.HttpReply;
import dev.tenon.tests.support.LoopbackServer;
import dev.tenon.tests.support.Outside;
import dev.tenon.tool.ToolCall;
import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class AnthropicReplyTest {
    private static final HttpReply HELLO = Claude.message("{'type':'text','text':'Hello'}", "end_turn");

    private static ModelReply read(HttpReply... script) throws IOException {
        try (LoopbackServer server = LoopbackServer.replying(script)) {
            return Claude.at(server, "m").maxRetries(script.length - 1).build().complete(ASK);
        }
    }

    @ParameterizedTest
    @CsvSource({
        "tool_use, COMPLETE, 1, 377, 65",
        "incomplete_partial_json, TRUNCATED, 1, 450, 124",
        "refusal, REFUSED, 0, 20, 0"
    })
    void theStreamsOfAnthropicsSdkAreReadByteByByte(String name, FinishReason reason, int calls, int in, int out)
            throws IOException {
        byte[] bytes = Files.readAllBytes(Outside.corpus("wire/anthropic-streams/" + name + "_response.txt"));
        ModelReply reply = read(HttpReply.chunked("text/event-stream")
                .then(socket -> {
                    for (byte one : bytes) {
                        HttpReply.chunk(new byte[] {one}).send(socket);
                    }
                })
                .then(HttpReply.chunk(new byte[0])));

        assertThat(reply.finishReason()).isEqualTo(reason);
        assertThat(reply.calls())
                .hasSize(calls)
                .allMatch(call -> call.arguments().endsWith("}") == (reason == FinishReason.COMPLETE));
        assertThat(reply.usage()).isEqualTo(Usage.of(in, out));
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void digitsSurviveBothWaysAndIdsAreUnique(boolean stream) throws IOException {
        String arguments = "{\"x\":0.1234567890123456789}";
        List<ToolCall> calls = Stream.of("a", "a", "")
                .map(id -> ToolCall.of(id, "ping", arguments))
                .toList();
        try (LoopbackServer server = LoopbackServer.start(
                request -> MOCK.reply(request, "Look.", calls).toReply())) {
            Model model = MOCK.client(server.url()).stream(stream).build();
            List<String> heard = new ArrayList<>();
            ModelReply reply = model.stream(ASK, delta -> heard.add(delta.kind() + " " + delta.text()));
            model.complete(Chat.after(ASK, reply.message()));

            assertThat(heard).endsWith("ANSWER Look.");
            assertThat(!stream || heard.contains("THOUGHT Thought 1")).isTrue();
            assertThat(reply.calls()).extracting(ToolCall::arguments).containsOnly(arguments);
            assertThat(reply.calls())
                    .extracting(ToolCall::id)
                    .hasSize(3)
                    .doesNotHaveDuplicates()
                    .doesNotContain("");
            assertThat(server.requests().get(1).body()).contains(arguments);
            assertThat(MOCK.refusal(server.requests().get(1))).isEmpty();
        }
    }

    @Test
    void usageIncludesTheCacheAndLaterCountsReplaceEarlierOnes() throws IOException {
        ModelReply reply = read(HttpReply.events(
                q(
                        "{'type':'message_start','message':{'usage':{'input_tokens':1,'cache_read_input_tokens':20,'cache_creation_input_tokens':300,'output_tokens':1}}}"),
                q("{'type':'something_new'}"),
                q(
                        "{'type':'message_delta','usage':{'input_tokens':null,'output_tokens':9,'output_tokens_details':{'thinking_tokens':4}}}"),
                q("{'type':'message_stop'}")));
        assertThat(reply.usage()).isEqualTo(Usage.of(321, 9).withCache(20, 300).withReasoning(4));
    }

    @ParameterizedTest
    @CsvSource({
        "401, invalid x-api-key, AUTHENTICATION",
        "402, Pay up, QUOTA",
        "400, Your credit balance is too low, QUOTA",
        "429, Slow down, RATE_LIMIT",
        "400, prompt is too long, OVERFLOW",
        "400, Bad field, BAD_REQUEST",
        "529, Overloaded, SERVER"
    })
    void anErrorHasItsKindAsABodyAndAsAnEvent(int status, String message, ModelException.Kind kind) {
        String error = MOCK.error(status, message);
        for (HttpReply reply : List.of(HttpReply.json(status, error), HttpReply.events(error))) {
            assertThatThrownBy(() -> read(reply))
                    .hasMessageContaining(message)
                    .isInstanceOfSatisfying(
                            ModelException.class, e -> assertThat(e.kind()).isEqualTo(kind));
        }
    }

    @Test
    void aSpendLimitIsNotRetriedAndAWaitOverAMinuteIsNotObeyed() throws IOException {
        HttpReply spent = HttpReply.json(
                429, q("{'error':{'message':'No','details':{'error_code':'enforced_spend_limit_reached'}}}"));
        assertThatThrownBy(() -> read(spent, HELLO)).hasMessageContaining("quota");
        assertThat(read(HttpReply.json(429, MOCK.error(429, "Wait"), "Retry-After: 3600"), HELLO)
                        .text())
                .isEqualTo("Hello");
    }

    @Test
    void aWrongPathIsNotAnsweredWithOpenAisAdvice() {
        assertThatThrownBy(() -> read(HttpReply.json(404, MOCK.error(404, "Not found"))))
                .hasMessageContaining("without a version");
    }

    @Test
    void aStreamWithNeitherItsEndNorAStopReasonFails() {
        assertThatThrownBy(() -> read(HttpReply.events(q("{'type':'message_delta','delta':{}}"))))
                .isInstanceOf(ModelException.class)
                .hasMessageContaining("ended before");
    }

    @ParameterizedTest
    @ValueSource(strings = {"stop_sequences", "cache_control"})
    void aRefusedFieldIsLeftOut(String field) throws IOException {
        try (LoopbackServer server =
                LoopbackServer.replying(HttpReply.json(400, MOCK.error(400, field + ": not permitted")), HELLO)) {
            Claude.at(server, "m")
                    .build()
                    .complete(ASK.toBuilder().stopSequences(List.of("End")).build());
            assertThat(server.requests())
                    .extracting(request -> request.body().contains(field))
                    .containsExactly(true, false);
        }
    }
}
