package dev.tenon.mcp.client;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.tenon.tool.ToolContext;
import dev.tenon.tool.ToolSpec;
import dev.tenon.tool.Toolbox;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Turns a server's list of tools into a toolbox. */
record Catalog(Connection connection, boolean trustHints, boolean media) {
    private static final int MAX_PAGES = 1000;

    Toolbox toolbox(McpSession session) {
        Map<String, JsonNode> listed = list();
        Map<String, String> names = ToolSpec.legalNames(listed.keySet());
        List<Toolbox> tools = new ArrayList<>();
        listed.forEach((remoteName, tool) -> {
            String name = requireNonNull(names.get(remoteName));
            ObjectNode schema = schema(tool);
            HeaderArguments headers = new HeaderArguments(name, schema);
            if (session.mirrorsArguments() && !headers.areValid()) {
                ClientLog.warn("The MCP tool " + name + " is left out, because its x-mcp-header is not valid.", null);
                return;
            }
            RemoteTool remote = new RemoteTool(connection, remoteName, name, new UnwantedNulls(schema), headers, media);
            tools.add(Toolbox.of(spec(tool, name, schema), remote::call));
        });
        return Toolbox.of(tools.toArray(Toolbox[]::new));
    }

    private Map<String, JsonNode> list() {
        Map<String, JsonNode> tools = new LinkedHashMap<>();
        Set<String> cursors = new HashSet<>();
        ObjectNode params = ExactJson.object();
        for (int pages = 0; pages < MAX_PAGES; pages++) {
            JsonNode page = connection.ask(Request.of(Request.LIST, params), ToolContext.empty());
            for (JsonNode tool : page.path("tools")) {
                if (tool.path("name").isTextual()) {
                    tools.putIfAbsent(tool.path("name").asText(), tool);
                } else {
                    ClientLog.warn("An MCP tool is left out, because it has no name.", null);
                }
            }
            String next = page.path("nextCursor").asText("");
            if (next.isEmpty() || !cursors.add(next)) {
                return tools;
            }
            params = ExactJson.object().put("cursor", next);
        }
        throw new IllegalStateException("The list has more than " + MAX_PAGES + " pages.");
    }

    private static ObjectNode schema(JsonNode tool) {
        ObjectNode schema = tool.path("inputSchema") instanceof ObjectNode given ? given : ExactJson.object();
        if (!schema.hasNonNull("type")) {
            schema.put("type", "object");
        }
        return schema;
    }

    // The outputSchema is no result schema: it describes the structured content, which is only part of our text.
    private ToolSpec spec(JsonNode tool, String name, JsonNode schema) {
        String title = tool.path("title").asText(tool.path("name").asText());
        ToolSpec.Builder spec = ToolSpec.builder(name, tool.path("description").asText(title), ExactJson.write(schema));
        if (trustHints) {
            JsonNode hints = tool.path("annotations");
            spec.readOnly(hints.path("readOnlyHint").booleanValue())
                    .idempotent(hints.path("idempotentHint").booleanValue());
        }
        return spec.build();
    }
}
