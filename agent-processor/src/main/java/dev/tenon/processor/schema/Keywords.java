package dev.tenon.processor.schema;

import dev.tenon.processor.json.JsonText;
import dev.tenon.processor.model.Constraint;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

/** Puts constraints into a schema: as keywords where there are any, and else in the description. */
final class Keywords {
    // What Java's regular expressions have and ECMAScript's, which JSON Schema uses, lack or read otherwise.
    private static final Pattern JAVA_ONLY = Pattern.compile("\\\\[pPQAZzGhHRXea]|\\(\\?[a-zA-Z>-]|[*+?}]\\+|&&");

    private Keywords() {}

    static Map<String, Object> describe(Map<String, Object> schema, String more) {
        if (!more.isEmpty()) {
            schema.merge(
                    "description",
                    more,
                    (text, added) -> text + (text.toString().matches("(?s).*[.!?:\u3002]") ? " " : ". ") + added);
        }
        return schema;
    }

    /** Returns false if there is no keyword for the constraint. */
    static boolean add(Map<String, Object> schema, Constraint written) {
        Constraint constraint = written.plain();
        boolean isNumeric = constraint instanceof Constraint.Bound || constraint instanceof Constraint.Digits;
        if (isNumeric && "string".equals(schema.get("type"))) {
            // The keywords of numbers do not apply to a string, and the bare words would seem to be about its length.
            String words = constraint.inWords();
            describe(schema, "A number, " + Character.toLowerCase(words.charAt(0)) + words.substring(1));
            return false;
        } else if (constraint instanceof Constraint.Bound bound) {
            bound(schema, bound);
        } else if (constraint instanceof Constraint.Size size && !schema.containsKey("contentEncoding")) {
            String unit = "array".equals(schema.get("type"))
                    ? "Items"
                    : "object".equals(schema.get("type")) ? "Properties" : "Length";
            size(schema, "min" + unit, "max" + unit, size);
        } else if (constraint instanceof Constraint.Matches matches
                && matches.flags() == 0
                && !JAVA_ONLY.matcher(matches.regex()).find()) {
            pattern(schema, anchored(matches.regex()));
        } else if (constraint instanceof Constraint.NotBlank) {
            pattern(schema, "\\S");
        } else if (constraint instanceof Constraint.Email) {
            schema.put("format", "email");
        } else if (constraint instanceof Constraint.Exactly exactly) {
            schema.put("enum", List.of(exactly.value()));
        } else {
            describe(schema, constraint.inWords());
            return false;
        }
        return true;
    }

    static void size(Map<String, Object> schema, String min, String max, Constraint.Size size) {
        if (size.min() > 0) {
            schema.merge(min, size.min(), (a, b) -> Math.max((Integer) a, (Integer) b));
        }
        if (size.max() < Integer.MAX_VALUE) {
            atMost(schema, max, size.max());
        }
    }

    static void atMost(Map<String, Object> schema, String keyword, int limit) {
        schema.merge(keyword, limit, (a, b) -> Math.min((Integer) a, (Integer) b));
    }

    /** Keeps only the tightest bound on each side. */
    static void bound(Map<String, Object> schema, Constraint.Bound bound) {
        String inclusive = bound.lower() ? "minimum" : "maximum";
        String exclusive = bound.lower() ? "exclusiveMinimum" : "exclusiveMaximum";
        if (schema.getOrDefault(inclusive, schema.get(exclusive)) instanceof BigDecimal present
                && bound.admits(present)) {
            return;
        }
        schema.remove(bound.inclusive() ? exclusive : inclusive);
        schema.put(bound.inclusive() ? inclusive : exclusive, bound.limit());
    }

    /** Jakarta matches the whole string, and JSON Schema any part. */
    private static String anchored(String regex) {
        boolean already =
                regex.startsWith("^") && regex.endsWith("$") && !regex.endsWith("\\$") && !regex.contains("|");
        return already ? regex : regex.contains("|") ? "^(?:" + regex + ")$" : "^" + regex + "$";
    }

    private static void pattern(Map<String, Object> schema, String regex) {
        if (schema.putIfAbsent("pattern", regex) != null) {
            List<Object> all = new ArrayList<>(JsonText.asList(schema.get("allOf")));
            all.add(JsonText.object("pattern", regex));
            schema.put("allOf", all);
        }
    }
}
