package dev.tenon.processor.read.constraints;

import dev.tenon.processor.foreign.Validation.Kind;
import dev.tenon.processor.json.JsonText;
import dev.tenon.processor.lang.JavaType;
import dev.tenon.processor.lang.Mark;
import dev.tenon.processor.model.Constraint;
import dev.tenon.processor.model.Scalar;
import dev.tenon.processor.model.Shape;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;

/** Works out what the annotation of a known constraint demands of one type. */
final class Demands {
    /** Says what is wrong with a constraint's own values, and how to mend that. */
    static final class Broken extends Exception {
        private static final long serialVersionUID = 1L;

        Broken(String reason) {
            super(reason, null, false, false);
        }
    }

    private static final Map<String, Integer> FLAGS = Map.of(
            "UNIX_LINES", Pattern.UNIX_LINES,
            "CASE_INSENSITIVE", Pattern.CASE_INSENSITIVE,
            "COMMENTS", Pattern.COMMENTS,
            "MULTILINE", Pattern.MULTILINE,
            "DOTALL", Pattern.DOTALL,
            "UNICODE_CASE", Pattern.UNICODE_CASE,
            "CANON_EQ", Pattern.CANON_EQ);

    private final JavaType type;
    private final Shape core;

    Demands(JavaType type, Shape core) {
        this.type = type;
        this.core = core;
    }

    /** Returns nothing, not an empty list, if the constraint does not apply to the type. */
    Optional<List<Constraint>> of(Kind kind, Mark mark) throws Broken {
        List<Constraint> demands = parse(kind, mark);
        boolean isText = core instanceof Shape.Simple simple && simple.scalar() == Scalar.STRING;
        boolean applies = demands.stream().allMatch(this::fits) && (kind != Kind.LENGTH || isText);
        return applies ? Optional.of(demands) : Optional.empty();
    }

    private static List<Constraint> parse(Kind kind, Mark mark) throws Broken {
        return switch (kind) {
            case NOT_NULL, NULL -> List.of();
            case MIN -> List.of(bound(mark, true));
            case MAX -> List.of(bound(mark, false));
            case POSITIVE -> List.of(new Constraint.Bound(BigDecimal.ZERO, true, false));
            case POSITIVE_OR_ZERO -> List.of(new Constraint.Bound(BigDecimal.ZERO, true, true));
            case NEGATIVE -> List.of(new Constraint.Bound(BigDecimal.ZERO, false, false));
            case NEGATIVE_OR_ZERO -> List.of(new Constraint.Bound(BigDecimal.ZERO, false, true));
            case DIGITS -> List.of(new Constraint.Digits(count(mark, "integer", 0), count(mark, "fraction", 0)));
            case SIZE, LENGTH ->
                List.of(new Constraint.Size(count(mark, "min", 0), count(mark, "max", Integer.MAX_VALUE)));
            case NOT_EMPTY -> List.of(new Constraint.Size(1, Integer.MAX_VALUE));
            case NOT_BLANK -> List.of(new Constraint.NotBlank());
            case PATTERN -> List.of(pattern(mark));
            case EMAIL ->
                mark.has("regexp") ? List.of(new Constraint.Email(), pattern(mark)) : List.of(new Constraint.Email());
            case TRUE -> List.of(new Constraint.Exactly(true));
            case FALSE -> List.of(new Constraint.Exactly(false));
            case PAST -> List.of(new Constraint.When(true, false));
            case PAST_OR_PRESENT -> List.of(new Constraint.When(true, true));
            case FUTURE -> List.of(new Constraint.When(false, false));
            case FUTURE_OR_PRESENT -> List.of(new Constraint.When(false, true));
        };
    }

    private static Constraint bound(Mark mark, boolean lower) throws Broken {
        boolean inclusive = !mark.text("inclusive").equals("false");
        try {
            return new Constraint.Bound(new BigDecimal(mark.text("value")), lower, inclusive);
        } catch (NumberFormatException e) {
            throw new Broken(JsonText.compact(mark.text("value")) + " is no number. Write one such as \"0.5\"");
        }
    }

    private static int count(Mark mark, String key, int otherwise) throws Broken {
        if (mark.number(key, otherwise) < 0) {
            throw new Broken("its " + key + " is negative. Give zero or more");
        }
        return (int) mark.number(key, otherwise);
    }

    private static Constraint pattern(Mark mark) throws Broken {
        int flags = mark.list("flags", String.class).stream()
                .mapToInt(flag -> FLAGS.getOrDefault(flag, 0))
                .reduce(0, (a, b) -> a | b);
        try {
            return new Constraint.Matches(
                    Pattern.compile(mark.text("regexp"), flags).pattern(), flags);
        } catch (PatternSyntaxException e) {
            throw new Broken("the expression is broken (" + e.getDescription() + "). Correct it");
        }
    }

    private boolean fits(Constraint constraint) {
        if (!(core instanceof Shape.Simple simple)) {
            boolean isContainer = core instanceof Shape.Sequence || core instanceof Shape.Dictionary;
            return isContainer && constraint instanceof Constraint.Size;
        }
        Scalar scalar = simple.scalar();
        if (constraint instanceof Constraint.Bound || constraint instanceof Constraint.Digits) {
            return scalar.isNumber() || scalar == Scalar.STRING;
        } else if (constraint instanceof Constraint.When) {
            return scalar.isTime();
        } else if (constraint instanceof Constraint.Exactly) {
            return scalar == Scalar.BOOLEAN;
        }
        return scalar == Scalar.STRING || (scalar == Scalar.BYTES && constraint instanceof Constraint.Size);
    }

    /** Says so if no value of the type can meet all of these. */
    Optional<String> contradiction(List<Constraint> constraints) {
        List<Constraint.Bound> values = new ArrayList<>();
        List<Constraint.Bound> sizes = new ArrayList<>();
        for (Constraint constraint : constraints) {
            if (constraint.plain() instanceof Constraint.Bound bound) {
                values.add(bound);
            } else if (constraint.plain() instanceof Constraint.Size size) {
                sizes.add(new Constraint.Bound(BigDecimal.valueOf(size.min()), true, true));
                sizes.add(new Constraint.Bound(BigDecimal.valueOf(size.max()), false, true));
            }
        }
        Scalar scalar = Scalar.of(type.className());
        if (scalar != null && scalar.bits() > 0) {
            BigDecimal half = BigDecimal.valueOf(2).pow(scalar.bits() - 1);
            values.add(new Constraint.Bound(half.negate(), true, true));
            values.add(new Constraint.Bound(half, false, false));
        }
        return emptyRange(values).or(() -> emptyRange(sizes));
    }

    private Optional<String> emptyRange(List<Constraint.Bound> bounds) {
        for (Constraint.Bound low : bounds) {
            for (Constraint.Bound high : bounds) {
                boolean overlap = low.admits(high.limit()) && high.admits(low.limit());
                if (low.lower() && !high.lower() && !overlap) {
                    return Optional.of("no " + type + " lies between " + low.limit() + " and " + high.limit()
                            + ". Widen the range");
                }
            }
        }
        return Optional.empty();
    }
}
