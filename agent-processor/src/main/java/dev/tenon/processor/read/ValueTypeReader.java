package dev.tenon.processor.read;

import static java.util.Objects.requireNonNull;

import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.TypeName;
import dev.tenon.processor.lang.JavaType;
import dev.tenon.processor.lang.Marks;
import dev.tenon.processor.model.Definition;
import java.util.List;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.Modifier;
import org.jspecify.annotations.Nullable;

/** Reads a class that stands for one value, by {@code @JsonValue} or a delegating {@code @JsonCreator}. */
final class ValueTypeReader {
    private final TypeFacts facts;
    private final TypeFacts.@Nullable Declared value;
    private final TypeFacts.@Nullable Declared annotated;

    ValueTypeReader(TypeFacts facts) {
        this.facts = facts;
        this.value = facts.jsonValue().orElse(null);
        this.annotated = facts.annotatedCreator().orElse(null);
    }

    boolean applies() {
        return (facts.input && annotated != null) ? delegates(annotated) : value != null;
    }

    /** Jackson's rule: a lone parameter is the whole value, unless it is named as a property. */
    private boolean delegates(TypeFacts.Declared creator) {
        String mode = Marks.of(creator.element()).text(Known.JSON_CREATOR, "mode");
        if (creator.arity() != 1 || mode.equals("PROPERTIES")) {
            return false;
        }
        if (mode.equals("DELEGATING") || value != null) {
            return true;
        }
        String name = facts.reading.notes.parameterNames(creator.executable()).get(0);
        return !facts.parameterType(creator, 0).marks().has(Known.JSON_PROPERTY)
                && facts.members.stream()
                        .noneMatch(member -> member.is(Modifier.PUBLIC)
                                && (member.name().equals(name) || member.name().equalsIgnoreCase("get" + name)));
    }

    @Nullable
    Definition read() {
        facts.warn();
        if (!facts.input) {
            TypeFacts.Declared accessor = requireNonNull(value);
            return converted(facts.typeOf(accessor), null, toWire(accessor));
        }
        TypeFacts.Declared creator = annotated != null
                ? annotated
                : facts.creators().filter(this::takesValue).findFirst().orElse(null);
        if (creator == null) {
            facts.unsupported("it has @JsonValue, but no @JsonCreator or constructor that takes that value");
            return null;
        }
        facts.reading.touch(creator.element(), facts.site);
        CodeBlock fromWire = creator.is(ElementKind.CONSTRUCTOR)
                ? CodeBlock.of("new $T(value)", facts.type.name())
                : CodeBlock.of("$T.$L(value)", facts.type.raw(), creator.name());
        JavaType wire = withFieldConstraints(creator);
        return value != null && takesValue(creator)
                ? converted(wire.mergedWith(facts.typeOf(value)), fromWire, toWire(value))
                : converted(wire, fromWire, null);
    }

    /** The creator's parameter, with the constraints of the field that keeps it. Those of other members get a warning. */
    private JavaType withFieldConstraints(TypeFacts.Declared creator) {
        JavaType wire = facts.parameterType(creator, 0);
        String name = facts.reading.notes.parameterNames(creator.executable()).get(0);
        List<TypeFacts.Declared> state = facts.members.stream()
                .filter(each -> !each.is(Modifier.STATIC) && !each.is(ElementKind.CONSTRUCTOR) && each.arity() <= 0)
                .toList();
        List<TypeFacts.Declared> fields =
                state.stream().filter(each -> each.is(ElementKind.FIELD)).toList();
        TypeName wireType = wire.name().box();
        List<TypeFacts.Declared> alike = fields.stream()
                .filter(each -> facts.typeOf(each).name().box().equals(wireType))
                .toList();
        String backing = alike.stream()
                .filter(each ->
                        fields.size() == 1 || each.name().equals(name) || Marks.isOn(each.element(), Known.JSON_VALUE))
                .map(TypeFacts.Declared::name)
                .findFirst()
                .orElse("");
        for (TypeFacts.Declared member : state) {
            if (member.name().equals(backing)) {
                wire = wire.mergedWith(facts.typeOf(member));
            } else if (!(member.equals(value) && takesValue(creator))) {
                facts.warnOfConstraints(facts.typeOf(member), facts.siteOf(member.element(), member.name()));
            }
        }
        return wire;
    }

    private boolean takesValue(TypeFacts.Declared creator) {
        return value != null
                && creator.arity() == 1
                && facts.reading.canReach(creator.element())
                && (creator.is(ElementKind.CONSTRUCTOR) || facts.typeOf(creator).is(facts.type.className()))
                && facts.parameterType(creator, 0)
                        .name()
                        .box()
                        .equals(facts.typeOf(value).name().box());
    }

    private CodeBlock toWire(TypeFacts.Declared accessor) {
        facts.reading.touch(accessor.element(), facts.reading.step(facts.site, accessor.element(), accessor.name()));
        return CodeBlock.of("value.$L", accessor.accessor());
    }

    private @Nullable Definition converted(JavaType wire, @Nullable CodeBlock fromWire, @Nullable CodeBlock toWire) {
        return Converters.define(
                facts.reading,
                facts.type,
                facts.description(),
                wire,
                fromWire,
                toWire,
                facts.members.stream().anyMatch(TypeFacts.Declared::throwsThrowable),
                facts.site);
    }
}
