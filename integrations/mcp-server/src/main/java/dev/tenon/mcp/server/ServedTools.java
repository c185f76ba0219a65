package dev.tenon.mcp.server;

import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.tenon.tool.Cancellation;
import dev.tenon.tool.Observation;
import dev.tenon.tool.PreparedCall;
import dev.tenon.tool.ToolContext;
import dev.tenon.tool.ToolInterceptor;
import dev.tenon.tool.ToolSpec;
import dev.tenon.tool.Toolbox;
import io.modelcontextprotocol.common.McpTransportContext;
import io.modelcontextprotocol.json.McpJsonMapper;
import io.modelcontextprotocol.json.jackson2.JacksonMcpJsonMapper;
import io.modelcontextprotocol.server.McpSyncServerExchange;
import io.modelcontextprotocol.spec.McpSchema;
import io.modelcontextprotocol.spec.McpSchema.CallToolRequest;
import io.modelcontextprotocol.spec.McpSchema.CallToolResult;
import io.modelcontextprotocol.spec.McpSchema.ToolAnnotations;
import jakarta.servlet.http.HttpServletRequest;
import java.io.IOException;
import java.util.Collections;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiConsumer;

/** Translates between a toolbox and MCP's tools. */
final class ServedTools {
    /** Reads fractions as decimals, since a double would drop digits on the way to the toolbox. */
    static final McpJsonMapper JSON =
            new JacksonMcpJsonMapper(new ObjectMapper().enable(DeserializationFeature.USE_BIG_DECIMAL_FOR_FLOATS));

    static final int MAX_REQUEST_BYTES = 4 << 20;

    private static final String CANCELLATION = "tenon.cancellation";
    private static final String HEADER = "tenon.header.";

    private final Toolbox toolbox;
    private final BiConsumer<McpCall, ToolContext.Builder> values;

    ServedTools(Toolbox toolbox, ToolInterceptor approval, BiConsumer<McpCall, ToolContext.Builder> values) {
        // A client may cancel while the call waits for a thread, or for its approver.
        this.toolbox = toolbox.intercepted(ServedTools::unlessCancelled)
                .intercepted(approval)
                .intercepted(ServedTools::unlessCancelled);
        this.values = values;
    }

    /** Returns what a transport hands in with a request, so that it can cancel the call. */
    static McpTransportContext carrying(Cancellation cancellation) {
        return McpTransportContext.create(Map.of(CANCELLATION, cancellation));
    }

    /** Returns what the HTTP transport hands in with a request. */
    static McpTransportContext headersOf(HttpServletRequest request) {
        Map<String, Object> headers = new HashMap<>();
        for (String name : Collections.list(request.getHeaderNames())) {
            headers.put(
                    HEADER + name.toLowerCase(Locale.ROOT),
                    String.join(", ", Collections.list(request.getHeaders(name))));
        }
        return McpTransportContext.create(headers);
    }

    static Optional<String> header(McpTransportContext context, String name) {
        return Optional.ofNullable((String) context.get(HEADER + name.toLowerCase(Locale.ROOT)));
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

    CallToolResult call(McpSyncServerExchange exchange, CallToolRequest request) {
        McpCall call = new McpCall(exchange, request.progressToken());
        Observation seen;
        try {
            String arguments = request.arguments() == null ? "{}" : JSON.writeValueAsString(request.arguments());
            seen = toolbox.call(request.name(), arguments, contextOf(call));
        } catch (IOException | RuntimeException | Error e) {
            // The SDK would send the client the message, which may hold a secret.
            seen = Observation.Failed.of(request.name(), e);
        }
        CallToolResult.Builder result = CallToolResult.builder().addTextContent(seen.text());
        if (seen instanceof Observation.Success) {
            call.attached().forEach(result::addContent);
        }
        return result.isError(!(seen instanceof Observation.Success)).build();
    }

    private static Observation unlessCancelled(PreparedCall call, ToolContext context) {
        return context.cancellation().isCancelled()
                ? new Observation.Skipped(call.name() + " was not run: the call was cancelled.")
                : call.run(context);
    }

    private ToolContext contextOf(McpCall call) {
        ToolContext.Builder context = ToolContext.builder().value(McpCall.KEY, call);
        if (call.exchange().transportContext().get(CANCELLATION) instanceof Cancellation cancellation) {
            context.cancellation(cancellation);
        }
        values.accept(call, context);
        return context.build();
    }
}
