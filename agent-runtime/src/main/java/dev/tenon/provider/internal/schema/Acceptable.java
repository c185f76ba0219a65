package dev.tenon.provider.internal.schema;

import dev.tenon.internal.Unseen;
import dev.tenon.internal.json.Json;
import dev.tenon.model.ModelException;
import dev.tenon.tool.ToolSpec;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;

/**
 * Puts any legal schema into the form that all providers take, since one that a provider refuses fails every request.
 * Its root is one object, its references lead into {@code $defs}, and its keywords are those of draft 2020-12. It accepts
 * at least what the original does. A schema that needs none of this, as generated ones do not, stays as it is.
 */
public final class Acceptable {
    private static final Json ANYTHING = Json.object(Map.of());

    /** A small target is easier on a model where it is used. A large one could multiply the schema's size. */
    private static final int MAX_INLINED_CHARACTERS = 1000;

    private final Json root;
    private final References references;
    private final Merger merger;
    private final IdentityHashMap<Json, String> definitionNames = new IdentityHashMap<>();
    private final Set<String> takenNames = new HashSet<>();
    private final Deque<Json> unwritten = new ArrayDeque<>();

    private Acceptable(Json root) {
        this.root = root;
        this.references = new References(root);
        this.merger = new Merger(references);
    }

    /** Returns a tool's schema, or fails the request if it is not a JSON object. */
    public static Json schemaOf(ToolSpec tool) {
        Json schema = Json.parse(tool.schema());
        if (!schema.isObject()) {
            throw new ModelException(
                    ModelException.Kind.BAD_REQUEST,
                    "The schema of the tool " + tool.name() + " is not a JSON object; correct it in its ToolSpec.");
        }
        return Unseen.access().isGenerated(tool) ? schema : new Acceptable(Pruner.prune(schema)).whole();
    }

    private Json whole() {
        root.get("$defs").members().forEach((name, definition) -> define(definition, name));
        Map<String, Json> schema = merger.asOneObject(root);
        schema.putIfAbsent("properties", ANYTHING);
        Map<String, Json> result = mended(schema);
        Map<String, Json> definitions = new LinkedHashMap<>();
        while (!unwritten.isEmpty()) {
            Json definition = unwritten.remove();
            definitions.put(definitionNames.get(definition), part(definition));
        }
        if (!definitions.isEmpty()) {
            result.put("$defs", Json.object(definitions));
        }
        return isSame(result, root.members()) ? root : withoutDialect(result);
    }

    private static boolean isSame(Map<String, Json> result, Map<String, Json> original) {
        return result.keySet().equals(original.keySet())
                && result.keySet().stream()
                        .allMatch(key -> String.valueOf(result.get(key)).equals(String.valueOf(original.get(key))));
    }

    /** They would name a draft that it is no longer written in, and a base for references that it no longer has. */
    private static Json withoutDialect(Map<String, Json> schema) {
        schema.remove("$schema");
        schema.remove("$id");
        return Json.object(schema);
    }

    private Json part(Json schema) {
        if (!schema.isObject()) {
            return schema.text().equals("false") ? Json.object(Map.of("not", ANYTHING)) : ANYTHING;
        }
        Map<String, Json> keywords = mended(merger.withoutAllOf(schema));
        keywords.remove("$schema");
        keywords.remove("$id");
        return Json.object(keywords);
    }

    private Map<String, Json> mended(Map<String, Json> schema) {
        resolveReference(schema);
        schema.remove("$defs");
        schema.remove("definitions");
        OldDrafts.modernize(schema);
        Subschemas.replace(schema, this::part);
        String type = schema.getOrDefault("type", Json.ABSENT).text();
        if (type.contains("array")) {
            schema.putIfAbsent("items", ANYTHING);
        }
        if (type.contains("object")) {
            declareProperties(schema);
        }
        return schema;
    }

    private void resolveReference(Map<String, Json> schema) {
        Json reference = schema.get("$ref");
        if (reference == null) {
            return;
        }
        Json target = references.finalTarget(reference.text());
        boolean isDefined = definitionNames.containsKey(target);
        if (target.equals(root)) {
            schema.put("$ref", Json.string("#"));
        } else if (isDefined || (target.isObject() && !isSmall(target))) {
            String name =
                    define(target, reference.text().substring(reference.text().lastIndexOf('/') + 1));
            schema.put("$ref", Json.string("#/$defs/" + name));
        } else {
            // A reference that leads nowhere, or to another document, stands for any value.
            schema.remove("$ref");
            merger.withoutAllOf(target).forEach(schema::putIfAbsent);
        }
    }

    private static boolean isSmall(Json schema) {
        String text = schema.toString();
        return text.length() <= MAX_INLINED_CHARACTERS && !text.contains("\"$ref\"");
    }

    private String define(Json schema, String wantedName) {
        String name = definitionNames.get(schema);
        if (name == null) {
            String stem = wantedName.isEmpty() ? "_" : wantedName.replaceAll("[/~%#\\s\"<>{}|\\\\^`\\[\\]]", "_");
            name = stem;
            for (int number = 2; !takenNames.add(name); number++) {
                name = stem + number;
            }
            definitionNames.put(schema, name);
            unwritten.add(schema);
        }
        return name;
    }

    /** OpenAI wants an object to list its properties, unless it is a map, and Gemini wants each required one among them. */
    private static void declareProperties(Map<String, Json> schema) {
        Map<String, Json> properties =
                schema.getOrDefault("properties", Json.ABSENT).members();
        Json others = schema.getOrDefault("additionalProperties", Json.ABSENT);
        for (Json name : schema.getOrDefault("required", Json.ABSENT).values()) {
            properties.putIfAbsent(name.text(), others.isObject() ? others : ANYTHING);
        }
        boolean isMap = others.exists() && !others.text().equals("false");
        if (!properties.isEmpty() || !isMap) {
            schema.put("properties", Json.object(properties));
        }
    }
}
