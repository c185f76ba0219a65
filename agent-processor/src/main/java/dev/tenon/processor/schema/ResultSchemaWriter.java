package dev.tenon.processor.schema;

import dev.tenon.processor.json.JsonText;
import dev.tenon.processor.model.Definition;
import dev.tenon.processor.model.Definitions;
import dev.tenon.processor.model.Property;
import dev.tenon.processor.model.Scalar;
import dev.tenon.processor.model.Shape;
import dev.tenon.processor.model.TypeNames;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * Writes the JSON Schema (2020-12) of one result. It is true of all that the codecs write, so it follows them and not
 * the declaration: it has no constraints, and requires only a union's tag. Types that occur twice go under {@code $defs}.
 */
final class ResultSchemaWriter {
    /** More would not fit the length that a result's schema may have. */
    private static final int MAX_VALUES = 2_000;

    /** Keeps the manifest within the depth that its parser reads. */
    private static final int MAX_DEPTH = 32;

    private final Definitions definitions;
    private final boolean forGate;
    private final Map<String, Integer> uses = new HashMap<>();
    private final Map<String, String> defNames = new HashMap<>();
    private final Deque<String> unwritten = new ArrayDeque<>();
    private int values;
    private int depth;
    private boolean overflowed;

    private ResultSchemaWriter(Definitions definitions, boolean forGate) {
        this.definitions = definitions;
        this.forGate = forGate;
    }

    /** Empty if the schema is too large. For the gate it also tells Java's types apart, and has the keys of maps. */
    static Optional<Map<String, Object>> write(Shape result, Definitions definitions, boolean forGate) {
        return new ResultSchemaWriter(definitions, forGate).root(result);
    }

    private Optional<Map<String, Object>> root(Shape result) {
        countUses(result);
        Map<String, Object> root = orNull(shape(result));
        if (result.isMaybe()) {
            // Any result may be null, but here the method says that it will be.
            root.put("$comment", "optional");
        }
        Map<String, Object> defs = JsonText.object();
        while (!unwritten.isEmpty()) {
            String key = unwritten.remove();
            defs.put(defNames.get(key), inline(definitions.get(key)));
        }
        if (!defs.isEmpty()) {
            root.put("$defs", defs);
        }
        return overflowed ? Optional.empty() : Optional.of(root);
    }

    private void countUses(Shape result) {
        Deque<Shape> pending = new ArrayDeque<>(List.of(result));
        while (!pending.isEmpty()) {
            Shape core = pending.remove().core();
            if (core instanceof Shape.Sequence sequence) {
                pending.add(sequence.element());
            } else if (core instanceof Shape.Dictionary dictionary) {
                pending.add(dictionary.value());
            } else if (core instanceof Shape.Named named && uses.merge(named.key(), 1, Integer::sum) == 1) {
                pending.addAll(partsOf(definitions.get(named.key())));
            }
        }
    }

    private List<Shape> partsOf(Definition definition) {
        if (definition instanceof Definition.Struct struct) {
            List<Shape> parts = new ArrayList<>();
            for (Property property : written(struct)) {
                parts.add(property.shape());
                if (property.isUnwrapped()) {
                    // An any-getter's value occurs again in each property.
                    parts.add(property.shape());
                }
            }
            return parts;
        } else if (definition instanceof Definition.Union union) {
            return union.cases().stream()
                    .flatMap(each -> partsOf(definitions.get(each.key())).stream())
                    .toList();
        }
        return definition instanceof Definition.Converted converted ? List.of(converted.wire()) : List.of();
    }

    /** An unwrapped object gives way to its properties. What is still unwrapped after that is a map. */
    private List<Property> written(Definition.Struct struct) {
        List<Property> flat = new ArrayList<>();
        for (Property property : struct.properties()) {
            if (flat.size() > MAX_VALUES) {
                overflowed = true;
            } else if (property.isUnwrapped() && !(property.shape() instanceof Shape.Dictionary)) {
                flat.addAll(written(definitions.structOf(property)));
            } else {
                flat.add(property);
            }
        }
        return flat;
    }

    /** The schema of a value that is not null. */
    private Map<String, Object> shape(Shape shape) {
        overflowed |= ++values > MAX_VALUES || depth >= MAX_DEPTH;
        if (overflowed) {
            return JsonText.object();
        }
        depth++;
        Map<String, Object> schema = core(shape.core());
        depth--;
        return schema;
    }

    private Map<String, Object> core(Shape core) {
        if (core instanceof Shape.Simple simple) {
            return scalar(simple);
        } else if (core instanceof Shape.Sequence sequence) {
            // Not even a set's elements are unique, since two that differ may be written alike.
            return JsonText.object("type", "array", "items", orNull(shape(sequence.element())));
        } else if (core instanceof Shape.Dictionary dictionary) {
            return dictionary(dictionary);
        }
        return core instanceof Shape.Named named ? named(named.key()) : JsonText.object();
    }

    /** Few formats hold: a year may have five digits, and a URI may be relative. */
    private Map<String, Object> scalar(Shape.Simple simple) {
        Scalar scalar = simple.scalar();
        if (scalar.jsonType().isEmpty()) {
            return JsonText.object();
        }
        Map<String, Object> schema = switch (scalar) {
            case FLOAT, DOUBLE -> JsonText.object("type", List.of("number", "string"), "pattern", "^(NaN|-?Infinity)$");
            case UUID -> JsonText.object("type", "string", "format", scalar.format());
            case BYTES -> JsonText.object("type", "string", "contentEncoding", "base64");
            default -> JsonText.object("type", scalar.jsonType());
        };
        if (forGate && scalar != Scalar.STRING && scalar != Scalar.BOOLEAN) {
            schema.put("x-type", scalar.name());
        }
        if (forGate && simple.pattern() != null) {
            schema.put("x-pattern", simple.pattern().pattern());
        }
        return schema;
    }

