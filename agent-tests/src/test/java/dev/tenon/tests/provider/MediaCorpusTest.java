package dev.tenon.tests.provider;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.tenon.model.ModelRequest;
import dev.tenon.provider.Anthropic;
import dev.tenon.provider.Gemini;
import dev.tenon.provider.OpenAi;
import dev.tenon.tests.support.AnthropicMock;
import dev.tenon.tests.support.ChatMock;
import dev.tenon.tests.support.GeminiMock;
import dev.tenon.tests.support.HttpReply;
import dev.tenon.tests.support.LoopbackServer;
import dev.tenon.tests.support.MediaRules;
import dev.tenon.tests.support.Outside;
import dev.tenon.tests.support.ResponsesMock;
import dev.tenon.tool.Media;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** Holds our requests, and the mocks' rules, against requests with media that real providers accepted. */
@Tag("slow")
class MediaCorpusTest {
    private static final Set<String> MEDIA_PARTS =
            Set.of("image", "document", "image_url", "document_url", "file", "input_image", "input_file");
    private static final Pattern MEDIA_TYPE = Pattern.compile("(image|audio|video|application|text)/\\w+");

    /** A medium in a request: the roles, types and keys that lead to it, and its part with the content taken out. */
    private record Shape(String place, JsonNode part) {}

    @Test
    void theMocksTakeWhatTheirServicesTook() throws IOException {
        List<JsonNode> records = Outside.records("media/requests.jsonl");
        assertThat(records).hasSize(90);
        for (JsonNode record : records) {
            JsonNode body = request(record);
            Optional<String> refusal = switch (record.get("api").asText()) {
                case "chat" -> MediaRules.chat(body);
                case "responses" -> MediaRules.responses(body);
                case "anthropic" -> MediaRules.anthropic(body);
                default -> MediaRules.gemini(body, record.get("model").asText().startsWith("gemini-3"));
            };
            // The chat mock is OpenAI, which does not know Mistral's part for a PDF.
            boolean mistralOnly = !body.findValues("document_url").isEmpty();
            assertThat(refusal.isPresent())
                    .as("%s: %s", record.get("id"), refusal)
                    .isEqualTo(mistralOnly);
        }
    }

    @Test
    void weSendEachInlineMediumInTheShapeThatWasAccepted() throws IOException {
        int compared = 0;
        for (JsonNode record : Outside.records("media/requests.jsonl")) {
            for (Shape accepted : shapes(request(record))) {
                Matcher type = MEDIA_TYPE.matcher(accepted.part().toString());
                if (!type.find()) {
                    continue; // A link, which a Media never is.
                }
                List<Media> media = List.of(Media.of(type.group(), new byte[] {1, 2, 3}));
                Shape attached = ours(record, Sent.withAttached(media));
                Shape returned = ours(record, Sent.withResults(false, List.of(media)));
                boolean inResult = accepted.place().matches(".*(tool_result|function_call_output|functionResponse).*");
                assertThat(inResult ? returned : attached)
                        .as(record.get("id").asText())
                        .isEqualTo(accepted);
                if (record.get("api").asText().equals("chat")
                        || record.get("model").asText().startsWith("gemini-2")) {
                    assertThat(returned).isEqualTo(accepted);
                }
                compared++;
            }
        }
        assertThat(compared).isGreaterThan(60);
    }

    private static Shape ours(JsonNode record, ModelRequest request) {
        String model = record.get("model").asText();
        LoopbackServer.Received sent = switch (record.get("api").asText()) {
            case "chat" ->
                Sent.by(
                        new ChatMock(),
                        url -> OpenAi.chat(model)
                                .baseUrl("https://" + record.get("host").asText() + "/v1")
                                .httpClient(Chat.divertedTo(url)),
                        request);
            case "responses" ->
                Sent.by(new ResponsesMock(), url -> OpenAi.responses(model).baseUrl(url), request);
            case "anthropic" ->
                Sent.by(new AnthropicMock(), url -> Anthropic.messages(model).baseUrl(url), request);
            default -> Sent.by(new GeminiMock(), url -> Gemini.content(model).baseUrl(url), request);
        };
        List<Shape> shapes = shapes(sent.json());
        assertThat(shapes).as(record.get("id").asText()).hasSize(1);
        return shapes.get(0);
    }

    // Gemini takes its keys in either case.
    private static JsonNode request(JsonNode record) {
        return HttpReply.parse(record.get("request")
                .toString()
                .replace("\"inline_data\"", "\"inlineData\"")
                .replace("\"mime_type\"", "\"mimeType\"")
                .replace("\"function_response\"", "\"functionResponse\""));
    }

    private static List<Shape> shapes(JsonNode body) {
        List<Shape> shapes = new ArrayList<>();
        for (String field : List.of("messages", "input", "contents")) {
            collect(body.path(field), field, shapes);
        }
        return shapes;
    }

    private static void collect(JsonNode node, String place, List<Shape> shapes) {
        if (node.isArray()) {
            node.forEach(item -> collect(item, place, shapes));
        } else if (node.has("inlineData")
                || MEDIA_PARTS.contains(node.path("type").asText())) {
            ObjectNode part = node.deepCopy();
            part.remove("cache_control");
            shapes.add(new Shape(
                    place,
                    HttpReply.parse(part.toString().replaceAll("(;base64,|\"data\":\"|\"filename\":\")[^\"]*", "$1"))));
        } else if (node.isObject()) {
            String kind = node.path("role").asText(node.path("type").asText());
            for (String key : List.of("content", "output", "parts", "functionResponse")) {
                collect(node.path(key), place + "/" + kind + "." + key, shapes);
            }
        }
    }
}
