package dev.tenon.processor.read.types;

import static java.util.stream.Collectors.joining;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.TypeName;
import dev.tenon.processor.foreign.Jackson;
import dev.tenon.processor.json.JsonText;
import dev.tenon.processor.lang.JavaType;
import dev.tenon.processor.lang.Marks;
import dev.tenon.processor.model.Definition;
import dev.tenon.processor.model.Definitions;
import dev.tenon.processor.model.Scalar;
import dev.tenon.processor.model.Shape;
import dev.tenon.processor.model.Snippet;
import dev.tenon.processor.read.Reading;
import dev.tenon.processor.read.Shapes;
import dev.tenon.processor.read.beans.Inclusions;
import dev.tenon.processor.report.Notice;
import dev.tenon.processor.report.Site;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;

/** Decides how a type travels as JSON, and collects the definitions of the user's types on the way. */
public final class ShapeReader implements Shapes {
    /** A value of one of these can be of any class. */
    private static final Set<String> OPEN_TYPES = Set.of("java.lang.Object", "java.io.Serializable");

    final Converters converters;
    final DefinitionTable table;

    private final Reading reading;
    private final Map<String, Marks> classMarks = new HashMap<>();
    private String view = "";
    private boolean isInConverter;
    private int openValues;

    /** The latest of them, for a message. */
    private String openValue = "";

    /**
     * A {@code @Converter}'s call, and the type that it gives.
     *
     * @param isExact false if it is for a supertype
     */
    public record Conversion(Snippet call, JavaType wire, boolean isExact) {}

    public ShapeReader(Reading reading) {
        this.reading = reading;
        this.converters = new Converters(this);
        this.table = new DefinitionTable(reading);
    }

    @Override
    public Reading reading() {
        return reading;
    }

    @Override
    public Definitions definitions() {
        return table.definitions();
    }

    @Override
    public String view() {
        return view;
    }

    @Override
    public boolean isInside(JavaType type) {
        return table.isOpen(type);
    }

    @Override
    public Runnable checkpoint() {
        Runnable undo = table.checkpoint();
        int openBefore = openValues;
        return () -> {
            undo.run();
            openValues = openBefore;
        };
    }

    /** Reads under the {@code @JsonView} among these annotations, if there is one. */
    public <T> T inView(Marks marks, Supplier<T> reader) {
        String outer = view;
        view = Jackson.view(marks);
        T result = reader.get();
        view = outer;
        return result;
    }

    /** Reads a converter's type on the wire, of which the application's mapper and its views know nothing. */
    Shape readInConverter(JavaType wire, boolean input, Site site) {
        boolean outer = isInConverter;
        isInConverter = true;
        Shape shape = inView(Marks.NONE, () -> read(wire, input, site));
        isInConverter = outer;
        return shape;
    }

    /** Reads a whole result. It has no shape if a value in it can be of any class. */
    public Optional<Shape> readResult(JavaType type, Site site) {
        Runnable undo = checkpoint();
        int openBefore = openValues;
        Shape shape = read(type, false, site);
        if (openValues == openBefore) {
            return Optional.of(shape);
        }
        boolean holdsMedia = definitions().holdsMedia(shape);
        undo.run();
        if (holdsMedia) {
            reading.report.add(
                    site,
                    Notice.BAD_MEDIA,
                    "only generated code can write its Media, and only a ResultWriter can write " + openValue
                            + ". Give that a concrete type, such as a record, JsonNode or Map<String, Object>");
        }
        return Optional.empty();
    }

    /** Whether a type could be read with no error and no {@code ResultWriter}. Nothing is kept of the attempt. */
    public boolean hasForm(JavaType type, boolean input, Site site) {
        return succeeds(() -> read(type, input, site));
    }

    private boolean succeeds(Supplier<Shape> reader) {
        Runnable undo = checkpoint();
        int faults = reading.report.errors() + openValues;
        boolean succeeded = reader.get() != INVALID && reading.report.errors() + openValues == faults;
        undo.run();
        return succeeded;
    }

    /** The converter that writes a result of this type, if one does. */
    public Optional<Conversion> conversionOf(JavaType type, Site site) {
        boolean isExact = !converters.forType(type, false).isEmpty();
        return converterFor(type, false, site).stream().findFirst().map(method -> {
            converters.touch(method, site);
            return new Conversion(method.call(), method.wire(), isExact);
        });
    }

    @Override
    public Shape read(JavaType type, boolean input, Site site) {
        Shape shape = anyForm(type, input, site);
        return input || shape == INVALID ? shape : Inclusions.apply(shape, type);
    }

    private Shape anyForm(JavaType type, boolean input, Site site) {
        if (type.form() == JavaType.Form.VARIABLE) {
            reading.report.add(site, Notice.GENERIC_CLASS, type);
            return INVALID;
        }
        if (type.form() == JavaType.Form.DECLARED && !reading.touch(type.declaration(), site)) {
            return INVALID;
        }
        List<Converters.Method> methods = Holders.isHolder(type) ? List.of() : converterFor(type, input, site);
        if (!methods.isEmpty()) {
            return constrained(type, input, site, converters.read(methods, type, input, site));
        }
        return ownForm(type, input, site);
    }

    private List<Converters.Method> converterFor(JavaType type, boolean input, Site site) {
        List<Converters.Method> exact = converters.forType(type, input);
        if (!exact.isEmpty() || input) {
            return exact;
        }
        List<Converters.Method> inherited = converters.forSupertype(type);
        return inherited.isEmpty() || succeeds(() -> ownForm(type, false, site)) ? List.of() : inherited;
    }

