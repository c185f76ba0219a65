package dev.tenon.loopback;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowableOfType;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.fasterxml.jackson.databind.JsonNode;
import dev.tenon.agent.Agent;
import dev.tenon.agent.RunOptions;
import dev.tenon.model.Delta;
import dev.tenon.model.FinishReason;
import dev.tenon.model.Message;
import dev.tenon.model.Model;
import dev.tenon.model.ModelException;
import dev.tenon.model.ModelException.Kind;
import dev.tenon.model.ModelReply;
import dev.tenon.model.ModelRequest;
import dev.tenon.model.Part;
import dev.tenon.model.Usage;
import dev.tenon.run.Run;
import dev.tenon.store.RunStore;
import dev.tenon.tool.Cancellation;
import dev.tenon.tool.Media;
import dev.tenon.tool.Observation;
import dev.tenon.tool.ToolCall;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.RepeatedTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** What holds for a model on any host's OpenAI client, whether it streams or not. */
@Timeout(60)
public abstract class HostModelContract {
    protected static final String KEY = "sk-test-4f9Xq2LmZ";
    private static final String CALL =
            "'tool_calls':[{'index':0,'id':'c1','type':'function'," + "'function':{'name':'pay','arguments':'{}'}}]";
    private static final String USAGE = "'usage':{'prompt_tokens':30,'completion_tokens':7,'total_tokens':37,"
            + "'prompt_tokens_details':{'cached_tokens':20},'completion_tokens_details':{'reasoning_tokens':4}}";
    private static final String HEAD = "{'id':'r','model':'m','created':1,";
    private static final ModelRequest HELLO = ModelRequest.of("Hello.");

    @AutoClose
    protected final ScriptedServer server = new ScriptedServer();

    private final List<Delta> deltas = new ArrayList<>();

    /** Returns the model {@code m} on the server, with the key, a temperature of 0.5 and no retries. */
    protected abstract Model model();

    protected abstract boolean streams();

    @Test
    void anAgentRunsTheToolAndReasoningSurvivesAStore(@TempDir Path folder) throws IOException {
        script("'reasoning_content':'Pay first.'," + CALL, "tool_calls");
        script("'content':'Paid.'", "stop");
        Run paused = agent(folder).run("Pay.", RunOptions.builder().id("r1").build());
        assertThat(server.requests()).hasSize(1);
        Agent reopened = agent(folder);
        reopened.resume(reopened.approve(reopened.find(paused.id()).orElseThrow(), "c1"));

        JsonNode second = server.requests().get(1);
        assertThat(second.at("/temperature").asDouble()).isEqualTo(0.5);
        assertThat(second.at("/tools/0/function/parameters/properties"))
                .isEqualTo(LoopbackModel.json(Samples.SCHEMA).get("properties"));
        assertThat(second.at("/messages/2/reasoning_content").asText()).isEqualTo("Pay first.");
        assertThat(second.at("/messages/3/tool_call_id").asText()).isEqualTo("c1");
        assertThat(second.at("/messages/3/content").asText()).isEqualTo("{}");
    }

    @Test
    void textReasoningAndUsageArriveOnTheCallingThread() {
        script("'reasoning_content':'Hm.','content':'Hi.'", "stop");
        ModelReply reply = ask(HELLO);
        assertThat(reply.message().parts()).containsExactly(Part.thought("Hm."), Part.text("Hi."));
        assertThat(reply.finishReason()).isEqualTo(FinishReason.COMPLETE);
        assertThat(reply.usage()).isEqualTo(Usage.of(30, 7).withCache(20, 0).withReasoning(4));
        assertThat(model().provider() + "/" + model().name()).isEqualTo("openai/m");
        if (streams()) {
            assertThat(deltas).map(Delta::toString).containsExactlyInAnyOrder("THOUGHT: Hm.", "ANSWER: Hi.");
        }
    }

    @Test
    void mediaFollowTheLastResultAndNoneIsLostSilently() {
        script("'content':'Seen.'", "stop");
        Media pdf = Media.of("application/pdf", new byte[] {1});
        Media zip = Media.of("application/zip", new byte[] {2});
        Media csv = Media.of("text/csv", "a,b".getBytes(UTF_8));
        ToolCall first = ToolCall.of("c1", "draw", "{}");
        ToolCall second = ToolCall.of("c2", "no such", "{oops");
        ask(ModelRequest.builder()
                .message(Message.user("Look.", List.of(pdf, zip, csv)))
                .message(ModelReply.of("", first, second).message())
                .message(Message.result(first, new Observation.Success("Drawn.", List.of(Samples.CHART))))
                .message(Message.result(second, new Observation.Success("")))
                .build());

        JsonNode messages = server.requests().get(0).get("messages");
        assertThat(messages)
                .map(each -> each.get("role").asText())
                .containsExactly("user", "assistant", "tool", "tool", "user");
        assertThat(messages.at("/0/content/0/text").asText()).contains(zip + " is not shown", "a,b");
        assertThat(messages.at("/0/content/1/file/file_data").asText()).endsWith(pdf.base64());
        assertThat(messages.at("/1/tool_calls/1/function/name").asText()).isEqualTo("no_such");
        assertThat(messages.at("/1/tool_calls/1/function/arguments").asText())
                .isEqualTo("{\"unparsed_arguments\":\"{oops\"}");
        assertThat(messages.at("/4/content/1/image_url/url").asText())
                .isEqualTo("data:image/png;base64," + Samples.CHART.base64());
    }

