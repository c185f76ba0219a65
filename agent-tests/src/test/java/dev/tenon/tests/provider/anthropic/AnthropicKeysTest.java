package dev.tenon.tests.provider.anthropic;

import static dev.tenon.tests.provider.Chat.q;
import static dev.tenon.tests.provider.Chat.tree;
import static dev.tenon.tests.provider.anthropic.Claude.MOCK;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.tenon.agent.Agent;
import dev.tenon.annotation.Tool;
import dev.tenon.model.Model;
import dev.tenon.model.ModelReply;
import dev.tenon.model.ModelRequest;
import dev.tenon.tests.provider.Chat;
import dev.tenon.tests.support.LoopbackServer;
import dev.tenon.tool.ToolCall;
import dev.tenon.tool.ToolSpec;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Property keys that Anthropic refuses. */
@SuppressWarnings("UnicodeInCode") // Such names are the subject.
class AnthropicKeysTest {
    record Part(int höhe) {}

    static class Shop {
        /**
         * Orders.
         *
         * @param größe In centimetres.
         */
        @Tool
        String order(int größe, List<Part> parts) {
            return größe + " " + parts;
        }
    }

    /** Checks each request, and makes the call in reply to the first. */
    private static LoopbackServer calling(String tool, String arguments) throws IOException {
        return LoopbackServer.start(request -> {
            assertThat(MOCK.refusal(request)).isEmpty();
            boolean isFirst = MOCK.results(request).isEmpty();
            return MOCK.reply(
                            request,
                            isFirst ? "" : MOCK.results(request).get(0),
                            isFirst ? List.of(ToolCall.of("1", tool, arguments)) : List.of())
                    .toReply();
        });
    }

    private static ModelRequest offering(String schema) {
        return Chat.HI.toBuilder()
                .tools(List.of(ToolSpec.builder("t", "d", q(schema)).build()))
                .build();
    }

    private static JsonNode sent(String schema) throws IOException {
        try (LoopbackServer server = calling("t", "{}")) {
            MOCK.client(server.url()).build().complete(offering(schema));
            return server.requests().get(0).json().at("/tools/0/input_schema");
        }
    }

