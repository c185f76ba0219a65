package dev.tenon.processor.contract;

import dev.tenon.processor.json.Json;
import dev.tenon.processor.report.Site;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/** Finds where a new schema refuses, or reads differently, what an old one accepted. Both are schemas that we wrote. */
final class SchemaChanges {
    record Change(Site site, String text) {}

    private static final List<String> MUST_NOT_CHANGE = List.of("pattern", "format", "contentEncoding", "uniqueItems");
    private static final List<String> SIZES = List.of("Length", "Items", "Properties");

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
            Json.asList(before.get("anyOf")).forEach(branch -> compare(Json.asObject(branch), now, site));
        } else if (now.containsKey("anyOf")) {
            compareWithBranches(before, Json.asList(now.get("anyOf")), site);
        } else if (now.containsKey("type")
                && !now.get("type").equals(before.get("type"))
                && !("integer".equals(before.get("type")) && now.get("type").equals("number"))) {
            add(site, "its type changed from " + before.getOrDefault("type", "any JSON") + " to " + now.get("type"));
        } else if (now.containsKey("type")) {
            compareValues(before, now, site);
            compareBounds(before, now, site);
            compareProperties(before, now, site);
            for (String child : List.of("items", "additionalProperties", "propertyNames")) {
                if (now.get(child) instanceof Map && !Boolean.FALSE.equals(before.get(child))) {
                    compareChild(child, Json.asObject(before.get(child)), Json.asObject(now.get(child)), site);
                }
            }
        }
    }

    private void compareChild(String keyword, Map<String, Object> before, Map<String, Object> now, Site site) {
        if (keyword.equals("propertyNames")) {
            compareValues(before, now, site.then(null, "keys"));
        } else {
            compare(before, now, site.then(null, keyword.equals("items") ? "elements" : "values"));
        }
    }

    private static Map<String, Object> resolve(Map<String, Object> schema, Map<String, Object> root) {
        return schema.get("$ref") instanceof String ref
                ? Json.asObject(Json.asObject(root.get("$defs")).get(ref.substring(ref.lastIndexOf('/') + 1)))
                : schema;
    }

    /** The branch that stands for the old case is the one with its tag, or else any but null's. */
    private void compareWithBranches(Map<String, Object> before, List<Object> branches, Site site) {
        Object tag = tagOf(before);
        List<Map<String, Object>> all = branches.stream().map(Json::asObject).toList();
        boolean nullable = all.stream().anyMatch(branch -> "null".equals(branch.get("type")));
        all.stream()
                .filter(branch -> nullable
                        ? "null".equals(branch.get("type")) == "null".equals(before.get("type"))
                        : tagOf(branch).equals(tag))
                .findFirst()
                .ifPresentOrElse(
                        branch -> compare(before, branch, site),
                        () -> add(
                                site,
                                "it no longer takes "
                                        + (tag.equals(List.of()) ? "a value without a tag" : "the case " + tag)));
    }

    private static Object tagOf(Map<String, Object> schema) {
        return Json.asObject(schema.get("properties")).values().stream()
                .findFirst()
                .map(first -> Json.asList(Json.asObject(first).get("enum")))
                .orElse(List.of());
    }

    private void compareValues(Map<String, Object> before, Map<String, Object> now, Site site) {
        for (String keyword : List.of("enum", "x-constants")) {
            List<Object> lost = new ArrayList<>(Json.asList(before.get(keyword)));
            lost.removeAll(Json.asList(now.get(keyword)));
            if (now.containsKey(keyword) && (!before.containsKey(keyword) || !lost.isEmpty())) {
                add(site, lost.isEmpty() ? "it now takes only " + now.get(keyword) : "it no longer takes " + lost);
            }
        }
        for (String keyword : MUST_NOT_CHANGE) {
            if (now.containsKey(keyword) && !now.get(keyword).equals(before.get(keyword))) {
                add(site, "it now has the " + keyword + " " + Json.compact(now.get(keyword)));
            }
        }
        for (String keyword : List.of("allOf", "x-rules")) {
            Json.asList(now.get(keyword)).stream()
                    .filter(rule -> !Json.asList(before.get(keyword)).contains(rule))
                    .forEach(rule -> add(site, "it has the new rule " + Json.compact(rule)));
        }
        Object type = now.get("x-type");
        boolean wasSmall =
                "integer".equals(before.get("type")) && before.containsKey("minimum") && before.containsKey("maximum");
        if (type != null
                && !type.equals(before.get("x-type"))
                && !wasSmall
                && !(type.equals("DOUBLE") && "FLOAT".equals(before.get("x-type")))) {
            add(
                    site,
                    "its type was narrowed to "
                            + type.toString().toLowerCase(Locale.ROOT).replace('_', ' '));
        }
    }

    private void compareBounds(Map<String, Object> before, Map<String, Object> now, Site site) {
        compareBound(before, now, "minimum", "exclusiveMinimum", 1, site);
        compareBound(before, now, "maximum", "exclusiveMaximum", -1, site);
        for (String size : SIZES) {
            compareBound(before, now, "min" + size, "", 1, site);
            compareBound(before, now, "max" + size, "", -1, site);
        }
    }

    private void compareBound(
            Map<String, Object> before,
            Map<String, Object> now,
            String inclusive,
            String exclusive,
            int side,
            Site site) {
        String keyword = now.containsKey(exclusive) ? exclusive : inclusive;
        if (now.get(keyword) instanceof BigDecimal limit) {
            int tighter = before.getOrDefault(inclusive, before.get(exclusive)) instanceof BigDecimal old
                    ? limit.compareTo(old) * side
                    : 1;
            if (tighter > 0 || (tighter == 0 && keyword.equals(exclusive) && !before.containsKey(exclusive))) {
                add(site, "its " + keyword + " was narrowed to " + limit);
            }
        }
    }

    private void compareProperties(Map<String, Object> before, Map<String, Object> now, Site site) {
        Map<String, Object> oldProperties = Json.asObject(before.get("properties"));
        Map<String, Object> newProperties = Json.asObject(now.get("properties"));
        List<Object> oldRequired = Json.asList(before.get("required"));
        List<Object> newRequired = Json.asList(now.get("required"));
        if (Boolean.FALSE.equals(now.get("additionalProperties"))
                && !Boolean.FALSE.equals(before.get("additionalProperties"))) {
            add(site, "it no longer takes other keys");
        }
        newRequired.stream()
                .filter(key -> !oldRequired.contains(key))
                .forEach(key -> add(
                        site.then(null, key.toString()),
                        oldProperties.containsKey(key.toString()) ? "it is now required" : "it is new and required"));
        oldProperties.forEach((key, value) -> {
            Site here = site.then(null, key);
            Map<String, Object> old = Json.asObject(value);
            if (!newProperties.containsKey(key)) {
                if (now.get("additionalProperties") instanceof Map<?, ?> values) {
                    compare(old, Json.asObject(values), here);
                } else if (now.containsKey("properties")) {
                    add(here, "it is gone");
                }
                return;
            }
            Map<String, Object> property = Json.asObject(newProperties.get(key));
            if (!oldRequired.contains(key)
                    && !newRequired.contains(key)
                    && !Objects.equals(old.get("default"), property.get("default"))) {
                add(here, "its default changed from " + defaultOf(old) + " to " + defaultOf(property));
            }
            compare(old, property, here);
        });
    }

    private static String defaultOf(Map<String, Object> schema) {
        return schema.containsKey("default") ? Json.compact(schema.get("default")) : "none";
    }

    private void add(Site site, String text) {
        changes.add(new Change(site, text));
    }
}
