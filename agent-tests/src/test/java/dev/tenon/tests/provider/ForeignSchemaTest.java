package dev.tenon.tests.provider;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.tenon.model.ModelRequest;
import dev.tenon.tests.support.ChatMock;
import dev.tenon.tests.support.HttpReply;
import dev.tenon.tests.support.MockProvider;
import dev.tenon.tool.ToolSpec;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Schemas that Tenon did not write, such as an MCP server's. */
@Tag("slow")
class ForeignSchemaTest {
    private static ModelRequest with(List<String> schemas) {
        List<ToolSpec> tools = IntStream.range(0, schemas.size())
                .mapToObj(i ->
                        ToolSpec.builder("tool" + i, "Does.", schemas.get(i)).build())
                .toList();
        return Chat.HI.toBuilder().tools(tools).build();
    }

    private static void assertAcceptedByAll(List<String> schemas) {
        ModelRequest request = with(schemas);
        MockProvider.all().forEach(provider -> {
            Sent.accepted(provider, provider::client, request);
            Sent.accepted(provider, url -> provider.client(url).strict(true), request);
        });
    }

    private static JsonNode sent(String schema) {
        MockProvider chat = new ChatMock();
        return Sent.accepted(chat, chat::client, with(List.of(schema))).at("/tools/0/function/parameters");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            {} | {'type':'object','properties':{}}
            {'type':['object','null'],'not':{'required':['a']}} | {'type':'object','properties':{}}
            {'type':'object','required':['a']} | {'type':'object','required':['a'],'properties':{'a':{}}}
            {'$ref':'#/definitions/A','definitions':{'A':{'properties':{'a':{'type':'string'}}}}} | {'type':'object','properties':{'a':{'type':'string'}}}
            {'allOf':[{'properties':{'a':{}},'required':['a']},{'properties':{'b':{}},'required':['b']}]} | {'type':'object','properties':{'a':{},'b':{}},'required':['a','b']}
            {'oneOf':[{'properties':{'by':{'const':'id'},'id':{}},'required':['by','id']},{'properties':{'by':{'const':'name'},'name':{}},'required':['by']},{'type':'null'}]} | {'type':'object','properties':{'by':{'anyOf':[{'const':'id'},{'const':'name'}]},'id':{},'name':{}},'required':['by'],'description':'Give by = \\'id\\', id; or by = \\'name\\', name (optional).'}
            {'properties':{'a':{},'b':{}},'anyOf':[{'required':['a']},{'required':['b']}]} | {'type':'object','properties':{'a':{},'b':{}},'description':'Give a; or b.'}
            {'anyOf':[{'$ref':'#'},{'$ref':'#'}],'allOf':[{'$ref':'#'}]} | {'type':'object','properties':{},'description':'Give nothing; or nothing.'}
            """)
    void theRootBecomesOneObject(String schema, String expected) {
        assertThat(sent(json(schema))).isEqualTo(HttpReply.parse(json(expected)));
        assertAcceptedByAll(List.of(json(schema)));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            true | {}
            {'type':'array'} | {'type':'array','items':{}}
            {'type':['array','null'],'items':{'type':'array'}} | {'type':['array','null'],'items':{'type':'array','items':{}}}
            {'type':'array','items':[{'type':'string'}],'additionalItems':false} | {'type':'array','prefixItems':[{'type':'string'}],'items':{},'maxItems':1}
            {'type':'number','minimum':0,'exclusiveMinimum':true,'required':true} | {'type':'number','exclusiveMinimum':0}
            {'$ref':'#/properties/from','description':'To.'} | {'type':'string','format':'date','description':'To.'}
            {'$ref':'#/definitions/a~1b'} | {'type':'integer','$anchor':'count'}
            {'allOf':[{'$ref':'#count'}]} | {'type':'integer','$anchor':'count'}
            {'$ref':'#/definitions/Tree'} | {'$ref':'#/$defs/Tree'}
            {'$ref':'#/definitions/Ring'} | {}
            {'$ref':'#/definitions/Missing'} | {}
            {'$ref':'other.json#/A','description':'Elsewhere.'} | {'description':'Elsewhere.'}
            {'default':{'$ref':'data','type':'array'}} | {'default':{'$ref':'data','type':'array'}}
            """)
    void aPropertyGetsAFormThatAllTake(String property, String expected) {
        String schema = json("""
                {'$schema':'http://json-schema.org/draft-07/schema#','type':'object',
                 'properties':{'from':{'type':'string','format':'date','description':'From.'},'it':%s},
                 'definitions':{'a/b':{'type':'integer','$anchor':'count'},'Ring':{'$ref':'#/definitions/Ring'},
                  'Tree':{'type':'object','properties':{'subs':{'type':'array','items':{'$ref':'#/definitions/Tree'}}}}}}""".formatted(property));

        assertThat(sent(schema).at("/properties/it")).isEqualTo(HttpReply.parse(json(expected)));
        assertAcceptedByAll(List.of(schema));
    }

