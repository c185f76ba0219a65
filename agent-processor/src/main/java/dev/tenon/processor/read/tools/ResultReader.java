package dev.tenon.processor.read.tools;

import static java.util.Objects.requireNonNull;

import com.palantir.javapoet.TypeName;
import dev.tenon.processor.foreign.Jackson;
import dev.tenon.processor.foreign.Wrappers;
import dev.tenon.processor.lang.JavaType;
import dev.tenon.processor.lang.Marks;
import dev.tenon.processor.model.Shape;
import dev.tenon.processor.model.Snippet;
import dev.tenon.processor.model.ToolModel;
import dev.tenon.processor.model.Unwrapping;
import dev.tenon.processor.read.Known;
import dev.tenon.processor.read.Reading;
import dev.tenon.processor.read.types.ShapeReader;
import dev.tenon.processor.report.Site;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Reads what one tool's method returns: the wrappers around the result, and then the result. */
final class ResultReader {
    private static final int MAX_WRAPPERS = 8;

    private final ShapeReader shapes;
    private final Reading reading;
    private final Site site;
    private final List<Unwrapping> steps = new ArrayList<>();
    private final List<JavaType> wrappers = new ArrayList<>();

    ResultReader(ShapeReader shapes, Site site) {
        this.shapes = shapes;
        this.reading = shapes.reading();
        this.site = site;
    }

    /** The annotations are those of the method and of all that it overrides. */
    ToolModel.Result read(JavaType returned, Marks ofMethod) {
        reading.constraints(returned, site).warnOfAll(returned.marks(), "Only arguments are validated, so remove it");
        // To Jackson, a method's annotations say nothing of its result, but for a view.
        JavaType value = unwrapped(returned.withMarks(Marks.NONE));
        if (value.isVoid()) {
            return result(ToolModel.Form.NOTHING, null);
        } else if (value.is("java.lang.String")) {
            return result(ToolModel.Form.TEXT, null);
        } else if (value.is("java.util.Optional") && value.argument(0).is("java.lang.String")) {
            return result(ToolModel.Form.OPTIONAL_TEXT, null);
        }
        Shape shape =
                shapes.inView(ofMethod, () -> shapes.readResult(value, site)).orElse(null);
        if (shape == null) {
            return new ToolModel.Result(List.copyOf(steps), possibleResponses(value), ToolModel.Form.WRITER, null);
        }
        if (value.is(Known.MEDIA) && shape.core() instanceof Shape.Simple) {
            return result(ToolModel.Form.MEDIA, null);
        }
        boolean mayUseWriter = Jackson.view(ofMethod).isEmpty()
                && shapes.definitions().hasGaps(shape)
                && !shapes.definitions().holdsMedia(shape);
        return result(mayUseWriter ? ToolModel.Form.JSON_OR_WRITER : ToolModel.Form.JSON, shape);
    }

    /** The types that {@link #read} took off, the outermost first. */
    List<JavaType> wrappers() {
        return List.copyOf(wrappers);
    }

    private ToolModel.Result result(ToolModel.Form form, @Nullable Shape shape) {
        return new ToolModel.Result(List.copyOf(steps), Map.of(), form, shape);
    }

    private JavaType unwrapped(JavaType returned) {
        JavaType type = returned;
        while (steps.size() < MAX_WRAPPERS && !has(Unwrapping.Kind.EACH)) {
            Wrappers.Wrapper wrapper = wrapperOf(type).orElse(null);
            if (wrapper == null) {
                break;
            }
            if (type.isRaw()) {
                reading.touchRawType();
            }
            wrappers.add(type);
            type = take(wrapper);
        }
        return type;
    }

    /** A converter outranks all but a {@code CompletionStage}. */
    private Optional<Wrappers.Wrapper> wrapperOf(JavaType type) {
        Optional<Wrappers.Wrapper> own = Wrappers.find(type);
        if (type.extendsAny("java.util.concurrent.CompletionStage")) {
            return own;
        }
        Optional<ShapeReader.Conversion> conversion =
                shapes.conversionOf(type, site).filter(found -> own.isEmpty() || found.isExact());
        if (conversion.isPresent()) {
            return converted(conversion.get().call(), conversion.get().wire());
        } else if (type.is("java.util.Optional")) {
            return converted(Snippet.parse("{}.orElse(null)"), type.argument(0));
        }
        return own.filter(
                wrapper -> wrapper.step().kind() != Unwrapping.Kind.RESPONSE || !has(Unwrapping.Kind.RESPONSE));
    }

    /** A conversion is a step only on the way to another wrapper, or to a lone medium. Codecs do the others. */
    private static Optional<Wrappers.Wrapper> converted(Snippet call, JavaType next) {
        Unwrapping step = new Unwrapping(Unwrapping.Kind.CONVERT, call, null);
        boolean leadsOn = next.is(Known.MEDIA) || Wrappers.find(next).isPresent();
        return leadsOn ? Optional.of(new Wrappers.Wrapper(step, next)) : Optional.empty();
    }

    /** Adds a wrapper's step, and returns the type that the step gives. */
    private JavaType take(Wrappers.Wrapper wrapper) {
        Unwrapping step = wrapper.step();
        boolean hasItems = step.kind() == Unwrapping.Kind.EACH;
        if (hasItems && wrapper.content().isVoid()) {
            steps.add(new Unwrapping(Unwrapping.Kind.SINGLE, step.content(), null));
            return wrapper.content();
        }
        steps.add(step);
        if (hasItems) {
            return JavaType.of(requireNonNull(reading.find("java.lang.Iterable")))
                    .withParts(List.of(wrapper.content()));
        }
        return wrapper.content();
    }

    private boolean has(Unwrapping.Kind kind) {
        return steps.stream().anyMatch(step -> step.kind() == kind);
    }

    /** A method that is declared to return {@code Object} may return a response, whose headers no writer may get. */
    private Map<TypeName, Unwrapping> possibleResponses(JavaType value) {
        Map<TypeName, Unwrapping> responses = new LinkedHashMap<>();
        boolean isAnything = value.is("java.lang.Object") || value.form() == JavaType.Form.UNBOUNDED;
        if (!isAnything || has(Unwrapping.Kind.RESPONSE)) {
            return responses;
        }
        for (String className : Wrappers.responseClasses()) {
            if (reading.has(className)) {
                JavaType response = JavaType.of(requireNonNull(reading.find(className)));
                responses.put(
                        response.reifiable(),
                        Wrappers.find(response).orElseThrow().step());
            }
        }
        return responses;
    }
}
