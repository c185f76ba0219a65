package dev.tenon.processor.read.beans;

import com.palantir.javapoet.TypeName;
import dev.tenon.processor.check.DefaultCheck;
import dev.tenon.processor.foreign.Jackson;
import dev.tenon.processor.foreign.Presence;
import dev.tenon.processor.foreign.SpringData;
import dev.tenon.processor.json.JsonParser;
import dev.tenon.processor.json.JsonText;
import dev.tenon.processor.lang.JavaType;
import dev.tenon.processor.lang.Marks;
import dev.tenon.processor.model.Definition;
import dev.tenon.processor.model.Shape;
import dev.tenon.processor.read.Known;
import dev.tenon.processor.read.Shapes;
import dev.tenon.processor.report.Notice;
import dev.tenon.processor.report.Site;
import java.math.BigDecimal;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Reads the default of one value that models send, as JSON. A default of ours that does not fit is an error. One that
 * was written for another library only gets a warning.
 */
public final class Defaults {
    private final Shapes shapes;
    private final JavaType type;
    private final Site site;

    public Defaults(Shapes shapes, JavaType type, Site site) {
        this.shapes = shapes;
        this.type = type;
        this.site = site;
    }

    public static boolean isGiven(Marks marks) {
        return Presence.defaultText(marks).isPresent()
                || marks.findAll(Known.PARAM).stream().anyMatch(mark -> mark.has("defaultValue"));
    }

    /** Whether the framework's default is the empty text, which for all but a string means null. */
    static boolean standsForNone(JavaType type) {
        return Presence.defaultText(type.marks()).filter(String::isEmpty).isPresent();
    }

    /** Reads the type. A date keeps its ISO form if its own default is written in that, and not in its pattern. */
    Shape readShape() {
        Shape shape = shapes.read(type, true, site);
        String text = ownText();
        if (text != null
                && shape.core() instanceof Shape.Simple simple
                && simple.pattern() != null
                && !simple.pattern().accepts(text, simple.scalar())) {
            warn("@JsonFormat", "Write the default in its pattern");
            return shapes.read(type.without(Jackson.FORMAT), true, site);
        }
        return shape;
    }

    private @Nullable String ownText() {
        Marks marks = type.marks();
        return marks.filter(mark -> mark.has("defaultValue"))
                .find(Known.PARAM)
                .map(mark -> mark.text("defaultValue"))
                .or(() -> Optional.of(marks.text(Jackson.PROPERTY, "defaultValue"))
                        .filter(value -> !value.isEmpty()))
                .orElse(null);
    }

    @Nullable
    Object own(Shape shape) {
        String text = shape == Shapes.INVALID ? null : ownText();
        if (text == null || isString(shape)) {
            return text;
        }
        try {
            return JsonParser.parse(text);
        } catch (IllegalArgumentException e) {
            shapes.reading()
                    .report
                    .add(site, Notice.BAD_DEFAULT, JsonText.compact(text), e.getMessage() + ". Write it as JSON");
            return null;
        }
    }

    public Optional<Object> foreign(Shape shape) {
        String text = Presence.defaultText(type.marks()).orElse(null);
        if (shape == Shapes.INVALID) {
            return Optional.empty();
        } else if (text == null) {
            return SpringData.defaultOf(type).filter(value -> fits(value, shape));
        }
        Optional<Object> value =
                Presence.isPlaceholder(text) ? Optional.empty() : Optional.of(fromRequest(text, shape));
        if (value.isPresent() && fits(value.get(), shape)) {
            return value;
        } else if (!text.isEmpty()) {
            warn(
                    "The default " + JsonText.compact(text),
                    "Give one that fits the type with @Param(defaultValue = ...)");
        }
        return Optional.empty();
    }

    /** What Jackson gives a primitive that is left out. Of a request's own parameters, only a boolean has that. */
    Optional<Object> zero(Shape shape, boolean isParameter) {
        boolean isBoolean = type.name().equals(TypeName.BOOLEAN);
        Object zero = isBoolean ? false : BigDecimal.ZERO;
        return Optional.of(zero).filter(value -> (isBoolean || !isParameter) && fits(value, shape));
    }

    private boolean fits(Object value, Shape shape) {
        return shapes.definitions().areCompleteFor(shape) && DefaultCheck.fits(value, shape, shapes.definitions());
    }

    /** Reads a text as it would stand in a query: a list has commas, and a constant goes by its Java name. */
    private Object fromRequest(String text, Shape shape) {
        if (shape.core() instanceof Shape.Sequence sequence && !text.startsWith("[")) {
            return Stream.of(text.split(",", -1))
                    .filter(each -> !each.isBlank())
                    .map(each -> fromRequest(each.strip(), sequence.element()))
                    .toList();
        } else if (shapes.definitionOf(shape) instanceof Definition.Enumeration enumeration) {
            return enumeration.constants().stream()
                    .filter(constant -> constant.javaName().equals(text))
                    .map(Definition.Constant::value)
                    .findFirst()
                    .orElse(text);
        }
        try {
            return isString(shape) ? text : JsonParser.parse(text);
        } catch (IllegalArgumentException noJson) {
            return text;
        }
    }

    private boolean isString(Shape shape) {
        Definition definition = shapes.definitionOf(shape);
        if (definition instanceof Definition.Converted converted) {
            return isString(converted.wire());
        }
        return definition instanceof Definition.Enumeration
                || (shape.core() instanceof Shape.Simple simple
                        && simple.scalar().jsonType().equals("string"));
    }

    private void warn(String what, String fix) {
        shapes.reading().report.add(site, Notice.NOT_HONOURED, what, fix);
    }
}
