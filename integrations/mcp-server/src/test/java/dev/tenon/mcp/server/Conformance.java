package dev.tenon.mcp.server;

import dev.tenon.annotation.Tool;
import dev.tenon.tool.Media;
import dev.tenon.tool.ToolContext;
import dev.tenon.tool.ToolException;
import io.modelcontextprotocol.spec.McpSchema.CreateMessageRequest;
import io.modelcontextprotocol.spec.McpSchema.ElicitFormRequest;
import io.modelcontextprotocol.spec.McpSchema.ElicitResult;
import io.modelcontextprotocol.spec.McpSchema.EmbeddedResource;
import io.modelcontextprotocol.spec.McpSchema.ImageContent;
import io.modelcontextprotocol.spec.McpSchema.LoggingLevel;
import io.modelcontextprotocol.spec.McpSchema.LoggingMessageNotification;
import io.modelcontextprotocol.spec.McpSchema.Role;
import io.modelcontextprotocol.spec.McpSchema.SamplingMessage;
import io.modelcontextprotocol.spec.McpSchema.TextContent;
import io.modelcontextprotocol.spec.McpSchema.TextResourceContents;
import java.util.Base64;
import java.util.List;
import java.util.Map;

/** The tools that the conformance suite asks a server to have. */
@SuppressWarnings("deprecation") // the suite asks for logging and sampling
final class Conformance {
    private Conformance() {}

    @Tool(value = "Returns text.", name = "test_simple_text")
    static String text() {
        return "Some text.";
    }

    @Tool(value = "Attaches an image, and fails.", name = "test_error_handling")
    static void fail(ToolContext context) {
        image(context);
        throw new ToolException("It failed.");
    }

    @Tool(value = "Returns an image.", name = "test_image_content")
    static void image(ToolContext context) {
        String base64 = Base64.getEncoder().encodeToString(new byte[] {(byte) 0x89, 'P', 'N', 'G'});
        McpCall call = context.get(McpCall.KEY);
        call.attach(ImageContent.builder(base64, "image/png").build());
    }

    @Tool(value = "Returns a sound.", name = "test_audio_content")
    static Media audio() {
        return Media.of("audio/wav", new byte[] {'R', 'I', 'F', 'F'});
    }

    @Tool(value = "Returns a resource.", name = "test_embedded_resource")
    static void resource(ToolContext context) {
        var contents = TextResourceContents.builder("test://note", "A note.").mimeType("text/plain");
        context.get(McpCall.KEY)
                .attach(EmbeddedResource.builder(contents.build()).build());
    }

    @Tool(value = "Returns text, an image and a resource.", name = "test_multiple_content_types")
    static String mixed(ToolContext context) {
        image(context);
        resource(context);
        return "An image and a note.";
    }

    @Tool(value = "Logs three lines.", name = "test_tool_with_logging")
    static void log(ToolContext context) {
        for (String line : List.of("Begun", "Busy", "Done")) {
            context.get(McpCall.KEY)
                    .exchange()
                    .loggingNotification(LoggingMessageNotification.builder(LoggingLevel.INFO, line)
                            .build());
        }
    }

    @Tool(value = "Reports its progress.", name = "test_tool_with_progress")
    static void progress(ToolContext context) {
        McpCall call = context.get(McpCall.KEY);
        for (int done = 0; done <= 100; done += 50) {
            call.progress(done, 100);
        }
        // The TypeScript client 1.x drops a report that it reads together with the result.
        call.exchange().ping();
    }

    @Tool(value = "Asks the client's model.", name = "test_sampling", readOnly = true)
    static String sample(String prompt, ToolContext context) {
        var question = SamplingMessage.builder(
                        Role.USER, TextContent.builder(prompt).build())
                .build();
        var reply = context.get(McpCall.KEY)
                .exchange()
                .createMessage(
                        CreateMessageRequest.builder(List.of(question), 100).build());
        return ((TextContent) reply.content()).text();
    }

    @Tool(value = "Asks the client's user.", name = "test_elicitation", readOnly = true)
    static String elicit(String message, ToolContext context) {
        Map<String, Object> text = Map.of("type", "string");
        Map<String, Object> form = Map.of("type", "object", "properties", Map.of("username", text, "email", text));
        ElicitResult reply = context.get(McpCall.KEY)
                .exchange()
                .createElicitation(ElicitFormRequest.builder(message, form).build());
        return reply.action() + " " + reply.content().get("username");
    }
}
