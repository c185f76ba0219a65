package dev.tenon.processor.read.types;

import dev.tenon.processor.foreign.Refusals;
import dev.tenon.processor.lang.JavaType;
import dev.tenon.processor.model.Definition;
import dev.tenon.processor.model.Shape;
import dev.tenon.processor.read.Known;
import dev.tenon.processor.read.Lens;
import dev.tenon.processor.read.Reading;
import dev.tenon.processor.read.Shapes;
import dev.tenon.processor.read.TypeFacts;
import dev.tenon.processor.read.beans.StructReader;
import dev.tenon.processor.read.beans.Subclasses;
import dev.tenon.processor.report.Report;
import dev.tenon.processor.report.Site;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import javax.lang.model.element.ElementKind;
import org.jspecify.annotations.Nullable;

/** Reads one use of a class that gets a definition of its own: an enum, a value type, a union, a record or a bean. */
final class ClassReader {
    private final ShapeReader shapes;
    private final Reading reading;
    private final boolean input;
    private final Site site;

    ClassReader(ShapeReader shapes, boolean input, Site site) {
        this.shapes = shapes;
        this.reading = shapes.reading();
        this.input = input;
        this.site = site;
    }

    Shape read(JavaType declared) {
        JavaType type = ShapeReader.definedAs(declared);
        if (type.declaration().getKind() == ElementKind.ENUM) {
            return new EnumReader(shapes, declared, site).read(input);
        }
        String key = shapes.keyOf(type, input);
        Shape shape;
        if (shapes.table.hasBegun(key)) {
            shape = new Shape.Named(key);
        } else {
            shape = shapes.table.entersLibrary(type) ? readWithOneError(key, type) : readNew(key, type);
        }
        return shapes.usedAs(declared, type.name(), shape);
    }

    /** Nobody can mend a library's class, so a list of what is wrong inside it would only hide the one way out. */
    private Shape readWithOneError(String key, JavaType type) {
        Runnable undo = shapes.table.checkpoint();
        int before = reading.report.size();
        Shape shape = readNew(key, type);
        List<Report.Finding> errors = reading.report.errorsAfter(before);
        List<Report.Finding> inside = errors.stream()
                .filter(error -> Objects.equals(error.site().anchor(), site.anchor()))
                .toList();
        if (inside.isEmpty()) {
            return shape;
        }
        undo.run();
        errors.stream().filter(error -> !inside.contains(error)).forEach(reading.report::add);
        boolean isAboutTheWhole = inside.get(0).site().equals(site);
        if (inside.size() == 1 || isAboutTheWhole) {
            reading.report.add(inside.get(0));
        } else {
            String example = inside.get(0).site().name();
            shapes.unsupported(type, input, site, "several of its parts have no JSON form, such as " + example);
        }
        return Shapes.INVALID;
    }

    private Shape readNew(String key, JavaType type) {
        String refusal =
                type.is(Known.TOOL_CONTEXT) ? "it can only be a tool's own parameter" : Refusals.reasonFor(type);
        if (refusal != null) {
            return shapes.unsupported(type, input, site, refusal);
        }
        TypeFacts facts = new TypeFacts(shapes, type, input, site);
        if (!input) {
            Optional<String> concealed = Subclasses.concealment(facts).or(() -> UnionReader.concealment(shapes, facts));
            if (concealed.isPresent()) {
                return shapes.leftOut(site, concealed.get());
            }
        }
        return shapes.table.define(key, type, site, () -> definition(facts));
    }

    private @Nullable Definition definition(TypeFacts facts) {
        ValueTypeReader value = new ValueTypeReader(facts);
        if (value.applies()) {
            return value.read();
        }
        Lens lens = Lens.of(facts.type.marks(), input);
        if (UnionReader.applies(facts)) {
            return new UnionReader(shapes, facts).read(lens);
        }
        UnionReader.warnOfLostTag(facts);
        return StructReader.read(facts, lens, null);
    }
}
