package dev.tenon.processor.read.types;

import dev.tenon.processor.foreign.Jackson;
import dev.tenon.processor.json.JsonText;
import dev.tenon.processor.lang.JavaType;
import dev.tenon.processor.lang.Mark;
import dev.tenon.processor.model.DatePattern;
import dev.tenon.processor.model.Scalar;
import dev.tenon.processor.model.Shape;
import dev.tenon.processor.read.Reading;
import dev.tenon.processor.report.Notice;
import dev.tenon.processor.report.Site;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Reads the {@code @JsonFormat} on one use of a plain type. */
final class FormatReader {
    private final Reading reading;
    private final JavaType type;
    private final Site site;
    private final Mark format;

    FormatReader(Reading reading, JavaType type, Site site) {
        this.reading = reading;
        this.type = type;
        this.site = site;
        this.format = type.marks().find(Jackson.FORMAT).orElseGet(() -> new Mark(Jackson.FORMAT, Map.of()));
    }

    static boolean hasPattern(JavaType type) {
        return !type.marks().text(Jackson.FORMAT, "pattern").isEmpty();
    }

    /** With {@code isLegacy}, the scalar stands for a {@code Date}, whose patterns have rules of their own. */
    Shape scalar(Scalar scalar, boolean input, boolean isLegacy) {
        if (format.values().isEmpty()) {
            return new Shape.Simple(scalar);
        }
        if (format.has("with") || format.has("without")) {
            warn("A feature in @JsonFormat");
        }
        if (!keepsForm(scalar)) {
            warn("The shape " + format.text("shape") + " in @JsonFormat");
        } else if (scalar.isTime()) {
            return new Shape.Simple(scalar, pattern(scalar, input, isLegacy));
        } else if (scalar == Scalar.DURATION && hasPattern(type)) {
            warn("The unit in @JsonFormat");
        }
        return new Shape.Simple(scalar);
    }

    /** A number that is written as a string never gets here, and one that is sent as a string is read anyway. */
    private boolean keepsForm(Scalar scalar) {
        String shape = format.text("shape");
        return shape.matches("|ANY|NATURAL|SCALAR|STRING")
                || scalar == Scalar.STRING
                || (scalar.isNumber() && shape.startsWith("NUMBER"))
                || (scalar == Scalar.BOOLEAN && shape.equals("BOOLEAN"))
                || (scalar == Scalar.BYTES && shape.equals("BINARY"));
    }

    private @Nullable DatePattern pattern(Scalar scalar, boolean input, boolean isLegacy) {
        String zone = given("timezone");
        if (!hasPattern(type)) {
            if (!zone.isEmpty() && !input) {
                warn("A time zone with no pattern in @JsonFormat");
            }
            return null;
        }
        DatePattern pattern = new DatePattern(format.text("pattern"), zone, given("locale"), isLegacy);
        if (pattern.suits(scalar, input)) {
            return pattern;
        }
        reading.report.add(
                site,
                Notice.NOT_HONOURED,
                "The pattern " + JsonText.compact(pattern.pattern()),
                "It does not fit the type, so ISO 8601 is used");
        return null;
    }

    private String given(String key) {
        return format.text(key).equals("##default") ? "" : format.text(key);
    }

    private void warn(String what) {
        reading.report.add(site, Notice.NOT_HONOURED, what, "Use a @Converter to get the same JSON");
    }
}
