package dev.tenon.processor.read.constraints;

import dev.tenon.processor.json.Json;
import dev.tenon.processor.lang.Compilation;
import dev.tenon.processor.lang.JavaType;
import dev.tenon.processor.lang.Mark;
import dev.tenon.processor.lang.Marks;
import dev.tenon.processor.model.Constraint;
import dev.tenon.processor.model.Scalar;
import dev.tenon.processor.model.Shape;
import dev.tenon.processor.report.Message;
import dev.tenon.processor.report.Report;
import dev.tenon.processor.report.Site;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;
import javax.lang.model.element.TypeElement;

/** Reads Jakarta's constraints on one use of a type, and checks that they fit it. */
public final class ConstraintReader {
    private static final Pattern STANDARD = Pattern.compile("(?:jakarta|javax)\\.validation\\.constraints\\..*");
    private static final Map<String, Integer> FLAGS = Map.of(
            "UNIX_LINES",
            Pattern.UNIX_LINES,
            "CASE_INSENSITIVE",
            Pattern.CASE_INSENSITIVE,
            "COMMENTS",
            Pattern.COMMENTS,
            "MULTILINE",
            Pattern.MULTILINE,
            "DOTALL",
            Pattern.DOTALL,
            "UNICODE_CASE",
            Pattern.UNICODE_CASE,
            "CANON_EQ",
            Pattern.CANON_EQ);

    private final Compilation compilation;
    private final TypeElement subject;
    private final Report report;
    private final JavaType type;
    private final Site site;
    private final List<Constraint> constraints = new ArrayList<>();

