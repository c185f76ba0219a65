package dev.tenon.provider.internal.schema;

import dev.tenon.internal.json.Json;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Cuts off what lies so deep in a schema that walking it could overflow the stack. A generated schema has no such part. */
final class Pruner {
    private static final int MAX_LEVELS = 400;

    private Pruner() {}

    /** Returns the schema itself, or a copy with an empty object for each part that is too deep. */
    static Json prune(Json schema) {
        return prune(schema, 1);
    }

    private static Json prune(Json json, int level) {
        if (!json.isObject() && !json.isArray()) {
            return json;
        }
        // The last object keeps its lists, such as "required".
        int lastLevel = json.isArray() ? MAX_LEVELS + 1 : MAX_LEVELS;
        if (level > lastLevel) {
            return Json.object(Map.of());
        }
        List<Json> values = new ArrayList<>();
        for (Json value : json.values()) {
            values.add(prune(value, level + 1));
        }
        if (values.equals(json.values())) {
            return json;
        }
        if (json.isArray()) {
            return Json.array(values);
        }
        Map<String, Json> members = json.members();
        for (int i = 0; i < values.size(); i++) {
            members.put(json.names().get(i), values.get(i));
        }
        return Json.object(members);
    }
}
