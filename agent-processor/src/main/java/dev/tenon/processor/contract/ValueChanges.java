package dev.tenon.processor.contract;

import dev.tenon.processor.json.JsonText;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** Compares the keywords of two schemas that limit a value itself, as opposed to its parts. */
final class ValueChanges {
    private static final List<String> MUST_NOT_CHANGE = List.of("format", "contentEncoding", "uniqueItems");
    private static final List<String> LOWER_LIMITS = List.of("minLength", "minItems", "minProperties", "x-minBytes");
    private static final List<String> UPPER_LIMITS =
            List.of("maxLength", "maxItems", "maxProperties", "x-maxBytes", "x-maxWholeDigits", "x-maxFractionDigits");

    /** The size up to which a type holds every integer exactly. */
    private static final Map<String, Long> EXACT_UP_TO =
            Map.of("FLOAT", 1L << 24, "DOUBLE", 1L << 53, "LONG", Long.MAX_VALUE);

    private final Map<String, Object> before;
    private final Map<String, Object> now;
    private final List<String> changes = new ArrayList<>();

    private ValueChanges(Map<String, Object> before, Map<String, Object> now) {
        this.before = before;
        this.now = now;
    }

    static List<String> between(Map<String, Object> before, Map<String, Object> now) {
        ValueChanges comparison = new ValueChanges(before, now);
        comparison.compareConstants();
        comparison.compareAliases();
        comparison.compareRules();
        comparison.compareJavaTypes();
        comparison.compareBound("minimum", "exclusiveMinimum", 1);
        comparison.compareBound("maximum", "exclusiveMaximum", -1);
        LOWER_LIMITS.forEach(keyword -> comparison.compareBound(keyword, "", 1));
        UPPER_LIMITS.forEach(keyword -> comparison.compareBound(keyword, "", -1));
        return comparison.changes;
    }

    private void compareConstants() {
        Map<String, Object> oldConstants = JsonText.asObject(before.get("x-constants"));
        Map<String, Object> newConstants = JsonText.asObject(now.get("x-constants"));
        compareChoices(JsonText.asList(before.get("enum")), JsonText.asList(now.get("enum")));
        compareChoices(oldConstants.keySet(), newConstants.keySet());
        oldConstants.forEach((name, old) -> {
            if (old instanceof List && newConstants.get(name) instanceof List<?> arguments && !arguments.equals(old)) {
                changes.add("the arguments of " + name + ", and so perhaps its @JsonValue, changed from " + old + " to "
                        + arguments);
            }
        });
    }

    /** No choices means any value. */
    private void compareChoices(Collection<?> old, Collection<?> choices) {
        List<Object> lost = new ArrayList<>(old);
        lost.removeAll(choices);
        if (!choices.isEmpty() && (old.isEmpty() || !lost.isEmpty())) {
            changes.add(lost.isEmpty() ? "it now takes only " + choices : "it no longer takes " + lost);
        }
    }

    private void compareAliases() {
        if (now.containsKey("properties") || now.containsKey("enum") || now.containsKey("x-constants")) {
            JsonText.asObject(before.get("x-aliases")).forEach((alias, name) -> {
                if (!name.equals(JsonText.asObject(now.get("x-aliases")).get(alias))) {
                    changes.add("it no longer reads " + JsonText.compact(alias) + " as " + name);
                }
            });
        }
    }

    private void compareRules() {
        for (String keyword : MUST_NOT_CHANGE) {
            if (now.containsKey(keyword) && !now.get(keyword).equals(before.get(keyword))) {
                changes.add("it now has the " + keyword + " " + JsonText.compact(now.get(keyword)));
            }
        }
        List<Object> oldRules = rules(before);
        for (Object rule : rules(now)) {
            Map<String, Object> stricter = new HashMap<>(JsonText.asObject(rule));
            stricter.replace("orPresent", false);
            if (!oldRules.contains(rule) && !oldRules.contains(stricter)) {
                changes.add("it has the new rule " + JsonText.compact(rule));
            }
        }
    }

    private static List<Object> rules(Map<String, Object> schema) {
        List<Object> rules = new ArrayList<>(JsonText.asList(schema.get("allOf")));
        rules.addAll(JsonText.asList(schema.get("x-rules")));
        if (schema.get("pattern") instanceof String pattern) {
            rules.add(JsonText.object("pattern", pattern));
        }
        return rules;
    }

    private void compareJavaTypes() {
        if (now.get("x-type") instanceof String type
                && !type.equals(before.get("x-type"))
                && !(type.equals("DOUBLE") && "FLOAT".equals(before.get("x-type")))
                && !wasIntegerWithin(EXACT_UP_TO.getOrDefault(type, 0L))) {
            changes.add(
                    "its type was narrowed to " + type.toLowerCase(Locale.ROOT).replace('_', ' '));
        }
    }

    private boolean wasIntegerWithin(long size) {
        return "integer".equals(before.get("type"))
                && before.getOrDefault("minimum", before.get("exclusiveMinimum")) instanceof BigDecimal low
                && before.getOrDefault("maximum", before.get("exclusiveMaximum")) instanceof BigDecimal high
                && low.abs().max(high.abs()).compareTo(BigDecimal.valueOf(size)) <= 0;
    }

    private void compareBound(String inclusive, String exclusive, int side) {
        String keyword = now.containsKey(exclusive) ? exclusive : inclusive;
        if (now.get(keyword) instanceof BigDecimal limit) {
            int tighter = before.getOrDefault(inclusive, before.get(exclusive)) instanceof BigDecimal old
                    ? limit.compareTo(old) * side
                    : 1;
            if (tighter > 0 || (tighter == 0 && keyword.equals(exclusive) && !before.containsKey(exclusive))) {
                changes.add("its " + keyword.replace("x-", "") + " was narrowed to " + limit);
            }
        }
    }
}
