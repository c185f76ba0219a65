package dev.tenon.tool.dispatch;

import dev.tenon.tool.internal.Node;
import dev.tenon.tool.internal.Numbers;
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
    boolean admits(Object value, Node node);

    String expected(Object value, Node node);

    /** Returns null for a string that is no number within the limits. */
    private static @Nullable BigDecimal decimal(Object value) {
        if (value instanceof BigDecimal decimal) {
            return decimal;
        }
        if (value instanceof Integer || value instanceof Long) {
            return BigDecimal.valueOf(((Number) value).longValue());
        }
        String text = value.toString();
        return Numbers.isJson(text) && Numbers.digits(text) <= Numbers.MAX_DIGITS ? new BigDecimal(text) : null;
    }

    /** The side is 1 for a minimum and -1 for a maximum. */
    record Bound(BigDecimal limit, int side, boolean inclusive) implements Rule {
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

    record Digits(int whole, int fraction) implements Rule {
        @Override
        public boolean admits(Object value, Node node) {
            BigDecimal number = decimal(value);
            if (number == null) {
                return false;
            }
            BigDecimal bare = number.stripTrailingZeros();
            return bare.signum() == 0 || (bare.precision() - bare.scale() <= whole && bare.scale() <= fraction);
        }

        @Override
        public String expected(Object value, Node node) {
            return "a number with at most " + whole + " digits before the point and " + fraction + " after it";
        }
    }

    record Size(int min, int max) implements Rule {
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
        public boolean admits(Object value, Node node) {
            try {
                return COMPILED.computeIfAbsent(this, rule -> Pattern.compile(regex, flags))
                        .matcher(value.toString())
                        .matches();
            } catch (StackOverflowError e) {
                // The JDK's matcher recurses on a repeated group, so a long enough text from a model gets here.
                return false;
            }
        }

        @Override
        public String expected(Object value, Node node) {
            return "a string that matches " + regex;
        }
    }

    record NotBlank() implements Rule {
        @Override
        public boolean admits(Object value, Node node) {
            // Blank as the schema's \S has it, so that the two agree.
            return value.toString().chars().anyMatch(c -> c != ' ' && (c < '\t' || c > '\r'));
        }

        @Override
        public String expected(Object value, Node node) {
            return "a string that is not blank";
        }
    }

    record Email() implements Rule {
        private static final Pattern ADDRESS = Pattern.compile(
                "(?:\"[^\"]+\"|[^\\s@\",;<>().]+(?:\\.[^\\s@\",;<>().]+)*)@(?:\\[[^\\]\\s]+\\]|[\\p{L}\\p{N}-]+(?:\\.[\\p{L}\\p{N}-]+)*)");

        @Override
        public boolean admits(Object value, Node node) {
            return value.toString().length() <= 320
                    && ADDRESS.matcher(value.toString()).matches();
        }

        @Override
        public String expected(Object value, Node node) {
            return "an email address";
        }
    }

    record Exactly(boolean wanted) implements Rule {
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
    record When(int side, boolean orPresent) implements Rule {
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
