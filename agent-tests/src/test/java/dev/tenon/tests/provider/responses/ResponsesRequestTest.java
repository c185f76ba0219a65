package dev.tenon.tests.provider.responses;

import static dev.tenon.tests.provider.Chat.HI;
import static dev.tenon.tests.provider.Chat.PING;
import static dev.tenon.tests.provider.Chat.after;
import static dev.tenon.tests.provider.Chat.divertedTo;
import static dev.tenon.tests.provider.Chat.q;
import static dev.tenon.tests.provider.Chat.result;
import static dev.tenon.tests.provider.Chat.tree;
import static dev.tenon.tests.provider.responses.Responses.CALL;
import static dev.tenon.tests.provider.responses.Responses.REASONING;
import static dev.tenon.tests.provider.responses.Responses.SAYS;
import static dev.tenon.tests.provider.responses.Responses.at;
import static dev.tenon.tests.provider.responses.Responses.output;
import static dev.tenon.tests.provider.responses.Responses.read;
import static dev.tenon.tests.provider.responses.Responses.sent;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.tenon.model.Message;
import dev.tenon.model.ModelReply;
import dev.tenon.model.ModelRequest;
import dev.tenon.model.Part;
import dev.tenon.model.ToolChoice;
import dev.tenon.provider.OpenAi;
import dev.tenon.tests.support.ChatMock;
import dev.tenon.tests.support.HttpReply;
import dev.tenon.tests.support.LoopbackServer;
import dev.tenon.tests.support.MockProvider;
import dev.tenon.tests.support.ResponsesMock;
import dev.tenon.tool.ToolCall;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ResponsesRequestTest {
    private static final ModelRequest WITH_TOOL =
            HI.toBuilder().tools(List.of(PING)).build();

    @Test
    void byDefaultNothingIsStoredAndNothingIsTuned() throws IOException {
        assertThat(sent(HI.toBuilder().stopSequences(List.of("Observation:")).build(), model -> model.stream(false)))
                .isEqualTo(
                        tree(
                                "{'model':'m','input':[{'type':'message','role':'user','content':'Hi'}],'store':false,'include':['reasoning.encrypted_content']}"));
    }

    @Test
    void settingsAreSentAndBodyFieldsWin() throws IOException {
        JsonNode body = sent(
                WITH_TOOL.toBuilder()
                        .instructions("Be brief.")
                        .toolChoice(ToolChoice.NONE)
                        .build(),
                model -> model.temperature(0.5).maxOutputTokens(99).reasoningEffort("low").stream(true)
                        .bodyField("store", "true"));
        tree("{'instructions':'Be brief.','tool_choice':'none','temperature':0.5,'max_output_tokens':99,'reasoning':{'effort':'low'},'stream':true,'store':true}")
                .properties()
                .forEach(field -> assertThat(body.get(field.getKey())).isEqualTo(field.getValue()));
        assertThat(body.at("/tools/0/parameters")).isEqualTo(HttpReply.parse(PING.schema()));
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void strictIsAlwaysSaid(boolean strict) throws IOException {
        assertThat(sent(WITH_TOOL, model -> model.strict(strict)).at("/tools/0/strict"))
                .isEqualTo(tree("" + strict));
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "{\"device\":", "[]"})
    void aHistoryOfMistakesIsValid(String arguments) throws IOException {
        ToolCall call = ToolCall.of("x".repeat(65), "no such.tool", arguments);
        ModelRequest request = HI.toBuilder()
                .message(Message.assistant(""))
                .message(ModelReply.of("Well.", call).message())
                .message(result(call, ""))
                .message(Message.user("Again."))
                .message(Message.user("Please."))
                .toolChoice(ToolChoice.NONE)
                .build();
        assertThat(sent(request, model -> model).at("/input/4/content").asText())
                .isEqualTo("Again.\n\nPlease.");
    }

    private static JsonNode inputAfter(Message reply) throws IOException {
        try (LoopbackServer server = LoopbackServer.replying(output(SAYS))) {
            at(server).build().complete(after(HI, reply));
            return server.requests().get(0).json().get("input");
        }
    }

    private static Message edited(Message message, Part... parts) {
        Message.Original original = message.original().orElseThrow();
        return Message.of(Message.Role.ASSISTANT, List.of(parts)).withOriginal(original.source(), original.data());
    }

    @Test
    void itemsGoBackInOrderUnderTheIdsThatTheAgentGave() throws IOException {
        String second = REASONING.replace("rs_1", "rs_2");
        Message reply = read(output(REASONING, SAYS, second, CALL, REASONING.replace("rs_1", "rs_last")))
                .message();
        assertThat(inputAfter(edited(reply, Part.text("Hello"), Part.call(ToolCall.of("b", "ping", "{}")))))
                .containsExactly(
                        tree("{'type':'message','role':'user','content':'Hi'}"),
                        tree(REASONING),
                        tree(SAYS),
                        tree(second),
                        tree(CALL.replace("'a'", "'b'")),
                        tree("{'type':'function_call_output','call_id':'b','output':'up'}"));
    }

    @Test
    void anEditedMessageGoesAsItIsNow() throws IOException {
        Message reply = read(output(REASONING, SAYS)).message();
        assertThat(inputAfter(edited(reply, Part.text("Hel"))).get(1))
                .isEqualTo(tree("{'type':'message','role':'assistant','content':'Hel'}"));
    }

    @Test
    void reasoningWithoutContentIsLeftOutWithTheIdsThatNeedIt() throws IOException {
        JsonNode input = inputAfter(read(output("{'type':'reasoning','id':'rs_1','summary':[]}", SAYS, CALL))
                .message());
        assertThat(input.findValues("id")).isEmpty();
        assertThat(input.findValuesAsText("phase")).containsExactly("commentary");
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aConversationMovesBetweenFormatsAndBack(boolean stream) throws IOException {
        ModelRequest request = WITH_TOOL;
        for (MockProvider mock : List.of(new ResponsesMock(), new ChatMock(), new ResponsesMock(), new ChatMock())) {
            int turn = request.messages().size() / 2;
            List<ToolCall> calls = List.of(ToolCall.of("c" + turn, "ping", q("{'device':'router-1'}")));
            try (LoopbackServer server = LoopbackServer.start(
                    received -> mock.reply(received, "Looking.", calls).toReply())) {
                ModelReply reply = mock.client(server.url()).stream(stream)
                        .strict(true)
                        .build()
                        .complete(request);
                assertThat(reply.text()).isEqualTo("Looking.");
                assertThat(reply.calls()).isEqualTo(calls);
                LoopbackServer.Received received = server.requests().get(0);
                assertThat(mock.refusal(received)).isEmpty();
                assertThat(mock.results(received)).hasSize(turn);
                assertThat(received.json().findValues("encrypted_content")).hasSize(turn == 2 ? 1 : 0);
                String unanswered = received.body().replaceFirst("\"c0\"", "\"other\"");
                assertThat(mock.refusal(new LoopbackServer.Received(received.path(), Map.of(), unanswered))
                                .isPresent())
                        .isEqualTo(turn > 0);
                request = after(request, reply.message());
            }
        }
    }

    @Test
    void anotherModelGetsNoReasoning() throws IOException {
        Message reply = read(output(REASONING, CALL)).message();
        try (LoopbackServer server = LoopbackServer.replying(output(SAYS))) {
            OpenAi.responses("other").baseUrl(server.url()).build().complete(after(HI, reply));
            assertThat(server.requests().get(0).body()).contains("ping").doesNotContain("rs_1", "fc_1");
        }
    }

    @Test
    void aModelThatRefusesEncryptedReasoningIsAskedWithout() throws IOException {
        HttpReply refusal = HttpReply.json(
                400, new ResponsesMock().error(400, "Encrypted content is not supported with this model."));
        try (LoopbackServer server =
                LoopbackServer.replying(refusal, output(SAYS.replace("commentary", "final_answer")))) {
            assertThat(at(server).build().complete(HI).text()).isEqualTo("Hello");
            assertThat(server.requests())
                    .extracting(request -> request.json().has("include"))
                    .containsExactly(true, false);
        }
    }

    @Test
    void azureGetsItsPathAndHeader() throws IOException {
        try (LoopbackServer server = LoopbackServer.replying(output(SAYS))) {
            OpenAi.responses("m")
                    .baseUrl("https://example.openai.azure.com")
                    .apiKey("k")
                    .httpClient(divertedTo(server.url()))
                    .build()
                    .complete(HI);
            assertThat(server.requests().get(0).path()).isEqualTo("/openai/v1/responses");
            assertThat(server.requests().get(0).headers())
                    .containsEntry("api-key", "k")
                    .doesNotContainKey("Authorization");
        }
    }
}
