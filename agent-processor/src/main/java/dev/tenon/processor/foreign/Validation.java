package dev.tenon.processor.foreign;

import static java.util.Map.entry;

import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The names of Bean Validation, under both of its packages, and of Hibernate Validator. */
public final class Validation {
    /** What a constraint demands. */
    public enum Kind {
        NOT_NULL,
        NULL,
        MIN,
        MAX,
        POSITIVE,
        POSITIVE_OR_ZERO,
        NEGATIVE,
        NEGATIVE_OR_ZERO,
        DIGITS,
        SIZE,
        /** A size that applies to text alone. */
        LENGTH,
        NOT_EMPTY,
        NOT_BLANK,
        PATTERN,
        EMAIL,
        TRUE,
        FALSE,
        PAST,
        PAST_OR_PRESENT,
        FUTURE,
        FUTURE_OR_PRESENT;

        public boolean forbidsNull() {
            return this == NOT_NULL || this == NOT_EMPTY || this == NOT_BLANK;
        }
    }

    public static final List<String> CONSTRAINT = standard("Constraint");
    public static final List<String> DEFAULT_GROUP = standard("groups.Default");
    public static final List<String> OVERRIDES_ATTRIBUTE = standard("OverridesAttribute");
    public static final String COMPOSITION = "org.hibernate.validator.constraints.ConstraintComposition";

    private static final List<String> STANDARD_PACKAGES = standard("constraints.");
    private static final String HIBERNATE_PACKAGE = "org.hibernate.validator.constraints.";

    private static final Map<String, Kind> STANDARD = Map.ofEntries(
            entry("NotNull", Kind.NOT_NULL),
            entry("Null", Kind.NULL),
            entry("Min", Kind.MIN),
            entry("DecimalMin", Kind.MIN),
            entry("Max", Kind.MAX),
            entry("DecimalMax", Kind.MAX),
            entry("Positive", Kind.POSITIVE),
            entry("PositiveOrZero", Kind.POSITIVE_OR_ZERO),
            entry("Negative", Kind.NEGATIVE),
            entry("NegativeOrZero", Kind.NEGATIVE_OR_ZERO),
            entry("Digits", Kind.DIGITS),
            entry("Size", Kind.SIZE),
            entry("NotEmpty", Kind.NOT_EMPTY),
            entry("NotBlank", Kind.NOT_BLANK),
            entry("Pattern", Kind.PATTERN),
            entry("Email", Kind.EMAIL),
            entry("AssertTrue", Kind.TRUE),
            entry("AssertFalse", Kind.FALSE),
            entry("Past", Kind.PAST),
            entry("PastOrPresent", Kind.PAST_OR_PRESENT),
            entry("Future", Kind.FUTURE),
            entry("FutureOrPresent", Kind.FUTURE_OR_PRESENT));

    // The last three are from before the standard had them.
    private static final Map<String, Kind> HIBERNATE = Map.of(
            "Length", Kind.LENGTH,
            "CodePointLength", Kind.LENGTH,
            "NotEmpty", Kind.NOT_EMPTY,
            "NotBlank", Kind.NOT_BLANK,
            "Email", Kind.EMAIL);

    private static final List<String> HIBERNATE_COMPOSED = List.of(HIBERNATE_PACKAGE + "Range");

    private Validation() {}

    private static List<String> standard(String name) {
        return List.of("jakarta.validation." + name, "javax.validation." + name);
    }

    public static boolean isStandard(String annotation) {
        return STANDARD_PACKAGES.stream().anyMatch(annotation::startsWith);
    }

    public static Optional<Kind> kind(String annotation) {
        if (isStandard(annotation)) {
            return Optional.ofNullable(STANDARD.get(annotation.substring(annotation.lastIndexOf('.') + 1)));
        }
        if (annotation.startsWith(HIBERNATE_PACKAGE)) {
            return Optional.ofNullable(HIBERNATE.get(annotation.substring(HIBERNATE_PACKAGE.length())));
        }
        return Optional.empty();
    }

    /** Hibernate registers its validators in code, so its constraints look purely composed even where they are not. */
    public static boolean hasUnlistedValidator(String annotation) {
        return annotation.startsWith(HIBERNATE_PACKAGE) && !HIBERNATE_COMPOSED.contains(annotation);
    }
}
