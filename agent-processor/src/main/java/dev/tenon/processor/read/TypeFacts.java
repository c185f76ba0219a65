package dev.tenon.processor.read;

import dev.tenon.processor.foreign.Descriptions;
import dev.tenon.processor.foreign.Frameworks;
import dev.tenon.processor.foreign.Jackson;
import dev.tenon.processor.lang.JavaType;
import dev.tenon.processor.lang.Marks;
import dev.tenon.processor.lang.NotYet;
import dev.tenon.processor.report.Notice;
import dev.tenon.processor.report.Site;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.ExecutableType;
import javax.lang.model.type.TypeMirror;
import org.jspecify.annotations.Nullable;

/** A user's class as it is used in one place, with its members and annotations and those that it inherits. */
public final class TypeFacts {
    public final Shapes shapes;
    public final Reading reading;
    public final JavaType type;
    public final boolean input;
    public final Site site;
    /** The nearest class's annotations come first. */
    public final Marks marks;
    /** Those of superclasses come first. */
    public final List<Declared> members = new ArrayList<>();

    private boolean toleratesMissingTypes;

    public TypeFacts(Shapes shapes, JavaType type, boolean input, Site site) {
        this.shapes = shapes;
        this.reading = shapes.reading();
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

    /** Of a class that only its annotations matter of. It may well hold the toolbox that is being generated. */
    public TypeFacts ofRelative(TypeElement relative) {
        TypeFacts facts = new TypeFacts(shapes, JavaType.of(relative), false, site);
        facts.toleratesMissingTypes = true;
        return facts;
    }

    public TypeElement declaration() {
        return type.declaration();
    }

    public boolean isRecord() {
        return declaration().getKind() == ElementKind.RECORD;
    }

    public boolean isAbstract() {
        return declaration().getKind().isInterface()
                || declaration().getModifiers().contains(Modifier.ABSTRACT);
    }

    /** The class's own constructors and static methods. */
    public Stream<Declared> creators() {
        return members.stream()
                .filter(member -> member.owner().equals(type)
                        && (member.is(ElementKind.CONSTRUCTOR)
                                || (member.is(ElementKind.METHOD) && member.is(Modifier.STATIC))));
    }

    /** Those that generated code can reach. */
    public Stream<Declared> constructors() {
        return creators().filter(each -> each.is(ElementKind.CONSTRUCTOR) && reading.canReach(each.element()));
    }

    public Optional<Declared> annotatedCreator() {
        return creators()
                .filter(each -> Marks.of(each.element())
                        .find(Jackson.CREATOR)
                        .filter(mark -> !mark.text("mode").equals("DISABLED"))
                        .isPresent())
                .findFirst();
    }

    /** The member with {@code @JsonValue}, or the getter of a private field that has it. */
    public Optional<Declared> jsonValue() {
        return members.stream()
                .filter(each -> each.arity() <= 0 && Marks.of(each.element()).enables(Jackson.VALUE))
                .reduce((first, later) -> later)
                .map(marked -> reading.canReach(marked.element()) ? marked : getterOf(marked));
    }

    private Declared getterOf(Declared field) {
        return members.stream()
                .filter(each -> each.arity() == 0
                        && reading.canReach(each.element())
                        && (each.name().equals(field.name()) || each.name().equalsIgnoreCase("get" + field.name())))
                .findFirst()
                .orElse(field);
    }

    public JavaType typeOf(Declared member) {
        return resolved(() -> reading.compilation.typeOf(member.element(), member.owner()), member.element());
    }

    public JavaType parameterType(Declared method, int index) {
        return resolved(
                () -> reading.compilation.parameterType(method.executable(), index, method.owner()),
                method.executable().getParameters().get(index));
    }

    private JavaType resolved(Supplier<JavaType> lookUp, Element annotated) {
        try {
            return lookUp.get();
        } catch (NotYet e) {
            if (!toleratesMissingTypes) {
                throw e;
            }
            return JavaType.UNKNOWN.plus(Marks.of(annotated));
        }
    }

    public String description() {
        return Stream.of(
                        marks.text(Jackson.CLASS_DESCRIPTION, "value"),
                        reading.notes.javadoc(declaration()).description(),
                        Descriptions.ofValue(Marks.of(declaration())))
                .filter(text -> !text.isEmpty())
                .findFirst()
                .orElse("");
    }

    /** Warns of what the class itself says that will have no effect. */
    public void warn() {
        reading.warnOfUnhonoured(marks, input, "", site);
        if (Frameworks.isEntity(marks)) {
            reading.report.add(site, Notice.JPA_ENTITY, type);
        }
        if (input) {
            reading.constraints(type, site).warnOfAll(marks, "Check it in the constructor");
        }
    }

    /** Warns of the constraints, at any depth, on a member whose value is not the model's to send. */
    public void warnOfConstraints(JavaType use, Site at) {
        reading.constraints(use, at)
                .warnOfAll(
                        use.marks(),
                        "Only what the model sends is validated, so check it in the constructor or the tool");
        use.parts().forEach(part -> warnOfConstraints(part, at));
    }

    public Site siteOf(@Nullable Element member, String name) {
        // What is wrong with a type argument is mended where it is given, not in the generic class.
        boolean isChosenByUse = member != null && hasVariable(member.asType());
        return reading.step(site, isChosenByUse ? null : member, declaration().getSimpleName() + "." + name);
    }

    private static boolean hasVariable(TypeMirror type) {
        return switch (type.getKind()) {
            case TYPEVAR -> true;
            case DECLARED -> ((DeclaredType) type).getTypeArguments().stream().anyMatch(TypeFacts::hasVariable);
            case EXECUTABLE -> hasVariable(((ExecutableType) type).getReturnType());
            default -> false;
        };
    }

    public void unsupported(String reason) {
        shapes.unsupported(type, input, site, reason);
    }
}
