package dev.tenon.processor.check;

import dev.tenon.processor.json.Json;
import dev.tenon.processor.model.Constraint;
import dev.tenon.processor.model.Scalar;
import dev.tenon.processor.model.Shape;
import java.math.BigDecimal;
import java.util.Base64;
import java.util.regex.Pattern;

/** Holds a default against a constraint, as the runtime will. */
final class ConstraintCheck {
    private ConstraintCheck() {}

    static boolean meets(Object value, Constraint constraint, Shape core) {
        if (constraint instanceof Constraint.Bound bound) {
            return bound.admits((BigDecimal) value);
        } else if (constraint instanceof Constraint.Digits digits) {
            BigDecimal bare = ((BigDecimal) value).stripTrailingZeros();
            return bare.signum() == 0
                    || (bare.scale() <= digits.fraction() && bare.precision() - bare.scale() <= digits.whole());
        } else if (constraint instanceof Constraint.Size size) {
            int actual = size(value, core);
            return actual >= size.min() && actual <= size.max();
        } else if (constraint instanceof Constraint.Matches matches) {
            return Pattern.compile(matches.regex(), matches.flags())
                    .matcher(value.toString())
                    .matches();
        } else if (constraint instanceof Constraint.Exactly exactly) {
            return value.equals(exactly.value());
        } else if (constraint instanceof Constraint.Email) {
            return value.toString().matches("[^\\s@]+@[^\\s@]+");
        }
        // Whether a time is past depends on the day of the call, not of the build.
        return constraint instanceof Constraint.When || !value.toString().isBlank();
    }

    private static int size(Object value, Shape core) {
        if (value instanceof String text) {
            return core.equals(new Shape.Simple(Scalar.BYTES))
                    ? Base64.getDecoder().decode(text).length
                    : text.codePointCount(0, text.length());
        }
        return Json.asList(value).size() + Json.asObject(value).size();
    }
}
