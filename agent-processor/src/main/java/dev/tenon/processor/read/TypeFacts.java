package dev.tenon.processor.read;

import dev.tenon.processor.lang.JavaType;
import dev.tenon.processor.lang.Marks;
import dev.tenon.processor.report.Message;
import dev.tenon.processor.report.Site;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.DeclaredType;
import org.jspecify.annotations.Nullable;

/** A user's class as it is used in one place, with its members and annotations and those that it inherits. */
final class TypeFacts {
    final Reading reading;
    final JavaType type;
    final boolean input;
    final Site site;
    /** The nearest class's annotations come first. */
    final Marks marks;
    /** Those of superclasses come first. */
    final List<Declared> members = new ArrayList<>();

    /** A field, constructor or method, with the class that declares it. */
    record Declared(Element element, JavaType owner) {
        String name() {
            return element.getSimpleName().toString();
        }

        boolean is(Modifier modifier) {
            return element.getModifiers().contains(modifier);
        }

        boolean is(ElementKind kind) {
            return element.getKind() == kind;
        }

        ExecutableElement executable() {
            return (ExecutableElement) element;
        }

        int arity() {
            return element instanceof ExecutableElement method
                    ? method.getParameters().size()
                    : -1;
        }

        /** Whether it declares more than {@code throws Exception} covers. */
        boolean throwsThrowable() {
            return throwsOtherThan("java.lang.Exception");
        }

        boolean throwsOtherThan(String className) {
            return element instanceof ExecutableElement method
                    && method.getThrownTypes().stream()
                            .anyMatch(thrown -> !(thrown instanceof DeclaredType declared)
                                    || JavaType.of((TypeElement) declared.asElement())
                                            .asSuper(className)
                                            .isEmpty());
        }

        /** What follows {@code value.} to read it. */
        String accessor() {
            return name() + (element instanceof ExecutableElement ? "()" : "");
        }
    }

    TypeFacts(Reading reading, JavaType type, boolean input, Site site) {
        this.reading = reading;
        this.type = type;
        this.input = input;
        this.site = site;
        Marks all = Marks.NONE;
        for (JavaType owner : type.hierarchy()) {
            if (!owner.className().startsWith("java.") || owner.equals(type)) {
                TypeElement declaration = owner.declaration();
                reading.open(declaration, site, input && declaration.getKind() != ElementKind.ENUM);
                all = all.plus(Marks.of(declaration));
                members.addAll(
                        0,
                        reading.compilation.members(declaration).stream()
                                .map(member -> new Declared(member, owner))
                                .toList());
            }
        }
        this.marks = all;
    }

    TypeElement declaration() {
        return type.declaration();
    }

    /** The class's own constructors and static methods. */
    Stream<Declared> creators() {
        return members.stream()
                .filter(member -> member.owner().equals(type)
                        && (member.is(ElementKind.CONSTRUCTOR)
                                || (member.is(ElementKind.METHOD) && member.is(Modifier.STATIC))));
    }

    Optional<Declared> annotatedCreator() {
        return creators()
                .filter(each -> Marks.of(each.element())
                        .find(Known.JSON_CREATOR)
                        .filter(mark -> !mark.text("mode").equals("DISABLED"))
                        .isPresent())
                .findFirst();
    }

    /** The member with {@code @JsonValue}, or the getter of a private field that has it. */
    Optional<Declared> jsonValue() {
        return members.stream()
                .filter(each -> each.arity() <= 0
                        && Marks.of(each.element())
                                .find(Known.JSON_VALUE)
                                .filter(mark -> !mark.text("value").equals("false"))
                                .isPresent())
                .reduce((first, later) -> later)
                .map(marked -> reading.canReach(marked.element())
                        ? marked
                        : members.stream()
                                .filter(each -> each.arity() == 0
                                        && reading.canReach(each.element())
                                        && (each.name().equals(marked.name())
                                                || each.name().equalsIgnoreCase("get" + marked.name())))
                                .findFirst()
                                .orElse(marked));
    }

    JavaType typeOf(Declared member) {
        return reading.compilation.typeOf(member.element(), member.owner());
    }

    JavaType parameterType(Declared method, int index) {
        return reading.compilation.parameterType(method.executable(), index, method.owner());
    }

    String description() {
        String annotated = marks.text(Known.JSON_CLASS_DESCRIPTION, "value");
        return annotated.isEmpty() ? reading.notes.javadoc(declaration()).description() : annotated;
    }

    /** Warns of what the class itself says that will have no effect. */
    void warn() {
        Unhonoured.warn(marks, reading.report, site);
        if (marks.has("jakarta.persistence.Entity") || marks.has("javax.persistence.Entity")) {
            reading.report.add(site, Message.JPA_ENTITY, type);
        }
        if (input) {
            reading.constraints(type, site).warnOfAll(marks, "Check it in the constructor");
        }
    }

    /** Warns of the constraints, at any depth, on a member whose value is not the model's to send. */
    void warnOfConstraints(JavaType use, Site at) {
        reading.constraints(use, at)
                .warnOfAll(
                        use.marks(),
                        "Only what the model sends is validated, so check it in the constructor or the tool");
        use.parts().forEach(part -> warnOfConstraints(part, at));
    }

    Site siteOf(@Nullable Element member, String name) {
        return reading.step(site, member, declaration().getSimpleName() + "." + name);
    }

    void unsupported(String reason) {
        reading.shapes.unsupported(type, input, site, reason);
    }
}