    @ParameterizedTest
    @CsvSource({"false, false", "true, false", "true, true"})
    void theToolGetsItsOwnKeysAndTheModelKeepsSeeingTheStandIns(boolean stream, boolean strict) throws IOException {
        String arguments = q("{'grosse':3,'parts':[{'hohe':4}]}");
        try (LoopbackServer server = calling("order", arguments)) {
            Agent agent = Agent.builder()
                    .model(MOCK.client(server.url()).stream(stream)
                            .strict(strict)
                            .build())
                    .tools(AnthropicKeysTestShopToolbox.of(new Shop()))
                    .build();

            assertThat(agent.run("Order.").answer()).contains("3 [Part[höhe=4]]");
            JsonNode second = server.requests().get(1).json();
            assertThat(second.at("/tools/0/input_schema/properties/grosse/description")
                            .asText())
                    .startsWith("Stands for \"größe\". In centimetres.");
            assertThat(second.at("/tools/0/input_schema/required")).isEqualTo(tree("['grosse','parts']"));
            assertThat(second.at("/messages/1/content/0/type").asText()).isEqualTo("thinking");
            assertThat(second.at("/messages/1/content/1/input")).hasToString(arguments);
        }
    }

    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            a map's keys     | {'type':'object','additionalProperties':{'properties':{'é':{}}}} | {'e':{'e':1},'é':{}} | {'e':{'é':1},'é':{}}
            free JSON        | {}                                         | {'e':1.50}        | {'e':1.50}
            recursion        | {'$ref':'#'}                               | {'x':{'e':1}}     | {'x':{'é':1}}
            alternatives     | {'anyOf':[{'type':'null'},{'$ref':'#'}]}   | {'e':1}           | {'é':1}
            a tuple          | {'prefixItems':[{}],'items':{'$ref':'#'}}  | [{'e':1},{'e':2}] | [{'e':1},{'é':2}]
            one for a list   | {'type':'array','items':{'$ref':'#'}}      | {'e':1}           | {'é':1}
            JSON in a string | {'type':'array','items':{'$ref':'#'}}      | '[{\\'e\\':1}]'   | '[{\\'é\\':1}]'
            a string         | {'type':'string'}                          | '{\\'e\\':1}'     | '{\\'e\\':1}'
            """)
    void argumentsAreRenamedWhereTheSchemaHasThatProperty(String name, String schema, String wire, String real)
            throws IOException {
        ModelRequest request = offering("{'type':'object','properties':{'é':{},'x':" + schema + "}}");
        try (LoopbackServer server = calling("t", q("{'x':" + wire + "}"))) {
            Model model = MOCK.client(server.url()).build();

            ModelReply reply = model.complete(request);
            model.complete(Chat.after(request, reply.message()));

            assertThat(reply.calls().get(0).arguments()).isEqualTo(q("{'x':" + real + "}"));
            assertThat(server.requests().get(1).body()).contains(q("'input':{'x':" + wire + "}"));
        }
    }

    @Test
    void keysThatWouldCollideStayApart() throws IOException {
        List<String> keys = List.of(
                "grosse",
                "größe",
                "gròsse",
                "城市",
                "国家",
                "",
                "$top",
                "a b",
                "k".repeat(64),
                "k".repeat(65),
                "k".repeat(66));
        String schema = "{'type':'object','properties':{'" + String.join("':{},'", keys) + "':{}}}";
        List<String> standIns = new ArrayList<>();
        sent(schema).get("properties").fieldNames().forEachRemaining(standIns::add);

        assertThat(standIns).hasSameSizeAs(keys).startsWith("grosse").contains("top", "a_b", "k".repeat(64));
        try (LoopbackServer server = calling("t", q("{'" + String.join("':1,'", standIns) + "':1}"))) {
            ModelReply reply = MOCK.client(server.url()).build().complete(offering(schema));

            assertThat(reply.calls().get(0).arguments()).isEqualTo(q("{'" + String.join("':1,'", keys) + "':1}"));
        }
    }

    @Test
    void whatNamesAKeyElsewhereInTheSchemaFollowsIt() throws IOException {
        JsonNode schema =
                sent("{'type':'object','properties':{'é':{'type':'string'},'x':{'$ref':'#/properties/%C3%A9'},"
                        + "'y':{'$ref':'#/$defs/Ü','default':{'ü':1}},'z':{'enum':['é']}},'dependentRequired':{'é':['ü']},"
                        + "'$defs':{'Ü':{'properties':{'ü':true}}}}");

        Map.of(
                        "/properties/x", "{'type':'string'}",
                        "/properties/y", "{'$ref':'#/$defs/Ü','default':{'u':1}}",
                        "/properties/z/enum", "['é']",
                        "/dependentRequired", "{'e':['u']}",
                        "/$defs", "{'Ü':{'properties':{'u':{'description':'Stands for \\'ü\\'.'}}}}")
                .forEach((path, json) -> assertThat(schema.at(path)).isEqualTo(tree(json)));
    }

    @Test
    void aSchemaWithLegalKeysIsSentAsItIs() throws IOException {
        String schema =
                "{'type':'object','properties':{'a.b-c':{'description':'größe','default':{'properties':{'é':1}}}}}";

        assertThat(sent(schema)).hasToString(q(schema));
    }

    @Test
    void theMockRefusesAnIllegalKeyAtAnyDepth() throws IOException {
        try (LoopbackServer server = calling("t", "{}")) {
            MOCK.client(server.url())
                    .build()
                    .complete(offering("{'type':'object','properties':{'a':{'items':{'properties':{'deep':{}}}}}}"));
            LoopbackServer.Received legal = server.requests().get(0);

            assertThat(MOCK.refusal(new LoopbackServer.Received(
                            legal.path(), legal.headers(), legal.body().replace("deep", "größe"))))
                    .hasValueSatisfying(refusal -> assertThat(refusal).contains("Property keys"));
        }
    }
}
