package dev.tenon.agent.internal.injection;

import dev.tenon.internal.json.Json;
import java.util.Collection;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;

/** Reads values out of a call's arguments, and out of other JSON. */
final class Destinations {
    private static final Pattern STEP = Pattern.compile("(?:[^.\\\\]|\\\\.)++", Pattern.DOTALL);
    private static final Pattern KEY = Pattern.compile("([{,])\\s*+\"[^\"]*+\"\\s*+:");
    private static final Set<String> NAMED_SCHEMAS = Set.of("properties", "$defs", "definitions");

    private Destinations() {}

    /** The values at these paths that are not empty. Arguments that are no JSON are one value, which nobody knows. */
    static List<String> in(String arguments, List<String> paths) {
        if (paths.isEmpty()) {
            return List.of();
        }
        Json root = Json.parse(arguments);
        if (!root.exists()) {
            return List.of(arguments);
        }
        Set<String> values = new LinkedHashSet<>();
        for (String path : paths) {
            follow(root, STEP.matcher(path).results().map(step -> step.group()).toList(), values);
        }
        values.remove("");
        return List.copyOf(values);
    }

    private static void follow(Json json, List<String> steps, Set<String> values) {
        if (steps.isEmpty()) {
            addLeaves(json, true, values);
        } else if (json.isArray()) {
            json.values().forEach(element -> follow(element, steps, values));
        } else if (steps.get(0).equals("**")) {
            follow(json, steps.subList(1, steps.size()), values);
            json.values().forEach(member -> follow(member, steps, values));
        } else {
            String key = steps.get(0).replaceAll("(?s)\\\\(.)", "$1");
            for (int i = 0; i < json.names().size(); i++) {
                if (steps.get(0).equals("*") || json.names().get(i).equals(key)) {
                    follow(json.values().get(i), steps.subList(1, steps.size()), values);
                }
            }
        }
    }

    /** The values in a JSON object or array, or else the text itself. */
    static Collection<String> valuesOf(String text, boolean withKeys) {
        Json json = Json.parse(text);
        if (!json.exists()) {
            // JSON that was cut or added to still has keys.
            return List.of(
                    withKeys || !text.contains("{") ? text : KEY.matcher(text).replaceAll("$1 "));
        }
        Set<String> values = new LinkedHashSet<>();
        addLeaves(json, withKeys, values);
        return values;
    }

    private static void addLeaves(Json json, boolean withKeys, Set<String> values) {
        if (withKeys) {
            values.addAll(json.names());
        }
        if (json.isObject() || json.isArray()) {
            json.values().forEach(member -> addLeaves(member, withKeys, values));
        } else if (json.hasValue()) {
            values.add(json.text());
        }
    }

    static boolean isDefault(String value, String schema) {
        Set<String> defaults = new HashSet<>();
        addDefaults(Json.parse(schema), defaults);
        return defaults.stream().anyMatch(text -> Words.standsWhole(value, text));
    }

    private static void addDefaults(Json schema, Set<String> defaults) {
        for (int i = 0; i < schema.values().size(); i++) {
            String keyword = schema.isObject() ? schema.names().get(i) : "";
            Json member = schema.values().get(i);
            if (keyword.equals("default")) {
                addLeaves(member, false, defaults);
            } else if (NAMED_SCHEMAS.contains(keyword)) {
                member.values().forEach(named -> addDefaults(named, defaults));
            } else {
                addDefaults(member, defaults);
            }
        }
    }
}
