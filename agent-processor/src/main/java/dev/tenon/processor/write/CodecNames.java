package dev.tenon.processor.write;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import dev.tenon.processor.json.JsonText;
import dev.tenon.processor.model.DatePattern;
import dev.tenon.processor.model.Definition;
import dev.tenon.processor.model.Definitions;
import dev.tenon.processor.model.Home;
import dev.tenon.processor.model.Property;
import dev.tenon.processor.model.Scalar;
import dev.tenon.processor.model.Shape;
import dev.tenon.processor.model.TypeNames;
import dev.tenon.processor.schema.SchemaWriter;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Names the codec classes of one file, and writes the expression for any shape's codec. */
final class CodecNames {
    private final Map<String, ClassName> classes = new HashMap<>();
    private final Set<String> hidable = new HashSet<>(Api.IN_EXPRESSIONS);
    private final Set<String> packageRoots = new HashSet<>(Set.of("java", "dev"));

    private final Map<String, Boolean> cyclic = new HashMap<>();
    private final Definitions definitions;
    private final Twins twins;

    CodecNames(ClassName file, Definitions definitions, Scope nested) {
        this.definitions = definitions;
        this.twins = new Twins(definitions);
        definitions.byKey().forEach((key, definition) -> {
            if (twins.of(key) != null) {
                return;
            }
            String name = nested.claim(TypeNames.flat(definition.type()) + (definition.input() ? "Codec" : "Writer"));
            ClassName type = TypeNames.raw(definition.type());
            classes.put(key, file.nestedClass(name));
            hidable.addAll(
                    List.of(name, type.simpleName(), type.topLevelClassName().simpleName()));
            packageRoots.add(type.packageName().split("\\.", -1)[0]);
        });
    }

    /** Starts the names of a file's nested classes. A class in the unnamed package cannot be qualified once hidden. */
    static Scope nestedClasses(Home home, ClassName file, Definitions definitions) {
        Set<String> reserved = new HashSet<>(Api.IN_EXPRESSIONS);
        reserved.addAll(List.of(
                "Call", file.simpleName(), home.source().topLevelClassName().simpleName()));
        definitions.byKey().values().stream()
                .map(definition -> TypeNames.raw(definition.type()))
                .filter(type -> type.packageName().isEmpty())
                .forEach(type -> reserved.add(type.topLevelClassName().simpleName()));
        return Scope.ofClasses(reserved);
    }

    ClassName classOf(String key) {
        return requireNonNull(classes.get(requireNonNullElse(twins.of(key), key)), key);
    }

    boolean hasOwnClass(String key) {
        return twins.of(key) == null;
    }

    /** Whether a variable of this name would hide a class that expressions need. */
    boolean wouldHideClass(String name) {
        return hidable.contains(name);
    }

    boolean wouldHidePackage(String name) {
        return packageRoots.contains(name);
    }

    CodeBlock schema(Map<String, Object> schema) {
        return Literals.schema(schema, this::spliced);
    }

    private CodeBlock spliced(String key) {
        int at = key.indexOf(SchemaWriter.AT_INDEX);
        if (at >= 0) {
            return CodeBlock.of("$T.INSTANCE.escapedValue($L)", classOf(key.substring(0, at)), key.substring(at + 1));
        }
        return key.endsWith(SchemaWriter.AS_KEYS)
                ? CodeBlock.of("$T.INSTANCE.keys()", classOf(key.replace(SchemaWriter.AS_KEYS, "")))
                : CodeBlock.of("$T.INSTANCE.values()", classOf(key));
    }

    CodeBlock of(Shape shape) {
        if (shape instanceof Shape.Simple simple) {
            return simple.pattern() == null ? scalar(simple.scalar()) : patterned(simple.scalar(), simple.pattern());
        } else if (shape instanceof Shape.As as
                && as.inner() instanceof Shape.Sequence array
                && array.emptyArray() != null) {
            CodeBlock codec =
                    CodeBlock.of("$T.array($L, new $T {})", Api.CODECS, of(array.element()), array.emptyArray());
            return as.type().equals(array.emptyArray())
                    ? codec
                    : CodeBlock.of("$T.<$T>as($L)", Api.CODECS, as.type(), codec);
        } else if (shape instanceof Shape.As as) {
            return CodeBlock.of("$T.<$T>as($L)", Api.CODECS, as.type(), of(as.inner()));
        } else if (shape instanceof Shape.Sequence sequence) {
            if (!sequence.unique() && hasOwnType(sequence.element())) {
                return CodeBlock.of("$L.list()", of(sequence.element()));
            }
            return CodeBlock.of("$T.$L($L)", Api.CODECS, sequence.unique() ? "set" : "list", of(sequence.element()));
        } else if (shape instanceof Shape.Dictionary dictionary) {
            return CodeBlock.of("$T.map($L, $L)", Api.CODECS, of(dictionary.key()), of(dictionary.value()));
        } else if (shape instanceof Shape.Maybe maybe) {
            return CodeBlock.of("$T.$L($L)", Api.CODECS, maybe.holder(), of(maybe.inner()));
        } else if (shape instanceof Shape.Checked checked) {
            return CodeBlock.of("$L$L", of(checked.inner()), ConstraintCalls.of(checked.constraints()));
        } else if (shape instanceof Shape.Included included) {
            List<CodeBlock> arguments = new ArrayList<>(included.arguments());
            arguments.add(0, of(included.inner()));
            return CodeBlock.of("$T.$L($L)", Api.INCLUSION, included.rule(), CodeBlock.join(arguments, ", "));
        } else if (shape instanceof Shape.Named named) {
            CodeBlock codec = instance(named);
            return mayBeOnCycle(named.key()) ? CodeBlock.of("$T.cyclic($L)", Api.CODECS, codec) : codec;
        }
        return CodeBlock.of("$T.never()", Api.INCLUSION);
    }

