package dev.tenon.processor.read;

import dev.tenon.processor.lang.JavaType;
import dev.tenon.processor.lang.Marks;
import dev.tenon.processor.read.TypeFacts.Declared;
import java.util.ArrayList;
import java.util.List;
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

    Slot(String name) {
        this.name = name;
    }

    Marks marks() {
        return uses.stream().map(JavaType::marks).reduce(Marks.NONE, Marks::plus);
    }

    boolean isAnnotated() {
        return marks().has(Known.JSON_PROPERTY) || marks().has(Known.PARAM);
    }

    boolean hasOpenField() {
        return field != null && !field.is(Modifier.TRANSIENT) && (field.is(Modifier.PUBLIC) || isAnnotated());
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
        Declared first = field != null ? field : getter != null ? getter : setter;
        return first != null ? first.element() : parameter;
    }
}
