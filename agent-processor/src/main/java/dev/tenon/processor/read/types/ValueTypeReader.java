package dev.tenon.processor.read.types;

import static java.util.Objects.requireNonNull;

import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.TypeName;
import dev.tenon.processor.foreign.Concealment;
import dev.tenon.processor.foreign.Jackson;
import dev.tenon.processor.lang.JavaType;
import dev.tenon.processor.lang.Marks;
import dev.tenon.processor.model.Definition;
import dev.tenon.processor.model.Shape;
import dev.tenon.processor.read.Declared;
import dev.tenon.processor.read.TypeFacts;
import dev.tenon.processor.report.Notice;
import java.util.List;
import java.util.Optional;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.Modifier;
import org.jspecify.annotations.Nullable;

/** Reads a class that stands for one value, by {@code @JsonValue} or a delegating {@code @JsonCreator}. */
final class ValueTypeReader {
    private final TypeFacts facts;
    private final @Nullable Declared value;
    private final @Nullable Declared annotated;

    ValueTypeReader(TypeFacts facts) {
        this.facts = facts;
        this.value = facts.jsonValue().orElse(null);
        this.annotated = facts.annotatedCreator().orElse(null);
    }

    boolean applies() {
        return (facts.input && annotated != null) ? delegates(annotated) : value != null;
    }

    /** Jackson's rule: a lone parameter is the whole value, unless it is named as a property. */
    private boolean delegates(Declared creator) {
        String mode = Marks.of(creator.element()).text(Jackson.CREATOR, "mode");
        if (creator.arity() != 1 || mode.equals("PROPERTIES")) {
            return false;
        }
        if (mode.equals("DELEGATING") || value != null) {
            return true;
        }
        String name = facts.reading.notes.parameterNames(creator.executable()).get(0);
        return !facts.parameterType(creator, 0).marks().has(Jackson.PROPERTY)
                && facts.members.stream()
                        .noneMatch(member -> member.is(Modifier.PUBLIC)
                                && (member.name().equals(name) || member.name().equalsIgnoreCase("get" + name)));
    }

    @Nullable
    Definition read() {
        facts.warn();
        if (!facts.input) {
            Declared accessor = requireNonNull(value);
            JavaType wire = facts.typeOf(accessor).plus(Jackson.forContent(facts.type.marks()));
            return converted(wire.without(Jackson.INCLUDE), null, toWire(accessor));
        }
        Declared creator = annotated != null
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
    private JavaType withFieldConstraints(Declared creator) {
        JavaType wire = facts.parameterType(creator, 0);
        String name = facts.reading.notes.parameterNames(creator.executable()).get(0);
        List<Declared> state = facts.members.stream()
                .filter(each -> !each.is(Modifier.STATIC) && !each.is(ElementKind.CONSTRUCTOR) && each.arity() <= 0)
                .toList();
        List<Declared> fields =
                state.stream().filter(each -> each.is(ElementKind.FIELD)).toList();
        TypeName wireType = wire.name().box();
        List<Declared> alike = fields.stream()
                .filter(each -> facts.typeOf(each).name().box().equals(wireType))
                .toList();
        String backing = alike.stream()
                .filter(each ->
                        fields.size() == 1 || each.name().equals(name) || Marks.isOn(each.element(), Jackson.VALUE))
                .map(Declared::name)
                .findFirst()
                .orElse("");
        for (Declared member : state) {
            if (member.name().equals(backing)) {
                wire = wire.mergedWith(facts.typeOf(member));
            } else if (!(member.equals(value) && takesValue(creator))) {
                facts.warnOfConstraints(facts.typeOf(member), facts.siteOf(member.element(), member.name()));
            }
        }
        return wire;
    }

    private boolean takesValue(Declared creator) {
        return value != null
                && creator.arity() == 1
                && facts.reading.canReach(creator.element())
                && (creator.is(ElementKind.CONSTRUCTOR) || facts.typeOf(creator).is(facts.type.className()))
                && facts.parameterType(creator, 0)
                        .name()
                        .box()
                        .equals(facts.typeOf(value).name().box());
    }

    private CodeBlock toWire(Declared accessor) {
        facts.reading.touch(accessor.element(), facts.reading.step(facts.site, accessor.element(), accessor.name()));
        return CodeBlock.of("value.$L", accessor.accessor());
    }

    private @Nullable Definition converted(JavaType wire, @Nullable CodeBlock fromWire, @Nullable CodeBlock toWire) {
        if (wire.name().equals(facts.type.name())) {
            facts.unsupported("it would travel as itself");
            return null;
        }
        return new Definition.Converted(
                facts.type.name(),
                facts.description(),
                wire.name().box(),
                wireShape(wire),
                fromWire,
                toWire,
                false,
                facts.members.stream().anyMatch(Declared::throwsThrowable));
    }

    private Shape wireShape(JavaType wire) {
        Optional<String> concealed = facts.input ? Optional.empty() : Concealment.reason(wire.marks());
        if (concealed.isPresent()) {
            facts.reading.report.add(facts.site, Notice.LEFT_OUT, concealed.get());
            return new Shape.LeftOut();
        }
        return facts.shapes.read(wire, facts.input, facts.site);
    }
}
