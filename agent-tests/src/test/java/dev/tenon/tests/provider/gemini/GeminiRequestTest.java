package dev.tenon.tests.provider.gemini;

import static dev.tenon.tests.provider.Chat.tree;
import static dev.tenon.tests.provider.gemini.Content.contents;
import static dev.tenon.tests.provider.gemini.Content.sent;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.tenon.model.Message;
import dev.tenon.model.ModelRequest;
import dev.tenon.model.Part;
import dev.tenon.model.ToolChoice;
import dev.tenon.provider.Gemini;
import dev.tenon.tests.provider.Chat;
import dev.tenon.tests.support.HttpReply;
import dev.tenon.tests.support.LoopbackServer;
import dev.tenon.tool.ToolCall;
import java.io.IOException;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GeminiRequestTest {
    private static final ModelRequest WITH_TOOLS =
            Chat.HI.toBuilder().tools(List.of(Chat.PING)).build();

    @Test
    void nothingIsSetByDefault() throws IOException {
        assertThat(sent(model -> model.toolChoice(ToolChoice.REQUIRED), Chat.HI))
                .isEqualTo(tree("{'contents':[{'role':'user','parts':[{'text':'Hi'}]}],'generationConfig':{}}"));
    }

    @Test
    void settingsAreSentAndABodyFieldOverrides() throws IOException {
        JsonNode body = sent(
                model -> model.temperature(0.5).maxOutputTokens(9),
                Chat.HI.toBuilder()
                        .instructions("Be brief.")
                        .stopSequences(List.of("a", "b", "c", "d", "e", "f"))
                        .build());
        assertThat(body.at("/systemInstruction/parts")).isEqualTo(tree("[{'text':'Be brief.'}]"));
        assertThat(body.get("generationConfig"))
                .isEqualTo(tree("{'temperature':0.5,'maxOutputTokens':9,'stopSequences':['a','b','c','d','e']}"));
        assertThat(sent(model -> model.temperature(1).bodyField("generationConfig", "{\"seed\":1}"), Chat.HI)
                        .get("generationConfig"))
                .isEqualTo(tree("{'seed':1}"));
    }

    @ParameterizedTest
    @CsvSource({
        "AUTO,false,AUTO",
        "AUTO,true,VALIDATED",
        ",true,VALIDATED",
        ",false,''",
        "NONE,true,NONE",
        "REQUIRED,true,ANY"
    })
    void choiceAndStrictnessGiveTheModeAndTheToolsStay(@Nullable ToolChoice choice, boolean strict, String mode)
            throws IOException {
        JsonNode body = sent(
                model -> model.strict(strict),
                choice == null
                        ? WITH_TOOLS
                        : WITH_TOOLS.toBuilder().toolChoice(choice).build());
        assertThat(body.at("/toolConfig/functionCallingConfig/mode").asText()).isEqualTo(mode);
        assertThat(body.at("/tools/0/functionDeclarations/0/parametersJsonSchema"))
                .isEqualTo(tree(Chat.PING.schema()));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '"',
            value = {
                "gemini-3-flash|low|{'thinkingLevel':'LOW','includeThoughts':true}",
                "models/gemini-2.5-pro|Medium|{'thinkingBudget':8192,'includeThoughts':true}",
                "gemini-2.5-flash|none|{'thinkingBudget':0}",
                "gemini-2.5-flash|300|{'thinkingBudget':300,'includeThoughts':true}"
            })
    void effortIsALevelOrABudget(String name, String effort, String config) throws IOException {
        try (LoopbackServer server = LoopbackServer.replying(Content.HELLO)) {
            Gemini.content(name)
                    .baseUrl(server.url())
                    .reasoningEffort(effort)
                    .build()
                    .complete(Chat.HI);
            assertThat(server.requests().get(0).json().at("/generationConfig/thinkingConfig"))
                    .isEqualTo(tree(config));
        }
    }

    @ParameterizedTest
    @CsvSource({
        "m,false,models/m:generateContent",
        "models/m,true,models/m:streamGenerateContent?alt=sse",
        "tunedModels/m,false,tunedModels/m:generateContent",
        "../a b?c#d%2F,false,models/..%2Fa%20b%3Fc%23d%252F:generateContent"
    })
    void theNameStaysTextInTheUrlAndTheKeyStaysOutOfIt(String name, boolean stream, String path) throws IOException {
        try (LoopbackServer server = LoopbackServer.replying(Content.HELLO)) {
            Gemini.content(name).baseUrl(server.url() + "/proxy/").apiKey("secret").stream(stream)
                    .build()
                    .complete(Chat.HI);
            LoopbackServer.Received request = server.requests().get(0);
            assertThat(request.path()).isEqualTo("/proxy/v1beta/" + path);
            assertThat(request.headers())
                    .containsEntry("x-goog-api-key", "secret")
                    .doesNotContainKey("Authorization");
        }
    }

    @Test
    void foreignCallsAreMadeLegalAndTheirResultsShareOneTurnInOrder() throws IOException {
        ToolCall first = ToolCall.of("a", "9 lives", "{oops");
        ToolCall second = ToolCall.of("b", "net.ping", "");
        Message foreign = Message.of(
                        Message.Role.ASSISTANT, List.of(Part.thought("Hm"), Part.call(first), Part.call(second)))
                .withOriginal("elsewhere", "[{\"functionCall\":{},\"thoughtSignature\":\"x\"},{\"functionCall\":{}}]");
        Message failed = Message.of(Message.Role.TOOL, List.of(Part.result(first, "No such tool.", true)));
        assertThat(contents(
                        Message.user("A"),
                        Message.user("B"),
                        foreign,
                        Chat.result(second, ""),
                        Message.user("C"),
                        failed))
                .isEqualTo(tree("""
                        [{'role':'user','parts':[{'text':'A'},{'text':'B'}]},
                         {'role':'model','parts':[
                           {'functionCall':{'id':'a','name':'_9_lives','args':{'unparsed_arguments':'{oops'}},
                            'thoughtSignature':'c2tpcF90aG91Z2h0X3NpZ25hdHVyZV92YWxpZGF0b3I='},
                           {'functionCall':{'id':'b','name':'net.ping','args':{}}}]},
                         {'role':'user','parts':[
                           {'functionResponse':{'id':'a','name':'_9_lives','response':{'error':'No such tool.'}}},
                           {'functionResponse':{'id':'b','name':'net.ping','response':{'output':''}}}]},
                         {'role':'user','parts':[{'text':'C'}]}]"""));
    }

    @Test
    void emptyAndOneSidedConversationsAreStillValid() throws IOException {
        assertThat(contents(Message.user("A"), Message.assistant(""), Message.user("B"))
                        .findValuesAsText("text"))
                .containsExactly("A", "B");
        assertThat(contents(Message.user("")).findValuesAsText("role")).containsExactly("user");
        assertThat(contents(Message.assistant("A"), Message.assistant("B")).findValuesAsText("role"))
                .containsExactly("user", "model", "user", "model", "user");
    }

    @Test
    void signaturesGoBackOnTheirOwnPartsWithTheIdsThatTheCallsNowHave() throws IOException {
        Message reply = Content.read(HttpReply.events(
                        Content.chunk("{'text':'Hm','thought':true},{'text':'On'}", ""),
                        Content.chunk("{'text':' it'},{'text':'','thoughtSignature':'s/1+'}", ""),
                        Content.chunk("{'functionCall':{'name':'ping'},'thoughtSignature':'s2'},{'text':''}", "STOP")))
                .message();
        ToolCall renamed = ToolCall.of("new", "ping", "{}");
        Message.Original original = reply.original().orElseThrow();
        Message stored = Message.of(Message.Role.ASSISTANT, List.of(Part.text("On it"), Part.call(renamed)))
                .withOriginal(original.source(), original.data());
        try (LoopbackServer server = LoopbackServer.replying(Content.HELLO)) {
            Content.at(server).build().complete(Chat.after(Chat.HI, stored));
            assertThat(server.requests().get(0).json().at("/contents/1/parts")).isEqualTo(tree("""
                    [{'text':'Hm','thought':true},{'text':'On it'},{'text':'','thoughtSignature':'s/1+'},
                     {'functionCall':{'id':'new','name':'ping','args':{}},'thoughtSignature':'s2'}]"""));
        }
        Message edited = Message.assistant("Edited").withOriginal(original.source(), original.data());
        assertThat(contents(Message.user("Hi"), edited).at("/1/parts")).isEqualTo(tree("[{'text':'Edited'}]"));
        try (LoopbackServer other = LoopbackServer.replying(Chat.HELLO)) {
            Chat.at(other).build().complete(Chat.after(Chat.HI, stored));
            assertThat(other.requests().get(0).body()).contains("On it").doesNotContain("s/1+", "s2", "Hm");
        }
    }
}