    /** Nothing is promised of the keys, since a null among them is written too. */
    private Map<String, Object> dictionary(Shape.Dictionary dictionary) {
        Map<String, Object> schema =
                JsonText.object("type", "object", "additionalProperties", orNull(shape(dictionary.value())));
        if (forGate) {
            write(dictionary.key(), definitions, true).ifPresent(keys -> schema.put("x-keys", keys));
        }
        return schema;
    }

    private Map<String, Object> named(String key) {
        Definition definition = definitions.get(key);
        boolean isScalar = definition instanceof Definition.Converted converted
                && converted.wire().core() instanceof Shape.Simple;
        if (isScalar || uses.getOrDefault(key, 0) < 2) {
            return inline(definition);
        }
        if (!defNames.containsKey(key)) {
            String name = TypeNames.flat(definition.type()).replaceAll("[^A-Za-z0-9_]", "_");
            while (defNames.containsValue(name)) {
                name += "_";
            }
            defNames.put(key, name);
            unwritten.add(key);
        }
        return JsonText.object("$ref", "#/$defs/" + defNames.get(key));
    }

    private Map<String, Object> inline(Definition definition) {
        if (definition instanceof Definition.Struct struct) {
            return object(struct, Map.of());
        } else if (definition instanceof Definition.Converted converted) {
            return shape(converted.wire());
        } else if (definition instanceof Definition.Enumeration enumeration) {
            return enumeration(enumeration);
        }
        Definition.Union union = (Definition.Union) definition;
        List<Map<String, Object>> cases = new ArrayList<>();
        for (Definition.Case each : union.cases()) {
            Map<String, Object> tag = JsonText.object("type", "string", "enum", List.of(each.tag()));
            cases.add(object((Definition.Struct) definitions.get(each.key()), Map.of(union.tagKey(), tag)));
        }
        return anyOf(cases);
    }

    /** The values of a {@code @JsonValue} are not listed, as that would run the enum's code when the toolbox starts. */
    private Map<String, Object> enumeration(Definition.Enumeration enumeration) {
        Map<String, Object> schema = JsonText.object("type", enumeration.jsonType());
        if (enumeration.valueAccessor() == null) {
            schema.put(
                    "enum",
                    enumeration.constants().stream()
                            .map(Definition.Constant::value)
                            .distinct()
                            .toList());
        }
        if (forGate) {
            schema.put("x-type", "ENUM");
        }
        return schema;
    }

    /** A key can be written twice, by an unwrapped object or an any-getter, and then a reader may take either value. */
    private Map<String, Object> object(Definition.Struct struct, Map<String, Map<String, Object>> tag) {
        Map<String, List<Map<String, Object>>> byKey = new LinkedHashMap<>();
        tag.forEach((key, schema) -> byKey.put(key, new ArrayList<>(List.of(schema))));
        List<Shape> entries = new ArrayList<>();
        for (Property property : written(struct)) {
            if (property.isUnwrapped() && property.shape() instanceof Shape.Dictionary map) {
                entries.add(map.value());
            } else {
                Map<String, Object> value = shape(property.shape());
                byKey.computeIfAbsent(property.key(), key -> new ArrayList<>())
                        .add(mayBeWrittenAsNull(property.shape()) ? orNull(value) : value);
            }
        }
        Map<String, Object> properties = JsonText.object();
        byKey.forEach((key, choices) -> {
            choices.addAll(eachOrNull(entries));
            properties.put(key, anyOf(choices));
        });
        Map<String, Object> schema = JsonText.object("type", "object", "properties", properties);
        if (!tag.isEmpty()) {
            schema.put("required", List.copyOf(tag.keySet()));
        }
        if (!entries.isEmpty()) {
            schema.put("additionalProperties", anyOf(eachOrNull(entries)));
        }
        return schema;
    }

    private List<Map<String, Object>> eachOrNull(List<Shape> shapes) {
        return shapes.stream().map(each -> orNull(shape(each))).toList();
    }

    /** A property that is null or empty is left out, but not one that turns out to be so after a conversion. */
    private boolean mayBeWrittenAsNull(Shape property) {
        boolean isConverted = property.core() instanceof Shape.Named named
                && definitions.get(named.key()) instanceof Definition.Converted;
        return isConverted || holdersAround(property) > 1;
    }

    private static int holdersAround(Shape shape) {
        if (shape instanceof Shape.Maybe maybe) {
            return 1 + holdersAround(maybe.inner());
        } else if (shape instanceof Shape.Included included) {
            return holdersAround(included.inner());
        }
        return shape instanceof Shape.As as ? holdersAround(as.inner()) : 0;
    }

    private static Map<String, Object> anyOf(List<Map<String, Object>> schemas) {
        List<Map<String, Object>> distinct = schemas.stream().distinct().toList();
        return distinct.size() == 1 ? distinct.get(0) : JsonText.object("anyOf", distinct);
    }

    private static Map<String, Object> orNull(Map<String, Object> schema) {
        if (schema.containsKey("$ref")) {
            return JsonText.object("anyOf", List.of(schema, JsonText.object("type", "null")));
        }
        schema.computeIfPresent("anyOf", (keyword, branches) -> plus(branches, JsonText.object("type", "null")));
        schema.computeIfPresent("type", (keyword, types) -> plus(types, "null"));
        schema.computeIfPresent("enum", (keyword, constants) -> plus(constants, JsonText.NULL));
        return schema;
    }

    private static List<Object> plus(Object oneOrMany, Object more) {
        List<Object> all = new ArrayList<>(oneOrMany instanceof List ? JsonText.asList(oneOrMany) : List.of(oneOrMany));
        all.add(more);
        return all;
    }
}
