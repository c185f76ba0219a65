package dev.tenon.provider.internal.anthropic;

import dev.tenon.internal.json.Json;
import dev.tenon.model.Part;
import dev.tenon.provider.internal.PastCalls;
import dev.tenon.tool.ToolCall;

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

    static String call(String id, ToolCall call) {
        return block("tool_use", out -> {
            out.writeStringField("id", id);
            out.writeStringField("name", PastCalls.name(call.name()));
            out.writeFieldName("input");
            out.writeRawValue(PastCalls.arguments(call.arguments()));
        });
    }

    static String result(String id, Part.Result result) {
        return block("tool_result", out -> {
            out.writeStringField("tool_use_id", id);
            // Blank text is refused, and so is an error with no content.
            if (!result.text().isBlank() || result.isError()) {
                out.writeStringField("content", result.text().isBlank() ? "The call failed." : result.text());
            }
            if (result.isError()) {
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
