package dev.tenon.processor.read;

import dev.tenon.processor.json.Json;
import dev.tenon.processor.json.JsonParser;
import dev.tenon.processor.lang.JavaType;
import dev.tenon.processor.lang.Marks;
import dev.tenon.processor.model.Definition;
import dev.tenon.processor.model.Property;
import dev.tenon.processor.model.Shape;
import dev.tenon.processor.read.constraints.ConstraintReader;
import dev.tenon.processor.report.Message;
import dev.tenon.processor.report.Site;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads the parameters of one tool, or the properties of one class, and sees that no two share a key. */
final class PropertyReader {
    private final Reading reading;
    private final boolean input;
    private final Map<String, String> taken = new HashMap<>();

    PropertyReader(Reading reading, boolean input) {
        this.reading = reading;
        this.input = input;
    }

    static String key(Marks marks, String otherwise) {
        return firstOf(marks.text(Known.PARAM, "name"), marks.text(Known.JSON_PROPERTY, "value"), otherwise);
    }

    static String description(Marks marks, String javadoc) {
        return firstOf(marks.text(Known.PARAM, "value"), marks.text(Known.JSON_DESCRIPTION, "value"), javadoc);
    }

    static List<String> aliases(Marks marks) {
        return marks.find(Known.JSON_ALIAS)
                .map(mark -> mark.list("value", String.class))
                .orElse(List.of());
    }

    private static String firstOf(String... texts) {
        return Stream.of(texts).filter(text -> !text.isEmpty()).findFirst().orElse("");
    }

    Property read(String key, String javaName, JavaType type, String javadoc, boolean knownOptional, Site site) {
        Marks marks = type.marks();
        Unhonoured.warn(marks, reading.report, site);
        if (marks.has(Known.JSON_IGNORE_PROPERTIES)
                || marks.has(Known.JSON_TYPE_INFO)
                || marks.has(Known.JSON_SUB_TYPES)) {
            reading.report.add(
                    site,
                    Message.NOT_HONOURED,
                    "On a property, @JsonIgnoreProperties, @JsonTypeInfo or @JsonSubTypes",
                    "Put it on the class");
        }
        List<String> aliases = input
                ? aliases(marks).stream()
                        .filter(alias -> !alias.equals(key))
                        .distinct()
                        .toList()
                : List.of();
        Stream.concat(Stream.of(key), aliases.stream()).forEach(name -> claim(name, javaName, site));
        Shape shape = reading.shapes.read(type, input, site);
        Object defaultValue = input && shape != ShapeReader.INVALID ? defaultValue(marks, shape, site) : null;
        boolean primitive = type.form() == JavaType.Form.PRIMITIVE;
        if (input && primitive && marks.isNullable() && defaultValue == null) {
            reading.report.add(
                    site,
                    Message.BAD_CONSTRAINT,
                    "Nullable",
                    "a missing " + type + " would silently be zero. Use its box, or give a default");
        }
        boolean demanded = ConstraintReader.demandsValue(marks) && !shape.isMaybe() && !marks.isNullable();
        boolean optional = shape.isMaybe() || marks.isNullable() || (knownOptional && !primitive && !demanded);
        if (input && marks.isNullable() && ConstraintReader.demandsValue(marks)) {
            reading.report.add(
                    site,
                    Message.BAD_CONSTRAINT,
                    "Nullable",
                    "another constraint forbids null. Remove one of them (@Size(min = 1) allows null)");
        }
        if (input && shape.isMaybe() && defaultValue == null && ConstraintReader.demandsValue(marks)) {
            reading.report.add(
                    site,
                    Message.BAD_CONSTRAINT,
                    ConstraintReader.demanding(marks).orElseThrow().simpleName(),
                    "it demands a value, and an " + type
                            + " may be left out. Use the plain type, or remove the constraint (Optional<@NotBlank String> checks a value that is sent)");
        }
        Property property = new Property(
                key,
                javaName,
                type.name(),
                shape,
                description(marks, javadoc),
                !optional && defaultValue == null,
                defaultValue,
                aliases);
        if (defaultValue != null) {
            reading.defaults().add(new Reading.Default(property, site));
        }
        return property;
    }

    private void claim(String key, String javaName, Site site) {
        String other = taken.putIfAbsent(key, javaName);
        if (other != null) {
            reading.report.add(site, Message.DUPLICATE_NAME, Json.compact(key), other, "@Param(name = ...)");
        }
    }

    private @Nullable Object defaultValue(Marks marks, Shape shape, Site site) {
        String text = marks.filter(mark -> mark.has("defaultValue"))
                .find(Known.PARAM)
                .map(mark -> mark.text("defaultValue"))
                .or(() -> Optional.of(marks.text(Known.JSON_PROPERTY, "defaultValue"))
                        .filter(value -> !value.isEmpty()))
                .orElse(null);
        if (text == null || isString(shape)) {
            return text;
        }
        try {
            return JsonParser.parse(text);
        } catch (IllegalArgumentException e) {
            reading.report.add(site, Message.BAD_DEFAULT, Json.compact(text), e.getMessage() + ". Write it as JSON");
            return null;
        }
    }

    private boolean isString(Shape shape) {
        Definition definition = reading.shapes.definitionOf(shape);
        if (definition instanceof Definition.Converted converted) {
            return isString(converted.wire());
        }
        return definition instanceof Definition.Enumeration
                || (shape.core() instanceof Shape.Simple simple
                        && simple.scalar().jsonType().equals("string"));
    }
}
