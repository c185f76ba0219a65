package dev.tenon.processor.read;

import static java.util.Objects.requireNonNull;

import com.palantir.javapoet.TypeName;
import dev.tenon.processor.lang.JavaType;
import dev.tenon.processor.lang.Marks;
import dev.tenon.processor.model.Definition;
import dev.tenon.processor.model.Property;
import dev.tenon.processor.read.TypeFacts.Declared;
import dev.tenon.processor.report.Message;
import dev.tenon.processor.report.Site;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.Modifier;
import org.jspecify.annotations.Nullable;

/** Reads a record or bean: what can be set if models send it, and what can be got if tools return it. */
final class StructReader {
    private final TypeFacts facts;
    private final Reading reading;
    private final UnionReader.@Nullable Tag tag;
    private final Map<String, Definition.Member> members = new LinkedHashMap<>();
    private final Map<String, String> fixed = new HashMap<>();
    private final PropertyReader properties;
    private final Slots slots;
    private final Exposure exposure;
    private Definition.@Nullable TagSetter tagSetter;
    private @Nullable CreatorChoice choice;

    StructReader(TypeFacts facts, UnionReader.@Nullable Tag tag) {
        this.facts = facts;
        this.reading = facts.reading;
        this.tag = tag;
        this.properties = new PropertyReader(reading, facts.input);
        this.slots = new Slots(facts);
        this.exposure = new Exposure(facts, slots);
    }

    @Nullable
    Definition read() {
        facts.warn();
        if (facts.input) {
            choice = CreatorChoice.of(facts, slots, exposure);
            if (choice == null) {
                return null;
            }
        }
        int errors = reading.report.errors();
        slots.all().forEach(this::add);
        boolean mayBeEmpty = tag != null || facts.declaration().getKind() == ElementKind.RECORD;
        if (members.isEmpty() && !mayBeEmpty && reading.report.errors() == errors) {
            facts.unsupported(
                    facts.input
                            ? "it has no setters, public fields or constructor parameters"
                            : "it has no public getters or fields");
            return null;
        }
        return new Definition.Struct(
                facts.type.name(),
                facts.input ? facts.description() : "",
                List.copyOf(members.values()),
                choice == null ? null : creator(choice),
                exposure.ignoredKeys(),
                exposure.ignoresUnknown(),
                Stream.concat(
                                Stream.of(facts),
                                Stream.ofNullable(builder())
                                        .map(type -> new TypeFacts(reading, type, false, facts.site)))
                        .flatMap(each -> each.members.stream())
                        .anyMatch(Declared::throwsThrowable));
    }

    private void add(Slot slot) {
        String key = exposure.key(slot);
        JavaType declared = facts.input ? settableType(slot) : gettableType(slot);
        Site site = facts.siteOf(slot.anchor(), slot.name);
        if (declared == null && facts.input && (tag == null || !tag.key().equals(key))) {
            warnOfUnsettable(slot, site);
        }
        if (declared == null || exposure.isLeftOut(slot)) {
            return;
        }
        if (tag != null && tag.key().equals(key)) {
            takeAsTag(slot, declared, tag, site);
            return;
        }
        JavaType type = slot.uses.stream().reduce(declared, JavaType::mergedWith);
        boolean optionalGetter =
                slot.getter != null && facts.typeOf(slot.getter).is("java.util.Optional");
        Property property =
                properties.read(key, slot.name, type, facts.input ? javadoc(slot) : "", optionalGetter, site);
        String getter = getter(slot, type, site);
        if (getter == null
                && facts.input
                && facts.declaration().getKind() == ElementKind.RECORD
                && !Marks.isOn(reading.subject, Known.ANSWER)) {
            reading.report.add(
                    site,
                    Message.ONE_WAY_PROPERTY,
                    "no component has this name and type, so toCall() throws for a call that holds a " + facts.type,
                    "Name the creator's parameter after its component, or add a getter");
        }
        members.put(slot.name, new Definition.Member(property, getter, setter(slot, site)));
    }

    private void warnOfUnsettable(Slot slot, Site site) {
        boolean leftOut = exposure.isLeftOut(slot);
        // A constraint on a field that is left out is about the program's own value. One on a getter is about the rest.
        if (!leftOut || slot.field == null) {
            slot.uses.stream().reduce(JavaType::mergedWith).ifPresent(type -> facts.warnOfConstraints(type, site));
        }
        if (!leftOut && builder() != null && slot.field != null && gettableType(slot) != null) {
            reading.report.add(
                    site,
                    Message.ONE_WAY_PROPERTY,
                    "the builder has no method for it, so the model cannot set it",
                    "Add " + slot.name + "(...) to the builder, or mark it @JsonProperty(access = READ_ONLY)");
        }
    }

    private @Nullable JavaType builder() {
        return choice == null ? null : choice.builder();
    }

