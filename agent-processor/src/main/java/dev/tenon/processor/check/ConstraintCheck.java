package dev.tenon.processor.check;

import dev.tenon.processor.json.JsonText;
import dev.tenon.processor.model.Constraint;
import dev.tenon.processor.model.Scalar;
import dev.tenon.processor.model.Shape;
import java.math.BigDecimal;
import java.util.Base64;
import java.util.Optional;
import java.util.regex.Pattern;

/** Holds a default against a constraint, as the runtime will. */
final class ConstraintCheck {
    private ConstraintCheck() {}

    static boolean meets(Object value, Constraint constraint, Shape core) {
        if (constraint instanceof Constraint.Implied) {
            // A call that needs such a default is refused, but the build goes on.
            return true;
        } else if (constraint instanceof Constraint.Bound bound) {
            return number(value).filter(bound::admits).isPresent();
        } else if (constraint instanceof Constraint.Digits digits) {
            return number(value)
                    .filter(number -> fits(number, digits, value instanceof String))
                    .isPresent();
        } else if (constraint instanceof Constraint.Size size) {
            int actual = size(value, core);
            return actual >= size.min() && actual <= size.max();
        } else if (constraint instanceof Constraint.Matches matches) {
            return matches(value.toString(), matches);
        } else if (constraint instanceof Constraint.Exactly exactly) {
            return value.equals(exactly.value());
        } else if (constraint instanceof Constraint.Email) {
            return value.toString().matches("[^\\s@]++@[^\\s@]++");
        }
        // Whether a time is past depends on the day of the call, not of the build.
        return constraint instanceof Constraint.When || !value.toString().isBlank();
    }

    private static Optional<BigDecimal> number(Object value) {
        try {
            return Optional.of(new BigDecimal(value.toString()));
        } catch (NumberFormatException e) {
            return Optional.empty();
        }
    }

    private static boolean fits(BigDecimal number, Constraint.Digits digits, boolean asWritten) {
        if (!asWritten && number.signum() == 0) {
            return true;
        }
        BigDecimal counted = asWritten ? number : number.stripTrailingZeros();
        return counted.scale() <= digits.fraction() && (long) counted.precision() - counted.scale() <= digits.whole();
    }

    private static boolean matches(String text, Constraint.Matches pattern) {
        try {
            return Pattern.compile(pattern.regex(), pattern.flags())
                    .matcher(new CountedText(text))
                    .matches();
        } catch (StackOverflowError e) {
            throw new IllegalArgumentException("it is too long for a pattern that repeats a group. Shorten it", e);
        }
    }

    private static int size(Object value, Shape core) {
        if (value instanceof String text) {
            return core.equals(new Shape.Simple(Scalar.BYTES))
                    ? Base64.getDecoder().decode(text).length
                    : text.codePointCount(0, text.length());
        }
        return JsonText.asList(value).size() + JsonText.asObject(value).size();
    }
}
