package dev.tenon.provider.internal.anthropic;

import dev.tenon.internal.json.Json;
import dev.tenon.provider.internal.MediaTypes;
import dev.tenon.provider.internal.PastCalls;
import dev.tenon.provider.internal.Piece;
import dev.tenon.provider.internal.RequestMedia;
import dev.tenon.tool.Media;
import dev.tenon.tool.ToolCall;
import java.util.List;

/** Content blocks as JSON. */
final class Blocks {
    private Blocks() {}

    static boolean isThinking(Json block) {
        String type = block.get("type").text();
        return type.equals("thinking") || type.equals("redacted_thinking");
    }

    static String text(String text) {
        return block("text", out -> out.writeStringField("text", text));
    }

    static String piece(Piece piece, RequestMedia media) {
        Media medium = piece.media();
        if (medium == null) {
            return text(piece.text());
        }
        String type = MediaTypes.of(medium);
        return block(type.startsWith("image/") ? "image" : "document", out -> {
            out.writeObjectFieldStart("source");
            if (type.startsWith("text/")) {
                out.writeStringField("type", "text");
                out.writeStringField("media_type", "text/plain");
                out.writeStringField("data", MediaTypes.text(medium));
            } else {
                out.writeStringField("type", "base64");
                out.writeStringField("media_type", type);
                media.writeBase64(out, "data", medium);
            }
            out.writeEndObject();
        });
    }

    static String call(String id, ToolCall call) {
        return block("tool_use", out -> {
            out.writeStringField("id", id);
            out.writeStringField("name", PastCalls.name(call.name()));
            out.writeFieldName("input");
            out.writeRawValue(PastCalls.arguments(call.arguments()));
        });
    }

    static String result(String id, List<Piece> pieces, RequestMedia media) {
        return block("tool_result", out -> {
            out.writeStringField("tool_use_id", id);
            out.writeArrayFieldStart("content");
            for (Piece piece : pieces) {
                out.writeRawValue(piece(piece, media));
            }
            out.writeEndArray();
        });
    }

    static String result(String id, String text, boolean isError) {
        return block("tool_result", out -> {
            out.writeStringField("tool_use_id", id);
            // Blank text is refused, and so is an error with no content.
            if (!text.isBlank() || isError) {
                out.writeStringField("content", text.isBlank() ? "The call failed." : text);
            }
            if (isError) {
                out.writeBooleanField("is_error", true);
            }
        });
    }

    /** Returns the block, marked as the end of a prefix to cache. */
    static String cached(String block) {
        return block.substring(0, block.length() - 1) + ",\"cache_control\":{\"type\":\"ephemeral\"}}";
    }

    private static String block(String type, Json.Writing fields) {
        return Json.write(out -> {
            out.writeStartObject();
            out.writeStringField("type", type);
            fields.to(out);
            out.writeEndObject();
        });
    }
}
