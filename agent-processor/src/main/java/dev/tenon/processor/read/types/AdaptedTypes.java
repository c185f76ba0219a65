package dev.tenon.processor.read.types;

import static java.util.Objects.requireNonNull;

import dev.tenon.processor.foreign.Adapters;
import dev.tenon.processor.foreign.SpringData;
import dev.tenon.processor.json.JsonText;
import dev.tenon.processor.lang.JavaType;
import dev.tenon.processor.model.Definition;
import dev.tenon.processor.model.Scalar;
import dev.tenon.processor.model.Shape;
import dev.tenon.processor.model.Snippet;
import dev.tenon.processor.read.Reading;
import dev.tenon.processor.read.Shapes;
import dev.tenon.processor.report.Site;
import java.util.Optional;
import java.util.stream.IntStream;

/** Reads one use of a class that {@link Adapters} or {@link SpringData} knows. */
final class AdaptedTypes {
    private final ShapeReader shapes;
    private final Reading reading;
    private final boolean input;
    private final Site site;

    AdaptedTypes(ShapeReader shapes, boolean input, Site site) {
        this.shapes = shapes;
        this.reading = shapes.reading();
        this.input = input;
        this.site = site;
    }

    Optional<Shape> read(JavaType type) {
        if (input && SpringData.isSort(type)) {
            return Optional.of(define("sort", type, SpringData.sort(type)));
        } else if (input && SpringData.isPageable(type)) {
            Definition.Struct paging = SpringData.paging(type.marks());
            Shape wire = define("paging " + paging.properties(), type, paging);
            return Optional.of(define(type.name() + " " + wire, type, SpringData.pageable(type, wire)));
        }
        return Adapters.find(type, input, FormatReader.hasPattern(type)).map(adapter -> adapted(type, adapter));
    }

    private Shape adapted(JavaType declared, Adapters.Adapter adapter) {
        JavaType base = declared.asSuper(adapter.className()).orElseThrow();
        JavaType type = base.withParts(
                IntStream.range(0, base.declaration().getTypeParameters().size())
                        .mapToObj(base::argument)
                        .toList());
        boolean isJsonText = adapter.wire().equals(Adapters.JSON_TEXT);
        JavaType wireType = JavaType.of(requireNonNull(reading.find(isJsonText ? "java.lang.String" : adapter.wire())))
                .withParts(type.parts())
                .withMarks(declared.marks());
        Shape wire = isJsonText
                ? shapes.constrained(declared, input, site, new Shape.Simple(Scalar.JSON_TEXT))
                : wire(wireType, adapter);
        if (wire == Shapes.INVALID || wire.isLeftOut()) {
            return wire;
        }
        Definition definition = new Definition.Converted(
                type.name(),
                "",
                wireType.name(),
                wire,
                input ? Snippet.parse(adapter.fromWire()).on("value") : null,
                Snippet.parse(adapter.toWire()).on("value"),
                false,
                false);
        Shape shape = define(type.name() + " " + wire, type, definition);
        return shapes.usedAs(declared, type.name(), wire.isMaybe() ? new Shape.Maybe("holder", shape) : shape);
    }

    private Shape wire(JavaType type, Adapters.Adapter adapter) {
        if (Holders.isHolder(type)) {
            return new Holders(shapes, input, site).read(type);
        }
        Scalar scalar = Scalar.of(type.className());
        Shape shape = scalar == null
                ? new ContainerReader(shapes, input, site).read(type).orElseThrow()
                : new FormatReader(reading, type, site).scalar(scalar, input, Adapters.isMoment(adapter));
        return shapes.constrained(type, input, site, shape);
    }

    /** Uses whose annotations come to the same share a definition. */
    private Shape define(String form, JavaType type, Definition definition) {
        return shapes.table.define((input ? "in " : "out ") + JsonText.compact(form), type, site, () -> definition);
    }
}
