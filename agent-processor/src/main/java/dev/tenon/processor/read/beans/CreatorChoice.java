package dev.tenon.processor.read.beans;

import dev.tenon.processor.foreign.Jackson;
import dev.tenon.processor.lang.JavaType;
import dev.tenon.processor.lang.Marks;
import dev.tenon.processor.read.Declared;
import dev.tenon.processor.read.TypeFacts;
import dev.tenon.processor.report.Notice;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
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
        Declared creator, List<Slot> arguments, @Nullable BuilderChoice builder) {
    /** Chooses a creator and ties its parameters to properties, or returns null after reporting why there is none. */
    static @Nullable CreatorChoice of(Bean bean) {
        TypeFacts facts = bean.facts;
        BuilderChoice builder = BuilderChoice.declared(facts).orElse(null);
        Declared creator = null;
        if (builder == null) {
            creator = facts.annotatedCreator().or(() -> constructor(bean)).orElse(null);
            builder = creator == null || yieldsToBuilder(creator, facts)
                    ? BuilderChoice.conventional(facts).orElse(null)
                    : null;
        }
        if (builder != null) {
            builder.tie(bean.slots);
            bean.exposure.noteBuilder(builder);
            return withArguments(bean, builder.start(), builder);
        } else if (creator == null) {
            facts.unsupported(whyNone(facts));
            return null;
        }
        if (!Jackson.text(Marks.of(facts.declaration()), "JsonDeserialize", "builder")
                .isEmpty()) {
            bean.notHonoured(
                    facts.site, "The builder in @JsonDeserialize", "Make the builder and its constructor public");
        }
        return withArguments(bean, creator, null);
    }

    /** Such a constructor is there for the builder to call, and would skip its defaults. */
    private static boolean yieldsToBuilder(Declared creator, TypeFacts facts) {
        if (creator.arity() == 0 || Marks.isOn(creator.element(), Jackson.CREATOR)) {
            return false;
        }
        boolean takesBuilder = creator.arity() == 1
                && facts.parameterType(creator, 0).className().endsWith("Builder");
        return takesBuilder || BuilderChoice.hasLombokDefaults(facts);
    }

    private static @Nullable CreatorChoice withArguments(Bean bean, Declared creator, @Nullable BuilderChoice builder) {
        TypeFacts facts = bean.facts;
        facts.reading.touch(creator.element(), facts.site);
        List<String> names = parameterNames(facts, creator);
        List<Slot> arguments = new ArrayList<>();
        for (int i = 0; i < names.size(); i++) {
            JavaType type = facts.parameterType(creator, i);
            String name = names.get(i);
            String key = PropertyReader.key(type.marks(), name);
            if (key.isEmpty()) {
                facts.reading.report.add(facts.site, Notice.LOST_NAME, "the constructor of " + facts.type);
                return null;
            }
            Slot slot =
                    bean.slots.ofParameter(name, key).orElseGet(() -> bean.slots.named(name.isEmpty() ? key : name));
            slot.argument = type;
            slot.parameter = creator.executable().getParameters().get(i);
            slot.uses.add(0, type);
            arguments.add(slot);
        }
        return new CreatorChoice(creator, arguments, builder);
    }

    boolean builderThrowsThrowable() {
        return builder != null && builder.facts().members.stream().anyMatch(Declared::throwsThrowable);
    }

    static List<String> parameterNames(TypeFacts facts, Declared creator) {
        if (listedNames(creator).size() == creator.arity()) {
            return listedNames(creator);
        }
        return isCanonical(facts, creator)
                ? facts.declaration().getRecordComponents().stream()
                        .map(component -> component.getSimpleName().toString())
                        .toList()
                : facts.reading.notes.parameterNames(creator.executable());
    }

    static List<String> listedNames(Declared constructor) {
        return Marks.of(constructor.element())
                .find(Jackson.CONSTRUCTOR_PROPERTIES)
                .map(mark -> mark.list("value", String.class))
                .orElse(List.of());
    }

    private static boolean isCanonical(TypeFacts facts, Declared creator) {
        List<Declared> fields = facts.members.stream()
                .filter(member -> member.is(ElementKind.FIELD) && !member.is(Modifier.STATIC))
                .toList();
        return facts.isRecord()
                && creator.is(ElementKind.CONSTRUCTOR)
                && creator.arity() == fields.size()
                && IntStream.range(0, fields.size())
                        .allMatch(i -> facts.parameterType(creator, i)
                                .name()
                                .equals(facts.typeOf(fields.get(i)).name()));
    }

    private static Optional<Declared> constructor(Bean bean) {
        TypeFacts facts = bean.facts;
        if (facts.isAbstract() || isInner(facts)) {
            return Optional.empty();
        } else if (facts.isRecord()) {
            return facts.constructors().filter(each -> isCanonical(facts, each)).findFirst();
        }
        Optional<Declared> empty =
                facts.constructors().filter(each -> each.arity() == 0).findFirst();
        List<Declared> others =
                facts.constructors().filter(each -> each.arity() > 0).toList();
        List<Declared> named =
                others.stream().filter(CreatorChoice::namesItsProperties).toList();
        List<Declared> candidates = named.isEmpty() ? others : named;
        // The empty constructor serves, unless the only other one sets a property that nothing else can.
        boolean otherIsNeeded = candidates.size() == 1 && (empty.isEmpty() || setsMore(bean, candidates.get(0)));
        return otherIsNeeded ? Optional.of(candidates.get(0)) : empty;
    }

    /** Jackson takes such a constructor for a creator. */
    private static boolean namesItsProperties(Declared constructor) {
        return !listedNames(constructor).isEmpty()
                || constructor.executable().getParameters().stream()
                        .allMatch(parameter -> Marks.isOn(parameter, Jackson.PROPERTY));
    }

    private static boolean setsMore(Bean bean, Declared constructor) {
        List<String> names = parameterNames(bean.facts, constructor);
        for (int i = 0; i < names.size(); i++) {
            String key =
                    PropertyReader.key(bean.facts.parameterType(constructor, i).marks(), names.get(i));
            Slot slot = bean.slots.ofParameter(names.get(i), key).orElse(null);
            boolean isOnlyHere = slot == null
                    ? namesItsProperties(constructor)
                    : !slot.isSettable() && !bean.exposure.isHiddenByAnnotation(slot);
            if (isOnlyHere) {
                return true;
            }
        }
        return false;
    }

    private static String whyNone(TypeFacts facts) {
        if (facts.isAbstract()) {
            return "it is abstract, and neither sealed nor marked @JsonSubTypes";
        } else if (isInner(facts)) {
            return "it is an inner class that is not static";
        }
        return facts.constructors().findAny().isPresent()
                ? "it has several constructors, and none is marked @JsonCreator"
                : "it has no constructor that generated code can reach";
    }

    private static boolean isInner(TypeFacts facts) {
        TypeElement type = facts.declaration();
        return type.getKind() == ElementKind.CLASS
                && type.getNestingKind().isNested()
                && !type.getModifiers().contains(Modifier.STATIC);
    }
}
