package dev.tenon.mcp.client;

import static java.util.Objects.requireNonNullElse;

import dev.tenon.tool.ToolSpec;
import io.modelcontextprotocol.spec.McpSchema;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;

/** Turns a server's list of tools into specs. */
final class Catalog {
    private static final int MAX_PAGES = 1000;
    private static final int MAX_STEM = 55;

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

    /** A legal name stays. The others do not depend on the list's order, since stored runs refer to them. */
    static Map<String, String> legalNames(List<McpSchema.Tool> tools) {
        Map<String, Set<String>> claims = new TreeMap<>();
        tools.forEach(tool -> claims.computeIfAbsent(ToolSpec.legalName(tool.name()), name -> new TreeSet<>())
                .add(tool.name()));
        Set<String> taken = new HashSet<>(claims.keySet());
        Map<String, String> names = new HashMap<>();
        claims.forEach((legal, originals) -> {
            for (String original : originals) {
                boolean isFree = originals.size() == 1 || original.equals(legal);
                names.put(original, isFree ? legal : suffixed(legal, original.hashCode(), taken));
            }
        });
        return names;
    }

    private static String suffixed(String legal, int hash, Set<String> taken) {
        String stem = legal.substring(0, Math.min(legal.length(), MAX_STEM)) + "_";
        int suffix = hash;
        while (!taken.add(stem + Integer.toHexString(suffix))) {
            suffix++;
        }
        return stem + Integer.toHexString(suffix);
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
