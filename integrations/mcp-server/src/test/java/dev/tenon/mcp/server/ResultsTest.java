package dev.tenon.mcp.server;

import static dev.tenon.mcp.server.StatelessClient.json;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.tenon.tool.Observation;
import dev.tenon.tool.Toolbox;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What is listed for a tool's results, and what they arrive as. */
@Timeout(120)
class ResultsTest {
    private static McpHttpEndpoint endpoint;
    private static StatelessClient client;

    @BeforeAll
    static void start() {
        endpoint = new Studio().server().build().serveHttp(0);
        client = new StatelessClient(endpoint);
    }

    @AfterAll
    static void stop() {
        endpoint.close();
    }

    @Test
    void listsASchemaOnlyWhereResultsAreObjects() throws Exception {
        JsonNode tools = StatelessClient.last(client.send("tools/list", StatelessClient.JSON.createObjectNode()))
                .at("/result/tools");
        assertThat(tools)
                .filteredOn(tool -> tool.has("outputSchema"))
                .allMatch(tool -> tool.at("/outputSchema/type").asText().equals("object"))
                .extracting(tool -> tool.get("name").asText())
                .contains("print", "album", "stock", "proof")
                .doesNotContain(
                        "find", "frame", "prints", "loose", "develop", "pay", "test_simple_text", "test_audio_content");
    }

    @Test
    void givesAnObjectAsTextAndAsDataWithEveryDigit() throws Exception {
        String print = "{\"id\":7,\"price\":0.12345678901234567890123450,\"ratio\":\"NaN\"}";
        var response = client.send("tools/call", StatelessClient.params("print", "{'found':true}"));
        assertThat(response.body()).contains("\"structuredContent\":" + print);
        assertThat(StatelessClient.last(response).at("/result/content/0/text").asText())
                .isEqualTo(print);
    }

    @ParameterizedTest
    @ValueSource(strings = {"find", "frame"})
    void anEmptyOptionalIsOnlyText(String tool) throws Exception {
        JsonNode result = client.call(tool, "{'found':false}").get("result");
        assertThat(result.has("structuredContent")).isFalse();
        assertThat(result.at("/content/0/text").asText()).isEqualTo("null");
    }

    @Test
    void nullForAnObjectIsASuccessWithTheEmptyObject() throws Exception {
        JsonNode result = client.call("print", "{'found':false}").get("result");
        assertThat(result.get("isError").asBoolean()).isFalse();
        assertThat(result.get("structuredContent")).isEqualTo(json("{}"));
        assertThat(result.at("/content/0/text").asText()).isEqualTo("null");
    }

    @ParameterizedTest
    @ValueSource(strings = {"prints", "loose"})
    void otherResultsAreOnlyText(String tool) throws Exception {
        JsonNode result = client.call(tool, "{}").get("result");
        assertThat(result.get("isError").asBoolean()).isFalse();
        assertThat(result.has("structuredContent")).isFalse();
    }

    @Test
    void aResultThatCouldNotBeWrittenIsAnErrorThatSaysTheToolRan() throws Exception {
        JsonNode result = client.call("smudged", "{}").get("result");
        assertThat(result.get("isError").asBoolean()).isTrue();
        assertThat(result.toString()).contains("The tool ran").doesNotContain("structuredContent", "secret");
    }

    @Test
    void aResultThatDoesNotFitKeepsItsText() throws Exception {
        Toolbox reworded =
                StudioToolbox.of(new Studio()).intercepted((call, context) -> new Observation.Success("Withheld."));
        Toolbox demanding = Fixtures.echo()
                .withSpecs(spec -> spec.toBuilder()
                        .resultSchema("{\"type\":\"object\",\"required\":[\"id\"]}")
                        .build());
        try (var other = McpToolServer.builder("s", "1", Toolbox.of(reworded, demanding))
                .build()
                .serveHttp(0)) {
            JsonNode album = new StatelessClient(other).call("album", "{}").get("result");
            assertThat(album.at("/content/0/text").asText()).isEqualTo("Withheld.");
            assertThat(album.get("structuredContent")).isEqualTo(json("{}"));
            JsonNode echo = new StatelessClient(other).call("echo", "{'a':1}").get("result");
            assertThat(echo.get("isError").asBoolean()).isTrue();
            assertThat(echo.at("/content/0/text").asText()).contains("The tool ran", "{\"a\":1}");
        }
    }

    @Test
    void mediaFollowTheText() throws Exception {
        JsonNode content = client.call("proof", "{}").at("/result/content");
        assertThat(content).hasSize(3);
        assertThat(content.get(1)).isEqualTo(json("{'type':'image','data':'AQID','mimeType':'image/png'}"));
        assertThat(content.at("/2/resource/blob").asText()).isEqualTo("BA==");
        assertThat(content.at("/2/resource/mimeType").asText()).isEqualTo("application/pdf");
        assertThat(client.call("test_audio_content", "{}")
                        .at("/result/content/1/type")
                        .asText())
                .isEqualTo("audio");
    }

    @Test
    void progressComesBeforeTheResult() throws Exception {
        assertThat(StatelessClient.messages(client.send("tools/call", StatelessClient.params("develop", "{}"))))
                .extracting(message -> message.get("params"))
                .containsExactly(
                        json("{'progressToken':'p','progress':1.0,'message':'Soaking'}"),
                        json("{'progressToken':'p','progress':2.0,'message':'Drying'}"),
                        null);
    }
}
