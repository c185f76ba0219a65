package dev.tenon.langchain4j;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.HashSet;
import java.util.Set;

/** Writes a schema's definitions out where they are used, for a client that sends no {@code $defs}. */
final class InlinedReferences {
    /** Types that each use the next one twice would otherwise double the schema at every level. */
    private static final int MOST_COPIES = 1_000;

    private final JsonNode root;
    private final Set<String> open = new HashSet<>();
    private int copies;

    private InlinedReferences(JsonNode root) {
        this.root = root;
    }

    static JsonNode inlined(JsonNode root) {
        ObjectNode copy = root.deepCopy();
        copy.remove("$defs");
        new InlinedReferences(root).inline(copy);
        return copy;
    }

    private void inline(JsonNode node) {
        node.forEach(this::inline);
        String reference = node.path("$ref").asText("");
        boolean isLocal = reference.equals("#") || reference.startsWith("#/");
        if (!isLocal
                || !(node instanceof ObjectNode user)
                || !(root.at(reference.substring(1)) instanceof ObjectNode target)) {
            return;
        }
        ObjectNode definition = target.deepCopy();
        if (copies++ < MOST_COPIES && open.add(reference)) {
            definition.remove("$defs");
            inline(definition);
            open.remove(reference);
        } else {
            definition.retain("type", "description");
        }
        user.remove("$ref");
        definition.properties().forEach(entry -> user.putIfAbsent(entry.getKey(), entry.getValue()));
    }
}
