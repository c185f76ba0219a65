package dev.tenon.tests.provider;

import static dev.tenon.tests.provider.Chat.HI;
import static dev.tenon.tests.provider.Chat.PING;
import static dev.tenon.tests.provider.Chat.after;
import static dev.tenon.tests.provider.Chat.delta;
import static dev.tenon.tests.provider.Chat.error;
import static dev.tenon.tests.provider.Chat.failure;
import static dev.tenon.tests.provider.Chat.message;
import static dev.tenon.tests.provider.Chat.q;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tenon.model.FinishReason;
import dev.tenon.model.Model;
import dev.tenon.model.ModelException;
import dev.tenon.model.ModelException.Kind;
import dev.tenon.model.ModelReply;
import dev.tenon.model.ModelRequest;
import dev.tenon.model.Part;
import dev.tenon.tests.support.AnthropicMock;
import dev.tenon.tests.support.ChatMock;
import dev.tenon.tests.support.GeminiMock;
import dev.tenon.tests.support.HttpReply;
import dev.tenon.tests.support.LoopbackServer;
import dev.tenon.tests.support.MockProvider;
import dev.tenon.tests.support.ResponsesMock;
import dev.tenon.tool.ToolCall;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** A call runs, and a text is an answer, only when the reply is known to be whole. */
@Tag("slow")
class WholeReplyTest {
    private static final ToolCall CALL = ToolCall.of("a", "ping", "{}");
    private static final ModelRequest ASK = HI.toBuilder().tools(List.of(PING)).build();
    private static final String REASON = "(\"(?:finish_reason|stop_reason|finishReason)\":\\s*\")\\w+";

    enum Api {
        CHAT,
        ANTHROPIC,
        GEMINI;

        MockProvider mock() {
            return switch (this) {
                case CHAT -> new ChatMock();
                case ANTHROPIC -> new AnthropicMock();
                case GEMINI -> new GeminiMock();
            };
        }
    }

    /** Starts a server whose first reply ends for this reason, and whose later ones say "Whole". */
    private static LoopbackServer endingOnceWith(String reason, MockProvider mock, ToolCall... calls)
            throws IOException {
        AtomicInteger replies = new AtomicInteger();
        return LoopbackServer.start(request -> {
            if (replies.getAndIncrement() > 0) {
                return mock.reply(request, "Whole", List.of()).toReply();
            }
            MockProvider.Body body = mock.reply(request, "Half", List.of(calls));
            return HttpReply.of(200, body.contentType(), body.text().replaceAll(REASON, "$1" + reason));
        });
    }

    @ParameterizedTest
    @CsvSource({
        "CHAT,abort",
        "CHAT,insufficient_system_resource",
        "CHAT,error",
        "CHAT,network_error",
        "ANTHROPIC,server_timeout",
        "GEMINI,OTHER",
        "GEMINI,MALFORMED_RESPONSE"
    })
    void aServerThatGaveUpIsAskedAgainUnlessItsTextWasHeard(Api api, String reason) throws IOException {
        try (LoopbackServer server = endingOnceWith(reason, api.mock(), CALL)) {
            ModelReply reply =
                    api.mock().client(server.url()).stream(true).build().complete(ASK);
            assertThat(reply.text()).isEqualTo("Whole");
            assertThat(reply.calls()).isEmpty();
        }
        try (LoopbackServer server = endingOnceWith(reason, api.mock())) {
            Model model = api.mock().client(server.url()).stream(true).build();
            org.assertj.core.api.Assertions.assertThatThrownBy(() -> model.stream(ASK, delta -> {}))
                    .hasMessageContainingAll("gave up", reason);
            assertThat(server.requests()).hasSize(1);
        }
    }

    @ParameterizedTest
    @EnumSource
    void anUnknownReasonGivesNoCallAndOnlyChatsTextStands(Api api) throws IOException {
        try (LoopbackServer server = endingOnceWith("novel", api.mock(), CALL)) {
            assertThat(failure(api.mock().client(server.url()).build(), ASK)).hasMessageContaining("novel");
        }
        try (LoopbackServer server = endingOnceWith("novel", api.mock())) {
            Model model = api.mock().client(server.url()).build();
            if (api == Api.CHAT) {
                assertThat(model.complete(ASK).finishReason()).isEqualTo(FinishReason.OTHER);
            } else {
                assertThat(failure(model, ASK).kind()).isEqualTo(Kind.SERVER);
            }
        }
    }

