package dev.tenon.mcp.client;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.node.TextNode;
import dev.tenon.tool.Media;
import java.util.ArrayList;
import java.util.Base64;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;

/** What a model gets of a tool's result: each thing once, and no base64. */
final class ResultContent {
    /** Shorter base64 could stand in a text by chance. */
    private static final int SHORTEST_COPY = 32;

    private final boolean keepsMedia;
    private final List<String> pieces = new ArrayList<>();
    private final List<Media> media = new ArrayList<>();
    private final List<String> texts = new ArrayList<>();
    private final Map<String, String> namesByBase64 = new HashMap<>();

    ResultContent(JsonNode result, boolean keepsMedia) {
        this.keepsMedia = keepsMedia;
        JsonNode blocks = result.path("content");
        ExactJson.elements(blocks).forEach(this::add);
        JsonNode data = result.path("structuredContent");
        boolean hasData = !data.isMissingNode() && !data.isNull();
        if (hasData && !isSaid(data, blocks)) {
            Set<String> strings = new HashSet<>();
            String json = ExactJson.write(withoutBase64(data, strings));
            pieces.removeIf(piece -> strings.contains(piece) && texts.contains(piece));
            pieces.add(json);
        }
        namesByBase64.forEach((base64, name) -> {
            if (base64.length() >= SHORTEST_COPY) {
                pieces.replaceAll(piece -> piece.replace(base64, name));
            }
        });
    }

    boolean isEmpty() {
        return pieces.isEmpty();
    }

    String text() {
        return String.join("\n", pieces);
    }

    List<Media> media() {
        return media;
    }

    private void add(JsonNode block) {
        String type = block.path("type").asText("content");
        JsonNode resource = block.path("resource");
        switch (type) {
            case "text" -> addText(block.path("text").asText(""));
            case "image", "audio" -> addBinary(block, "data", "[" + type + ", not shown]", keepsMedia);
            case "resource_link" -> pieces.add("[resource: " + block.path("uri").asText() + "]");
            case "resource" -> {
                if (resource.hasNonNull("text")) {
                    addText(resource.path("text").asText());
                } else {
                    String name = "[binary resource, not shown: "
                            + resource.path("uri").asText() + "]";
                    addBinary(resource, "blob", name, keepsMedia);
                }
            }
            default -> addBinary(block, "data", "[" + type + ", not shown]", false);
        }
    }

    private void addText(String text) {
        texts.add(text);
        pieces.add(text);
    }

    private void addBinary(JsonNode holder, String key, String name, boolean asMedium) {
        String base64 = holder.path(key).asText("");
        Optional<Media> medium = asMedium ? decode(holder.path("mimeType").asText(""), base64) : Optional.empty();
        medium.ifPresent(media::add);
        pieces.add(medium.map(Media::toString).orElse(name));
        if (!base64.isEmpty()) {
            namesByBase64.put(base64, medium.isPresent() ? "[attached]" : "[not shown]");
        }
    }

    private static Optional<Media> decode(String type, String base64) {
        try {
            byte[] bytes = Base64.getDecoder().decode(base64.replaceAll("\\s", ""));
            return bytes.length == 0 ? Optional.empty() : Optional.of(Media.of(type, bytes));
        } catch (IllegalArgumentException e) {
            ClientLog.info("An MCP result has binary content with a bad media type or bad base64. It is only named.");
            return Optional.empty();
        }
    }

    /** Returns whether the blocks hold the data. Servers often wrap what they said in an object of one key. */
    private boolean isSaid(JsonNode data, JsonNode blocks) {
        if (texts.stream().anyMatch(text -> says(text, data) || says(bracedPart(text), data))) {
            return true;
        }
        if (!data.isObject() || data.size() != 1 || blocks.isEmpty()) {
            return false;
        }
        JsonNode wrapped = data.elements().next();
        return wrapped.equals(blocks)
                || texts.stream().anyMatch(text -> says(text, wrapped))
                || isSaidOneByOne(wrapped);
    }

    private boolean isSaidOneByOne(JsonNode list) {
        return list.isArray()
                && !list.isEmpty()
                && list.size() == texts.size()
                && IntStream.range(0, list.size()).allMatch(i -> says(texts.get(i), list.get(i)));
    }

    private static boolean says(String text, JsonNode value) {
        return text.equals(value.textValue()) || ExactJson.same(value, ExactJson.parse(text));
    }

    private static String bracedPart(String text) {
        int start = text.indexOf('{');
        int end = text.lastIndexOf('}');
        return start >= 0 && start < end ? text.substring(start, end + 1) : text;
    }

    /** Replaces each copy of a block's base64, and collects the other strings. */
    private JsonNode withoutBase64(JsonNode value, Set<String> strings) {
        if (value instanceof ObjectNode object) {
            ExactJson.keys(object).forEach(key -> object.set(key, withoutBase64(object.get(key), strings)));
        } else if (value instanceof ArrayNode array) {
            for (int i = 0; i < array.size(); i++) {
                array.set(i, withoutBase64(array.get(i), strings));
            }
        } else if (value.isTextual()) {
            String name = namesByBase64.get(value.asText());
            if (name != null) {
                return TextNode.valueOf(name);
            }
            strings.add(value.asText());
        }
        return value;
    }
}
