package dev.tenon.tests.provider;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.tenon.annotation.Param;
import dev.tenon.annotation.Tool;
import dev.tenon.model.ModelRequest;
import dev.tenon.provider.ModelBuilder;
import dev.tenon.tests.support.AnthropicMock;
import dev.tenon.tests.support.ChatMock;
import dev.tenon.tests.support.GeminiMock;
import dev.tenon.tests.support.HttpReply;
import dev.tenon.tests.support.LoopbackServer;
import dev.tenon.tests.support.MockProvider;
import dev.tenon.tool.Toolbox;
import jakarta.validation.constraints.Min;
import jakarta.validation.constraints.Size;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.junit.jupiter.api.Test;

/** What each provider is sent of one set of tools. */
class SchemaFormsTest {
    record Part(String name, List<Part> subs) {}

    static class Tools {
        @Tool("Orders.")
        static void order(
                @Param("The code.") @Size(min = 2) String sku, @Param(defaultValue = "1") @Min(1) int count) {}

        @Tool("Builds.")
        static void build(@Param("The top part.") Part part) {}

        @Tool("Tags.")
        static void tag(Map<String, String> tags) {}
    }

    private static final Toolbox TOOLS = SchemaFormsTestToolsToolbox.of();
    private static final ModelRequest ASK =
            Chat.HI.toBuilder().tools(TOOLS.specs()).build();

    private static JsonNode sent(MockProvider provider, Function<LoopbackServer, ModelBuilder> client)
            throws IOException {
        try (LoopbackServer server = LoopbackServer.start(
                request -> provider.reply(request, "Hi", List.of()).toReply())) {
            client.apply(server).build().complete(ASK);
            return server.requests().get(0).json().get("tools");
        }
    }

    private static JsonNode sent(MockProvider provider, boolean strict) throws IOException {
        return sent(provider, server -> provider.client(server.url()).strict(strict));
    }

    @Test
    void withoutStrictModeTheSchemaGoesAsItIs() throws IOException {
        assertThat(sent(new ChatMock(), false).at("/0/function/parameters"))
                .isEqualTo(HttpReply.parse(TOOLS.specs().get(0).schema()));
    }

    @Test
    void openAisStrictModeRequiresEverythingAndIsLeftOffForAMap() throws IOException {
        JsonNode tools = sent(new ChatMock(), true);

        assertThat(tools.at("/0/function/parameters")).isEqualTo(Chat.tree("""
                {'type':'object','required':['sku','count'],'additionalProperties':false,'properties':{
                 'sku':{'type':'string','description':'The code. (minLength: 2)'},
                 'count':{'anyOf':[{'type':'integer','minimum':1,'maximum':2147483647},{'type':'null'}],'description':'(default: 1)'}}}"""));
        assertThat(tools.at("/1/function/parameters/properties/part"))
                .isEqualTo(Chat.tree("{'anyOf':[{'$ref':'#/$defs/Part'}],'description':'The top part.'}"));
        assertThat(tools)
                .extracting(tool -> tool.at("/function/strict").asBoolean())
                .containsExactly(true, true, false);
        assertThat(TOOLS.prepare("order", "{\"sku\":\"ab\",\"count\":null}")
                        .call()
                        .orElseThrow()
                        .arguments())
                .isEqualTo("{\"sku\":\"ab\",\"count\":1}");
    }

    @Test
    void anthropicsStrictModeHasNoBoundsAndNoRecursion() throws IOException {
        JsonNode tools = sent(new AnthropicMock(), true);

        assertThat(tools.at("/0/input_schema/properties/count"))
                .isEqualTo(Chat.tree("{'type':'integer','default':1,'description':'(minimum: 1)'}"));
        assertThat(tools).extracting(tool -> tool.path("strict").asBoolean()).containsExactly(true, false, false);
    }

    @Test
    void geminiIsToldInWordsWhatItHasNoKeywordFor() throws IOException {
        assertThat(sent(new GeminiMock(), false).at("/0/functionDeclarations/0/parametersJsonSchema/properties/sku"))
                .isEqualTo(Chat.tree("{'type':'string','description':'The code. (minLength: 2)'}"));
    }

    @Test
    void ollamaGetsReferencesInlined() throws IOException {
        JsonNode tools = sent(new ChatMock(), server -> Chat.posingAs("http://127.0.0.1:11434/v1", server));

        assertThat(tools.toString()).doesNotContain("$ref", "$defs");
        assertThat(tools.at("/1/function/parameters/properties/part/properties/subs/items"))
                .isEqualTo(Chat.tree("{'type':'object','description':'(a Part, of the same form as above)'}"));
        assertThat(tools.at("/0/function/parameters/properties/count/description")
                        .asText())
                .isEqualTo("(minimum: 1, default: 1)");
    }
}