    /** The form that a type has with no converter. */
    private Shape ownForm(JavaType type, boolean input, Site site) {
        Optional<Shape> reshaped = new Reshaping(this, type, site).read(input);
        if (reshaped.isPresent()) {
            return constrained(type, input, site, reshaped.get());
        }
        if (isOpen(type)) {
            return open(type, input, site);
        }
        if (Holders.isHolder(type)) {
            return new Holders(this, input, site).read(type);
        }
        // The constraints of an adapted type are checked on the wire.
        return new AdaptedTypes(this, input, site)
                .read(type)
                .or(() -> input ? new OwnCollections(this, site).read(type) : Optional.empty())
                .orElseGet(() -> constrained(type, input, site, plainForm(type, input, site)));
    }

    private Shape plainForm(JavaType type, boolean input, Site site) {
        Scalar scalar = Scalar.of(type.className());
        if (scalar == Scalar.MEDIA && input) {
            reading.report.add(
                    site,
                    Notice.BAD_MEDIA,
                    "a model cannot send a Media, which only a tool's result may hold. Take a name or an id, and load the medium by that");
            return INVALID;
        } else if (scalar != null) {
            return new FormatReader(reading, type, site).scalar(scalar, input, false);
        } else if (!input && type.is("java.lang.Void")) {
            return new Shape.As(type.name(), new Shape.Simple(Scalar.STRING));
        }
        return new ContainerReader(this, input, site)
                .read(type)
                .orElseGet(() -> new ClassReader(this, input, site).read(type));
    }

    Shape constrained(JavaType type, boolean input, Site site, Shape shape) {
        return input && shape != INVALID ? reading.constraints(type, site).apply(shape) : shape;
    }

    static boolean isOpen(JavaType type) {
        return type.form() == JavaType.Form.UNBOUNDED
                || type.form() == JavaType.Form.SUPER
                || type.isRaw()
                || OPEN_TYPES.contains(type.className());
    }

    /** In a result, such a value sends all of it through the {@code ResultWriter}. */
    private Shape open(JavaType type, boolean input, Site site) {
        String reason = whyOpen(type);
        if (input || isInConverter) {
            return unsupported(type, input, site, reason);
        } else if (!view.isEmpty()) {
            return unsupported(type, false, site, reason + ", and no ResultWriter can apply the method's @JsonView");
        }
        openValues++;
        openValue = "the " + type + " at " + site.trail();
        return new Shape.LeftOut();
    }

    private static String whyOpen(JavaType type) {
        if (type.isRaw()) {
            return "it has no type arguments";
        } else if (type.form() == JavaType.Form.UNBOUNDED) {
            return "a bare wildcard says nothing of the values";
        }
        return "it says nothing of the value (for any JSON, use JsonNode)";
    }

    /** The annotations on a class and on those above it, the nearest first. */
    Marks marksOfClass(JavaType type) {
        if (type.form() != JavaType.Form.DECLARED || type.className().startsWith("java.")) {
            return Marks.NONE;
        }
        return classMarks.computeIfAbsent(
                type.className(),
                name -> type.hierarchy().stream()
                        .filter(each -> !each.className().startsWith("java."))
                        .map(each -> Marks.of(each.declaration()))
                        .reduce(Marks.NONE, Marks::plus));
    }

    /** Warns that a value of a result is left out. The reason follows "because". */
    Shape leftOut(Site site, String reason) {
        reading.report.add(site, Notice.LEFT_OUT, reason);
        return new Shape.LeftOut();
    }

    @Override
    public Shape unsupported(JavaType type, boolean input, Site site, String reason) {
        reading.report.add(
                site,
                Notice.UNSUPPORTED_TYPE,
                type,
                reason,
                input ? "that makes it from a supported one" : "that turns it into a supported one");
        return INVALID;
    }

    /** {@code Box<@Nullable Item>} is read by other rules than {@code Box<Item>}. */
    static String identity(JavaType type) {
        return type.name()
                + type.parts().stream()
                        .map(part -> part.marks().all() + identity(part))
                        .collect(joining());
    }

    /** Uses of a class share a definition unless their annotations, or the view, change it. */
    String keyOf(JavaType type, boolean input) {
        String key = (input ? "in " : "out ") + identity(type);
        boolean isPlain = type.marks().all().isEmpty() && view.isEmpty();
        return isPlain ? key : key + " " + JsonText.compact(type.marks().all() + view);
    }

    /** The type as its definition has it: with no wildcards, and with only the annotations that reach inside it. */
    static JavaType definedAs(JavaType declared) {
        return declared.withParts(declared.parts().stream().map(JavaType::bound).toList())
                .withMarks(Jackson.reachingInside(declared.marks()));
    }

    /** The shape of a definition, for a use of its type. A value that travels as one that is left out is left out. */
    Shape usedAs(JavaType declared, TypeName defined, Shape shape) {
        if (definitionOf(shape) instanceof Definition.Converted converted
                && converted.wire().isLeftOut()) {
            return new Shape.LeftOut();
        }
        TypeName wanted = declared.form() == JavaType.Form.UNBOUNDED
                ? ClassName.OBJECT
                : declared.name().box();
        return shape == INVALID || shape.isLeftOut() || defined.equals(wanted) ? shape : new Shape.As(wanted, shape);
    }
}
