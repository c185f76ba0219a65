package dev.tenon.springai;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.cfg.JsonNodeFeature;
import com.fasterxml.jackson.databind.json.JsonMapper;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.node.TextNode;
import dev.tenon.tool.Media;
import dev.tenon.tool.Observation;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;

/** Finds the media in a result that Spring AI has written as JSON, where they are base64 that no model can read. */
final class WrittenMedia {
    private static final ObjectMapper JSON = JsonMapper.builder(JsonFactory.builder()
                    .streamReadConstraints(StreamReadConstraints.builder()
                            .maxStringLength(Integer.MAX_VALUE)
                            .build())
                    .build())
            .enable(DeserializationFeature.USE_BIG_DECIMAL_FOR_FLOATS, DeserializationFeature.FAIL_ON_TRAILING_TOKENS)
            .disable(JsonNodeFeature.STRIP_TRAILING_BIGDECIMAL_ZEROES)
            .build();

    private final List<Media> media = new ArrayList<>();
    private boolean changed;

    private WrittenMedia() {}

    static Observation.Success observation(String result) {
        if (!result.contains("\"mimeType\"")) {
            return new Observation.Success(result);
        }
        try {
            WrittenMedia found = new WrittenMedia();
            JsonNode rest = found.withStandIns(JSON.readTree(result));
            if (!found.changed) {
                return new Observation.Success(result);
            }
            return new Observation.Success(rest.isTextual() ? rest.asText() : rest.toString(), found.media);
        } catch (JsonProcessingException notJson) {
            return new Observation.Success(result);
        }
    }

    private JsonNode withStandIns(JsonNode node) {
        JsonNode type = node.path("mimeType");
        boolean isRenderedImage = node.size() == 2
                && type.asText().equals("image/png")
                && node.path("data").isTextual();
        if (isRenderedImage) {
            return standIn("image/png", node.path("data").asText());
        }
        boolean isSpringsMedia = node.path("dataAsByteArray").isTextual();
        if (isSpringsMedia) {
            String name = type.isTextual()
                    ? type.asText()
                    : type.path("type").asText() + "/" + type.path("subtype").asText();
            return standIn(name, node.path("dataAsByteArray").asText());
        }
        if (node instanceof ObjectNode object) {
            object.properties().forEach(entry -> entry.setValue(withStandIns(entry.getValue())));
        } else if (node instanceof ArrayNode array) {
            for (int i = 0; i < array.size(); i++) {
                array.set(i, withStandIns(array.get(i)));
            }
        }
        return node;
    }

    private JsonNode standIn(String type, String base64) {
        changed = true;
        try {
            Media medium = Media.of(type, Base64.getDecoder().decode(base64));
            media.add(medium);
            return TextNode.valueOf(medium.toString());
        } catch (IllegalArgumentException e) {
            // The tool has done its work, so this must not read as a failure.
            return TextNode.valueOf("[a file, not shown: " + e.getMessage() + "]");
        }
    }
}
