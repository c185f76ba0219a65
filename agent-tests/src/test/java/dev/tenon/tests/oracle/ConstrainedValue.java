package dev.tenon.tests.oracle;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.node.TextNode;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;

/**
 * A random type with constraints that fit it, and a source of JSON values near their limits. Lower limits are at most 2
 * and upper ones at least 3, so that none contradict. The values avoid the differences that docs/constraints.md states.
 */
record ConstrainedValue(String type, Supplier<String> json) {
    /** The composed constraints that the types may use. */
    static final String COMPOSED = Stream.of(
                    "@Size(min = 1, max = 4) @Pattern(regexp = \"[a-c0-9]*\") @interface Code {", """
                    @Size(max = 99) @interface Brief {
                        @OverridesAttribute(constraint = Size.class) int max() default 5;
                        @OverridesAttribute(constraint = Size.class, name = "min") int least() default 1;""", """
                    @NotBlank @Brief(least = 2) @interface Name {
                        @OverridesAttribute(constraint = Brief.class, name = "max") int value() default 3;""", """
                    @Pattern.List({@Pattern(regexp = ".{0,6}"), @Pattern(regexp = "x")}) @interface Shaped {
                        @OverridesAttribute(constraint = Pattern.class, name = "regexp", constraintIndex = 1) String value();
                        @OverridesAttribute(constraint = Pattern.class, constraintIndex = 1)
                        Pattern.Flag[] flags() default Pattern.Flag.CASE_INSENSITIVE;""", """
                    @NotNull @Range(min = 1) @Digits(integer = 9, fraction = 9) @interface Score {
                        @OverridesAttribute(constraint = Range.class) long max() default 10;
                        @OverridesAttribute(constraint = Digits.class, name = "integer")
                        @OverridesAttribute(constraint = Digits.class, name = "fraction") int digits() default 2;""")
            .map(head -> """
                    @Constraint(validatedBy = {}) @Retention(RetentionPolicy.RUNTIME)
                    @Target({ElementType.TYPE_USE, ElementType.FIELD, ElementType.METHOD, ElementType.PARAMETER})
                    %s
                        String message() default ""; Class<?>[] groups() default {}; Class<? extends Payload>[] payload() default {};
                    }
                    """.formatted(head))
            .collect(joining());

    private static final List<String> ADDRESS_PIECES = List.of(
            "a",
            "b",
            "ab",
            "Z",
            "7",
            ".",
            ".",
            "-",
            "_",
            "+",
            "\"",
            " ",
            "\\",
            "@",
            "(",
            ",",
            "[",
            "]",
            "ü",
            "x".repeat(31));

    static ConstrainedValue random(Dice dice) {
        return dice.oneIn(3) ? container(dice) : scalar(dice);
    }

    private static ConstrainedValue scalar(Dice dice) {
        return switch (dice.between(0, 9)) {
            case 0, 1 ->
                of(
                        dice,
                        dice.pick("Byte", "Short", "Integer", "Long", "BigInteger"),
                        ConstrainedValue::onNumber,
                        () -> whole(dice));
            case 2 ->
                of(dice, dice.pick("Float", "Double", "BigDecimal"), ConstrainedValue::onNumber, () -> decimal(dice));
            case 3, 4 ->
                of(dice, "String", each -> each.oneIn(5) ? onSize(each) : onNumber(each), () -> quoted(numeral(dice)));
            case 5, 6, 7 -> of(dice, "String", ConstrainedValue::onText, () -> quoted(text(dice)));
            case 8 ->
                new ConstrainedValue(
                        dice.pick("@Email", "@Email(regexp = \".*b\")") + " String", () -> quoted(address(dice)));
            default ->
                dice.oneIn(4)
                        ? new ConstrainedValue(
                                dice.pick("@AssertTrue", "@AssertFalse") + " Boolean", () -> dice.pick("true", "false"))
                        : time(dice);
        };
    }

    private static ConstrainedValue container(Dice dice) {
        ConstrainedValue element = scalar(dice);
        String size = dice.oneIn(3) ? "" : onSize(dice) + " ";
        Supplier<String> array =
                () -> Stream.generate(element.json).limit(dice.between(0, 5)).collect(joining(",", "[", "]"));
        return switch (dice.between(0, 4)) {
            case 0 -> new ConstrainedValue(size + "List<" + element.type + ">", array);
            case 1 -> new ConstrainedValue(size + "Set<" + element.type + ">", array);
            case 2 -> new ConstrainedValue("Optional<" + element.type + ">", element.json);
            case 3 -> new ConstrainedValue(size + "int[]", () -> "[" + "1,".repeat(dice.between(0, 6)) + "1]");
            default ->
                new ConstrainedValue(
                        size + "Map<@Size(max = 3) String, " + element.type + ">",
                        () -> Stream.of("a", "bb", "ccc", "dddd")
                                .limit(dice.between(0, 4))
                                .map(key -> quoted(key) + ":" + element.json.get())
                                .collect(joining(",", "{", "}")));
        };
    }

