package dev.tenon.processor.read.beans;

import static java.util.Objects.requireNonNull;

import com.palantir.javapoet.TypeName;
import dev.tenon.processor.foreign.Jackson;
import dev.tenon.processor.lang.JavaType;
import dev.tenon.processor.lang.Marks;
import dev.tenon.processor.model.Definition;
import dev.tenon.processor.model.Property;
import dev.tenon.processor.read.Declared;
import dev.tenon.processor.read.Known;
import dev.tenon.processor.read.Reading;
import dev.tenon.processor.read.TypeFacts;
import dev.tenon.processor.report.Notice;
import dev.tenon.processor.report.Site;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.Modifier;
import org.jspecify.annotations.Nullable;

/** Reads a record or bean that models send. */
final class SentBean {
    private final Bean bean;
    private final TypeFacts facts;
    private final Reading reading;
    private final Map<String, Definition.Member> members = new LinkedHashMap<>();
    private final Map<String, String> fixed = new HashMap<>();
    private final Assertions assertions;
    private Definition.@Nullable TagSetter tagSetter;

    SentBean(Bean bean) {
        this.bean = bean;
        this.facts = bean.facts;
        this.reading = bean.reading;
        this.assertions = new Assertions(facts);
    }

    @Nullable
    Definition read() {
        CreatorChoice choice = CreatorChoice.of(bean);
        if (choice == null) {
            return null;
        }
        for (Declared stray : bean.slots.strays()) {
            if (stray.arity() == 0) {
                facts.warnOfConstraints(assertions.take(stray, facts.typeOf(stray)), bean.siteOf(stray));
            }
        }
        bean.slots.all().forEach(slot -> add(slot, choice));
        if (members.isEmpty() && !bean.mayBeEmpty()) {
            facts.unsupported(
                    "it has no setters, public fields or constructor parameters, and nothing private is ever set (add setters, or a constructor that takes its fields)");
            return null;
        }
        new DestinationSlots(bean, slot -> settableType(slot, choice) != null && !bean.isTag(slot)).check(choice);
        return new Definition.Struct(
                facts.type.name(),
                facts.description(),
                List.copyOf(members.values()),
                creator(choice),
                ignoredKeys(),
                bean.exposure.ignoresUnknown(),
                assertions.checks(),
                false,
                false,
                false,
                bean.throwsThrowable() || choice.builderThrowsThrowable());
    }

    /** A case that is read by itself may still come with its tag, as Jackson writes it. */
    private List<String> ignoredKeys() {
        List<String> keys = new ArrayList<>(bean.exposure.ignoredKeys());
        String tagKey = facts.marks.text(Jackson.TYPE_INFO, "property");
        boolean isProperty =
                members.values().stream().anyMatch(each -> each.property().key().equals(tagKey));
        if (bean.tag == null && !tagKey.isEmpty() && !isProperty) {
            keys.add(tagKey);
        }
        return keys;
    }

    private void add(Slot slot, CreatorChoice choice) {
        JavaType declared = settableType(slot, choice);
        Site site = bean.siteOf(slot);
        if (declared == null && !bean.isTag(slot)) {
            noteUnsettable(slot, choice, site);
        }
        if (declared == null || bean.exposure.isHidden(slot)) {
            return;
        }
        if (bean.isTag(slot)) {
            takeAsTag(slot, declared, choice);
            return;
        }
        JavaType type = slot.annotated(declared);
        type = type.withMarks(bean.exposure.withBuilderKey(slot, type.marks()));
        ContextMarks.checkProperty(reading, type, site);
        Property property = bean.read(slot, type, javadoc(slot, choice), role(slot));
        String getter = getter(slot, type, site);
        if (getter == null && facts.isRecord() && !Marks.isOn(reading.subject, Known.ANSWER)) {
            reading.report.add(
                    site,
                    Notice.ONE_WAY_PROPERTY,
                    "no component has this name and type, so toCall() throws for a call that holds a " + facts.type,
                    "Name the creator's parameter after its component, or add a getter");
        }
        members.put(slot.name, new Definition.Member(property, getter, setter(slot, choice), false));
    }

    private PropertyReader.Role role(Slot slot) {
        if (slot.getter != null && facts.typeOf(slot.getter).is("java.util.Optional")) {
            return PropertyReader.Role.GOT_AS_OPTIONAL;
        }
        return slot.argument != null ? PropertyReader.Role.CREATED : PropertyReader.Role.SET;
    }

    private void noteUnsettable(Slot slot, CreatorChoice choice, Site site) {
        boolean isHidden = bean.exposure.isHidden(slot);
        // A constraint on a field that is left out is about the program's own value. One on a getter is about the rest.
        if (!slot.uses.isEmpty() && (slot.field == null || !bean.exposure.isHiddenByAnnotation(slot))) {
            JavaType type = slot.annotated(slot.uses.get(0));
            boolean isComputed = slot.getter != null && slot.field == null;
            facts.warnOfConstraints(isComputed ? assertions.take(requireNonNull(slot.getter), type) : type, site);
        }
        if (!isHidden
                && choice.builder() != null
                && slot.field != null
                && (slot.getter != null || slot.hasOpenField())) {
            reading.report.add(
                    site,
                    Notice.ONE_WAY_PROPERTY,
                    "the builder has no method for it, so the model cannot set it",
                    "Add " + slot.name + "(...) to the builder, or mark it @JsonProperty(access = READ_ONLY)");
        } else if (!isHidden
                && slot.hasDetectedField
                && !reading.canReach(requireNonNull(slot.field).element())) {
            reading.report.add(
                    site,
                    Notice.ONE_WAY_PROPERTY,
                    "nothing private is ever set, so the model cannot set it",
                    "Add a setter");
        }
    }

