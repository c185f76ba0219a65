package dev.tenon.processor.read.tools;

import dev.tenon.processor.lang.JavaType;
import dev.tenon.processor.model.AnswerModel;
import dev.tenon.processor.model.Definition;
import dev.tenon.processor.model.Shape;
import dev.tenon.processor.read.Reading;
import dev.tenon.processor.read.types.ShapeReader;
import dev.tenon.processor.report.Notice;

/** Reads a type marked {@code @Answer}, which models send as they would a parameter. */
public final class AnswerReader {
    private AnswerReader() {}

    public static AnswerModel read(Reading reading) {
        JavaType type = JavaType.of(reading.subject);
        ShapeReader shapes = new ShapeReader(reading);
        Shape shape = shapes.read(type, true, reading.site());
        Definition root = shapes.definitionOf(shape);
        if (reading.report.errors() == 0 && !(root instanceof Definition.Struct || root instanceof Definition.Union)) {
            reading.report.add(reading.site(), Notice.BAD_ANSWER, type);
        }
        return new AnswerModel(reading.home(), shape, shapes.definitions());
    }
}
