package dev.tenon.tool.dispatch;

import dev.tenon.tool.internal.Node;
import dev.tenon.tool.internal.Output;
import dev.tenon.tool.internal.Problems;
import java.nio.file.Path;
import java.time.DateTimeException;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.MonthDay;
import java.time.OffsetDateTime;
import java.time.OffsetTime;
import java.time.Period;
import java.time.Year;
import java.time.YearMonth;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.ZonedDateTime;
import java.time.format.DateTimeFormatter;
import java.time.temporal.ChronoUnit;
import java.time.temporal.TemporalAccessor;
import java.util.Base64;
import java.util.Currency;
import java.util.IllformedLocaleException;
import java.util.Locale;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The codecs of the JDK's types that are written as strings. */
public final class Formats {
    /** One UTF-16 unit. */
    public static final Codec<Character> CHAR =
            new Format<>("exactly one character, up to U+FFFF", Formats::character, String::valueOf, false);
    /** Bytes in base64. */
    public static final Codec<byte[]> BYTES = new Format<>(
            "base64 text",
            text -> Base64.getDecoder().decode(text),
            bytes -> Base64.getEncoder().encodeToString(bytes),
            false);
    /** A moment, read with any offset. */
    public static final Codec<Instant> INSTANT = of(
            "a date and time with an offset, like \"2026-03-04T09:30:00Z\"",
            text -> OffsetDateTime.parse(withT(text)).toInstant());
    /** A date. */
    public static final Codec<LocalDate> LOCAL_DATE =
            of("a real date like \"2026-03-04\" (year-month-day)", LocalDate::parse);
    /** A time of day. */
    public static final Codec<LocalTime> LOCAL_TIME =
            time("a time with no offset, like \"09:30:00\"", LocalTime::parse, DateTimeFormatter.ISO_LOCAL_TIME);
    /** A date and time with no offset. */
    public static final Codec<LocalDateTime> LOCAL_DATE_TIME = time(
            "a date and time with no offset, like \"2026-03-04T09:30:00\"",
            text -> LocalDateTime.parse(withT(text)),
            DateTimeFormatter.ISO_LOCAL_DATE_TIME);
    /** A time of day with an offset. */
    public static final Codec<OffsetTime> OFFSET_TIME = time(
            "a time with an offset, like \"09:30:00+02:00\"", OffsetTime::parse, DateTimeFormatter.ISO_OFFSET_TIME);
    /** A date and time with an offset. */
    public static final Codec<OffsetDateTime> OFFSET_DATE_TIME = time(
            "a date and time with an offset, like \"2026-03-04T09:30:00+02:00\"",
            text -> OffsetDateTime.parse(withT(text)),
            DateTimeFormatter.ISO_OFFSET_DATE_TIME);
    /** A date and time with an offset, and perhaps a zone. */
    public static final Codec<ZonedDateTime> ZONED_DATE_TIME = time(
            "a date and time with an offset, like \"2026-03-04T09:30:00+01:00[Europe/Paris]\" (the offset must be the zone's at that time)",
            text -> zoned(withT(text)),
            DateTimeFormatter.ISO_ZONED_DATE_TIME);
    /** A year. */
    public static final Codec<Year> YEAR = of("a year like \"2026\"", text -> Year.of(Integer.parseInt(text)));
    /** A month of a year. */
    public static final Codec<YearMonth> YEAR_MONTH = of("a month like \"2026-03\"", YearMonth::parse);
    /** A day of any year. */
    public static final Codec<MonthDay> MONTH_DAY = of("a month and day like \"--03-04\"", MonthDay::parse);
    /** A length of time. */
    public static final Codec<Duration> DURATION = of("an ISO 8601 duration like \"PT1H30M\"", Duration::parse);
    /** Years, months and days. */
    public static final Codec<Period> PERIOD = of("an ISO 8601 period like \"P1Y2M3D\"", Period::parse);
    /** A time zone. */
    public static final Codec<ZoneId> ZONE_ID = of("a time zone like \"Europe/Paris\"", ZoneId::of);
    /** An offset from UTC. */
    public static final Codec<ZoneOffset> ZONE_OFFSET = of("an offset like \"+02:00\"", ZoneOffset::of);
    /** A UUID in its full form. */
    public static final Codec<java.util.UUID> UUID =
            of("a UUID like \"123e4567-e89b-12d3-a456-426614174000\"", Formats::uuid);
    /** A URI. */
    public static final Codec<java.net.URI> URI = of("a URI like \"https://example.com/page\"", java.net.URI::create);
    /** A path of the default file system. */
    public static final Codec<Path> PATH = new Format<>("a file path", Path::of, Path::toString, false);
    /** A language tag. */
    public static final Codec<Locale> LOCALE = new Format<>(
            "a language tag like \"en-GB\"",
            text -> new Locale.Builder().setLanguageTag(text.replace('_', '-')).build(),
            Locale::toLanguageTag,
            true);
    /** An ISO 4217 code. */
    public static final Codec<Currency> CURRENCY =
            of("a currency code like \"EUR\"", text -> Currency.getInstance(text.toUpperCase(Locale.ROOT)));