    private @Nullable JavaType settableType(Slot slot, CreatorChoice choice) {
        if (slot.argument != null) {
            return slot.argument;
        } else if (slot.setter != null) {
            return facts.parameterType(slot.setter, 0);
        } else if (slot.field == null || choice.builder() != null) {
            return null;
        }
        boolean isImplied = Jackson.impliesSettable(slot.fieldMarks())
                && !slot.field.is(Modifier.FINAL)
                && !slot.field.is(Modifier.TRANSIENT)
                && slot.field.is(Modifier.PUBLIC);
        if (!slot.hasAssignableField() && !isImplied) {
            return null;
        }
        return slot.isAnnotated() || reading.canReach(slot.field.element()) ? facts.typeOf(slot.field) : null;
    }

    private Definition.@Nullable Setter setter(Slot slot, CreatorChoice choice) {
        Declared setter = slot.setter != null ? slot.setter : slot.field;
        if (slot.argument != null || setter == null) {
            return null;
        }
        reading.touch(setter.element(), bean.siteOf(slot));
        boolean isField = setter.is(ElementKind.FIELD);
        JavaType target =
                choice.builder() == null ? facts.type : choice.builder().type();
        return new Definition.Setter(
                setter.name(),
                isField,
                !isField && mayReturnCopy(slot, setter, target),
                choice.builder() != null && BuilderChoice.mayHaveDefault(facts, slot));
    }

    private boolean mayReturnCopy(Slot slot, Declared setter, JavaType target) {
        // A setter such as Node setNext(Node) may return its argument, or the old value.
        boolean mayReturnOther =
                target.extendsAny(facts.parameterType(setter, 0).className())
                        && !(slot.field != null && slot.field.is(Modifier.FINAL));
        return facts.typeOf(setter).name().equals(target.name()) && !mayReturnOther;
    }

    private void takeAsTag(Slot slot, JavaType type, CreatorChoice choice) {
        Tag tag = requireNonNull(bean.tag);
        boolean isString = type.is("java.lang.String");
        if (!tag.mayBeProperty() || (slot.argument != null && !isString)) {
            bean.reportTagClash(bean.siteOf(slot));
        }
        fixed.put(slot.name, tag.value());
        Declared member = slot.setter != null ? slot.setter : slot.field;
        boolean reachable = member != null && reading.canReach(member.element());
        // Unless the tag is meant to be visible, a private field for it is no error.
        if (isString && (reachable || tag.visible())) {
            Definition.Setter setter = setter(slot, choice);
            tagSetter = setter == null ? null : new Definition.TagSetter(setter, tag.value());
        } else if (slot.argument == null && tag.visible()) {
            bean.notHonoured(
                    bean.siteOf(slot),
                    "A visible tag of the type " + type,
                    "Make it a String, or set it in the constructor");
        }
    }

    /** A getter serves only {@code toCall()}, so a missing one is no error. */
    private @Nullable String getter(Slot slot, JavaType type, Site site) {
        Declared getter = slot.getter != null ? slot.getter : slot.field;
        if (getter == null || !reading.canReach(getter.element())) {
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

    private String javadoc(Slot slot, CreatorChoice choice) {
        Stream<String> tagged = Stream.of(facts.declaration(), choice.creator().element())
                .map(element -> reading.notes.javadoc(element).parameter(slot.name));
        Stream<String> own = Stream.of(slot.field, slot.getter, slot.setter)
                .filter(Objects::nonNull)
                .map(member -> reading.notes.javadoc(member.element()).description());
        return Stream.concat(tagged, own)
                .filter(text -> !text.isEmpty())
                .findFirst()
                .orElse("");
    }

    private Definition.Creator creator(CreatorChoice choice) {
        Declared creator = choice.creator();
        List<Definition.Argument> arguments = choice.arguments().stream()
                .map(slot -> new Definition.Argument(
                        requireNonNull(slot.argument).name(),
                        members.containsKey(slot.name) ? slot.name : null,
                        fixed.get(slot.name)))
                .toList();
        boolean overloaded = facts.creators()
                        .filter(each -> each.name().equals(creator.name()) && each.arity() == creator.arity())
                        .count()
                > 1;
        BuilderChoice builder = choice.builder();
        return new Definition.Creator(
                creator.is(ElementKind.CONSTRUCTOR) ? null : creator.name(),
                arguments,
                builder == null ? null : new Definition.Builder(builder.type().name(), builder.build()),
                overloaded,
                tagSetter);
    }
}
