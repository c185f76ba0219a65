package dev.tenon.processor.contract;

import dev.tenon.processor.json.JsonText;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/**
 * The type of one value in a result's schema, apart from its parts.
 *
 * @param json empty for any JSON
 * @param java empty where the JSON type says it all
 * @param pattern that of a date, if it has one
 */
record ResultType(String json, String java, String pattern) {
    /** What reads one of these reads all before it. Only the last has both NaN and every size. */
    private static final List<String> NUMBERS =
            List.of("BYTE", "SHORT", "INT", "LONG", "BIG_INTEGER", "BIG_DECIMAL", "DOUBLE");

    private static final String ENUM = "ENUM";

    static ResultType of(Map<String, Object> schema) {
        Object type = schema.getOrDefault("type", "");
        return new ResultType(
                JsonText.asList(type).stream().findFirst().orElse(type).toString(),
                schema.getOrDefault("x-type", "").toString(),
                schema.getOrDefault("x-pattern", "").toString());
    }

    static boolean isAny(Map<String, Object> schema) {
        return !schema.containsKey("type");
    }

    boolean isPlainString() {
        return json.equals("string") && java.isEmpty();
    }

    /** Whether whoever reads the old type can read this one. */
    boolean isWithin(ResultType old) {
        if (equals(old)) {
            return true;
        } else if (old.isPlainString()) {
            // A medium's stand-in is a string, but no longer the content.
            return json.equals("string") && !java.equals("MEDIA");
        } else if (json.equals("integer") || json.equals("number")) {
            return isNumberWithin(old);
        }
        return java.equals("INSTANT") && old.java.equals("OFFSET_DATE_TIME") && pattern.equals(old.pattern);
    }

    private boolean isNumberWithin(ResultType old) {
        if (old.java.equals("FLOAT")) {
            return json.equals("integer");
        } else if (java.equals("FLOAT")) {
            return old.java.equals("DOUBLE");
        } else if (java.equals(ENUM)) {
            return NUMBERS.contains(old.java) && (json.equals("integer") || old.json.equals("number"));
        }
        return NUMBERS.indexOf(java) <= NUMBERS.indexOf(old.java);
    }

    @Override
    public String toString() {
        if (java.isEmpty()) {
            return json.isEmpty() ? "any JSON" : json;
        }
        String name = java.equals(ENUM)
                ? "an enum of " + json + "s"
                : java.toLowerCase(Locale.ROOT).replace('_', ' ');
        return pattern.isEmpty() ? name : name + " as " + JsonText.compact(pattern);
    }
}