    @ParameterizedTest
    @CsvSource({"ANTHROPIC,schema_enforcement_failed", "GEMINI,MALFORMED_FUNCTION_CALL", "CHAT,MALFORMED_FUNCTION_CALL"
    })
    void nothingOfAMalformedReplyIsKept(Api api, String reason) throws IOException {
        try (LoopbackServer server = endingOnceWith(reason, api.mock(), CALL)) {
            ModelReply reply = api.mock().client(server.url()).build().complete(ASK);
            assertThat(reply.finishReason()).isEqualTo(FinishReason.MALFORMED_CALL);
            assertThat(reply.message().parts()).isEmpty();
        }
    }

    private static ModelReply read(MockProvider mock, HttpReply reply) throws IOException {
        try (LoopbackServer server = LoopbackServer.replying(reply)) {
            return mock.client(server.url()).maxRetries(0).build().complete(ASK);
        }
    }

    private static HttpReply events(String... data) {
        return HttpReply.events(java.util.Arrays.stream(data).map(Chat::q).toArray(String[]::new));
    }

    private static void assertFails(MockProvider mock, HttpReply reply) {
        org.assertj.core.api.Assertions.assertThatThrownBy(() -> read(mock, reply))
                .isInstanceOf(ModelException.class);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "",
                "STOP",
                "Tool_Calls",
                "function_call",
                "tool_use",
                "end_turn",
                "eos",
                "eos_token",
                "stop_sequence"
            })
    void aGoodReasonCountsInAnyLetterCase(String reason) throws IOException {
        ModelReply reply =
                read(new ChatMock(), message("{'tool_calls':[{'id':'a','function':{'name':'ping'}}]}", reason));
        assertThat(reply.finishReason()).isEqualTo(FinishReason.COMPLETE);
        assertThat(reply.calls()).containsExactly(CALL);
    }

    @Test
    void aGoodWordDoesNotHideABadOne() {
        String text = delta("{'content':'Half'}");
        assertFails(
                new ChatMock(),
                events(
                        text,
                        "{'choices':[{'finish_reason':'abort'}]}",
                        "{'choices':[{'finish_reason':'stop'}]}",
                        "[DONE]"));
        assertFails(
                new ChatMock(),
                events(text, "{'choices':[{'finish_reason':'stop','native_finish_reason':'abort'}]}", "[DONE]"));
    }

    @Test
    void aCallThatWasBegunAndNeverFinishedIsNoReply() {
        assertFails(
                new AnthropicMock(),
                events(
                        "{'type':'content_block_start','content_block':{'type':'tool_use','id':'a','name':'ping'}}",
                        "{'type':'message_stop'}"));
        assertFails(
                new ResponsesMock(),
                events(
                        "{'type':'response.output_item.added','item':{'type':'function_call','call_id':'a'}}",
                        "{'type':'response.completed','response':{'output':[]}}"));
        assertFails(
                new GeminiMock(),
                events(
                        "{'candidates':[{'finishReason':'STOP','content':{'parts':[{'functionCall':{'name':'ping','willContinue':true}}]}}]}"));
        assertFails(new ChatMock(), events("{'choices':[{'finish_reason':'tool_calls'}]}", fragment("a", "ping", "")));
        assertFails(new ResponsesMock(), HttpReply.json(q("{'status':'novel','output':[]}")));
    }

    private static String fragment(String id, String name, String arguments) {
        return delta("{'tool_calls':[{'index':0,'id':'%s','function':{'name':'%s','arguments':'%s'}}]}"
                .formatted(id, name, arguments.replace("x", "\\'x\\'")));
    }

    /** Each fragment is id/name/arguments. */
    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "a/ping/{} a/ping/{x:1}|1",
                "a/ping/{} //{x: //1}|1",
                "a/ping/{} a/ping/ a//{x:1}|1",
                "a/ping/{x:1} a/ping/{}|1",
                "a/ping/{x:1} a/ping/{x:1}|1",
                "a/ping/ //{x:1} a/ping/ //{x //:1}|1",
                "a/ping/{x:1} b/ping/{x:1} a/ping/{x:1}|2",
                "a/ping/{} b/ping/{x:1}|2",
                "/ping/{x:1} /ping/{x:1}|2",
                "a/ping/{x:2} a/ping/{x:1}|2"
            })
    void aCallThatAChatStreamRepeatsIsOneCall(String fragments, int count) throws IOException {
        List<String> data = new ArrayList<>();
        for (String fragment : fragments.split(" ", -1)) {
            String[] fields = fragment.split("/", -1);
            data.add(fragment(fields[0], fields[1], fields[2]));
        }
        data.add("[DONE]");
        List<ToolCall> calls =
                read(new ChatMock(), events(data.toArray(String[]::new))).calls();
        assertThat(calls).hasSize(count);
        assertThat(calls.get(count - 1).arguments()).isEqualTo(q("{'x':1}"));
    }

    @Test
    void aCallThatAnotherStreamRepeatsIsOneCall() throws IOException {
        String block =
                "{'type':'content_block_start','index':0,'content_block':{'type':'tool_use','id':'a','name':'ping'}}";
        String item =
                "{'type':'response.output_item.done','item':{'type':'function_call','call_id':'a','name':'ping'}}";
        String chunk =
                "{'candidates':[{'finishReason':'STOP','content':{'parts':[{'functionCall':{'id':'a','name':'ping'}}]}}]}";
        assertThat(read(
                                new AnthropicMock(),
                                events(block, block, "{'type':'message_delta','delta':{'stop_reason':'tool_use'}}"))
                        .calls())
                .containsExactly(CALL);
        assertThat(read(new ResponsesMock(), events(item, item, "{'type':'response.completed','response':{}}"))
                        .calls())
                .containsExactly(CALL);
        assertThat(read(new GeminiMock(), events(chunk, chunk)).calls()).containsExactly(CALL);
    }

    private static String says(String phase, String text) {
        return "{'type':'message','role':'assistant','phase':'" + phase + "','content':[{'type':'output_text','text':'"
                + text + "'}]}";
    }

    @Test
    void commentaryIsAThoughtAndGoesBack() throws IOException {
        HttpReply stream = events(
                "{'type':'response.output_item.added','output_index':0,'item':" + says("commentary", "") + "}",
                "{'type':'response.output_text.delta','output_index':0,'delta':'Adding up 12'}",
                "{'type':'response.output_item.done','output_index':0,'item':" + says("commentary", "Adding up 12")
                        + "}",
                "{'type':'response.output_text.delta','output_index':1,'delta':'30'}",
                "{'type':'response.output_item.done','output_index':1,'item':" + says("final_answer", "30") + "}",
                "{'type':'response.completed','response':{}}");
        HttpReply alone = HttpReply.json(q("{'output':[" + says("commentary", "Wait") + "]}"));
        try (LoopbackServer server = LoopbackServer.replying(stream, alone)) {
            Model model = new ResponsesMock().client(server.url()).stream(true).build();
            List<String> heard = new ArrayList<>();
            ModelReply first = model.stream(HI, delta -> heard.add(delta.toString()));
            ModelRequest next = after(HI, first.message());
            ModelReply second = model.complete(next);
            model.complete(after(next, second.message()));

            assertThat(heard).containsExactly("THOUGHT: Adding up 12", "ANSWER: 30");
            assertThat(first.message().parts()).containsExactly(Part.thought("Adding up 12"), Part.text("30"));
            assertThat(second.message().parts()).containsExactly(Part.thought("Wait"));
            assertThat(server.requests().get(2).json().findValuesAsText("phase"))
                    .containsExactly("commentary", "final_answer", "commentary");
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"bio_policy", "misalignment_policy_violation", "data_residency_mismatch"})
    void aPolicyBlockInAStreamIsARefusal(String code) throws IOException {
        String error = "'error':{'code':'" + code + "','message':'No'}";
        assertThat(read(new ResponsesMock(), events("{'type':'response.failed','response':{" + error + "}}"))
                        .finishReason())
                .isEqualTo(FinishReason.REFUSED);
        assertThat(read(new ChatMock(), events("{" + error + "}")).finishReason())
                .isEqualTo(FinishReason.REFUSED);
    }
}
