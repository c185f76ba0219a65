package dev.tenon.processor.model;

import java.text.ParseException;
import java.text.SimpleDateFormat;
import java.time.DateTimeException;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.MonthDay;
import java.time.OffsetTime;
import java.time.Year;
import java.time.YearMonth;
import java.time.ZonedDateTime;
import java.time.format.DateTimeFormatter;
import java.time.temporal.TemporalAccessor;
import java.time.temporal.TemporalQuery;
import java.util.Date;
import java.util.Locale;
import java.util.TimeZone;

/**
 * A date's own format. An empty zone or locale means that none was given.
 *
 * @param isLegacy whether the pattern is one of {@code SimpleDateFormat}, and not of {@code DateTimeFormatter}
 */
public record DatePattern(String pattern, String zone, String locale, boolean isLegacy) {
    private static final ZonedDateTime EXAMPLE = ZonedDateTime.parse("2026-03-04T09:30:00Z");

    public String hint() {
        String where = zone.isEmpty() ? "" : " (" + zone + ")";
        return "In the format " + pattern + where + ", like " + print(EXAMPLE) + ".";
    }

    /** Whether values of this type can be written in it, and with {@code input}, read back. */
    public boolean suits(Scalar scalar, boolean input) {
        try {
            String text = print(query(scalar).queryFrom(EXAMPLE));
            return !input || accepts(text, scalar);
        } catch (IllegalArgumentException | DateTimeException e) {
            return false;
        }
    }

    public boolean accepts(String text, Scalar scalar) {
        try {
            return isLegacy
                    ? legacyFormat().parse(text) != null
                    : formatter(scalar == Scalar.INSTANT).parse(text, query(scalar)) != null;
        } catch (ParseException | DateTimeException e) {
            return false;
        }
    }

    private String print(TemporalAccessor value) {
        return isLegacy
                ? legacyFormat().format(Date.from(Instant.from(value)))
                : formatter(value instanceof Instant).format(value);
    }

    private SimpleDateFormat legacyFormat() {
        SimpleDateFormat format = new SimpleDateFormat(pattern, language());
        format.setTimeZone(timeZone());
        format.setLenient(false);
        return format;
    }

    private DateTimeFormatter formatter(boolean needsZone) {
        DateTimeFormatter formatter = DateTimeFormatter.ofPattern(pattern, language());
        return zone.isEmpty() && !needsZone
                ? formatter
                : formatter.withZone(timeZone().toZoneId());
    }

    private TimeZone timeZone() {
        return TimeZone.getTimeZone(zone.isEmpty() ? "UTC" : zone);
    }

    /** The build's own locale must not show in a schema. */
    private Locale language() {
        return locale.isEmpty() ? Locale.ENGLISH : Locale.forLanguageTag(locale.replace('_', '-'));
    }

    private static TemporalQuery<TemporalAccessor> query(Scalar scalar) {
        return switch (scalar) {
            case INSTANT -> Instant::from;
            case LOCAL_DATE -> LocalDate::from;
            case LOCAL_TIME -> LocalTime::from;
            case LOCAL_DATE_TIME -> LocalDateTime::from;
            case OFFSET_TIME -> OffsetTime::from;
            case YEAR -> Year::from;
            case YEAR_MONTH -> YearMonth::from;
            case MONTH_DAY -> MonthDay::from;
            default -> ZonedDateTime::from;
        };
    }
}