    @Test
    void aSchemaThatNeedsNothingGoesAsItIs() {
        String schema = json(
                "{'$schema':'x','properties':{'a':{'oneOf':[{'$ref':'#/$defs/A'}]}},'$defs':{'A':{'type':'string'}},'type':'object'}");

        assertThat(sent(schema)).hasToString(schema);
    }

    @Test
    void referencesThatDoubleAtEachLevelAreNotWrittenOut() {
        String levels = IntStream.range(0, 60)
                .mapToObj(i -> "'L%d':{'allOf':[{'$ref':'#/definitions/L%d'},{'$ref':'#/definitions/L%2$d'}]}"
                        .formatted(i, i + 1))
                .collect(Collectors.joining(","));
        String schema = json("{'$ref':'#/definitions/L0','properties':{'a':{'$ref':'#/definitions/L0'}},'definitions':{"
                + levels + "}}");

        assertThat(sent(schema).toString()).hasSizeLessThan(2 * schema.length());
    }

    @Test
    void randomSchemasAreAcceptedByAll() {
        Random random = new Random(15);
        for (int request = 0; request < 10; request++) {
            assertAcceptedByAll(Stream.generate(() -> json("{'definitions':{'A':%s,'B':%s},'allOf':[%s]}"
                            .formatted(any(random, 2), any(random, 2), any(random, 3))))
                    .limit(100)
                    .toList());
        }
    }

    private static String any(Random random, int depth) {
        List<String> leaves = List.of(
                "true",
                "{}",
                "{'type':'string'}",
                "{'type':'array'}",
                "{'type':'object'}",
                "{'const':1}",
                "{'$ref':'#'}",
                "{'$ref':'#/definitions/A'}",
                "{'$ref':'#/definitions/B'}",
                "{'$ref':'#/definitions/A/properties/a'}");
        List<String> forms = List.of(
                "{'type':'object','properties':{'a':%s,'b c':%s},'required':['a']}",
                "{'type':'object','properties':{'a':%s},'additionalProperties':%s}",
                "{'type':'array','items':[%s,%s]}",
                "{'oneOf':[%s,%s]}",
                "{'anyOf':[%s,%s]}",
                "{'allOf':[%s,%s]}");
        if (depth == 0 || random.nextInt(4) == 0) {
            return leaves.get(random.nextInt(leaves.size()));
        }
        return forms.get(random.nextInt(forms.size())).formatted(any(random, depth - 1), any(random, depth - 1));
    }

    @ParameterizedTest
    @ValueSource(strings = {"{'allOf':[NEXT]}", "{'anyOf':[NEXT]}"})
    void aChainOfDefinitionsIsFollowedOnlySoFar(String form) {
        assertThat(sent(json(SchemaTarget.chained(form, 10_000)))
                        .get("properties")
                        .has("a"))
                .isTrue();
    }

    @Test
    void whatLiesTooDeepIsLeftOutAndTheRestIsKept() {
        String deep = "{'items':".repeat(990) + "{'type':'boolean'}" + "}".repeat(990);
        String schema = json("{'properties':{'a':" + deep + ",'b':{'type':'string'}}}");

        assertThat(sent(schema).toString())
                .contains(json("'b':{'type':'string'}"))
                .doesNotContain("boolean");
    }

    /** The suite {@code 54-mcp-schemas} lists real servers, each into a file of this folder. */
    @Test
    @EnabledIfSystemProperty(named = "tenon.toolLists", matches = ".+")
    void theToolsOfRealServersAreAcceptedByAll() throws IOException {
        try (Stream<Path> files = Files.list(Path.of(System.getProperty("tenon.toolLists")))) {
            List<Path> lists = files.sorted().toList();
            assertThat(lists).hasSizeGreaterThanOrEqualTo(6);
            for (Path list : lists) {
                List<String> schemas = new ArrayList<>();
                HttpReply.parse(Files.readString(list))
                        .forEach(tool -> schemas.add(tool.get("inputSchema").toString()));
                assertThat(schemas).as("%s", list).isNotEmpty();
                assertAcceptedByAll(schemas);
            }
        }
    }

    private static String json(String text) {
        return text.replace('\'', '"');
    }
}
