package dev.tenon.mcp.client;

import static java.util.Objects.requireNonNullElse;

import dev.tenon.tool.ToolSpec;
import io.modelcontextprotocol.spec.McpSchema;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Turns a server's list of tools into specs. */
final class Catalog {
    private static final int MAX_PAGES = 1000;

    private Catalog() {}

    static List<McpSchema.Tool> list(Connection connection) {
        connection.require(
                client -> client.isInitialized() ? client.getCurrentInitializationResult() : client.initialize());
        Map<String, McpSchema.Tool> tools = new LinkedHashMap<>();
        Set<String> cursors = new HashSet<>();
        String next = McpSchema.FIRST_PAGE;
        for (int pages = 0; pages < MAX_PAGES; pages++) {
            String cursor = next;
            McpSchema.ListToolsResult page = connection.require(client -> client.listTools(cursor));
            page.tools().forEach(tool -> tools.putIfAbsent(tool.name(), tool));
            next = page.nextCursor();
            if (next == null || next.isEmpty() || !cursors.add(next)) {
                return List.copyOf(tools.values());
            }
        }
        throw new IllegalStateException("The list has more than " + MAX_PAGES + " pages.");
    }

    static ToolSpec spec(McpSchema.Tool tool, String name, boolean trustHints) {
        Map<String, Object> schema = new LinkedHashMap<>(requireNonNullElse(tool.inputSchema(), Map.of()));
        schema.putIfAbsent("type", "object");
        String description = requireNonNullElse(tool.description(), requireNonNullElse(tool.title(), tool.name()));
        ToolSpec.Builder spec = ToolSpec.builder(name, description, ExactJson.write(schema));
        McpSchema.ToolAnnotations hints = tool.annotations();
        if (trustHints && hints != null) {
            spec.readOnly(requireNonNullElse(hints.readOnlyHint(), false))
                    .idempotent(requireNonNullElse(hints.idempotentHint(), false));
        }
        return spec.build();
    }
}
