package dev.tenon.mcp.client;

import com.fasterxml.jackson.databind.JsonNode;
import io.modelcontextprotocol.modern.ToolParamHeaderAnnotations;
import java.util.HashMap;
import java.util.Map;

/** The arguments that a tool marks with {@code x-mcp-header}, which the current revision repeats in HTTP headers. */
final class HeaderArguments {
    private final ToolParamHeaderAnnotations marks;

    HeaderArguments(String name, JsonNode schema) {
        JsonNode tool = ExactJson.object().put("name", name).set("inputSchema", schema);
        marks = ToolParamHeaderAnnotations.parse(
                ExactJson.MAPPER.convertValue(tool, io.modelcontextprotocol.modern.McpSchema.Tool.class));
    }

    boolean areValid() {
        return marks.isValid();
    }

    Map<String, String> of(JsonNode arguments) {
        Map<String, String> headers = new HashMap<>();
        for (ToolParamHeaderAnnotations.Annotation mark : marks.valid()) {
            JsonNode value = arguments;
            for (String key : mark.path()) {
                value = value.path(key);
            }
            if (value.canConvertToExactIntegral() && value.canConvertToLong()) {
                headers.put(mark.name(), Long.toString(value.longValue()));
            } else if (value.isValueNode() && !value.isNull()) {
                headers.put(mark.name(), value.asText());
            }
        }
        return headers;
    }
}
