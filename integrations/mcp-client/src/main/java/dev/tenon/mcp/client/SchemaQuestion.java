package dev.tenon.mcp.client;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.IdentityHashMap;

/**
 * A question that is answered by asking it of the schemas that a schema is made of. Each is asked once, so references
 * that run in a circle or fan out cost little.
 */
abstract class SchemaQuestion<T> {
    private static final int MAX_DEPTH = 200;

    private final IdentityHashMap<JsonNode, T> answers = new IdentityHashMap<>();
    private final T unknown;
    private int depth;

    /** Takes the answer for a schema that says nothing, or that is reached from itself. */
    SchemaQuestion(T unknown) {
        this.unknown = unknown;
    }

    abstract T answer(JsonNode schema);

    final T ask(JsonNode schema) {
        if (schema.isMissingNode() || depth == MAX_DEPTH) {
            return unknown;
        }
        T known = answers.putIfAbsent(schema, unknown);
        if (known != null) {
            return known;
        }
        depth++;
        T answer = answer(schema);
        depth--;
        answers.put(schema, answer);
        return answer;
    }
}
