package dev.tenon.provider.internal.schema;

import dev.tenon.internal.json.Json;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/** Makes one schema of several. What it cannot combine it leaves out, so the result accepts no less than they do. */
final class Merger {
    private static final List<String> ALTERNATIVES = List.of("oneOf", "anyOf");
    private static final List<String> NEVER_AT_THE_ROOT = List.of("oneOf", "anyOf", "allOf", "enum", "const", "not");

    private final References references;

    Merger(References references) {
        this.references = references;
    }

    /** Returns a schema's keywords, with those of the parts of its {@code allOf} among them. */
    Map<String, Json> withoutAllOf(Json schema) {
        List<Json> parts = schema.get("allOf").values();
        // A string with several patterns has no other form.
        if (parts.stream().allMatch(part -> part.names().equals(List.of("pattern")))) {
            return schema.members();
        }
        if (parts.size() == 1) {
            Map<String, Json> merged = schema.members();
            merged.remove("allOf");
            add(merged, withoutAllOf(parts.get(0)));
            return merged;
        }
        // Taking in a part that may lead back here would never end.
        boolean mayRecur = schema.get("$ref").exists() || parts.stream().anyMatch(this::refersOnward);
        return mayRecur ? schema.members() : joined(schema, new HashSet<>(), 0);
    }

    /** Whether taking in the part would bring a reference along that this schema does not hold itself. */
    private boolean refersOnward(Json part) {
        return part.get("allOf").exists()
                || references.target(part.get("$ref").text()).toString().contains("\"$ref\"");
    }

    /** Returns the keywords of one object that takes all that the schema and its alternatives do. */
    Map<String, Json> asOneObject(Json schema) {
        Map<String, Json> merged = withAlternatives(schema, new HashSet<>(), 0);
        NEVER_AT_THE_ROOT.forEach(merged::remove);
        merged.put("type", Json.string("object"));
        return merged;
    }

    /** The schema with its reference and its {@code allOf} taken in. */
    private Map<String, Json> joined(Json schema, Set<Json> seen, int depth) {
        Map<String, Json> merged = new LinkedHashMap<>();
        if (depth > References.MAX_CHAIN || !seen.add(schema)) {
            return merged;
        }
        merged.putAll(schema.members());
        merged.remove("$ref");
        merged.remove("allOf");
        add(merged, joined(references.target(schema.get("$ref").text()), seen, depth + 1));
        for (Json part : schema.get("allOf").values()) {
            add(merged, joined(part, seen, depth + 1));
        }
        return merged;
    }

    private static void add(Map<String, Json> merged, Map<String, Json> part) {
        Map<String, Json> properties = propertiesOf(merged);
        propertiesOf(part).forEach((name, property) -> properties.merge(name, property, Merger::both));
        Set<String> required = requiredOf(merged);
        required.addAll(requiredOf(part));
        part.forEach(merged::putIfAbsent);
        put(merged, properties, required);
    }

    private static Json both(Json first, Json second) {
        Map<String, Json> merged = first.members();
        add(merged, second.members());
        return Json.object(merged);
    }

    private Map<String, Json> withAlternatives(Json schema, Set<Json> seenAlternatives, int depth) {
        Map<String, Json> merged = joined(schema, new HashSet<>(), 0);
        for (String keyword : ALTERNATIVES) {
            Json alternatives = merged.remove(keyword);
            if (alternatives != null && depth < References.MAX_CHAIN && seenAlternatives.add(alternatives)) {
                List<Map<String, Json>> branches = new ArrayList<>();
                for (Json alternative : alternatives.values()) {
                    branches.add(withAlternatives(alternative, seenAlternatives, depth + 1));
                }
                // Arguments are always an object.
                branches.removeIf(branch -> !branch.getOrDefault("type", Json.string("object"))
                        .text()
                        .contains("object"));
                addAlternatives(merged, branches);
            }
        }
        return merged;
    }

    private static void addAlternatives(Map<String, Json> merged, List<Map<String, Json>> branches) {
        if (branches.isEmpty()) {
            return;
        }
        Map<String, Map<String, Json>> formsByName = new LinkedHashMap<>();
        Set<String> alwaysRequired = requiredOf(branches.get(0));
        for (Map<String, Json> branch : branches) {
            propertiesOf(branch)
                    .forEach((name, form) -> formsByName
                            .computeIfAbsent(name, unused -> new LinkedHashMap<>())
                            .put(form.toString(), form));
            alwaysRequired.retainAll(requiredOf(branch));
        }
        Map<String, Json> properties = propertiesOf(merged);
        formsByName.forEach((name, forms) -> properties.putIfAbsent(name, anyOf(List.copyOf(forms.values()))));
        Set<String> required = requiredOf(merged);
        required.addAll(alwaysRequired);
        put(merged, properties, required);
        if (branches.size() > 1) {
            String description = merged.getOrDefault("description", Json.ABSENT).text();
            String forms = branches.stream().map(Merger::inWords).collect(Collectors.joining("; or "));
            merged.put("description", Json.string((description + " Give " + forms + ".").strip()));
        }
    }

    private static Json anyOf(List<Json> forms) {
        return forms.size() == 1 ? forms.get(0) : Json.object(Map.of("anyOf", Json.array(forms)));
    }

    /** As in {@code kind = "card", number, note (optional)}. */
    private static String inWords(Map<String, Json> branch) {
        Map<String, Json> properties = propertiesOf(branch);
        Set<String> required = requiredOf(branch);
        Set<String> names = new LinkedHashSet<>(required);
        names.addAll(properties.keySet());
        List<String> words = new ArrayList<>();
        for (String name : names) {
            Json property = properties.getOrDefault(name, Json.ABSENT);
            Json fixed = property.get("enum").values().size() == 1
                    ? property.get("enum").first()
                    : property.get("const");
            words.add(name + (fixed.exists() ? " = " + fixed : "") + (required.contains(name) ? "" : " (optional)"));
        }
        return words.isEmpty() ? "nothing" : String.join(", ", words);
    }

    private static Map<String, Json> propertiesOf(Map<String, Json> schema) {
        return schema.getOrDefault("properties", Json.ABSENT).members();
    }

    private static Set<String> requiredOf(Map<String, Json> schema) {
        return schema.getOrDefault("required", Json.ABSENT).values().stream()
                .map(Json::text)
                .collect(Collectors.toCollection(LinkedHashSet::new));
    }

    private static void put(Map<String, Json> schema, Map<String, Json> properties, Set<String> required) {
        if (!properties.isEmpty()) {
            schema.put("properties", Json.object(properties));
        }
        if (!required.isEmpty()) {
            schema.put(
                    "required", Json.array(required.stream().map(Json::string).toList()));
        }
    }
}
