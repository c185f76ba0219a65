package dev.tenon.provider.internal.schema;

import com.fasterxml.jackson.core.JsonGenerator;
import dev.tenon.internal.json.Json;
import java.io.IOException;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Renames the property keys of one tool that Anthropic refuses, in its schema and in arguments. Arguments are followed
 * along the schema, so the keys of a map and of free JSON stay as they are.
 */
public final class WireKeys {
    /** Keywords that hold a schema, or a list of them. */
    private static final Set<String> SCHEMAS = Set.of(
            "items",
            "prefixItems",
            "additionalItems",
            "contains",
            "additionalProperties",
            "unevaluatedProperties",
            "anyOf",
            "oneOf",
            "allOf",
            "not",
            "if",
            "then",
            "else");
    /** Keywords that hold schemas under names that are no property keys. */
    private static final Set<String> NAMED_SCHEMAS = Set.of("$defs", "definitions", "patternProperties");
    /** Keywords that hold a schema, or a list of keys, under each of some property keys. */
    private static final Set<String> DEPENDENCIES = Set.of("dependentSchemas", "dependentRequired", "dependencies");

    private final Json root;
    private final Map<String, String> standIns;
    private final Map<String, String> originals = new HashMap<>();

    public WireKeys(Json schema) {
        Set<String> keys = new HashSet<>();
        collect(schema, keys);
        this.root = schema;
        this.standIns = LegalKeys.standIns(keys);
        standIns.forEach((key, standIn) -> originals.put(standIn, key));
    }

    private static void collect(Json schema, Set<String> keys) {
        if (schema.isArray()) {
            schema.values().forEach(each -> collect(each, keys));
        }
        keys.addAll(schema.get("properties").names());
        for (int i = 0; i < schema.names().size(); i++) {
            String keyword = schema.names().get(i);
            Json value = schema.values().get(i);
            if (SCHEMAS.contains(keyword)) {
                collect(value, keys);
            } else if (keyword.equals("properties")
                    || NAMED_SCHEMAS.contains(keyword)
                    || DEPENDENCIES.contains(keyword)) {
                value.values().forEach(each -> collect(each, keys));
            }
        }
    }

    public boolean renamesAny() {
        return !standIns.isEmpty();
    }

    /** Returns the schema to send. */
    public Json schema() {
        return renamesAny() ? Json.parse(Json.write(out -> writeSchema(out, root, ""))) : root;
    }

    /** Returns the arguments as the model knows them. */
    public String toWire(String arguments) {
        return renamed(arguments, true);
    }

    /** Returns the model's arguments as the tool knows them. */
    public String fromWire(String arguments) {
        return renamed(arguments, false);
    }

    private String renamed(String arguments, boolean outward) {
        Json parsed = Json.parse(arguments);
        if (!parsed.isObject()) {
            return arguments;
        }
        return Json.write(out -> writeValue(out, parsed, placeOf(root), outward));
    }

    private SchemaPlace placeOf(Json schema) {
        return new SchemaPlace(root, List.of(schema));
    }

    private void writeValue(JsonGenerator out, Json value, SchemaPlace place, boolean outward) throws IOException {
        // Tools forgive two habits of models: one element for a list, and JSON inside a string.
        boolean wantsList = place.hasType("array");
        boolean wantsObject = place.hasType("object");
        Json quoted = value.isString() && (wantsList || wantsObject) && !place.hasType("string")
                ? Json.parse(value.text())
                : Json.ABSENT;
        if (quoted.isObject() || quoted.isArray()) {
            out.writeString(Json.write(inner -> writeValue(inner, quoted, place, outward)));
        } else if (value.isObject() && !place.isFree()) {
            writeObject(out, value, wantsList && !wantsObject ? place.item(0) : place, outward);
        } else if (value.isArray() && !place.isFree()) {
            out.writeStartArray();
            for (int i = 0; i < value.values().size(); i++) {
                writeValue(out, value.values().get(i), place.item(i), outward);
            }
            out.writeEndArray();
        } else {
            value.writeTo(out);
        }
    }

    private void writeObject(JsonGenerator out, Json value, SchemaPlace place, boolean outward) throws IOException {
        out.writeStartObject();
        for (int i = 0; i < value.names().size(); i++) {
            String given = value.names().get(i);
            String original = outward ? given : originals.getOrDefault(given, given);
            String key = place.declares(original) ? original : given;
            out.writeFieldName(outward && place.declares(key) ? standIn(key) : key);
            writeValue(out, value.values().get(i), place.member(key), outward);
        }
        out.writeEndObject();
    }

    /** Also takes a list of schemas or of keys. The note, if there is one, goes before the description. */
    private void writeSchema(JsonGenerator out, Json schema, String note) throws IOException {
        if (schema.isArray()) {
            out.writeStartArray();
            for (Json each : schema.values()) {
                writeSchema(out, each, "");
            }
            out.writeEndArray();
        } else if (schema.isString()) {
            out.writeString(standIn(schema.text()));
        } else if (schema.isObject()) {
            out.writeStartObject();
            for (int i = 0; i < schema.names().size(); i++) {
                String keyword = schema.names().get(i);
                if (note.isEmpty() || !keyword.equals("description")) {
                    out.writeFieldName(keyword);
                    writeKeyword(out, keyword, schema.values().get(i), schema);
                }
            }
            if (!note.isEmpty()) {
                out.writeStringField(
                        "description", (note + " " + schema.get("description").text()).strip());
            }
            out.writeEndObject();
        } else {
            schema.writeTo(out);
        }
    }

    private void writeKeyword(JsonGenerator out, String keyword, Json value, Json schema) throws IOException {
        boolean isByKey = keyword.equals("properties") || DEPENDENCIES.contains(keyword);
        if (SCHEMAS.contains(keyword) || keyword.equals("required")) {
            writeSchema(out, value, "");
        } else if (value.isObject() && (isByKey || NAMED_SCHEMAS.contains(keyword))) {
            out.writeStartObject();
            for (int i = 0; i < value.names().size(); i++) {
                String name = value.names().get(i);
                out.writeFieldName(isByKey ? standIn(name) : name);
                // Descriptions, results and complaints about arguments all use the real key.
                boolean explained = keyword.equals("properties") && standIns.containsKey(name);
                writeSchema(out, value.values().get(i), explained ? "Stands for \"" + name + "\"." : "");
            }
            out.writeEndObject();
        } else if (keyword.equals("default") || keyword.equals("const")) {
            writeValue(out, value, placeOf(schema), true);
        } else if (value.isArray() && (keyword.equals("enum") || keyword.equals("examples"))) {
            out.writeStartArray();
            for (Json each : value.values()) {
                writeValue(out, each, placeOf(schema), true);
            }
            out.writeEndArray();
        } else if (keyword.equals("$ref") && value.isString()) {
            out.writeString(reference(value.text()));
        } else {
            value.writeTo(out);
        }
    }

    /** A reference may lead through a property that is renamed. */
    private String reference(String reference) {
        String[] steps = reference.split("/", -1);
        for (int i = 1; i + 1 < steps.length; i++) {
            if (steps[i].equals("properties")) {
                i++;
                steps[i] = standIns.getOrDefault(References.unescaped(steps[i]), steps[i]);
            }
        }
        return String.join("/", steps);
    }

    private String standIn(String key) {
        return standIns.getOrDefault(key, key);
    }
}
