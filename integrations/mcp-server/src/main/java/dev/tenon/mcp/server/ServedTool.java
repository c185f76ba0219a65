package dev.tenon.mcp.server;

import dev.tenon.tool.Media;
import dev.tenon.tool.Observation;
import dev.tenon.tool.ToolSpec;
import io.modelcontextprotocol.spec.McpSchema;
import io.modelcontextprotocol.spec.McpSchema.AudioContent;
import io.modelcontextprotocol.spec.McpSchema.BlobResourceContents;
import io.modelcontextprotocol.spec.McpSchema.CallToolResult;
import io.modelcontextprotocol.spec.McpSchema.Content;
import io.modelcontextprotocol.spec.McpSchema.EmbeddedResource;
import io.modelcontextprotocol.spec.McpSchema.ImageContent;
import io.modelcontextprotocol.spec.McpSchema.ToolAnnotations;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** One tool in MCP's terms: how it is listed, and what its results look like. */
final class ServedTool {
    /** How the toolbox starts the text of a success whose data is lost. */
    private static final String UNWRITTEN = "The tool ran, but its result could not be written";

    private final ToolSpec spec;
    private final @Nullable OutputSchema output;

    ServedTool(ToolSpec spec) {
        this.spec = spec;
        this.output = OutputSchema.of(spec).orElse(null);
    }

    McpSchema.Tool listed() {
        var tool = McpSchema.Tool.builder(spec.name(), Wire.JSON, spec.schema())
                .description(spec.description())
                .annotations(ToolAnnotations.builder()
                        .readOnlyHint(spec.readOnly())
                        .idempotentHint(spec.idempotent())
                        .build());
        if (output != null) {
            tool.outputSchema(output.listed());
        }
        return tool.build();
    }

    CallToolResult result(Observation seen, List<Content> attached) {
        if (!(seen instanceof Observation.Success)) {
            return error(seen.text());
        }
        CallToolResult.Builder result =
                CallToolResult.builder().addTextContent(seen.text()).isError(false);
        if (output != null) {
            if (seen.text().startsWith(UNWRITTEN)) {
                return error(seen.text());
            }
            Optional<Map<String, Object>> content = output.contentOf(seen.text());
            if (content.isEmpty()) {
                return error("The tool ran, but its result does not fit its outputSchema. The result: " + seen.text());
            }
            result.structuredContent(content.get());
        }
        seen.media().forEach(medium -> result.addContent(contentOf(medium)));
        attached.forEach(result::addContent);
        return result.build();
    }

    private static CallToolResult error(String text) {
        return CallToolResult.builder().addTextContent(text).isError(true).build();
    }

    private static Content contentOf(Media medium) {
        if (medium.type().startsWith("image/")) {
            return ImageContent.builder(medium.base64(), medium.type()).build();
        }
        if (medium.type().startsWith("audio/")) {
            return AudioContent.builder(medium.base64(), medium.type()).build();
        }
        // A resource needs a URI, and a medium has no name.
        String uri = "urn:uuid:" + UUID.nameUUIDFromBytes(medium.bytes());
        var file = BlobResourceContents.builder(uri, medium.base64()).mimeType(medium.type());
        return EmbeddedResource.builder(file.build()).build();
    }
}