    /** The codec of what is left out takes its type from where it is used, so no method can be called on it. */
    private static boolean hasOwnType(Shape shape) {
        Shape core = shape.core();
        if (core instanceof Shape.Sequence sequence) {
            return hasOwnType(sequence.element());
        } else if (core instanceof Shape.Dictionary dictionary) {
            return hasOwnType(dictionary.key()) && hasOwnType(dictionary.value());
        }
        return !core.isLeftOut();
    }

    /** A call that writes a value to the {@code FieldWriter} in the variable {@code out}. */
    CodeBlock put(String out, Property property, CodeBlock value) {
        CodeBlock key = Literals.string(property.key());
        return hasOwnType(property.shape())
                ? CodeBlock.of("$L.put($L, $L, $L)", of(property.shape()), out, key, value)
                : CodeBlock.of("$L.put($L, $L, $L)", out, key, value, of(property.shape()));
    }

    /** The observation of a result. */
    CodeBlock result(Shape shape, CodeBlock value) {
        return hasOwnType(shape)
                ? CodeBlock.of("$L.result($L)", of(shape), value)
                : CodeBlock.of("$T.json($L,$W$L)", Api.RESULTS, value, of(shape));
    }

    /** The generated codec itself, with nothing around it. */
    CodeBlock instance(Shape shape) {
        return CodeBlock.of("$T.INSTANCE", classOf(((Shape.Named) shape).key()));
    }

    private boolean mayBeOnCycle(String key) {
        Definition definition = definitions.get(key);
        boolean isObject = definition instanceof Definition.Struct || definition instanceof Definition.Union;
        return isObject && !definition.input() && cyclic.computeIfAbsent(key, definitions::isRecursive);
    }

    private static CodeBlock patterned(Scalar scalar, DatePattern pattern) {
        CodeBlock arguments = Literals.strings(List.of(pattern.pattern(), pattern.zone(), pattern.locale()));
        return pattern.isLegacy()
                ? CodeBlock.of("$T.ofDate($L)", Api.DATE_PATTERNS, arguments)
                : CodeBlock.of("$T.of($L, $L)", Api.DATE_PATTERNS, scalar(scalar), arguments);
    }

    private static CodeBlock scalar(Scalar scalar) {
        return switch (scalar) {
            case ANY -> CodeBlock.of("$T.plain()", Api.CODECS);
            case MEDIA -> CodeBlock.of("$T.media()", Api.CODECS);
            case JSON_TEXT -> CodeBlock.of("$T.jsonText()", Api.CODECS);
            case JSON_NODE ->
                CodeBlock.of(
                        "$T.<$T>jsonNode()", Api.CODECS, ClassName.get("com.fasterxml.jackson.databind", "JsonNode"));
            default -> CodeBlock.of("$T.$L", scalar.isFormatted() ? Api.FORMATS : Api.CODECS, scalar.name());
        };
    }

    /** Statements that read properties from {@code in} into local variables of these names. */
    CodeBlock reads(List<Property> properties, List<String> variables) {
        CodeBlock.Builder code = CodeBlock.builder();
        List<Property> sent = definitions.flattened(properties);
        for (Property property : sent) {
            property.aliases()
                    .forEach(alias ->
                            code.addStatement("in.alias($L)", Literals.strings(List.of(alias, property.key()))));
        }
        code.addStatement(
                "in.expect($L)",
                Literals.strings(sent.stream().map(Property::key).toList()));
        for (int i = 0; i < properties.size(); i++) {
            Property property = properties.get(i);
            code.addStatement("$T $L = $L", property.type().box(), variables.get(i), read(property));
        }
        return code.build();
    }

    private CodeBlock read(Property property) {
        if (property.isUnwrapped()) {
            int keys = definitions.flattened(List.of(property)).size();
            return CodeBlock.of("in.unwrapped($L, $L, $L)", keys, property.required(), instance(property.shape()));
        }
        CodeBlock key = Literals.string(property.key());
        if (property.defaultValue() != null) {
            CodeBlock json = Literals.string(JsonText.compact(property.defaultValue()));
            return CodeBlock.of("$L.orDefault(in, $L, $L)", of(property.shape()), key, json);
        }
        return CodeBlock.of("$L.$L(in, $L)", of(property.shape()), property.required() ? "required" : "optional", key);
    }
}
