package dev.tenon.processor.contract;

import dev.tenon.processor.contract.SchemaChanges.Change;
import dev.tenon.processor.json.JsonText;
import dev.tenon.processor.report.Site;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Finds where a result no longer gives what its old schema promised: a property is gone, or a type is wider. Null does
 * not count, since any value may be missing.
 */
final class ResultChanges {
    private final Map<String, Object> oldRoot;
    private final Map<String, Object> newRoot;
    private final Set<List<Object>> compared = new HashSet<>();
    private final List<Change> changes = new ArrayList<>();

    private ResultChanges(Map<String, Object> oldRoot, Map<String, Object> newRoot) {
        this.oldRoot = oldRoot;
        this.newRoot = newRoot;
    }

    /** Compares two entries of a manifest's tools. */
    static List<Change> between(Map<String, Object> oldTool, Map<String, Object> newTool, Site tool) {
        Site site = tool.then(null, "result");
        if (!oldTool.containsKey(Manifest.RESULT) || newTool.containsKey(Manifest.RESULT_TOO_LARGE)) {
            return List.of();
        } else if (!newTool.containsKey(Manifest.RESULT)) {
            return List.of(new Change(site, "it is now text or can go through a ResultWriter, so it has no schema"));
        }
        ResultChanges comparison = new ResultChanges(
                JsonText.asObject(oldTool.get(Manifest.RESULT)), JsonText.asObject(newTool.get(Manifest.RESULT)));
        comparison.compare(comparison.oldRoot, comparison.newRoot, site);
        return comparison.changes.stream().distinct().toList();
    }

    private void compare(@Nullable Object oldSchema, @Nullable Object newSchema, Site site) {
        List<Map<String, Object>> before = branches(oldSchema, oldRoot, new HashSet<>());
        if (before.isEmpty() || before.stream().anyMatch(ResultType::isAny)) {
            return;
        }
        List<Map<String, Object>> after = branches(newSchema, newRoot, new HashSet<>());
        for (int i = 0; i < after.size(); i++) {
            Map<String, Object> now = after.get(i);
            ResultType type = ResultType.of(now);
            List<Map<String, Object>> fitting = before.stream()
                    .filter(old -> type.isWithin(ResultType.of(old)))
                    .toList();
            if (fitting.isEmpty()) {
                changes.add(new Change(site, "its type changed from " + ResultType.of(before.get(0)) + " to " + type));
                continue;
            }
            List<Map<String, Object>> same =
                    fitting.stream().filter(old -> !areOtherCases(old, now)).toList();
            // With none, it is a new case.
            if (!same.isEmpty()) {
                // Beside an any-getter a key has several alternatives, which keep their order.
                boolean keptItsPlace = before.size() == after.size() && same.contains(before.get(i));
                compareParts(keptItsPlace ? before.get(i) : same.get(0), now, site);
            }
        }
    }

    /** The alternatives of a schema other than null, with references followed. */
    private static List<Map<String, Object>> branches(
            @Nullable Object value, Map<String, Object> root, Set<String> followed) {
        Map<String, Object> schema = JsonText.asObject(value);
        if (schema.get("$ref") instanceof String ref) {
            Object target = JsonText.asObject(root.get("$defs")).get(ref.substring(ref.lastIndexOf('/') + 1));
            return followed.add(ref) ? branches(target, root, followed) : List.of();
        } else if (schema.containsKey("anyOf")) {
            return JsonText.asList(schema.get("anyOf")).stream()
                    .flatMap(branch -> branches(branch, root, followed).stream())
                    .toList();
        }
        return "null".equals(schema.get("type")) ? List.of() : List.of(schema);
    }

    /** Only a union's case requires a property, which is its tag. */
    private static boolean areOtherCases(Map<String, Object> before, Map<String, Object> now) {
        List<Object> tagKey = JsonText.asList(before.get("required"));
        return tagKey.size() == 1
                && tagKey.equals(now.get("required"))
                && !tagOf(before, tagKey.get(0)).equals(tagOf(now, tagKey.get(0)));
    }

    private static List<Object> tagOf(Map<String, Object> schema, Object key) {
        Object property = JsonText.asObject(schema.get("properties")).get(key.toString());
        return branches(property, Map.of(), new HashSet<>()).stream()
                .limit(1)
                .flatMap(tag -> JsonText.asList(tag.get("enum")).stream())
                .toList();
    }

    private void compareParts(Map<String, Object> before, Map<String, Object> now, Site site) {
        if (!compared.add(List.of(before, now))) {
            return;
        }
        Map<String, Object> properties = JsonText.asObject(now.get("properties"));
        JsonText.asObject(before.get("properties")).forEach((key, old) -> {
            if (properties.containsKey(key)) {
                compare(old, properties.get(key), site.then(null, key));
            } else {
                changes.add(new Change(site.then(null, key), "it is gone"));
            }
        });
        if (before.containsKey("items")) {
            compare(before.get("items"), now.get("items"), site.then(null, "elements"));
        }
        if (before.containsKey("additionalProperties") && !now.containsKey("additionalProperties")) {
            changes.add(new Change(site, "the entries of its map are gone"));
        } else if (before.containsKey("additionalProperties")) {
            compare(before.get("additionalProperties"), now.get("additionalProperties"), site.then(null, "values"));
            compareKeys(before.get("x-keys"), now.get("x-keys"), site.then(null, "keys"));
        }
    }

    /** Every key is written as a string, so one that was a string cannot widen. */
    private void compareKeys(@Nullable Object before, @Nullable Object now, Site site) {
        if (!ResultType.of(JsonText.asObject(before)).isPlainString()) {
            compare(before, now, site);
        }
    }
}
