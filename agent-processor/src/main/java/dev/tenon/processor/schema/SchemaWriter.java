package dev.tenon.processor.schema;

import dev.tenon.processor.json.JsonText;
import dev.tenon.processor.model.Constraint;
import dev.tenon.processor.model.Definition;
import dev.tenon.processor.model.Definitions;
import dev.tenon.processor.model.Property;
import dev.tenon.processor.model.Scalar;
import dev.tenon.processor.model.Shape;
import dev.tenon.processor.model.TypeNames;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Writes one JSON Schema (2020-12). Types are inlined; only those that contain themselves go under {@code $defs}. */
public final class SchemaWriter {
    /** Encloses the key of an enum whose values are filled in at run time. Printed JSON never holds it. */
    public static final char SPLICE = '\u0001';

    /** Follows such a key where the values are a map's keys, and so must be strings. */
    public static final String AS_KEYS = "\2";

    /** Follows such a key, before a constant's index, where that one value goes inside a string. */
    public static final String AT_INDEX = "\3";

    private static final int MAX_VALUES = 100_000;
    private static final String INTEGER = "^-?(0|[1-9][0-9]*)$";
    private static final String NUMBER = "^-?(0|[1-9][0-9]*)(\\.[0-9]+)?$";

    private final Definitions definitions;
    private final boolean splices;
    private final @Nullable ConstantArguments forGate;
    private final Map<String, String> defNames = new HashMap<>();
    private final Map<String, Object> defs = new LinkedHashMap<>();
    private final Map<String, Boolean> recursive = new HashMap<>();
    private int values;

    /** With {@code splices}, values known only at run time get a placeholder. Without, they are left out. */
    public SchemaWriter(Definitions definitions, boolean splices) {
        this(definitions, splices, null);
    }

    private SchemaWriter(Definitions definitions, boolean splices, @Nullable ConstantArguments forGate) {
        this.definitions = definitions;
        this.splices = splices;
        this.forGate = forGate;
    }

    /** Its schemas have the {@link GateKeywords} too. */
    public static SchemaWriter forManifest(Definitions definitions, ConstantArguments arguments) {
        return new SchemaWriter(definitions, false, arguments);
    }

    /** Inlining can grow exponentially. Past a limit the schema is left incomplete, and must not be used. */
    public boolean overflowed() {
        return values > MAX_VALUES;
    }

    public Map<String, Object> ofParameters(List<Property> parameters) {
        return withDefs(object(JsonText.object(), parameters, List.of(), false));
    }

    public Map<String, Object> ofRoot(Definition definition) {
        return withDefs(inline(definition));
    }

    private Map<String, Object> withDefs(Map<String, Object> root) {
        if (!defs.isEmpty()) {
            root.put("$defs", defs);
        }
        return root;
    }

    /** The leading properties, a union's tag, are required. */
    private Map<String, Object> object(
            Map<String, Object> leading, List<Property> declared, List<String> ignored, boolean open) {
        List<Property> properties = definitions.flattened(declared);
        List<Object> required = new ArrayList<>(leading.keySet());
        for (Property property : properties) {
            Map<String, Object> schema = shape(property.shape(), false, property.description());
            if (property.defaultValue() != null) {
                schema.put("default", property.defaultValue());
            }
            leading.put(property.key(), schema);
            if (property.required()) {
                required.add(property.key());
            }
        }
        Map<String, Object> schema = JsonText.object("type", "object", "properties", leading, "required", required);
        if (!open) {
            schema.put("additionalProperties", false);
        }
        if (forGate != null) {
            GateKeywords.otherKeys(schema, properties, ignored);
        }
        return schema;
    }

    /** An optional property is simply not required. Only an element needs null spelled out. */
    private Map<String, Object> shape(Shape shape, boolean isElement, String description) {
        if (++values > MAX_VALUES) {
            return JsonText.object();
        } else if (shape instanceof Shape.As as) {
            return shape(as.inner(), isElement, description);
        } else if (shape instanceof Shape.Maybe maybe) {
            Map<String, Object> inner = shape(maybe.inner(), isElement, description);
            return isElement ? JsonText.object("anyOf", List.of(inner, JsonText.object("type", "null"))) : inner;
        } else if (shape instanceof Shape.Checked checked) {
            Map<String, Object> inner = shape(checked.inner(), isElement, description);
            for (Constraint constraint : checked.constraints()) {
                if (!Keywords.add(inner, constraint) && forGate != null) {
                    GateKeywords.constraint(inner, constraint);
                }
            }
            return inner;
        } else if (shape instanceof Shape.Simple simple) {
            Map<String, Object> schema = scalar(simple.scalar());
            if (simple.pattern() != null) {
                schema.remove("format");
            }
            return Keywords.describe(Keywords.describe(schema, description), simple.hint());
        } else if (shape instanceof Shape.Sequence sequence) {
            Map<String, Object> schema = Keywords.describe(JsonText.object("type", "array"), description);
            schema.put("items", shape(sequence.element(), true, ""));
            if (sequence.unique()) {
                schema.put("uniqueItems", true);
            }
            return schema;
        } else if (shape instanceof Shape.Dictionary dictionary) {
            return dictionary(dictionary, description);
        }
        return named(((Shape.Named) shape).key(), description);
    }

