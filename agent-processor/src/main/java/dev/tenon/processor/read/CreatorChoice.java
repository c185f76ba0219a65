package dev.tenon.processor.read;

import dev.tenon.processor.lang.JavaType;
import dev.tenon.processor.read.TypeFacts.Declared;
import dev.tenon.processor.report.Message;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import org.jspecify.annotations.Nullable;

/**
 * How a record or bean that models send gets made.
 *
 * @param arguments the properties that the creator takes, in order
 * @param builder what the creator returns, if that is a builder
 */
record CreatorChoice(
        Declared creator, List<Slot> arguments, @Nullable JavaType builder) {

    /** Chooses a creator and ties its parameters to properties, or returns null after reporting why there is none. */
    static @Nullable CreatorChoice of(TypeFacts facts, Slots slots, Exposure exposure) {
        Declared creator = facts.annotatedCreator()
                .or(() -> constructor(facts, slots, exposure))
                .orElse(null);
        if (creator == null) {
            return builder(facts, slots).orElseGet(() -> {
                facts.unsupported(whyNone(facts));
                return null;
            });
        }
        facts.reading.touch(creator.element(), facts.site);
        List<String> names = parameterNames(facts, creator);
        List<Slot> arguments = new ArrayList<>();
        for (int i = 0; i < names.size(); i++) {
            JavaType type = facts.parameterType(creator, i);
            String key = PropertyReader.key(type.marks(), names.get(i));
            if (key.isEmpty()) {
                facts.reading.report.add(facts.site, Message.LOST_NAME, "the constructor of " + facts.type);
                return null;
            }
            String name = names.get(i);
            Slot slot = slots.ofParameter(name, key).orElseGet(() -> slots.named(name.isEmpty() ? key : name));
            slot.argument = type;
            slot.parameter = creator.executable().getParameters().get(i);
            slot.uses.add(0, type);
            arguments.add(slot);
        }
        return new CreatorChoice(creator, arguments, null);
    }

    private static List<String> parameterNames(TypeFacts facts, Declared creator) {
        return isCanonical(facts, creator)
                ? facts.declaration().getRecordComponents().stream()
                        .map(component -> component.getSimpleName().toString())
                        .toList()
                : facts.reading.notes.parameterNames(creator.executable());
    }

    private static boolean isCanonical(TypeFacts facts, Declared creator) {
        List<Declared> fields = facts.members.stream()
                .filter(member -> member.is(ElementKind.FIELD) && !member.is(Modifier.STATIC))
                .toList();
        return facts.declaration().getKind() == ElementKind.RECORD
                && creator.is(ElementKind.CONSTRUCTOR)
                && creator.arity() == fields.size()
                && IntStream.range(0, fields.size())
                        .allMatch(i -> facts.parameterType(creator, i)
                                .name()
                                .equals(facts.typeOf(fields.get(i)).name()));
    }

    private static Optional<Declared> constructor(TypeFacts facts, Slots slots, Exposure exposure) {
        if (isAbstract(facts) || isInner(facts)) {
            return Optional.empty();
        }
        List<Declared> all = facts.creators()
                .filter(each -> each.is(ElementKind.CONSTRUCTOR) && facts.reading.canReach(each.element()))
                .toList();
        if (facts.declaration().getKind() == ElementKind.RECORD) {
            return all.stream().filter(each -> isCanonical(facts, each)).findFirst();
        }
        Optional<Declared> empty =
                all.stream().filter(each -> each.arity() == 0).findFirst();
        List<Declared> others = all.stream().filter(each -> each.arity() > 0).toList();
        // The empty constructor serves, unless the only other one sets a property that nothing else can.
        boolean otherIsNeeded = others.size() == 1
                && (empty.isEmpty()
                        || parameterNames(facts, others.get(0)).stream()
                                .anyMatch(name -> slots.ofParameter(name, name)
                                        .filter(slot -> !slot.isSettable() && !exposure.isLeftOut(slot))
                                        .isPresent()));
        return otherIsNeeded ? Optional.of(others.get(0)) : empty;
    }

    /** The pattern of Lombok's {@code @Builder}, whose constructor is not public. */
    private static Optional<CreatorChoice> builder(TypeFacts facts, Slots slots) {
        return facts.creators()
                .filter(each -> each.name().equals("builder")
                        && each.arity() == 0
                        && facts.reading.canReach(each.element())
                        && facts.type.parts().isEmpty())
                .filter(each -> facts.typeOf(each).form() == JavaType.Form.DECLARED)
                .findFirst()
                .flatMap(factory -> {
                    JavaType builder = facts.typeOf(factory);
                    List<Declared> methods = new TypeFacts(facts.reading, builder, false, facts.site)
                            .members.stream()
                                    .filter(each -> facts.reading.canReach(each.element()))
                                    .toList();
                    if (methods.stream().noneMatch(each -> each.name().equals("build") && each.arity() == 0)) {
                        return Optional.empty();
                    }
                    slots.all().forEach(slot -> tieToBuilder(facts, slot, methods));
                    return Optional.of(new CreatorChoice(factory, List.of(), builder));
                });
    }

    /** Of the methods that are named after a property, one that takes the property's own type wins. */
    private static void tieToBuilder(TypeFacts facts, Slot slot, List<Declared> methods) {
        Declared member = slot.field != null ? slot.field : slot.getter;
        slot.setter = null;
        if (member == null) {
            return;
        }
        String capitalized = Character.toUpperCase(slot.name.charAt(0)) + slot.name.substring(1);
        List<Declared> named = Stream.of(member.name(), slot.name, "with" + capitalized, "set" + capitalized)
                .flatMap(name -> methods.stream().filter(each -> each.name().equals(name)))
                .filter(each -> each.arity() == 1 && !each.is(Modifier.STATIC))
                .toList();
        JavaType own = facts.typeOf(member);
        Predicate<Declared> takesOwn = each ->
                facts.parameterType(each, 0).name().box().equals(own.name().box());
        Predicate<Declared> takesWider =
                each -> own.asSuper(facts.parameterType(each, 0).className()).isPresent();
        Stream.of(named.stream().filter(takesOwn), named.stream().filter(takesWider), named.stream())
                .flatMap(Function.identity())
                .findFirst()
                .ifPresent(setter -> {
                    slot.setter = setter;
                    slot.uses.add(facts.parameterType(setter, 0));
                });
    }

    private static String whyNone(TypeFacts facts) {
        if (isAbstract(facts)) {
            return "it is abstract, and neither sealed nor marked @JsonSubTypes";
        } else if (isInner(facts)) {
            return "it is an inner class that is not static";
        }
        boolean several = facts.creators()
                .anyMatch(each -> each.is(ElementKind.CONSTRUCTOR) && facts.reading.canReach(each.element()));
        return several
                ? "it has several constructors, and none is marked @JsonCreator"
                : "it has no constructor that generated code can reach";
    }

    private static boolean isAbstract(TypeFacts facts) {
        return facts.declaration().getKind().isInterface()
                || facts.declaration().getModifiers().contains(Modifier.ABSTRACT);
    }

    private static boolean isInner(TypeFacts facts) {
        TypeElement type = facts.declaration();
        return type.getKind() == ElementKind.CLASS
                && type.getNestingKind().isNested()
                && !type.getModifiers().contains(Modifier.STATIC);
    }
}
