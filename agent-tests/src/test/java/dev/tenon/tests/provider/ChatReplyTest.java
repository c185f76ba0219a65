package dev.tenon.tests.provider;

import static dev.tenon.tests.provider.Chat.HELLO;
import static dev.tenon.tests.provider.Chat.HI;
import static dev.tenon.tests.provider.Chat.after;
import static dev.tenon.tests.provider.Chat.at;
import static dev.tenon.tests.provider.Chat.delta;
import static dev.tenon.tests.provider.Chat.message;
import static dev.tenon.tests.provider.Chat.q;
import static dev.tenon.tests.provider.Chat.tree;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.tenon.model.FinishReason;
import dev.tenon.model.Message;
import dev.tenon.model.ModelReply;
import dev.tenon.model.Usage;
import dev.tenon.provider.OpenAi;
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

class ChatReplyTest {
    private static ModelReply read(HttpReply reply) throws IOException {
        try (LoopbackServer server = LoopbackServer.replying(reply)) {
            return at(server).build().complete(HI);
        }
    }

    private static JsonNode sentBack(HttpReply reply, String toModel) throws IOException {
        try (LoopbackServer server = LoopbackServer.replying(reply, HELLO)) {
            Message first = at(server).build().complete(HI).message();
            OpenAi.chat(toModel).baseUrl(server.url()).build().complete(after(HI, first));
            return server.requests().get(1).json().at("/messages/1");
        }
    }

    private static String fragment(Integer index, String id, String name, String arguments) {
        return delta("{'tool_calls':[{'index':%s,'id':'%s','function':{'name':'%s','arguments':'%s'}}]}"
                .formatted(index, id, name, arguments));
    }

    @Test
    void aNewIdAtTheSameIndexIsANewCall() throws IOException {
        HttpReply stream = HttpReply.events(
                fragment(0, "a", "ping", "{"),
                fragment(0, "", "", " "),
                fragment(0, "a", "ping", "}"),
                fragment(0, "b", "ping", "{}"),
                "[DONE]");
        assertThat(read(stream).calls())
                .containsExactly(ToolCall.of("a", "ping", "{ }"), ToolCall.of("b", "ping", "{}"));
    }

    @Test
    void interleavedCallsWithOneIdStayApart() throws IOException {
        HttpReply stream = HttpReply.events(
                fragment(0, "a", "x", "{"),
                fragment(1, "a", "y", "{ "),
                fragment(0, "", "", "}"),
                fragment(1, "", "", "}"),
                "[DONE]");
        assertThat(read(stream).calls())
                .containsExactly(ToolCall.of("a", "x", "{}"), ToolCall.of("call_1", "y", "{ }"));
    }

    @Test
    void wholeCallsWithNoIndexOrIdStayApart() throws IOException {
        HttpReply stream = HttpReply.events(fragment(null, "", "x", "{}"), fragment(null, "", "x", "{ }"), "[DONE]");
        assertThat(read(stream).calls())
                .containsExactly(ToolCall.of("call_1", "x", "{}"), ToolCall.of("call_2", "x", "{ }"));
    }

    @Test
    void argumentsStayAsWrittenAndIdsBecomeUnique() throws IOException {
        String exact = "{'a':0.1234567890123456789,'a':1E+400,'b':[-0,1.50," + "9".repeat(2000) + "]}";
        ModelReply reply = read(message(
                "{'tool_calls':[{'function':{'name':'x','arguments':" + exact
                        + "}},{'id':'call_1','function':{'name':'y'}},"
                        + "{'id':'call_1','function':{'name':'z','arguments':'{oops'}}]}",
                "stop"));
        assertThat(reply.calls())
                .containsExactly(
                        ToolCall.of("call_2", "x", q(exact)),
                        ToolCall.of("call_1", "y", "{}"),
                        ToolCall.of("call_3", "z", "{oops"));
    }

    @Test
    void emptyListsAreAnEmptyReply() throws IOException {
        assertThat(read(HttpReply.json(q("{'choices':[],'error':null}")))
                        .message()
                        .parts())
                .isEmpty();
        assertThat(read(message("{'content':null,'tool_calls':[]}", "stop"))
                        .message()
                        .parts())
                .isEmpty();
    }

