package dev.tenon.processor.read;

import static java.util.Objects.requireNonNull;

import com.palantir.javapoet.TypeName;
import dev.tenon.processor.lang.JavaType;
import dev.tenon.processor.lang.Mark;
import dev.tenon.processor.lang.Marks;
import dev.tenon.processor.model.Definition;
import dev.tenon.processor.model.Property;
import dev.tenon.processor.read.TypeFacts.Declared;
import dev.tenon.processor.report.Message;
import dev.tenon.processor.report.Site;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import javax.lang.model.element.ElementKind;
import org.jspecify.annotations.Nullable;

/** Reads a record or bean: what can be set if models send it, and what can be got if tools return it. */
final class StructReader {
    private final TypeFacts facts;
    private final Reading reading;
    private final UnionReader.@Nullable Tag tag;
    private final List<String> ignoredKeys = new ArrayList<>();
    private final Map<String, Definition.Member> members = new LinkedHashMap<>();
    private final Map<String, String> fixed = new HashMap<>();
    private final PropertyReader properties;
    private final UnaryOperator<String> naming;
    private @Nullable CreatorChoice choice;

    StructReader(TypeFacts facts, UnionReader.@Nullable Tag tag) {
        this.facts = facts;
        this.reading = facts.reading;
        this.tag = tag;
        this.properties = new PropertyReader(reading, facts.input);
        this.naming = Naming.of(facts.marks, reading.report, facts.site);
    }

    @Nullable
    Definition read() {
        facts.warn();
        Slots slots = new Slots(facts);
        if (facts.input) {
            choice = CreatorChoice.of(facts, slots);
            if (choice == null) {
                return null;
            }
        }
        List<Mark> ignoring = facts.marks
                .filter(mark -> mark.type().equals(Known.JSON_IGNORE_PROPERTIES))
                .all();
        ignoring.stream()
                .filter(mark -> !mark.flag(facts.input ? "allowSetters" : "allowGetters"))
                .forEach(mark -> ignoredKeys.addAll(mark.list("value", String.class)));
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
                ignoredKeys,
                ignoring.stream().anyMatch(mark -> mark.flag("ignoreUnknown")));
    }

    private void add(Slot slot) {
        Marks marks = slot.marks();
        String key = PropertyReader.key(marks, naming.apply(slot.name));
        JavaType declared = facts.input ? settableType(slot) : gettableType(slot);
        if (declared == null || isLeftOut(marks, key)) {
            return;
        }
        Site site = reading.step(facts.site, slot.anchor(), facts.declaration().getSimpleName() + "." + slot.name);
        if (tag != null && tag.key().equals(key)) {
            takeAsTag(slot, declared, tag, site);
            return;
        }
        JavaType type = slot.uses.stream().reduce(declared, JavaType::mergedWith);
        boolean optionalGetter =
                slot.getter != null && facts.typeOf(slot.getter).is("java.util.Optional");
        Property property =
                properties.read(key, slot.name, type, facts.input ? javadoc(slot) : "", optionalGetter, site);
        Declared setter =
                facts.input && slot.argument == null ? (slot.setter != null ? slot.setter : slot.field) : null;
        if (setter != null) {
            reading.touch(setter.element(), site);
        }
        members.put(
                slot.name,
                new Definition.Member(
                        property,
                        getter(slot, type, site),
                        setter == null ? null : setter.name(),
                        setter != null && setter.is(ElementKind.FIELD)));
    }

    private @Nullable JavaType settableType(Slot slot) {
        if (slot.argument != null) {
            return slot.argument;
        } else if (slot.setter != null) {
            return facts.parameterType(slot.setter, 0);
        }
        boolean built = choice != null && choice.builder() != null;
        return slot.field != null && slot.hasAssignableField() && !built ? facts.typeOf(slot.field) : null;
    }

    private @Nullable JavaType gettableType(Slot slot) {
        return slot.getter != null
                ? facts.typeOf(slot.getter)
                : slot.field != null && slot.hasOpenField() ? facts.typeOf(slot.field) : null;
    }

    private boolean isLeftOut(Marks marks, String key) {
        return ignoredKeys.contains(key)
                || marks.text(Known.JSON_PROPERTY, "access").equals(facts.input ? "READ_ONLY" : "WRITE_ONLY")
                || marks.find(Known.JSON_IGNORE)
                        .filter(mark -> !mark.text("value").equals("false"))
                        .isPresent();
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
                overloaded);
    }
}
