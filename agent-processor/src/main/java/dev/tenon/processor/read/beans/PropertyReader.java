package dev.tenon.processor.read.beans;

import dev.tenon.processor.foreign.Descriptions;
import dev.tenon.processor.foreign.Jackson;
import dev.tenon.processor.foreign.Presence;
import dev.tenon.processor.json.JsonText;
import dev.tenon.processor.lang.JavaType;
import dev.tenon.processor.lang.Marks;
import dev.tenon.processor.model.Property;
import dev.tenon.processor.model.Shape;
import dev.tenon.processor.read.Known;
import dev.tenon.processor.read.LabelReader;
import dev.tenon.processor.read.Reading;
import dev.tenon.processor.read.Shapes;
import dev.tenon.processor.read.constraints.ConstraintReader;
import dev.tenon.processor.report.Notice;
import dev.tenon.processor.report.Site;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Reads the parameters of one tool, or the properties of one class, and sees that no two share a key. */
public final class PropertyReader {
    /** How a value gets to where it is used, which bears on whether it can be left out. */
    public enum Role {
        PARAMETER,
        /** By a creator, which must be given something. */
        CREATED,
        /** By a setter, a field or a builder, which can be left alone. */
        SET,
        /** Its getter gives an {@code Optional}. */
        GOT_AS_OPTIONAL
    }

    private final Shapes shapes;
    private final Reading reading;
    private final boolean input;
    private final Map<String, String> taken = new HashMap<>();

    public PropertyReader(Shapes shapes, boolean input) {
        this.shapes = shapes;
        this.reading = shapes.reading();
        this.input = input;
    }

    public static String key(Marks marks, String otherwise) {
        return firstOf(marks.text(Known.PARAM, "name"), Jackson.explicitName(marks), otherwise);
    }

    public static String description(Marks marks, String javadoc) {
        return firstOf(
                marks.text(Known.PARAM, "value"),
                marks.text(Jackson.DESCRIPTION, "value"),
                javadoc,
                Descriptions.ofValue(marks));
    }

    public static List<String> aliases(Marks marks) {
        return marks.find(Jackson.ALIAS)
                .map(mark -> mark.list("value", String.class))
                .orElse(List.of());
    }

    private static String firstOf(String... texts) {
        return Stream.of(texts).filter(text -> !text.isEmpty()).findFirst().orElse("");
    }

    public Property read(String key, String javaName, JavaType type, String javadoc, Role role, Site site) {
        Marks marks = type.marks();
        reading.warnOfUnhonoured(marks, input, key, site);
        if (marks.has(Jackson.TYPE_INFO) || marks.has(Jackson.SUB_TYPES)) {
            reading.report.add(
                    site, Notice.NOT_HONOURED, "On a property, @JsonTypeInfo or @JsonSubTypes", "Put it on the class");
        }
        List<String> aliases = input
                ? aliases(marks).stream()
                        .filter(alias -> !alias.equals(key))
                        .distinct()
                        .toList()
                : List.of();
        Stream.concat(Stream.of(key), aliases.stream()).forEach(name -> claim(name, javaName, site));
        if (!input) {
            return new Property(key, javaName, type.name(), shapes.read(type, false, site), "", false, null, aliases);
        }
        Defaults defaults = new Defaults(shapes, type, site);
        Shape shape = defaults.readShape();
        Object ownDefault = defaults.own(shape);
        checkNullness(type, shape, ownDefault != null, site);
        Object defaultValue =
                ownDefault != null ? ownDefault : defaults.foreign(shape).orElse(null);
        boolean isOptional = defaultValue != null || shape.isMaybe() || mayBeLeftOut(type, role, site);
        if (isOptional && defaultValue == null && type.isPrimitive() && role != Role.SET) {
            defaultValue = defaults.zero(shape, role == Role.PARAMETER).orElse(null);
            isOptional = defaultValue != null;
        }
        String generated = role == Role.PARAMETER ? "" : Presence.noteIfGenerated(marks);
        String description = sentences(description(marks, javadoc), Descriptions.limits(marks), generated);
        Property property =
                new Property(key, javaName, type.name(), shape, description, !isOptional, defaultValue, aliases);
        if (ownDefault != null) {
            reading.defaults().add(new Reading.Default(property, site));
        }
        return new LabelReader(shapes).ofSent(property, type, site);
    }

    private boolean mayBeLeftOut(JavaType type, Role role, Site site) {
        Marks marks = type.marks();
        boolean isProperty = role != Role.PARAMETER;
        if (marks.isNullable()
                || (isProperty && !Presence.noteIfGenerated(marks).isEmpty())) {
            return true;
        } else if (reading.constraints(type, site).forbidsNull()) {
            return false;
        } else if (Presence.saysOptional(marks) || Defaults.standsForNone(type)) {
            return true;
        } else if (role == Role.GOT_AS_OPTIONAL) {
            return !type.isPrimitive();
        }
        boolean needsSomething = type.isPrimitive() && role == Role.CREATED;
        return isProperty
                && reading.surroundings.requiresOnlyDeclared()
                && !Presence.saysRequired(marks)
                && !needsSomething;
    }

    private void checkNullness(JavaType type, Shape shape, boolean hasDefault, Site site) {
        Marks marks = type.marks();
        if (type.isPrimitive() && marks.isNullable() && !hasDefault) {
            reading.report.add(
                    site,
                    Notice.BAD_CONSTRAINT,
                    "Nullable",
                    "a missing " + type + " would silently be zero. Use its box, or give a default");
        }
        if (marks.isNullable() && ConstraintReader.demandsValue(marks)) {
            reading.report.add(
                    site,
                    Notice.BAD_CONSTRAINT,
                    "Nullable",
                    "another constraint forbids null. Remove one of them (@Size(min = 1) allows null)");
        }
        if (type.className().startsWith("java.util.Optional")
                && shape.isMaybe()
                && !hasDefault
                && ConstraintReader.demandsValue(marks)) {
            reading.report.add(
                    site,
                    Notice.BAD_CONSTRAINT,
                    ConstraintReader.demanding(marks).orElseThrow().simpleName(),
                    "it demands a value, and an " + type
                            + " may be left out. Use the plain type, or remove the constraint (Optional<@NotBlank String> checks a value that is sent)");
        }
    }

    private static String sentences(String... texts) {
        StringBuilder all = new StringBuilder();
        for (String text : texts) {
            if (!text.isEmpty() && !all.isEmpty()) {
                all.append(".!?:\u3002".indexOf(all.charAt(all.length() - 1)) < 0 ? ". " : " ");
            }
            all.append(text);
        }
        return all.toString();
    }

    boolean claimIfFree(List<String> keys, String javaName) {
        boolean areFree = keys.stream().noneMatch(taken::containsKey);
        if (areFree) {
            keys.forEach(key -> taken.put(key, javaName));
        }
        return areFree;
    }

    private void claim(String key, String javaName, Site site) {
        String other = taken.putIfAbsent(key, javaName);
        if (other != null) {
            reading.report.add(site, Notice.DUPLICATE_NAME, JsonText.compact(key), other, "@Param(name = ...)");
        }
    }
}
