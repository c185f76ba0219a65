package dev.tenon.tool.dispatch;

import static java.util.Objects.requireNonNull;

import dev.tenon.internal.Texts;
import java.text.ParsePosition;
import java.text.SimpleDateFormat;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.MonthDay;
import java.time.OffsetDateTime;
import java.time.OffsetTime;
import java.time.Year;
import java.time.YearMonth;
import java.time.ZoneOffset;
import java.time.ZonedDateTime;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeFormatterBuilder;
import java.time.format.ResolverStyle;
import java.time.temporal.ChronoField;
import java.time.temporal.TemporalAccessor;
import java.time.temporal.TemporalQuery;
import java.util.Date;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TimeZone;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;

/** The codecs of dates and times that have a pattern of their own. An empty zone or locale means that none was given. */
public final class DatePatterns {
    private static final Instant EXAMPLE = Instant.parse("2026-03-04T09:30:00Z");
    // Bounded: every pattern is a constant in someone's source.
    private static final Map<List<Object>, Codec<?>> KNOWN = new ConcurrentHashMap<>();

    private DatePatterns() {}

    /** Returns the codec of the same type as one in {@link Formats}, with a pattern of {@link DateTimeFormatter}. */
    public static <T extends TemporalAccessor> Codec<T> of(Codec<T> iso, String pattern, String zone, String locale) {
        return Codecs.as(
                KNOWN.computeIfAbsent(List.of(iso, pattern, zone, locale), key -> create(iso, pattern, zone, locale)));
    }

    /** Returns the codec of a {@code Date}'s moment, with a pattern of {@link SimpleDateFormat}. */
    public static Codec<Instant> ofDate(String pattern, String zone, String locale) {
        return Codecs.as(KNOWN.computeIfAbsent(List.of(pattern, zone, locale), key -> create(pattern, zone, locale)));
    }

    private static Codec<TemporalAccessor> create(Codec<?> iso, String pattern, String zone, String locale) {
        // Only the strict style refuses 30 February, and it takes "yyyy" only with an era.
        DateTimeFormatterBuilder builder = new DateTimeFormatterBuilder().appendPattern(pattern);
        if (pattern.replaceAll("'[^']*'", "").contains("y")) {
            builder.parseDefaulting(ChronoField.ERA, 1);
        }
        DateTimeFormatter bare = builder.toFormatter(locale(locale)).withResolverStyle(ResolverStyle.STRICT);
        boolean hasZone = !zone.isEmpty() || iso.equals(Formats.INSTANT);
        DateTimeFormatter formatter = hasZone ? bare.withZone(zone(zone).toZoneId()) : bare;
        TemporalQuery<TemporalAccessor> query = queryFor(iso);
        return Formats.of(
                expected(pattern, formatter.format(EXAMPLE.atZone(ZoneOffset.UTC))),
                text -> formatter.parse(text, query),
                formatter::format);
    }

    private static TemporalQuery<TemporalAccessor> queryFor(Codec<?> iso) {
        Map<Codec<?>, TemporalQuery<TemporalAccessor>> queries = Map.of(
                Formats.INSTANT, Instant::from,
                Formats.LOCAL_DATE, LocalDate::from,
                Formats.LOCAL_TIME, LocalTime::from,
                Formats.LOCAL_DATE_TIME, LocalDateTime::from,
                Formats.OFFSET_TIME, OffsetTime::from,
                Formats.OFFSET_DATE_TIME, DatePatterns::offsetDateTime,
                Formats.ZONED_DATE_TIME, ZonedDateTime::from,
                Formats.YEAR, Year::from,
                Formats.YEAR_MONTH, YearMonth::from,
                Formats.MONTH_DAY, MonthDay::from);
        return requireNonNull(queries.get(iso));
    }

    /** The pattern may have no offset, and leave that to the zone. */
    private static OffsetDateTime offsetDateTime(TemporalAccessor parsed) {
        return parsed.isSupported(ChronoField.OFFSET_SECONDS)
                ? OffsetDateTime.from(parsed)
                : ZonedDateTime.from(parsed).toOffsetDateTime();
    }

    private static Codec<Instant> create(String pattern, String zone, String locale) {
        SimpleDateFormat format = new SimpleDateFormat(pattern, locale(locale));
        format.setTimeZone(zone(zone));
        format.setLenient(false);
        // A SimpleDateFormat is not for sharing between threads.
        Function<Instant, String> print = moment -> ((SimpleDateFormat) format.clone()).format(Date.from(moment));
        return Formats.of(
                expected(pattern, print.apply(EXAMPLE)), text -> parse((SimpleDateFormat) format.clone(), text), print);
    }

    @SuppressWarnings("JavaUtilDate") // it is what the format gives
    private static Instant parse(SimpleDateFormat format, String text) {
        ParsePosition position = new ParsePosition(0);
        Date date = format.parse(text, position);
        if (date == null || position.getIndex() < text.length()) {
            throw new IllegalArgumentException();
        }
        return date.toInstant();
    }

    private static String expected(String pattern, String example) {
        return "a real date or time in the format " + pattern + ", like " + Texts.quote(example);
    }

    private static TimeZone zone(String id) {
        return TimeZone.getTimeZone(id.isEmpty() ? "UTC" : id);
    }

    private static Locale locale(String tag) {
        return tag.isEmpty() ? Locale.getDefault() : Locale.forLanguageTag(tag.replace('_', '-'));
    }
}