    private Map<String, Object> scalar(Scalar scalar) {
        Map<String, Object> schema =
                scalar.jsonType().isEmpty() ? JsonText.object() : JsonText.object("type", scalar.jsonType());
        if (!scalar.format().isEmpty()) {
            schema.put("format", scalar.format());
        }
        if (forGate != null) {
            GateKeywords.type(schema, scalar);
        }
        // Models do overflow an int, with a timestamp or a phone number. A long's bounds would only cost tokens.
        if (scalar.bits() > 0 && scalar != Scalar.LONG) {
            long half = 1L << (scalar.bits() - 1);
            schema.putAll(
                    JsonText.object("minimum", BigDecimal.valueOf(-half), "maximum", BigDecimal.valueOf(half - 1)));
        } else if (scalar == Scalar.CHAR) {
            Keywords.add(schema, new Constraint.Size(1, 1));
            // Lengths count code points, and those past this range take two chars.
            schema.put("pattern", "^[\\u0000-\\uffff]$");
        } else if (scalar == Scalar.BYTES) {
            schema.put("contentEncoding", "base64");
        }
        return schema;
    }

    private Map<String, Object> dictionary(Shape.Dictionary dictionary, String description) {
        Map<String, Object> schema = Keywords.describe(JsonText.object("type", "object"), description);
        Map<String, Object> key = shape(dictionary.key(), false, "");
        Object type = key.get("type");
        if (!"string".equals(type) && key.get("enum") instanceof JsonText.Verbatim splice) {
            String asKeys = splice.text().substring(0, splice.text().length() - 1) + AS_KEYS + SPLICE;
            schema.put("propertyNames", JsonText.object("enum", new JsonText.Verbatim(asKeys)));
        } else if ("boolean".equals(type)) {
            schema.put("propertyNames", JsonText.object("enum", List.of("true", "false")));
        } else if (!"string".equals(type)) {
            schema.put("propertyNames", JsonText.object("pattern", "integer".equals(type) ? INTEGER : NUMBER));
            // A key is a string, to which the keywords of numbers do not apply.
            Keywords.describe(
                    schema, key.size() > 1 ? "Each key is a number that fits " + JsonText.compact(key) + "." : "");
        } else if (key.size() > 1) {
            schema.put("propertyNames", key);
        }
        if (forGate != null && !"string".equals(type)) {
            schema.put("x-keys", key);
        }
        Map<String, Object> value = shape(dictionary.value(), true, "");
        schema.put("additionalProperties", value.isEmpty() ? (Object) true : value);
        return schema;
    }

    private Map<String, Object> named(String key, String description) {
        Definition definition = definitions.get(key);
        String text = description.isEmpty() ? definition.description() : description;
        if (definition instanceof Definition.Enumeration enumeration) {
            return enumeration(key, enumeration, text);
        }
        if (!recursive.computeIfAbsent(key, definitions::isRecursive)) {
            return definition instanceof Definition.Converted converted
                    ? shape(converted.wire(), false, text)
                    : Keywords.describe(inline(definition), text);
        }
        String name = defNames.get(key);
        if (name == null) {
            name = TypeNames.flat(definition.type()).replaceAll("[^A-Za-z0-9_]", "_");
            while (defs.containsKey(name)) {
                name += "_";
            }
            defNames.put(key, name);
            defs.put(name, JsonText.NULL);
            defs.put(name, Keywords.describe(inline(definition), definition.description()));
        }
        return Keywords.describe(JsonText.object("$ref", "#/$defs/" + name), description);
    }

    private Map<String, Object> inline(Definition definition) {
        if (definition instanceof Definition.Struct struct) {
            return object(JsonText.object(), struct.properties(), struct.ignoredKeys(), struct.ignoresUnknown());
        } else if (definition instanceof Definition.Converted converted) {
            return shape(converted.wire(), false, "");
        }
        Definition.Union union = (Definition.Union) definition;
        List<Object> cases = new ArrayList<>();
        for (Definition.Case each : union.cases()) {
            Definition.Struct struct = (Definition.Struct) definitions.get(each.key());
            // An enum of one, since Gemini and Ollama drop const.
            Map<String, Object> tag =
                    JsonText.object(union.tagKey(), JsonText.object("type", "string", "enum", List.of(each.tag())));
            cases.add(Keywords.describe(
                    object(tag, struct.properties(), struct.ignoredKeys(), struct.ignoresUnknown()),
                    struct.description()));
        }
        return JsonText.object("anyOf", cases);
    }

    private Map<String, Object> enumeration(String key, Definition.Enumeration enumeration, String description) {
        Map<String, Object> schema = JsonText.object("type", enumeration.jsonType());
        List<String> names =
                enumeration.constants().stream().map(Definition.Constant::value).toList();
        if (enumeration.valueAccessor() == null) {
            schema.put("enum", names);
        } else if (splices) {
            schema.put("enum", new JsonText.Verbatim(SPLICE + key + SPLICE));
        }
        if (forGate != null) {
            GateKeywords.constants(schema, enumeration, forGate);
        }
        Object text = splices && enumeration.valueAccessor() != null
                ? Meanings.spliced(key, enumeration, description)
                : Meanings.named(enumeration, description);
        if (!text.equals("")) {
            schema.put("description", text);
        }
        return schema;
    }
}
