package dev.tenon.tests.support;

import static dev.tenon.tests.support.OpenAiRules.require;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.Base64;
import java.util.Optional;

/** What each service refuses of the media in a request. Each method returns the first reason. */
public final class MediaRules {
    private static final String IMAGE = "image/(png|jpeg|gif|webp)";
    private static final String PDF = "application/pdf";
    private static final String GEMINI_RESULT = "image/(png|jpeg|webp)|application/pdf|text/plain";
    private static final String GEMINI = GEMINI_RESULT + "|image/hei[cf]|(audio|video|text)/[\\w.+-]+";

    private MediaRules() {}

    public static Optional<String> chat(JsonNode body) {
        return OpenAiRules.refusal(() -> {
            for (JsonNode message : body.path("messages")) {
                for (JsonNode part : message.path("content")) {
                    checkChatPart(message.path("role").asText(), part);
                }
            }
        });
    }

    private static void checkChatPart(String role, JsonNode part) {
        String type = part.path("type").asText();
        require(type.equals("text") || role.equals("user"), "Only a user's message may hold " + type);
        switch (type) {
            case "text" -> require(part.path("text").isTextual(), "Missing text.");
            case "image_url" -> checkUrl(part.at("/image_url/url"), IMAGE);
            case "file" -> checkFile(part.path("file"));
            case "input_audio" -> {
                require(part.at("/input_audio/format").asText().matches("wav|mp3"), "Invalid audio format.");
                checkBase64(part.at("/input_audio/data").asText());
            }
            default -> require(false, "Unknown type of part: " + type);
        }
    }

    public static Optional<String> responses(JsonNode body) {
        return OpenAiRules.refusal(() -> {
            for (JsonNode item : body.path("input")) {
                boolean fromUser = item.path("role").asText().equals("user");
                item.path(fromUser ? "content" : "output").forEach(MediaRules::checkResponsesPart);
            }
        });
    }

    private static void checkResponsesPart(JsonNode part) {
        switch (part.path("type").asText()) {
            case "input_text" -> require(part.path("text").isTextual(), "Missing text.");
            case "input_image" -> checkUrl(part.path("image_url"), IMAGE);
            case "input_file" -> checkFile(part);
            default -> require(false, "Unknown type of part: " + part.get("type"));
        }
    }

    private static void checkFile(JsonNode file) {
        if (!file.has("file_url")) {
            require(file.hasNonNull("filename"), "Missing filename.");
            checkUrl(file.path("file_data"), PDF);
        }
    }

    private static void checkUrl(JsonNode url, String types) {
        if (!url.asText().startsWith("https://")) {
            String[] halves = url.asText().split(";base64,", 2);
            require(
                    halves.length == 2 && halves[0].matches("data:(" + types + ")"),
                    "Invalid or unsupported data URL.");
            checkBase64(halves[1]);
        }
    }

    public static Optional<String> anthropic(JsonNode body) {
        return OpenAiRules.refusal(() -> {
            require(body.path("messages").findValues("source").size() <= 100, "too many images and documents");
            for (JsonNode message : body.path("messages")) {
                for (JsonNode block : message.path("content")) {
                    checkBlock(block, message.path("role").asText().equals("user"));
                    for (JsonNode inner : block.path("content")) {
                        require(
                                inner.path("type").asText().matches("text|image|document"),
                                "no such block in a result");
                        checkBlock(inner, !block.path("is_error").asBoolean());
                    }
                }
            }
        });
    }

    private static void checkBlock(JsonNode block, boolean mayBeMedia) {
        String type = block.path("type").asText();
        require(!type.equals("text") || !block.path("text").asText().isBlank(), "a text block is empty");
        if (!type.matches("image|document")) {
            return;
        }
        require(mayBeMedia, "an error, or an assistant's turn, may hold no media");
        String mediaType = block.at("/source/media_type").asText();
        switch (block.at("/source/type").asText()) {
            case "base64" -> {
                require(mediaType.matches(type.equals("image") ? IMAGE : PDF), "unsupported media_type " + mediaType);
                checkBase64(block.at("/source/data").asText());
            }
            case "text" -> require(type.equals("document") && mediaType.equals("text/plain"), "not a text document");
            default -> require(block.path("source").has("url"), "no such source");
        }
    }

    public static Optional<String> gemini(JsonNode body, boolean fromGemini3) {
        return OpenAiRules.refusal(() -> {
            for (JsonNode turn : body.path("contents")) {
                for (JsonNode part : turn.path("parts")) {
                    checkInline(part.path("inlineData"), GEMINI);
                    for (JsonNode inner : part.at("/functionResponse/parts")) {
                        require(fromGemini3, "multimodal function responses are not supported for this model");
                        checkInline(inner.path("inlineData"), GEMINI_RESULT);
                    }
                }
            }
        });
    }

    private static void checkInline(JsonNode data, String types) {
        if (!data.isMissingNode()) {
            require(data.path("mimeType").asText().matches(types), "unsupported MIME type " + data.get("mimeType"));
            checkBase64(data.path("data").asText().replace('-', '+').replace('_', '/'));
        }
    }

    private static void checkBase64(String data) {
        require(Base64.getDecoder().decode(data).length > 0, "A medium is empty.");
    }
}