    private Definition.@Nullable Setter setter(Slot slot, Site site) {
        Declared setter = slot.setter != null ? slot.setter : slot.field;
        if (!facts.input || slot.argument != null || setter == null) {
            return null;
        }
        reading.touch(setter.element(), site);
        boolean isField = setter.is(ElementKind.FIELD);
        return new Definition.Setter(setter.name(), isField, !isField && mayReturnCopy(slot, setter));
    }

    private boolean mayReturnCopy(Slot slot, Declared setter) {
        JavaType target = Objects.requireNonNullElse(builder(), facts.type);
        // A setter such as Node setNext(Node) may return its argument, or the old value.
        boolean mayReturnOther =
                target.asSuper(facts.parameterType(setter, 0).className()).isPresent()
                        && !(slot.field != null && slot.field.is(Modifier.FINAL));
        return facts.typeOf(setter).name().equals(target.name()) && !mayReturnOther;
    }

    private @Nullable JavaType settableType(Slot slot) {
        if (slot.argument != null) {
            return slot.argument;
        } else if (slot.setter != null) {
            return facts.parameterType(slot.setter, 0);
        }
        return slot.field != null && slot.hasAssignableField() && builder() == null ? facts.typeOf(slot.field) : null;
    }

    private @Nullable JavaType gettableType(Slot slot) {
        return slot.getter != null
                ? facts.typeOf(slot.getter)
                : slot.field != null && slot.hasOpenField() ? facts.typeOf(slot.field) : null;
    }

    private void takeAsTag(Slot slot, JavaType type, UnionReader.Tag caseTag, Site site) {
        if (!caseTag.mayBeProperty() || (slot.argument != null && !type.is("java.lang.String"))) {
            reading.report.add(
                    site,
                    Message.BAD_SUBTYPES,
                    "its union",
                    "the property " + caseTag.key()
                            + " is also the key of the tag. Rename it with @JsonProperty, or the tag with @JsonTypeInfo(property = ...)");
        }
        fixed.put(slot.name, caseTag.value());
        Declared member = slot.setter != null ? slot.setter : slot.field;
        boolean reachable = member != null && reading.canReach(member.element());
        // Unless the tag is meant to be visible, a private field for it is no error.
        if (type.is("java.lang.String") && (reachable || caseTag.visible())) {
            Definition.Setter setter = setter(slot, site);
            tagSetter = setter == null ? null : new Definition.TagSetter(setter, caseTag.value());
        } else if (facts.input && slot.argument == null && caseTag.visible()) {
            reading.report.add(
                    site,
                    Message.NOT_HONOURED,
                    "A visible tag of the type " + type,
                    "Make it a String, or set it in the constructor");
        }
    }

    /** For a type that models send, a getter serves only {@code toCall()}, so a missing one is no error. */
    private @Nullable String getter(Slot slot, JavaType type, Site site) {
        Declared getter = slot.getter != null ? slot.getter : slot.field;
        if (getter == null || (facts.input && !reading.canReach(getter.element()))) {
            return null;
        }
        reading.touch(getter.element(), site);
        JavaType returned = facts.typeOf(getter);
        if (returned.name().box().equals(type.name().box())
                || returned.asSuper(type.className())
                        .filter(parent -> arguments(parent).equals(arguments(type)))
                        .isPresent()) {
            return getter.accessor();
        }
        boolean wraps = returned.is("java.util.Optional")
                && !returned.isRaw()
                && returned.part(0).name().equals(type.name().box());
        return wraps ? getter.accessor() + ".orElse(null)" : null;
    }

    private static List<TypeName> arguments(JavaType type) {
        return type.parts().stream().map(JavaType::name).toList();
    }

    private String javadoc(Slot slot) {
        Stream<String> tagged = Stream.concat(
                        Stream.of(facts.declaration()),
                        Stream.ofNullable(choice).map(chosen -> chosen.creator().element()))
                .map(element -> reading.notes.javadoc(element).parameter(slot.name));
        Stream<String> own = Stream.of(slot.field, slot.getter, slot.setter)
                .filter(Objects::nonNull)
                .map(member -> reading.notes.javadoc(member.element()).description());
        return Stream.concat(tagged, own)
                .filter(text -> !text.isEmpty())
                .findFirst()
                .orElse("");
    }

    private Definition.Creator creator(CreatorChoice chosen) {
        Declared creator = chosen.creator();
        List<Definition.Argument> arguments = chosen.arguments().stream()
                .map(slot -> new Definition.Argument(
                        requireNonNull(slot.argument).name(),
                        members.containsKey(slot.name) ? slot.name : null,
                        fixed.get(slot.name)))
                .toList();
        boolean overloaded = facts.creators()
                        .filter(each -> each.name().equals(creator.name()) && each.arity() == creator.arity())
                        .count()
                > 1;
        JavaType builder = chosen.builder();
        return new Definition.Creator(
                creator.is(ElementKind.CONSTRUCTOR) ? null : creator.name(),
                arguments,
                builder == null ? null : builder.name(),
                overloaded,
                tagSetter);
    }
}
