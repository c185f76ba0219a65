package dev.tenon.mcp.client;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.ArrayList;
import java.util.List;

/** Under {@code strict}, a model must send every key, and says null for one that it would leave out. */
final class UnwantedNulls {
    private final ArgumentSchema schemas;

    UnwantedNulls(JsonNode schema) {
        this.schemas = new ArgumentSchema(schema);
    }

    /** Removes, at any depth, each optional key whose value is a null that the schema does not allow. */
    void dropFrom(JsonNode arguments) {
        drop(arguments, schemas.root());
    }

    private void drop(JsonNode value, JsonNode schema) {
        if (schema.isMissingNode() || !holdsNull(value)) {
            return;
        }
        if (value instanceof ObjectNode object) {
            dropKeys(object, schema);
        } else if (value.isArray()) {
            for (int i = 0; i < value.size(); i++) {
                int index = i;
                drop(value.get(i), schemas.ofMember(schema, value, part -> item(part, index)));
            }
        }
    }

    private void dropKeys(ObjectNode object, JsonNode schema) {
        List<String> unwanted = new ArrayList<>();
        for (String key : ExactJson.keys(object)) {
            JsonNode value = object.get(key);
            if (!holdsNull(value)) {
                continue;
            }
            JsonNode described = schemas.ofMember(schema, object, part -> property(part, key));
            if (!value.isNull()) {
                drop(value, described);
            } else if (!schemas.admits(described, value) && !schemas.requires(schema, object, key)) {
                unwanted.add(key);
            }
        }
        object.remove(unwanted);
    }

    private static boolean holdsNull(JsonNode value) {
        for (JsonNode member : value) {
            if (holdsNull(member)) {
                return true;
            }
        }
        return value.isNull();
    }

    private static JsonNode property(JsonNode schema, String key) {
        if (schema.path("properties").has(key)) {
            return schema.path("properties").path(key);
        }
        JsonNode patterns = schema.path("patternProperties");
        if (patterns.isEmpty()) {
            return schema.path("additionalProperties");
        }
        // A server's pattern could take any time to match, so the key counts as fitting any of them.
        ObjectNode any = ExactJson.object();
        ArrayNode alternatives = any.putArray("anyOf");
        patterns.forEach(alternatives::add);
        if (schema.has("additionalProperties")) {
            alternatives.add(schema.get("additionalProperties"));
        }
        return any;
    }

    private static JsonNode item(JsonNode schema, int index) {
        JsonNode items = schema.path("items");
        // Before JSON Schema 2020-12, a tuple was a list under "items".
        JsonNode tuple = items.isArray() ? items : schema.path("prefixItems");
        if (tuple.has(index)) {
            return tuple.get(index);
        }
        return items.isArray() ? schema.path("additionalItems") : items;
    }
}
