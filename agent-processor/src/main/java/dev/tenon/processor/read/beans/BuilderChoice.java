package dev.tenon.processor.read.beans;

import dev.tenon.processor.foreign.Frameworks;
import dev.tenon.processor.foreign.Jackson;
import dev.tenon.processor.lang.JavaType;
import dev.tenon.processor.lang.Mark;
import dev.tenon.processor.lang.Marks;
import dev.tenon.processor.read.Declared;
import dev.tenon.processor.read.TypeFacts;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;

/**
 * The builder of a class that models send.
 *
 * @param start the class's static {@code builder()}, or the builder's own constructor
 * @param prefix what the names of the builder's methods start with, if Jackson is told of the builder
 */
record BuilderChoice(Declared start, TypeFacts facts, String build, String prefix) {
    JavaType type() {
        return facts.type;
    }

    /** The one that {@code @JsonDeserialize(builder = ...)} names, if generated code can make it. */
    static Optional<BuilderChoice> declared(TypeFacts built) {
        TypeElement element =
                built.reading.find(Jackson.text(Marks.of(built.declaration()), "JsonDeserialize", "builder"));
        if (element == null || !element.getTypeParameters().isEmpty() || !built.reading.canReach(element)) {
            return Optional.empty();
        }
        TypeFacts facts = new TypeFacts(built.shapes, JavaType.of(element), false, built.site);
        Mark settings = Jackson.named(facts.marks, "JsonPOJOBuilder").stream()
                .findFirst()
                .orElse(new Mark("", Map.of()));
        String build = settings.has("buildMethodName") ? settings.text("buildMethodName") : "build";
        String prefix = settings.has("withPrefix") ? settings.text("withPrefix") : "with";
        return facts.annotatedCreator()
                .filter(each -> each.is(ElementKind.CONSTRUCTOR) && built.reading.canReach(each.element()))
                .or(() -> facts.constructors().filter(each -> each.arity() == 0).findFirst())
                .or(() -> factory(built).filter(each -> built.typeOf(each).is(facts.type.className())))
                .map(start -> new BuilderChoice(start, facts, build, prefix))
                .filter(BuilderChoice::canBuild);
    }

    /** The pattern of Lombok's {@code @Builder} and {@code @SuperBuilder}, and of AutoValue. */
    static Optional<BuilderChoice> conventional(TypeFacts built) {
        return factory(built)
                .map(start -> new BuilderChoice(
                        start, new TypeFacts(built.shapes, built.typeOf(start), false, built.site), "build", ""))
                .filter(BuilderChoice::canBuild);
    }

    private static Optional<Declared> factory(TypeFacts built) {
        return built.creators()
                .filter(each -> each.name().equals("builder")
                        && each.arity() == 0
                        && built.reading.canReach(each.element())
                        && built.type.parts().isEmpty())
                .filter(each -> built.typeOf(each).form() == JavaType.Form.DECLARED)
                .findFirst();
    }

    /** Whether Lombok has moved a field's initializer to where only the builder runs it. */
    static boolean hasLombokDefaults(TypeFacts built) {
        return built.members.stream().anyMatch(member -> member.name().startsWith(Frameworks.lombokDefault("")));
    }

    /** Of Lombok's builders alone is it known that they start a property with nothing. */
    static boolean mayHaveDefault(TypeFacts built, Slot slot) {
        String method = Frameworks.lombokDefault(slot.field == null ? slot.name : slot.field.name());
        return !Frameworks.hasLombok(built.declaration())
                || built.members.stream().anyMatch(member -> member.name().equals(method));
    }

    /** Whether Jackson reads the class through this builder, and so by the builder's annotations. */
    boolean isKnownToJackson(TypeFacts built) {
        return type().is(Jackson.text(Marks.of(built.declaration()), "JsonDeserialize", "builder"));
    }

    private boolean canBuild() {
        return methods(0).anyMatch(each -> each.name().equals(build));
    }

    private Stream<Declared> methods(int arity) {
        return facts.members.stream()
                .filter(each -> each.is(ElementKind.METHOD) && !each.is(Modifier.STATIC) && each.arity() == arity)
                .filter(each -> facts.reading.canReach(each.element()));
    }

    /** Makes the builder's methods the setters of the class's properties. */
    void tie(Slots slots) {
        slots.all().forEach(this::tie);
        for (Declared method : methods(1).toList()) {
            boolean hasPrefix = !prefix.isEmpty()
                    && method.name().startsWith(prefix)
                    && method.name().length() > prefix.length();
            boolean isTied = slots.all().stream()
                    .anyMatch(slot -> slot.setter != null && slot.setter.name().equals(method.name()));
            if (!isTied && (hasPrefix || Jackson.declaresProperty(Marks.of(method.element())))) {
                String name = hasPrefix ? Slots.decapitalize(method.name().substring(prefix.length())) : method.name();
                String key = PropertyReader.key(Marks.of(method.element()), name);
                set(slots.ofParameter(name, key).orElseGet(() -> slots.named(name)), method);
            }
        }
    }

    /** Of the methods that are named after a property, one that takes the property's own type wins. */
    private void tie(Slot slot) {
        Declared member = slot.field != null ? slot.field : slot.getter;
        slot.setter = null;
        if (member == null) {
            return;
        }
        String capitalized = Character.toUpperCase(slot.name.charAt(0)) + slot.name.substring(1);
        List<Declared> named = Stream.of(
                        prefix + capitalized, member.name(), slot.name, "with" + capitalized, "set" + capitalized)
                .flatMap(name -> methods(1).filter(each -> each.name().equals(name)))
                .toList();
        JavaType own = facts.typeOf(member);
        Predicate<Declared> takesOwn = each ->
                facts.parameterType(each, 0).name().box().equals(own.name().box());
        Predicate<Declared> takesWider =
                each -> own.extendsAny(facts.parameterType(each, 0).className());
        Stream.of(named.stream().filter(takesOwn), named.stream().filter(takesWider), named.stream())
                .flatMap(Function.identity())
                .findFirst()
                .ifPresent(method -> set(slot, method));
    }

    private void set(Slot slot, Declared method) {
        Marks marks = Marks.of(method.element()).filter(mark -> Jackson.owns(mark.type()));
        slot.setter = method;
        slot.setterMarks = marks;
        slot.isDetected = true;
        slot.uses.add(facts.parameterType(method, 0).plus(marks));
    }
}
