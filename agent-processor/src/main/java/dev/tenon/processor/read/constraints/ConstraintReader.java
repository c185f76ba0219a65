package dev.tenon.processor.read.constraints;

import dev.tenon.processor.foreign.Validation;
import dev.tenon.processor.foreign.Validation.Kind;
import dev.tenon.processor.lang.Compilation;
import dev.tenon.processor.lang.JavaType;
import dev.tenon.processor.lang.Mark;
import dev.tenon.processor.lang.Marks;
import dev.tenon.processor.model.Constraint;
import dev.tenon.processor.model.Shape;
import dev.tenon.processor.report.Notice;
import dev.tenon.processor.report.Report;
import dev.tenon.processor.report.Site;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import javax.lang.model.element.TypeElement;

/**
 * Reads the constraints on one use of a type. A standard one that is broken or allows nothing is an error. All else that
 * cannot be enforced gets a warning, since real applications hold such constraints and run.
 */
public final class ConstraintReader {
    private final Compositions compositions;
    private final Report report;
    private final JavaType type;
    private final Site site;
    private final List<Constraint> constraints = new ArrayList<>();

    public ConstraintReader(Compilation compilation, TypeElement subject, Report report, JavaType type, Site site) {
        this.compositions = new Compositions(compilation, subject);
        this.report = report;
        this.type = type;
        this.site = site;
    }

    public static Marks among(Marks marks) {
        return marks.filter(mark -> !mark.type().startsWith("java.")
                && !mark.type().startsWith("dev.tenon.annotation.")
                && !mark.type().startsWith("com.fasterxml.jackson.")
                && !mark.simpleName().equals("Nullable"));
    }

    /** Whether a standard constraint that is written out forbids null, so that an optional value would be an error. */
    public static boolean demandsValue(Marks marks) {
        return demanding(marks).isPresent();
    }

    public static Optional<Mark> demanding(Marks marks) {
        return marks.all().stream()
                .filter(mark -> Validation.isStandard(mark.type()) && forbidsNull(mark) && !mark.has("groups"))
                .findFirst();
    }

    /** Whether any constraint on the type forbids null, also from inside a composed one. */
    public boolean forbidsNull() {
        return compositions.constraints(among(type.marks())).stream()
                .filter(ConstraintReader::appliesByDefault)
                .flatMap(mark -> compositions.parts(mark).stream())
                .anyMatch(ConstraintReader::forbidsNull);
    }

    private static boolean forbidsNull(Mark mark) {
        return Validation.kind(mark.type()).filter(Kind::forbidsNull).isPresent();
    }

    public Shape apply(Shape shape) {
        Demands demands = new Demands(type, shape.core());
        List<Mark> marks = worthChecking(type.marks());
        List<Mark> standard =
                marks.stream().filter(ConstraintReader::isPlainStandard).toList();
        standard.forEach(mark -> addStandard(mark, demands));
        demands.contradiction(constraints)
                .ifPresent(fault ->
                        report.add(site, Notice.BAD_CONSTRAINT, standard.get(0).simpleName(), fault));
        marks.stream().filter(mark -> !isPlainStandard(mark)).forEach(mark -> addImplied(mark, demands));
        return constraints.isEmpty() ? shape : new Shape.Checked(shape, List.copyOf(constraints));
    }

    /** For places where no constraint is enforced. */
    public void warnOfAll(Marks marks, String fix) {
        worthChecking(marks).forEach(mark -> warn("@" + mark.simpleName(), fix));
    }

    /** {@code @Null} in a group checks nothing: it only says that the value may be left out. */
    private List<Mark> worthChecking(Marks marks) {
        return compositions.constraints(among(marks)).stream()
                .filter(mark ->
                        appliesByDefault(mark) || !Validation.kind(mark.type()).equals(Optional.of(Kind.NULL)))
                .toList();
    }

    private static boolean appliesByDefault(Mark mark) {
        List<String> groups = mark.list("groups", String.class);
        return groups.isEmpty() || groups.stream().anyMatch(Validation.DEFAULT_GROUP::contains);
    }

    private static boolean isPlainStandard(Mark mark) {
        return Validation.isStandard(mark.type())
                && enforceable(mark).isPresent()
                && Validation.DEFAULT_GROUP.containsAll(mark.list("groups", String.class));
    }

    private static Optional<Kind> enforceable(Mark mark) {
        String normalization = mark.text("normalizationStrategy");
        boolean normalizes = !normalization.isEmpty() && !normalization.equals("NONE");
        return Validation.kind(mark.type()).filter(kind -> kind != Kind.NULL && !normalizes);
    }

    private void addStandard(Mark mark, Demands demands) {
        try {
            constraints.addAll(demandsOrWarn(enforceable(mark).orElseThrow(), mark, "@" + mark.simpleName(), demands));
        } catch (Demands.Broken e) {
            report.add(site, Notice.BAD_CONSTRAINT, mark.simpleName(), String.valueOf(e.getMessage()));
        }
    }

    private void addImplied(Mark mark, Demands demands) {
        String name = "@" + mark.simpleName();
        if (!appliesByDefault(mark)) {
            warn(name + " with groups", "Remove the groups to have it enforced");
            return;
        }
        List<Constraint> together = new ArrayList<>(constraints);
        for (Mark part : compositions.parts(mark)) {
            String partName = part.equals(mark) ? name : "@" + part.simpleName() + " in " + name;
            implied(part, partName, demands).forEach(each -> together.add(new Constraint.Implied(each)));
        }
        Optional<String> contradiction = demands.contradiction(together);
        if (contradiction.isPresent()) {
            warn(name, "With it, " + contradiction.orElseThrow());
        } else {
            constraints.addAll(together.subList(constraints.size(), together.size()));
        }
    }

    private List<Constraint> implied(Mark part, String name, Demands demands) {
        Kind kind = enforceable(part).orElse(null);
        if (kind == null) {
            warn(
                    name,
                    Validation.isStandard(part.type())
                            ? "Leave the property out with @JsonIgnore, or check it in the tool"
                            : "Use Jakarta's standard constraints, or check it in the tool");
            return List.of();
        }
        if (kind.forbidsNull() && type.marks().isNullable()) {
            warn("The ban on null by " + name, "@Nullable outranks it, so remove one of them");
        }
        try {
            return demandsOrWarn(kind, part, name, demands);
        } catch (Demands.Broken e) {
            warn(name, "Here " + e.getMessage());
            return List.of();
        }
    }

    private List<Constraint> demandsOrWarn(Kind kind, Mark mark, String name, Demands demands) throws Demands.Broken {
        Optional<List<Constraint>> found = demands.of(kind, mark);
        if (found.isPresent()) {
            return found.orElseThrow();
        }
        String reason = "It does not apply to " + type;
        if (kind.forbidsNull()) {
            warn("Beyond its ban on null, " + name, reason + ". Write @NotNull instead");
        } else {
            warn(name, reason + ". Remove it, change the type, or check it in the tool");
        }
        return List.of();
    }

    private void warn(String what, String fix) {
        report.add(site, Notice.NOT_HONOURED, what, fix);
    }
}
