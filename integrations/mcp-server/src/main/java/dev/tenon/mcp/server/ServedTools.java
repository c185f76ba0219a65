package dev.tenon.mcp.server;

import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.tenon.tool.Observation;
import dev.tenon.tool.Preparation;
import dev.tenon.tool.PreparedCall;
import dev.tenon.tool.ToolContext;
import dev.tenon.tool.ToolSpec;
import dev.tenon.tool.Toolbox;
import io.modelcontextprotocol.json.McpJsonMapper;
import io.modelcontextprotocol.json.jackson2.JacksonMcpJsonMapper;
import io.modelcontextprotocol.spec.McpSchema;
import io.modelcontextprotocol.spec.McpSchema.CallToolRequest;
import io.modelcontextprotocol.spec.McpSchema.CallToolResult;
import io.modelcontextprotocol.spec.McpSchema.ToolAnnotations;
import java.io.IOException;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Translates between a toolbox and MCP's tools, and holds back calls that lack approval. */
final class ServedTools {
    /** Reads fractions as decimals, since a double would drop digits on the way to the toolbox. */
    static final McpJsonMapper JSON =
            new JacksonMcpJsonMapper(new ObjectMapper().enable(DeserializationFeature.USE_BIG_DECIMAL_FOR_FLOATS));

    private final Toolbox toolbox;
    private final @Nullable Predicate<PreparedCall> approver;
    private final Supplier<ToolContext> context;

    ServedTools(Toolbox toolbox, @Nullable Predicate<PreparedCall> approver, Supplier<ToolContext> context) {
        this.toolbox = toolbox;
        this.approver = approver;
        this.context = context;
    }

    static McpSchema.Tool describe(ToolSpec spec) {
        return McpSchema.Tool.builder(spec.name(), JSON, spec.schema())
                .description(spec.description())
                .annotations(ToolAnnotations.builder()
                        .readOnlyHint(spec.readOnly())
                        .idempotentHint(spec.idempotent())
                        .build())
                .build();
    }

    CallToolResult call(CallToolRequest request) {
        Observation seen;
        try {
            seen = observe(request);
        } catch (IOException | RuntimeException | Error e) {
            // The SDK would send the client the message, which may hold a secret.
            seen = Observation.Failed.of(request.name(), e);
        }
        return CallToolResult.builder()
                .addTextContent(seen.text())
                .isError(!(seen instanceof Observation.Success))
                .build();
    }

    private Observation observe(CallToolRequest request) throws IOException {
        String arguments = request.arguments() == null ? "{}" : JSON.writeValueAsString(request.arguments());
        Preparation preparation = toolbox.prepare(request.name(), arguments);
        PreparedCall call = preparation.call().orElse(null);
        if (call != null && call.spec().approval()) {
            if (approver == null) {
                return new Observation.Denied(
                        "Not run: " + call.name() + " needs approval, and this server has nobody to ask."
                                + " Its owner can set approver(...) on McpToolServer.builder().");
            }
            if (!approver.test(call)) {
                return new Observation.Denied("Not run: this call of " + call.name() + " was not approved.");
            }
        }
        return preparation.run(context.get());
    }
}
