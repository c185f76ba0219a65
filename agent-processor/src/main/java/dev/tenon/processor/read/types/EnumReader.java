package dev.tenon.processor.read.types;

import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.TypeName;
import dev.tenon.processor.foreign.Jackson;
import dev.tenon.processor.json.JsonText;
import dev.tenon.processor.lang.JavaType;
import dev.tenon.processor.lang.Marks;
import dev.tenon.processor.model.Definition;
import dev.tenon.processor.model.Scalar;
import dev.tenon.processor.model.Shape;
import dev.tenon.processor.read.Declared;
import dev.tenon.processor.read.Lens;
import dev.tenon.processor.read.Reading;
import dev.tenon.processor.read.TypeFacts;
import dev.tenon.processor.read.beans.PropertyReader;
import dev.tenon.processor.read.beans.StructReader;
import dev.tenon.processor.report.Notice;
import dev.tenon.processor.report.Site;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import javax.lang.model.element.ElementKind;
import org.jspecify.annotations.Nullable;

/** Reads an enum's constants. */
final class EnumReader {
    private final ShapeReader shapes;
    private final Reading reading;
    private final JavaType type;
    private final Site site;
    private final String jsonShape;

    EnumReader(ShapeReader shapes, JavaType use, Site site) {
        this.shapes = shapes;
        this.reading = shapes.reading();
        this.type = use.withMarks(Marks.NONE);
        this.site = site;
        this.jsonShape = use.marks().plus(shapes.marksOfClass(use)).text(Jackson.FORMAT, "shape");
    }

    /** Jackson reads an enum by its names whatever shape it is written in. */
    Shape read(boolean input) {
        boolean isIndex = jsonShape.startsWith("NUMBER") || jsonShape.equals("ARRAY");
        boolean isObject = jsonShape.equals("OBJECT") || jsonShape.equals("POJO");
        if (input || !(isIndex || isObject) || facts(false).jsonValue().isPresent()) {
            return byName();
        }
        return isIndex ? byIndex() : byProperties();
    }

    private TypeFacts facts(boolean input) {
        return new TypeFacts(shapes, type, input, site);
    }

    private Shape byName() {
        return shapes.table.define(type.className(), type, site, () -> constants(facts(true)));
    }

    private Shape byIndex() {
        Definition definition = Definition.Converted.written(
                type.name(), TypeName.INT.box(), new Shape.Simple(Scalar.INT), CodeBlock.of("value.ordinal()"));
        return shapes.table.define("index " + type.className(), type, site, () -> definition);
    }

    private Shape byProperties() {
        Runnable undo = shapes.checkpoint();
        int errors = reading.report.errors();
        Shape shape = shapes.table.define(
                shapes.keyOf(type, false), type, site, () -> StructReader.read(facts(false), Lens.NONE, null));
        if (reading.report.errors() == errors) {
            return shape;
        }
        undo.run();
        reading.report.add(
                site,
                Notice.NOT_HONOURED,
                "The shape OBJECT in @JsonFormat",
                "Give the enum getters of supported types");
        return byName();
    }

    private @Nullable Definition constants(TypeFacts facts) {
        facts.warn();
        List<Definition.Constant> constants = new ArrayList<>();
        Map<String, String> taken = new HashMap<>();
        for (Declared member : facts.members) {
            if (member.is(ElementKind.ENUM_CONSTANT)) {
                Site at = reading.step(site, member.element(), member.name());
                Definition.Constant constant = constant(member, at);
                String other = taken.putIfAbsent(constant.value(), member.name());
                if (other != null) {
                    reading.report.add(
                            at, Notice.DUPLICATE_NAME, JsonText.compact(constant.value()), other, "@JsonProperty");
                }
                constants.add(constant);
            }
        }
        if (constants.isEmpty()) {
            facts.unsupported("it has no constants");
            return null;
        }
        Declared value = facts.jsonValue().orElse(null);
        if (value != null) {
            return computed(facts, constants, value);
        }
        return new Definition.Enumeration(type.name(), facts.description(), constants, null, "string", factory(facts));
    }

    /** The call of a {@code @JsonCreator} that takes a text. It is asked only of a text that names no constant. */
    private @Nullable CodeBlock factory(TypeFacts facts) {
        Declared creator = facts.annotatedCreator().orElse(null);
        if (creator == null) {
            return null;
        }
        boolean takesText = creator.is(ElementKind.METHOD)
                && creator.arity() == 1
                && facts.parameterType(creator, 0).is("java.lang.String")
                && !Marks.isOn(creator.executable().getParameters().get(0), Jackson.PROPERTY);
        if (takesText && reading.canReach(creator.element()) && !creator.throwsThrowable()) {
            reading.touch(creator.element(), site);
            return CodeBlock.of("$T.$L(value)", type.name(), creator.name());
        } else if (facts.jsonValue().isEmpty()) {
            reading.report.add(
                    site,
                    Notice.NOT_HONOURED,
                    "This enum's @JsonCreator",
                    "Make it a public static method of one String, or list other spellings with @JsonAlias");
        }
        return null;
    }

    private Definition.Constant constant(Declared member, Site at) {
        Marks marks = Marks.of(member.element());
        reading.touch(member.element(), at);
        String value = marks.find(Jackson.PROPERTY)
                .filter(mark -> mark.has("value"))
                .map(mark -> mark.text("value"))
                .orElse(PropertyReader.key(marks, member.name()));
        reading.warnOfUnhonoured(marks, true, value, at);
        String description = PropertyReader.description(
                marks, reading.notes.javadoc(member.element()).description());
        return new Definition.Constant(member.name(), value, PropertyReader.aliases(marks), description);
    }

    private @Nullable Definition computed(TypeFacts facts, List<Definition.Constant> constants, Declared value) {
        Scalar scalar = Scalar.of(facts.typeOf(value).className());
        if (scalar == null
                || (scalar.isFormatted() && scalar != Scalar.CHAR)
                || scalar.jsonType().isEmpty()) {
            facts.unsupported("its @JsonValue is not a string, a number or a boolean");
            return null;
        }
        if (value.throwsOtherThan("java.lang.RuntimeException")) {
            facts.unsupported("its @JsonValue method declares a checked exception");
            return null;
        }
        reading.touch(value.element(), reading.step(facts.site, value.element(), value.name()));
        return new Definition.Enumeration(
                facts.type.name(), facts.description(), constants, value.accessor(), scalar.jsonType(), factory(facts));
    }
}
