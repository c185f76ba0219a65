package dev.tenon.tool.dispatch;

import dev.tenon.tool.internal.Node;
import dev.tenon.tool.internal.Numbers;
import dev.tenon.tool.internal.Problems;
import java.math.BigDecimal;
import java.time.MonthDay;
import java.time.OffsetTime;
import java.time.Year;
import java.time.YearMonth;
import java.time.ZoneId;
import java.time.ZonedDateTime;
import java.util.Collection;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** One of Jakarta's constraints. The processor has checked that it fits the type of the value. */
interface Rule {
    /** Adds a problem if the value breaks the rule. */
    void check(Object value, Node node, Problems problems);

    default boolean isPattern() {
        return false;
    }

    /** A rule that a value either meets or does not. */
    interface Simple extends Rule {
        boolean admits(Object value, Node node);

        String expected(Object value, Node node);

        @Override
        default void check(Object value, Node node, Problems problems) {
            if (!admits(value, node)) {
                problems.expected(node, expected(value, node));
            }
        }
    }

    /** Returns null for a string that is no number within the limits. */
    private static @Nullable BigDecimal decimal(Object value) {
        if (value instanceof BigDecimal decimal) {
            return decimal;
        }
        if (value instanceof Integer || value instanceof Long) {
            return BigDecimal.valueOf(((Number) value).longValue());
        }
        if (value instanceof String text && text.length() > Numbers.MAX_DIGITS) {
            return null;
        }
        try {
            return new BigDecimal(value.toString());
        } catch (NumberFormatException e) {
            return null;
        }
    }

    /** The side is 1 for a minimum and -1 for a maximum. */
    record Bound(BigDecimal limit, int side, boolean inclusive) implements Simple {
        @Override
        public boolean admits(Object value, Node node) {
            BigDecimal number = decimal(value);
            return number != null && number.compareTo(limit) * side >= (inclusive ? 0 : 1);
        }

        @Override
        public String expected(Object value, Node node) {
            String relation =
                    inclusive ? (side > 0 ? "of at least " : "of at most ") : (side > 0 ? "above " : "below ");
            return "a number " + relation + limit.toPlainString();
        }
    }

    record Digits(int whole, int fraction) implements Simple {
        @Override
        public boolean admits(Object value, Node node) {
            BigDecimal number = decimal(value);
            if (number == null) {
                return false;
            }
            if (value instanceof String) {
                // The tool gets the text as it is, so its zeros count.
                return holds(number);
            }
            return number.signum() == 0 || holds(number.stripTrailingZeros());
        }

        private boolean holds(BigDecimal number) {
            return (long) number.precision() - number.scale() <= whole && number.scale() <= fraction;
        }

        @Override
        public String expected(Object value, Node node) {
            return "a number with at most " + whole + " digits before the point and " + fraction + " after it";
        }
    }

    record Size(int min, int max) implements Simple {
        @Override
        public boolean admits(Object value, Node node) {
            int size = size(value, node);
            return size >= min && size <= max;
        }

        @Override
        public String expected(Object value, Node node) {
            String range = min == max
                    ? "exactly " + min
                    : max == Integer.MAX_VALUE ? "at least " + min : min == 0 ? "at most " + max : min + " to " + max;
            String unit = value instanceof String ? " characters" : value instanceof byte[] ? " bytes" : " elements";
            return range + unit + " (this has " + size(value, node) + ")";
        }

        private static int size(Object value, Node node) {
            if (value instanceof String text) {
                return text.codePointCount(0, text.length());
            }
            if (value instanceof Collection<?> collection) {
                return collection.size();
            }
            return value instanceof byte[] bytes ? bytes.length : node.size();
        }
    }

    record Matches(String regex, int flags) implements Rule {
        // Bounded: every pattern is a constant in someone's source.
        private static final Map<Matches, Pattern> COMPILED = new ConcurrentHashMap<>();

        @Override
        public boolean isPattern() {
            return true;
        }

        @Override
        public void check(Object value, Node node, Problems problems) {
            Pattern pattern = COMPILED.computeIfAbsent(this, rule -> Pattern.compile(regex, flags));
            Matching.Result result = Matching.match(pattern, value.toString(), problems);
            if (result == Matching.Result.MISMATCH) {
                problems.expected(node, "a string that matches " + regex);
            } else if (result == Matching.Result.TOO_DEEP) {
                problems.add(node, "too long to be matched against " + regex + "; send a shorter text");
            } else if (result == Matching.Result.TOO_SLOW) {
                problems.add(
                        node,
                        "matching against " + regex + " passed the limit of " + Matching.RESERVE
                                + " steps in a call; send shorter or fewer texts that match it");
            }
        }
    }

    record NotBlank() implements Simple {
        @Override
        public boolean admits(Object value, Node node) {
            return !value.toString().isBlank();
        }

        @Override
        public String expected(Object value, Node node) {
            return "a string that is not blank";
        }
    }

    record Email() implements Simple {
        @Override
        public boolean isPattern() {
            return true;
        }

        @Override
        public boolean admits(Object value, Node node) {
            return EmailAddresses.isValid(value.toString());
        }

        @Override
        public String expected(Object value, Node node) {
            return "an email address";
        }
    }

    record Exactly(boolean wanted) implements Simple {
        @Override
        public boolean admits(Object value, Node node) {
            return value.equals(wanted);
        }

        @Override
        public String expected(Object value, Node node) {
            return String.valueOf(wanted);
        }
    }

    /** The side is 1 for the future and -1 for the past. Local values are taken in the system's zone. */
    record When(int side, boolean orPresent) implements Simple {
        @Override
        @SuppressWarnings("unchecked") // now() gives a value of the same class, and all of them are comparable
        public boolean admits(Object value, Node node) {
            int order = Integer.signum(((Comparable<Object>) value).compareTo(now(value)));
            return order * side >= (orPresent ? 0 : 1);
        }

        @Override
        public String expected(Object value, Node node) {
            return "a time in the " + (side > 0 ? "future" : "past") + (orPresent ? " or present" : "") + " (it is now "
                    + now(value) + ")";
        }

        private static Object now(Object like) {
            ZonedDateTime now = ZonedDateTime.now(ZoneId.systemDefault());
            return switch (like.getClass().getSimpleName()) {
                case "Instant" -> now.toInstant();
                case "LocalDate" -> now.toLocalDate();
                case "LocalTime" -> now.toLocalTime();
                case "LocalDateTime" -> now.toLocalDateTime();
                case "OffsetTime" -> OffsetTime.from(now);
                case "OffsetDateTime" -> now.toOffsetDateTime();
                case "Year" -> Year.from(now);
                case "YearMonth" -> YearMonth.from(now);
                case "MonthDay" -> MonthDay.from(now);
                default -> now;
            };
        }
    }
}
