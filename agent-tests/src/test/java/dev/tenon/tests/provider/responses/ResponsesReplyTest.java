package dev.tenon.tests.provider.responses;

import static dev.tenon.tests.provider.Chat.HI;
import static dev.tenon.tests.provider.Chat.failure;
import static dev.tenon.tests.provider.Chat.q;
import static dev.tenon.tests.provider.responses.Responses.CALL;
import static dev.tenon.tests.provider.responses.Responses.SAYS;
import static dev.tenon.tests.provider.responses.Responses.at;
import static dev.tenon.tests.provider.responses.Responses.output;
import static dev.tenon.tests.provider.responses.Responses.read;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tenon.model.FinishReason;
import dev.tenon.model.ModelException;
import dev.tenon.model.ModelReply;
import dev.tenon.model.Part;
import dev.tenon.model.Usage;
import dev.tenon.tests.support.HttpReply;
import dev.tenon.tests.support.LoopbackServer;
import dev.tenon.tests.support.ResponsesMock;
import dev.tenon.tool.ToolCall;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CountDownLatch;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ResponsesReplyTest {
    private static final String COMPLETED = q("{'type':'response.completed','response':{'output':[]}}");

    private static String done(int index, String item) {
        return q("{'type':'response.output_item.done','output_index':" + index + ",'item':" + item + "}");
    }

    @Test
    void deltasArriveBeforeTheStreamEnds() throws IOException {
        CountDownLatch listening = new CountDownLatch(3);
        String early = q("""
                data: {'type':'response.reasoning_summary_text.delta','summary_index':0,'delta':'A'}

                data: {'type':'response.reasoning_summary_text.delta','summary_index':1,'delta':'B'}

                data: {'type':'response.output_text.delta','delta':'Hel'}

                """);
        String late = "data: " + done(1, SAYS.replace("commentary", "final_answer")) + "\n\ndata: "
                + done(0, "{'type':'reasoning','summary':[{'text':'A'},{'text':'B'}]}") + "\n\ndata: " + COMPLETED
                + "\n\n";
        HttpReply reply = HttpReply.chunked("text/event-stream")
                .then(HttpReply.chunk(early.getBytes(UTF_8)))
                .then(socket -> listening.await())
                .then(HttpReply.chunk(late.getBytes(UTF_8)))
                .then(HttpReply.chunk(new byte[0]));
        try (LoopbackServer server = LoopbackServer.replying(reply)) {
            List<String> heard = new ArrayList<>();
            ModelReply whole = at(server).stream(true).timeout(Duration.ofSeconds(20)).build().stream(HI, delta -> {
                heard.add(delta.kind() + " " + delta.text());
                listening.countDown();
            });
            assertThat(heard).containsExactly("THOUGHT A", "THOUGHT \n\nB", "ANSWER Hel", "ANSWER lo");
            assertThat(whole.message().parts()).containsExactly(Part.thought("A\n\nB"), Part.text("Hello"));
        }
    }

    @Test
    void callsGetUniqueIdsAndKeepEveryDigit() throws IOException {
        ModelReply reply = read(output(
                CALL,
                CALL,
                "{'type':'function_call','name':'ping'}",
                "{'type':'unheard_of'}",
                "{'type':'function_call','call_id':'call_1','name':'ping','arguments':{'x':0.1234567890123456789}}"));
        assertThat(reply.calls()).extracting(ToolCall::id).containsExactly("a", "call_2", "call_3", "call_1");
        assertThat(reply.calls())
                .extracting(ToolCall::arguments)
                .containsExactly("{}", "{}", "{}", q("{'x':0.1234567890123456789}"));
    }

    @ParameterizedTest
    @CsvSource({"max_output_tokens,TRUNCATED", "unheard_of,TRUNCATED", "content_filter,REFUSED"})
    void anIncompleteReplySaysSoThoughItsCallParses(String reason, FinishReason expected) throws IOException {
        String response =
                q("{'status':'incomplete','incomplete_details':{'reason':'" + reason + "'},'output':[" + CALL + "]}");
        assertThat(read(HttpReply.json(response)).finishReason()).isEqualTo(expected);
        assertThat(read(HttpReply.events(q("{'type':'response.incomplete','response':" + response + "}")))
                        .finishReason())
                .isEqualTo(expected);
    }

    @Test
    void aRefusalIsTheText() throws IOException {
        ModelReply reply = read(output("{'type':'message','content':[{'type':'refusal','refusal':'No.'}]}"));
        assertThat(reply.text()).isEqualTo("No.");
        assertThat(reply.finishReason()).isEqualTo(FinishReason.REFUSED);
    }

    @Test
    void usageIncludesCachedAndReasoningTokens() throws IOException {
        String body = "{'output':[],'usage':{'input_tokens':10,'input_tokens_details':{'cached_tokens':4},"
                + "'output_tokens':7,'output_tokens_details':{'reasoning_tokens':5}}}";
        assertThat(read(HttpReply.json(q(body))).usage())
                .isEqualTo(Usage.of(10, 7).withCache(4, 0).withReasoning(5));
    }

    @ParameterizedTest
    @CsvSource({
        "server_error,SERVER",
        "rate_limit_exceeded,RATE_LIMIT",
        "insufficient_quota,QUOTA",
        "context_length_exceeded,OVERFLOW",
        "invalid_prompt,BAD_REQUEST"
    })
    void anErrorAfterHttp200HasItsKindInEveryShape(String code, ModelException.Kind kind) throws IOException {
        String error = "'code':'" + code + "','message':'Sorry'";
        String failed = "{'status':'failed','output':[],'error':{" + error + "}}";
        for (HttpReply reply : List.of(
                HttpReply.json(q(failed)),
                HttpReply.events(done(0, CALL), q("{'type':'response.failed','response':" + failed + "}")),
                HttpReply.events(q("{'type':'error'," + error + "}")),
                HttpReply.events(q("{'type':'error','error':{" + error + "}}")))) {
            try (LoopbackServer server = LoopbackServer.replying(reply)) {
                ModelException thrown = failure(at(server).build(), HI);
                assertThat(thrown.kind()).isEqualTo(kind);
                assertThat(thrown.providerMessage()).contains("Sorry");
            }
        }
    }

    @Test
    void whatIsNotAWholeReplyFails() {
        for (HttpReply reply : List.of(
                HttpReply.events(done(0, CALL)),
                HttpReply.events(done(0, CALL), "[DONE]"),
                HttpReply.json(q("{'choices':[]}")),
                HttpReply.json(q("{'status':'queued','output':[]}")))) {
            assertThatThrownBy(() -> read(reply)).isInstanceOf(ModelException.class);
        }
    }

    @Test
    void aRefusedKeyNamesItsVariable() {
        assertThatThrownBy(() -> read(HttpReply.json(401, new ResponsesMock().error(401, "Bad key"))))
                .hasMessageContaining("OPENAI_API_KEY");
    }
}
