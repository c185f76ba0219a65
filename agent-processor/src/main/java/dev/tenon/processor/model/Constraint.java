package dev.tenon.processor.model;

import java.math.BigDecimal;
import java.util.regex.Pattern;

/** One of Jakarta's constraints, reduced to what it demands. */
public sealed interface Constraint {
    record Bound(BigDecimal limit, boolean lower, boolean inclusive) implements Constraint {
        public boolean admits(BigDecimal number) {
            return number.compareTo(limit) * (lower ? 1 : -1) >= (inclusive ? 0 : 1);
        }
    }

    record Digits(int whole, int fraction) implements Constraint {}

    record Size(int min, int max) implements Constraint {}

    record Matches(String regex, int flags) implements Constraint {}

    record NotBlank() implements Constraint {}

    record Email() implements Constraint {}

    record Exactly(boolean value) implements Constraint {}

    record When(boolean past, boolean orPresent) implements Constraint {}

    /** A demand that comes from a composed constraint or one of Hibernate's. It is never the cause of a compile error. */
    record Implied(Constraint plain) implements Constraint {
        @Override
        public String inWords() {
            return plain.inWords();
        }
    }

    /** The demand itself, wherever it comes from. */
    default Constraint plain() {
        return this;
    }

    /** The demand in words, for where a schema has no keyword for it. */
    default String inWords() {
        if (this instanceof Bound bound) {
            String relation = bound.inclusive()
                    ? (bound.lower() ? "At least " : "At most ")
                    : (bound.lower() ? "Above " : "Below ");
            return relation + bound.limit().toPlainString() + ".";
        } else if (this instanceof Digits digits) {
            return "At most " + digits.whole() + " digits before the point and " + digits.fraction() + " after it.";
        } else if (this instanceof Size size) {
            return "Of size " + size.min()
                    + (size.max() == Integer.MAX_VALUE ? " or more." : " to " + size.max() + ".");
        } else if (this instanceof Matches matches) {
            return "Matches " + matches.regex()
                    + ((matches.flags() & Pattern.CASE_INSENSITIVE) == 0 ? "." : " in any case.");
        } else if (this instanceof When when) {
            return "In the " + (when.past() ? "past" : "future") + (when.orPresent() ? " or present." : ".");
        } else if (this instanceof Exactly exactly) {
            return "Always " + exactly.value() + ".";
        }
        return this instanceof Email ? "An email address." : "Not blank.";
    }
}
