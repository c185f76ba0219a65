package dev.tenon.processor.read.beans;

import dev.tenon.processor.foreign.Jackson;
import dev.tenon.processor.lang.JavaType;
import dev.tenon.processor.lang.Marks;
import dev.tenon.processor.read.Declared;
import dev.tenon.processor.read.Known;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import javax.lang.model.element.Element;
import javax.lang.model.element.Modifier;
import org.jspecify.annotations.Nullable;

/** The members of a class that together make one property. */
final class Slot {
    final String name;

    @Nullable
    Declared field;

    @Nullable
    Declared getter;

    @Nullable
    Declared setter;
    /** Its type as a parameter of the creator, if it is one. */
    @Nullable
    JavaType argument;

    @Nullable
    Element parameter;
    /** Every use of its type, overridden getters included, for their annotations. */
    final List<JavaType> uses = new ArrayList<>();

    /** The annotations of its getters alone, overridden ones included. */
    Marks getterMarks = Marks.NONE;
    /** The annotations of its setters alone. */
    Marks setterMarks = Marks.NONE;

    /** The other spellings that Jackson may know it by, as {@code getURL()} gives {@code url}. */
    final Set<String> spellings = new HashSet<>();

    /** Whether a member is one that Jackson finds by its access, with no annotation. */
    boolean isDetected;

    /** Whether its field alone is. */
    boolean hasDetectedField;

    Slot(String name) {
        this.name = name;
    }

    Marks marks() {
        return uses.stream().map(JavaType::marks).reduce(Marks.NONE, Marks::plus);
    }

    boolean isAnnotated() {
        return declaresProperty(marks());
    }

    static boolean declaresProperty(Marks marks) {
        return Jackson.declaresProperty(marks) || marks.has(Known.PARAM);
    }

    Marks fieldMarks() {
        return field == null ? Marks.NONE : Marks.of(field.element());
    }

    /** A type of it, with the annotations of all its members. */
    JavaType annotated(JavaType type) {
        return uses.stream().reduce(type, JavaType::mergedWith);
    }

    boolean hasOpenField() {
        return field != null && !field.is(Modifier.TRANSIENT) && (hasDetectedField || isAnnotated());
    }

    boolean hasAssignableField() {
        return field != null && hasOpenField() && !field.is(Modifier.FINAL);
    }

    boolean isSettable() {
        return setter != null || hasAssignableField();
    }

    /** Where a diagnostic goes. A record component has no position of its own on javac 17, but its field has. */
    @Nullable
    Element anchor() {
        return Stream.of(field, getter, setter)
                .filter(Objects::nonNull)
                .map(Declared::element)
                .findFirst()
                .orElse(parameter);
    }
}