    public ConstraintReader(Compilation compilation, TypeElement subject, Report report, JavaType type, Site site) {
        this.compilation = compilation;
        this.subject = subject;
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

    public static boolean demandsValue(Marks marks) {
        return demanding(marks).isPresent();
    }

    public static Optional<Mark> demanding(Marks marks) {
        return marks.all().stream()
                .filter(mark -> STANDARD.matcher(mark.type()).matches()
                        && mark.simpleName().matches("NotNull|NotBlank|NotEmpty")
                        && !mark.has("groups"))
                .findFirst();
    }

    public Shape apply(Shape shape) {
        for (Mark mark : among(type.marks()).all()) {
            if (STANDARD.matcher(mark.type()).matches()) {
                (mark.simpleName().equals("List") ? mark.list("value", Mark.class) : List.of(mark))
                        .forEach(each -> add(each, shape.core()));
            } else if (isCustom(mark)) {
                report.add(
                        site,
                        Message.NOT_HONOURED,
                        "@" + mark.simpleName(),
                        "Use Jakarta's standard constraints, or check it in the tool");
            }
        }
        checkRange();
        return constraints.isEmpty() ? shape : new Shape.Checked(shape, List.copyOf(constraints));
    }

    /** For places where no constraint is enforced. */
    public void warnOfAll(Marks marks, String fix) {
        among(marks).all().stream()
                .filter(mark -> STANDARD.matcher(mark.type()).matches() || isCustom(mark))
                .forEach(mark -> report.add(site, Message.NOT_HONOURED, "@" + mark.simpleName(), fix));
    }

    private boolean isCustom(Mark mark) {
        TypeElement annotation = compilation.find(mark.type(), subject);
        return annotation != null
                && (Marks.isOn(annotation, "jakarta.validation.Constraint")
                        || Marks.isOn(annotation, "javax.validation.Constraint"));
    }

    private void add(Mark mark, Shape core) {
        if (mark.list("groups", String.class).stream()
                .anyMatch(group -> !group.endsWith(".validation.groups.Default"))) {
            report.add(
                    site,
                    Message.NOT_HONOURED,
                    "@" + mark.simpleName() + " with groups",
                    "Remove the groups to have it enforced");
            return;
        }
        try {
            for (Constraint constraint : parse(mark)) {
                if (!fits(constraint, core)) {
                    throw new IllegalArgumentException(
                            "it does not apply to " + type + ". Remove it, or change the type");
                }
                constraints.add(constraint);
            }
        } catch (NumberFormatException e) {
            report.add(
                    site,
                    Message.BAD_CONSTRAINT,
                    mark.simpleName(),
                    Json.compact(mark.text("value")) + " is no number. Write one such as \"0.5\"");
        } catch (PatternSyntaxException e) {
            report.add(
                    site,
                    Message.BAD_CONSTRAINT,
                    mark.simpleName(),
                    "the expression is broken (" + e.getDescription() + "). Correct it");
        } catch (IllegalArgumentException e) {
            report.add(site, Message.BAD_CONSTRAINT, mark.simpleName(), String.valueOf(e.getMessage()));
        }
    }

    private List<Constraint> parse(Mark mark) {
        String name = mark.simpleName();
        return switch (name) {
            case "NotNull" -> List.of();
            case "Min", "Max", "DecimalMin", "DecimalMax" ->
                List.of(new Constraint.Bound(
                        new BigDecimal(mark.text("value")),
                        name.endsWith("Min"),
                        !mark.text("inclusive").equals("false")));
            case "Positive", "PositiveOrZero", "Negative", "NegativeOrZero" ->
                List.of(new Constraint.Bound(BigDecimal.ZERO, name.startsWith("Positive"), name.endsWith("OrZero")));
            case "Digits" -> List.of(new Constraint.Digits(count(mark, "integer", 0), count(mark, "fraction", 0)));
            case "Size" -> List.of(new Constraint.Size(count(mark, "min", 0), count(mark, "max", Integer.MAX_VALUE)));
            case "NotEmpty" -> List.of(new Constraint.Size(1, Integer.MAX_VALUE));
            case "NotBlank" -> List.of(new Constraint.NotBlank());
            case "Pattern" -> List.of(pattern(mark));
            case "Email" ->
                mark.has("regexp") ? List.of(new Constraint.Email(), pattern(mark)) : List.of(new Constraint.Email());
            case "AssertTrue", "AssertFalse" -> List.of(new Constraint.Exactly(name.equals("AssertTrue")));
            case "Past", "PastOrPresent", "Future", "FutureOrPresent" ->
                List.of(new Constraint.When(name.startsWith("Past"), name.endsWith("Present")));
            default -> {
                report.add(
                        site,
                        Message.NOT_HONOURED,
                        "@" + name,
                        "Leave the property out with @JsonIgnore, or check it in the tool");
                yield List.of();
            }
        };
    }

    private static int count(Mark mark, String key, int otherwise) {
        if (mark.number(key, otherwise) < 0) {
            throw new IllegalArgumentException("its " + key + " is negative. Give zero or more");
        }
        return (int) mark.number(key, otherwise);
    }

    private static Constraint pattern(Mark mark) {
        int flags = mark.list("flags", String.class).stream()
                .mapToInt(flag -> FLAGS.getOrDefault(flag, 0))
                .reduce(0, (a, b) -> a | b);
        return new Constraint.Matches(
                Pattern.compile(mark.text("regexp"), flags).pattern(), flags);
    }

    private static boolean fits(Constraint constraint, Shape core) {
        if (!(core instanceof Shape.Simple simple)) {
            return constraint instanceof Constraint.Size && !(core instanceof Shape.Named);
        }
        Scalar scalar = simple.scalar();
        if (constraint instanceof Constraint.Bound || constraint instanceof Constraint.Digits) {
            return scalar.isNumber();
        } else if (constraint instanceof Constraint.When) {
            return scalar.isTime();
        } else if (constraint instanceof Constraint.Exactly) {
            return scalar == Scalar.BOOLEAN;
        }
        return scalar == Scalar.STRING || (scalar == Scalar.BYTES && constraint instanceof Constraint.Size);
    }

    private void checkRange() {
        List<Constraint.Bound> bounds = new ArrayList<>();
        for (Constraint constraint : constraints) {
            if (constraint instanceof Constraint.Bound bound) {
                bounds.add(bound);
            } else if (constraint instanceof Constraint.Size size) {
                bounds.add(new Constraint.Bound(BigDecimal.valueOf(size.min()), true, true));
                bounds.add(new Constraint.Bound(BigDecimal.valueOf(size.max()), false, true));
            }
        }
        Scalar scalar = Scalar.of(type.className());
        if (scalar != null && scalar.bits() > 0) {
            BigDecimal half = BigDecimal.valueOf(2).pow(scalar.bits() - 1);
            bounds.addAll(
                    List.of(new Constraint.Bound(half.negate(), true, true), new Constraint.Bound(half, false, false)));
        }
        bounds.stream()
                .filter(Constraint.Bound::lower)
                .flatMap(low -> bounds.stream()
                        .filter(high -> !high.lower() && !(low.admits(high.limit()) && high.admits(low.limit())))
                        .map(high -> "no " + type + " lies between " + low.limit() + " and " + high.limit()
                                + ". Widen the range"))
                .findFirst()
                .ifPresent(fault -> report.add(
                        site,
                        Message.BAD_CONSTRAINT,
                        among(type.marks()).all().get(0).simpleName(),
                        fault));
    }
}