    @Test
    void aReplyThatIsNotWholeSaysSo() {
        script(CALL, "length");
        assertThat(ask(HELLO).finishReason()).isEqualTo(FinishReason.TRUNCATED);
        script("'content':'Ha'", "content_filter");
        assertThat(ask(HELLO).finishReason()).isEqualTo(FinishReason.REFUSED);
        for (String content : List.of(CALL, "'content':'Ha'")) {
            script(content, "abort");
            assertThat(failure(HELLO)).hasMessageContaining("may be incomplete");
        }
    }

    @Test
    void aStreamThatEndsEarlyIsNoReply() {
        assumeTrue(streams());
        for (String content : List.of(CALL, "'content':'Ha'")) {
            server.send(200, "text/event-stream", chunk(content, "null").getBytes(UTF_8));
            assertThat(failure(HELLO).kind()).isEqualTo(Kind.NETWORK);
        }
    }

    @Test
    void errorsGetOurKindsAndShowNoKey() {
        expect(401, "invalid_api_key", Kind.AUTHENTICATION);
        expect(429, "insufficient_quota", Kind.QUOTA);
        expect(429, "rate_limit_exceeded", Kind.RATE_LIMIT);
        expect(400, "context_length_exceeded", Kind.OVERFLOW);
        expect(400, "tool_use_failed", Kind.MALFORMED_CALL);
        expect(503, "overloaded", Kind.SERVER);
        assertThat(expect(404, "model_not_found", Kind.BAD_REQUEST)).hasMessageContaining("Something is wrong");
    }

    @Test
    void aConnectionThatBreaksIsANetworkFailure() {
        // With nothing in its script, the server hangs up.
        assertThat(failure(HELLO).kind()).isEqualTo(Kind.NETWORK);
    }

    @Test
    void theTimeLimitEndsTheWait() {
        stall();
        ModelException late =
                failure(HELLO.toBuilder().timeLimit(Duration.ofMillis(200)).build());
        assertThat(late.kind()).isEqualTo(Kind.NETWORK);
        assertThat(late).hasMessageContaining("time limit");
    }

    @Test
    void cancellingEndsTheWait() {
        stall();
        Cancellation cancellation = new Cancellation();
        var unused = server.asked().thenRun(cancellation::cancel);
        assertThat(failure(HELLO.toBuilder().cancellation(cancellation).build()).kind())
                .isEqualTo(Kind.CANCELLED);
    }

    /** Closing races with the client's reader, so one try would often pass by luck. */
    @RepeatedTest(10)
    void aListenerThatThrowsClosesTheStream() {
        assumeTrue(streams());
        stall();
        RuntimeException own = new IllegalStateException();
        assertThatThrownBy(() -> model().stream(HELLO, delta -> {
                    throw own;
                }))
                .isSameAs(own);
        assertThat(server.hungUp()).succeedsWithin(Duration.ofSeconds(20));
    }

    private ModelException expect(int status, String code, Kind kind) {
        server.json(status, "{'error':{'message':'Something is wrong with " + KEY + "','code':'" + code + "'}}");
        ModelException failure = failure(HELLO);
        assertThat(failure.kind()).as(code).isEqualTo(kind);
        assertThat(failure.status()).isEqualTo(status);
        StringWriter trace = new StringWriter();
        failure.printStackTrace(new PrintWriter(trace));
        assertThat(trace + failure.providerMessage()).doesNotContain(KEY);
        return failure;
    }

    private Agent agent(Path folder) {
        Model model = model();
        Model asked = request -> streams() ? model.stream(request, delta -> {}) : model.complete(request);
        return Agent.builder()
                .model(asked)
                .instructions("Be brief.")
                .tools(Samples.echo(Samples.pay().approval(true)))
                .store(RunStore.inFolder(folder))
                .build();
    }

    private ModelException failure(ModelRequest request) {
        return catchThrowableOfType(ModelException.class, () -> ask(request));
    }

    private ModelReply ask(ModelRequest request) {
        if (!streams()) {
            return model().complete(request);
        }
        Thread caller = Thread.currentThread();
        return model().stream(request, delta -> {
            assertThat(Thread.currentThread()).isSameAs(caller);
            deltas.add(delta);
        });
    }

    private void stall() {
        if (streams()) {
            server.stall("text/event-stream", chunk("'content':'Ha'", "null"));
        } else {
            server.stall("application/json", " ");
        }
    }

    protected final void script(String content, String ending) {
        if (streams()) {
            String events = chunk(content, "null")
                    + chunk("'content':''", "'" + ending + "'")
                    + event(HEAD + "'choices':[]," + USAGE + "}")
                    + event("[DONE]");
            server.send(200, "text/event-stream", events.getBytes(UTF_8));
        } else {
            server.json(
                    200,
                    HEAD + "'choices':[{'index':0,'finish_reason':'" + ending + "','message':{'role':'assistant',"
                            + content + "}}]," + USAGE + "}");
        }
    }

    private static String chunk(String content, String ending) {
        return event(HEAD + "'choices':[{'index':0,'finish_reason':" + ending + ",'delta':{'role':'assistant',"
                + content + "}}]}");
    }

    private static String event(String data) {
        return "data: " + data.replace('\'', '"') + "\n\n";
    }
}
