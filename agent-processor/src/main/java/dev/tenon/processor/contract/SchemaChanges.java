package dev.tenon.processor.contract;

import dev.tenon.processor.json.JsonText;
import dev.tenon.processor.report.Site;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Finds where a new schema refuses, or reads differently, what an old one accepted. Both are schemas that we wrote. */
final class SchemaChanges {
    record Change(Site site, String text) {}

    private static final Map<String, Object> ANY_KEY = Map.of("type", "string");

    private final Map<String, Object> oldRoot;
    private final Map<String, Object> newRoot;
    private final Set<List<Object>> comparedRefs = new HashSet<>();
    private final List<Change> changes = new ArrayList<>();

    private SchemaChanges(Map<String, Object> oldRoot, Map<String, Object> newRoot) {
        this.oldRoot = oldRoot;
        this.newRoot = newRoot;
    }

    static List<Change> between(Map<String, Object> before, Map<String, Object> now, Site site) {
        SchemaChanges comparison = new SchemaChanges(before, now);
        comparison.compare(before, now, site);
        return comparison.changes;
    }

    private void compare(Map<String, Object> oldSchema, Map<String, Object> newSchema, Site site) {
        if ((oldSchema.containsKey("$ref") || newSchema.containsKey("$ref"))
                && !comparedRefs.add(List.of(oldSchema, newSchema))) {
            return;
        }
        Map<String, Object> before = resolve(oldSchema, oldRoot);
        Map<String, Object> now = resolve(newSchema, newRoot);
        if (before.containsKey("anyOf")) {
            JsonText.asList(before.get("anyOf")).forEach(branch -> compare(JsonText.asObject(branch), now, site));
        } else if (now.containsKey("anyOf")) {
            compareWithBranches(before, JsonText.asList(now.get("anyOf")), site);
        } else if (now.containsKey("type")
                && !now.get("type").equals(before.get("type"))
                && !("integer".equals(before.get("type")) && now.get("type").equals("number"))) {
            add(site, "its type changed from " + before.getOrDefault("type", "any JSON") + " to " + now.get("type"));
        } else if (now.containsKey("type")) {
            ValueChanges.between(before, now).forEach(text -> add(site, text));
            compareOtherKeys(before, now, site);
            compareProperties(before, now, site);
            compareChild(before.get("items"), now.get("items"), site.then(null, "elements"));
            compareChild(
                    before.get("additionalProperties"), now.get("additionalProperties"), site.then(null, "values"));
            if (!Set.of("type", "description").containsAll(keysOf(now).keySet()) || now.containsKey("x-keys")) {
                compare(keysOf(before), keysOf(now), site.then(null, "keys"));
            }
        }
    }

    private void compareChild(@Nullable Object before, @Nullable Object now, Site site) {
        if (now instanceof Map && !Boolean.FALSE.equals(before)) {
            compare(JsonText.asObject(before), JsonText.asObject(now), site);
        }
    }

    private static Map<String, Object> keysOf(Map<String, Object> schema) {
        return JsonText.asObject(schema.getOrDefault("x-keys", schema.getOrDefault("propertyNames", ANY_KEY)));
    }

    private static Map<String, Object> resolve(Map<String, Object> schema, Map<String, Object> root) {
        return schema.get("$ref") instanceof String ref
                ? JsonText.asObject(JsonText.asObject(root.get("$defs")).get(ref.substring(ref.lastIndexOf('/') + 1)))
                : schema;
    }

    /** The branch that stands for the old case is the one with its tag, or else any but null's. */
    private void compareWithBranches(Map<String, Object> before, List<Object> branches, Site site) {
        List<Map<String, Object>> all =
                branches.stream().map(JsonText::asObject).toList();
        // We write the tag first, but a formatter may have sorted the keys of the committed file.
        String tagKey = all.stream()
                .flatMap(branch -> JsonText.asObject(branch.get("properties")).keySet().stream())
                .findFirst()
                .orElse("");
        Object tag = tagOf(before, tagKey);
        boolean nullable = all.stream().anyMatch(branch -> "null".equals(branch.get("type")));
        all.stream()
                .filter(branch -> nullable
                        ? "null".equals(branch.get("type")) == "null".equals(before.get("type"))
                        : tagOf(branch, tagKey).equals(tag))
                .findFirst()
                .ifPresentOrElse(
                        branch -> compare(before, branch, site),
                        () -> add(
                                site,
                                "it no longer takes "
                                        + (tag.equals(List.of()) ? "a value without a tag" : "the case " + tag)));
    }

    private static Object tagOf(Map<String, Object> schema, String key) {
        return JsonText.asList(
                JsonText.asObject(JsonText.asObject(schema.get("properties")).get(key))
                        .get("enum"));
    }

    /** The keys that are no property: a map reads them, and a record refuses or ignores them. */
    private void compareOtherKeys(Map<String, Object> before, Map<String, Object> now, Site site) {
        boolean refuses = Boolean.FALSE.equals(now.get("additionalProperties"));
        if (refuses && !Boolean.FALSE.equals(before.get("additionalProperties"))) {
            add(site, "it no longer takes other keys");
        } else if (now.containsKey("properties") && !before.containsKey("properties")) {
            add(site, "it now ignores the keys that are not its properties");
        } else if (refuses) {
            JsonText.asList(before.get("x-ignored")).stream()
                    .filter(key -> !JsonText.asList(now.get("x-ignored")).contains(key)
                            && !JsonText.asObject(now.get("properties")).containsKey(key.toString()))
                    .forEach(key -> add(site, "it no longer ignores the key " + JsonText.compact(key)));
        }
    }

    private void compareProperties(Map<String, Object> before, Map<String, Object> now, Site site) {
        Map<String, Object> oldProperties = JsonText.asObject(before.get("properties"));
        Map<String, Object> newProperties = JsonText.asObject(now.get("properties"));
        List<Object> oldRequired = JsonText.asList(before.get("required"));
        List<Object> newRequired = JsonText.asList(now.get("required"));
        newRequired.stream()
                .filter(key -> !oldRequired.contains(key))
                .forEach(key -> add(
                        site.then(null, key.toString()),
                        oldProperties.containsKey(key.toString()) ? "it is now required" : "it is new and required"));
        oldProperties.forEach((key, value) -> {
            Site here = site.then(null, key);
            Map<String, Object> old = JsonText.asObject(value);
            if (!newProperties.containsKey(key)) {
                if (now.get("additionalProperties") instanceof Map<?, ?> values) {
                    compare(old, JsonText.asObject(values), here);
                } else if (now.containsKey("properties")) {
                    add(here, "it is gone");
                }
                return;
            }
            Map<String, Object> property = JsonText.asObject(newProperties.get(key));
            if (!oldRequired.contains(key)
                    && !newRequired.contains(key)
                    && !Objects.equals(old.get("default"), property.get("default"))) {
                add(here, "its default changed from " + defaultOf(old) + " to " + defaultOf(property));
            }
            compare(old, property, here);
        });
    }

    private static String defaultOf(Map<String, Object> schema) {
        return schema.containsKey("default") ? JsonText.compact(schema.get("default")) : "none";
    }

    private void add(Site site, String text) {
        changes.add(new Change(site, text));
    }
}