    @ParameterizedTest
    @CsvSource({"stop,COMPLETE", "tool_calls,COMPLETE", "length,TRUNCATED", "content_filter,REFUSED"})
    void theFinishReasonIsReported(String finish, FinishReason expected) throws IOException {
        assertThat(read(message("{'tool_calls':[{'function':{'name':'x'}}]}", finish))
                        .finishReason())
                .isEqualTo(expected);
    }

    @Test
    void aRefusalIsTextWithItsOwnReason() throws IOException {
        ModelReply reply = read(message("{'refusal':'No.'}", "stop"));
        assertThat(reply.text()).isEqualTo("No.");
        assertThat(reply.finishReason()).isEqualTo(FinishReason.REFUSED);
    }

    @Test
    void usageIncludesCachedAndReasoningTokens() throws IOException {
        String usage = q("{'choices':[],'usage':{'prompt_tokens':9,'completion_tokens':5,"
                + "'prompt_tokens_details':{'cached_tokens':4},'completion_tokens_details':{'reasoning_tokens':3}}}");
        assertThat(read(HttpReply.events(delta("{'content':'a'}"), usage, "[DONE]"))
                        .usage())
                .isEqualTo(Usage.of(9, 5).withCache(4, 0).withReasoning(3));
    }

    @ParameterizedTest
    @ValueSource(strings = {"\n", "\r\n", "\r"})
    void eventsAreReadByteByByteWithAnyLineEnding(String end) throws IOException {
        String events = q(
                "\ufeff: hello\n\nevent: x\ndata:{'choices':\ndata: [{'delta':{'content':'é😀'}}]}  \n\ndata:\n\ndata: [DONE]");
        HttpReply reply = HttpReply.chunked("Text/Event-Stream; charset=utf-8");
        for (byte b : events.replace("\n", end).getBytes(UTF_8)) {
            reply = reply.then(HttpReply.chunk(new byte[] {b}));
        }
        assertThat(read(reply.then(HttpReply.chunk(new byte[0]))).text()).isEqualTo("é😀");
    }

    @Test
    void deltasComeOnTheCallingThreadAndInOnePieceUnlessStreaming() throws IOException {
        HttpReply stream = HttpReply.events(
                delta("{'reasoning':'Hm'}"), delta("{'content':'a'}"), delta("{'content':'b'}"), "[DONE]");
        ThreadLocal<List<String>> heard = ThreadLocal.withInitial(ArrayList::new);
        try (LoopbackServer server = LoopbackServer.replying(stream)) {
            at(server).stream(true).build().stream(HI, delta -> heard.get().add(delta.toString()));
            at(server).build().stream(HI, delta -> heard.get().add(delta.toString()));
        }
        assertThat(heard.get()).containsExactly("THOUGHT: Hm", "ANSWER: a", "ANSWER: b", "THOUGHT: Hm", "ANSWER: ab");
    }

    @Test
    void signaturesGoBackOnlyToTheModelThatMadeThem() throws IOException {
        String turn =
                "{'role':'assistant','content':'a','reasoning_content':'Hm','tool_calls':[{'id':'a','type':'function',"
                        + "'function':{'name':'x','arguments':'{}'},'extra_content':{'google':{'thought_signature':'SIGNED'}}}]}";
        assertThat(sentBack(message(turn, "stop"), "m")).isEqualTo(tree(turn));
        assertThat(sentBack(message(turn, "stop"), "other").toString()).doesNotContain("Hm", "SIGNED");
    }

    @Test
    void thinkingPartsGoBackInPlace() throws IOException {
        String turn =
                "{'role':'assistant','content':[{'type':'thinking','thinking':[{'type':'text','text':'Hm'}]},{'type':'text','text':'4'}]}";
        assertThat(sentBack(message(turn, "stop"), "m")).isEqualTo(tree(turn));
    }

    @Test
    void streamedReasoningDetailsGoBackWhole() throws IOException {
        HttpReply stream = HttpReply.events(
                delta("{'reasoning':'H','reasoning_details':[{'type':'t','index':0,'text':'H','signature':''}]}"),
                delta("{'reasoning':'m','reasoning_details':[{'type':'t','index':0,'text':'m'}]}"),
                delta("{'reasoning_details':[{'type':'t','index':0,'signature':'S'},{'type':'e','data':'D'}]}"),
                delta("{'content':'a'}"),
                "[DONE]");
        assertThat(sentBack(stream, "m").get("reasoning_details"))
                .isEqualTo(tree("[{'type':'t','index':0,'text':'Hm','signature':'S'},{'type':'e','data':'D'}]"));
    }
}
