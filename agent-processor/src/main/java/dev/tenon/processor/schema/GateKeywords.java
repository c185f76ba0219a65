package dev.tenon.processor.schema;

import dev.tenon.processor.json.JsonText;
import dev.tenon.processor.model.Constraint;
import dev.tenon.processor.model.Definition;
import dev.tenon.processor.model.Property;
import dev.tenon.processor.model.Scalar;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Adds to a manifest's schema, in {@code x-} keywords, what the contract gate could not otherwise compare. */
final class GateKeywords {
    private GateKeywords() {}

    static void type(Map<String, Object> schema, Scalar scalar) {
        if (!scalar.hint().isEmpty()
                || EnumSet.of(Scalar.LONG, Scalar.FLOAT, Scalar.DOUBLE).contains(scalar)) {
            schema.put("x-type", scalar.name());
        }
    }

    /** For a constraint that JSON Schema has no keyword for. */
    static void constraint(Map<String, Object> schema, Constraint written) {
        Constraint constraint = written.plain();
        if (constraint instanceof Constraint.Bound bound) {
            Keywords.bound(schema, bound);
        } else if (constraint instanceof Constraint.Digits digits) {
            Keywords.atMost(schema, "x-maxWholeDigits", digits.whole());
            Keywords.atMost(schema, "x-maxFractionDigits", digits.fraction());
        } else if (constraint instanceof Constraint.Size size) {
            Keywords.size(schema, "x-minBytes", "x-maxBytes", size);
        } else if (constraint instanceof Constraint.When when) {
            rule(schema, JsonText.object("when", when.past() ? "past" : "future", "orPresent", when.orPresent()));
        } else {
            Constraint.Matches matches = (Constraint.Matches) constraint;
            rule(schema, JsonText.object("pattern", matches.regex(), "flags", matches.flags()));
        }
    }

    private static void rule(Map<String, Object> schema, Map<String, Object> rule) {
        List<Object> rules = new ArrayList<>(JsonText.asList(schema.get("x-rules")));
        rules.add(rule);
        schema.put("x-rules", rules);
    }

    static void otherKeys(Map<String, Object> schema, List<Property> properties, List<String> ignored) {
        Map<String, Object> aliases = new TreeMap<>();
        properties.forEach(property -> property.aliases().forEach(alias -> aliases.putIfAbsent(alias, property.key())));
        aliases(schema, aliases);
        if (!ignored.isEmpty()) {
            schema.put("x-ignored", ignored.stream().distinct().sorted().toList());
        }
    }

    static void constants(Map<String, Object> schema, Definition.Enumeration enumeration, ConstantArguments source) {
        Map<String, Object> aliases = new TreeMap<>();
        for (Definition.Constant constant : enumeration.constants()) {
            String name = enumeration.valueAccessor() == null ? constant.value() : constant.javaName();
            constant.aliases().forEach(alias -> aliases.putIfAbsent(alias, name));
        }
        if (enumeration.valueAccessor() != null) {
            schema.put("x-constants", source.of(enumeration));
        }
        aliases(schema, aliases);
    }

    private static void aliases(Map<String, Object> schema, Map<String, Object> aliases) {
        if (!aliases.isEmpty()) {
            schema.put("x-aliases", aliases);
        }
    }
}