    private Formats() {}

    /** Returns a moment as {@code Date} and {@code Calendar} hold it, and refuses one that they would round. */
    public static long millis(Instant moment) {
        if (!moment.equals(moment.truncatedTo(ChronoUnit.MILLIS))) {
            throw new IllegalArgumentException("give at most three digits after the seconds");
        }
        return moment.toEpochMilli();
    }

    /** Returns the codec of a value whose {@code toString()} is not its JSON form, and null for any other. */
    static @Nullable Codec<?> unlikeToString(Object value) {
        return switch (value.getClass().getName()) {
            case "[B" -> BYTES;
            case "java.util.Locale" -> LOCALE;
            case "java.time.LocalTime" -> LOCAL_TIME;
            case "java.time.LocalDateTime" -> LOCAL_DATE_TIME;
            case "java.time.OffsetTime" -> OFFSET_TIME;
            case "java.time.OffsetDateTime" -> OFFSET_DATE_TIME;
            case "java.time.ZonedDateTime" -> ZONED_DATE_TIME;
            default -> null;
        };
    }

    static <T> Codec<T> of(String expected, Function<String, T> parse, Function<T, String> print) {
        return new Format<>(expected, parse, print, true);
    }

    private static <T> Codec<T> of(String expected, Function<String, T> parse) {
        return new Format<>(expected, parse, String::valueOf, true);
    }

    // Their toString() leaves out zero seconds, which RFC 3339 requires.
    private static <T extends TemporalAccessor> Codec<T> time(
            String expected, Function<String, T> parse, DateTimeFormatter formatter) {
        return new Format<>(expected, parse, formatter::format, true);
    }

    private static String withT(String text) {
        return text.indexOf(' ') == "2026-03-04".length() ? text.replaceFirst(" ", "T") : text;
    }

    // Where the offset and the zone disagree, the JDK moves the clock time, which would be a guess.
    private static ZonedDateTime zoned(String text) {
        TemporalAccessor written = DateTimeFormatter.ISO_ZONED_DATE_TIME.parse(text);
        return ZonedDateTime.ofStrict(LocalDateTime.from(written), ZoneOffset.from(written), ZoneId.from(written));
    }

    private static Character character(String text) {
        if (text.length() != 1) {
            throw new IllegalArgumentException();
        }
        return text.charAt(0);
    }

    // The JDK pads short groups with zeros, which would be a guess.
    private static java.util.UUID uuid(String text) {
        java.util.UUID uuid = java.util.UUID.fromString(text);
        if (!uuid.toString().equalsIgnoreCase(text)) {
            throw new IllegalArgumentException();
        }
        return uuid;
    }

    private static final class Format<T> extends Codec<T> {
        private final String expected;
        private final Function<String, T> parse;
        private final Function<T, String> print;
        private final boolean strips;

        Format(String expected, Function<String, T> parse, Function<T, String> print, boolean strips) {
            this.expected = expected;
            this.parse = parse;
            this.print = print;
            this.strips = strips;
        }

        @Override
        String expected() {
            return expected;
        }

        @Override
        @Nullable
        T decode(Node node, Problems problems) {
            String text = strips ? node.text().strip() : node.text();
            if ((!node.is(Node.Kind.STRING) && !node.is(Node.Kind.NUMBER)) || (strips && text.isEmpty())) {
                return mismatch(node, problems);
            }
            try {
                T value = parse.apply(text);
                node.settle(Node.Kind.STRING, print.apply(value));
                return value;
            } catch (IllegalArgumentException | DateTimeException | IllformedLocaleException | ArithmeticException e) {
                return mismatch(node, problems);
            }
        }

        @Override
        void encode(T value, Output out) {
            out.string(print.apply(value));
        }

        @Override
        boolean isEmpty(T value) {
            return value instanceof byte[] bytes && bytes.length == 0;
        }

        @Override
        boolean takesBlank(String text) {
            return text.isEmpty() ? this == BYTES : this == PATH || (this == CHAR && text.length() == 1);
        }
    }
}