    private static ConstrainedValue of(
            Dice dice, String type, Function<Dice, String> constraint, Supplier<String> json) {
        List<String> chosen = new ArrayList<>();
        for (int left = dice.between(1, 3); left > 0; left--) {
            String next = constraint.apply(dice);
            String name = next.split("\\(", -1)[0];
            boolean clashes = chosen.stream().anyMatch(other -> other.startsWith(name) && name.startsWith("@Composed"));
            if (!clashes) {
                chosen.add(next);
            }
        }
        if (dice.oneIn(12) && !type.equals("String")) {
            return new ConstrainedValue(dice.pick("@Negative ", "@NegativeOrZero ") + type, json);
        }
        return new ConstrainedValue(String.join(" ", chosen) + " " + type, json);
    }

    private static String onNumber(Dice dice) {
        int low = dice.between(-3, 2);
        int high = dice.between(3, 12);
        String inclusive = dice.pick("", ", inclusive = false");
        return dice.pick(
                "@Min(" + low + ")",
                "@Max(" + high + ")",
                "@Max(value = " + high + ", groups = {jakarta.validation.groups.Default.class, Runnable.class})",
                "@DecimalMin(value = \"" + low + dice.pick("", ".5") + "\"" + inclusive + ")",
                "@DecimalMax(value = \"" + high + dice.pick("", ".25") + "\"" + inclusive + ")",
                "@Positive",
                "@PositiveOrZero",
                "@Digits(integer = " + dice.between(1, 2) + ", fraction = " + dice.between(0, 2) + ")",
                "@Range(min = " + low + ", max = " + high + ")",
                "@Range(max = " + high + ")",
                "@Composed.Score",
                "@Composed.Score(max = " + high + ", digits = 1)");
    }

    private static String onSize(Dice dice) {
        return dice.pick(
                "@NotEmpty", "@Size" + lengths(dice), "@Composed.Brief", "@Composed.Brief(max = 3, least = 2)");
    }

    private static String onText(Dice dice) {
        String regex = quoted(dice.pick("[a-c]+", "a|b.*", "\\d*", "\\p{L}{2,}", "^\\S.*$", "(?s).*1"));
        return dice.pick(
                onSize(dice),
                "@NotBlank",
                "@Length" + lengths(dice),
                "@CodePointLength" + lengths(dice),
                "@Pattern(regexp = " + regex + ")",
                "@Pattern(regexp = " + regex + ", flags = Pattern.Flag." + dice.pick("CASE_INSENSITIVE", "DOTALL")
                        + ")",
                "@Composed.Code",
                "@Composed.Name" + dice.pick("", "(4)"),
                "@Composed.Shaped(" + regex + ")");
    }

    private static String lengths(Dice dice) {
        return "(min = " + dice.between(0, 2) + ", max = " + dice.between(3, 5) + ")";
    }

    private static ConstrainedValue time(Dice dice) {
        List<String> form = dice.pick(List.of(
                List.of("Instant", "-03-04T09:30:00Z"),
                List.of("LocalDate", "-03-04"),
                List.of("LocalDateTime", "-03-04T09:30:00"),
                List.of("OffsetDateTime", "-03-04T09:30:00+02:00"),
                List.of("ZonedDateTime", "-03-04T09:30:00Z"),
                List.of("YearMonth", "-03"),
                List.of("Year", "")));
        return new ConstrainedValue(
                dice.pick("@Past ", "@PastOrPresent ", "@Future ", "@FutureOrPresent ") + form.get(0),
                () -> quoted(dice.pick("1970", "2001", "2500", "2999") + form.get(1)));
    }

    private static String whole(Dice dice) {
        return String.valueOf(dice.oneIn(8) ? dice.between(-120, 120) : dice.between(-4, 13));
    }

    /** A float holds each of these exactly. */
    private static String decimal(Dice dice) {
        return whole(dice) + dice.pick("", "", ".5", ".25", ".125");
    }

    private static String numeral(Dice dice) {
        if (dice.oneIn(3)) {
            return dice.pick(
                    "",
                    " 3",
                    "3 ",
                    "+3",
                    "003",
                    "3.",
                    ".5",
                    "3.50",
                    "0.00",
                    "-0",
                    "1e1",
                    "30E-1",
                    "1e999999999",
                    "1e99999999999",
                    "NaN",
                    "0x3",
                    "3,5",
                    "three",
                    "\u0663");
        }
        return decimal(dice);
    }

    private static String text(Dice dice) {
        Supplier<String> letter = dice.oneIn(4)
                ? () -> dice.pick(" ", "\t", "\n", "\u3000", "\u00a0", "\u001c", "\u0001")
                : () -> dice.pick("a", "a", "b", "c", "B", "1", "1", "é", " ", "\n");
        return Stream.generate(letter).limit(dice.between(0, 6)).collect(joining());
    }

    private static String address(Dice dice) {
        Supplier<String> part = () -> Stream.generate(() -> dice.pick(ADDRESS_PIECES))
                .limit(dice.between(1, 4))
                .collect(joining());
        String mailbox = dice.pick("ann", part.get(), "\"" + part.get() + "\"", "x".repeat(dice.between(64, 65)));
        String host = dice.pick(
                "example.pub",
                "b",
                part.get(),
                part.get() + ".pub",
                "x".repeat(dice.between(63, 64)) + ".b",
                dice.pick("[192.0.2.1]", "[192.0.2]", "[IPv6:2001:db8::1]", "[IPv6:1:2]", "[b]"));
        return mailbox + "@" + host;
    }

    private static String quoted(String text) {
        return new TextNode(text).toString();
    }
}
