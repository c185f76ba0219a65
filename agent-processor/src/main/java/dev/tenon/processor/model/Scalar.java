package dev.tenon.processor.model;

import java.util.EnumSet;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The types that need no generated codec. */
public enum Scalar {
    STRING("java.lang.String", "string"),
    BOOLEAN("java.lang.Boolean", "boolean"),
    BYTE("java.lang.Byte", "integer"),
    SHORT("java.lang.Short", "integer"),
    INT("java.lang.Integer", "integer"),
    LONG("java.lang.Long", "integer"),
    BIG_INTEGER("java.math.BigInteger", "integer"),
    FLOAT("java.lang.Float", "number"),
    DOUBLE("java.lang.Double", "number"),
    BIG_DECIMAL("java.math.BigDecimal", "number"),
    CHAR("java.lang.Character", "", ""),
    BYTES("byte[]", "", "Base64."),
    INSTANT("java.time.Instant", "date-time", ""),
    LOCAL_DATE("java.time.LocalDate", "date", ""),
    LOCAL_TIME("java.time.LocalTime", "", "A time with no offset, like 09:30:00."),
    LOCAL_DATE_TIME("java.time.LocalDateTime", "", "A date and time with no offset, like 2026-03-04T09:30:00."),
    OFFSET_TIME("java.time.OffsetTime", "time", ""),
    OFFSET_DATE_TIME("java.time.OffsetDateTime", "date-time", ""),
    ZONED_DATE_TIME(
            "java.time.ZonedDateTime", "", "Like 2026-03-04T09:30:00+01:00[Europe/Paris]; the zone is optional."),
    YEAR("java.time.Year", "", "A year, like 2026."),
    YEAR_MONTH("java.time.YearMonth", "", "A month, like 2026-03."),
    MONTH_DAY("java.time.MonthDay", "", "A month and day, like --03-04."),
    DURATION("java.time.Duration", "", "An ISO 8601 duration in days or less, like PT1H30M."),
    PERIOD("java.time.Period", "", "An ISO 8601 period, like P1Y2M3D."),
    ZONE_ID("java.time.ZoneId", "", "A time zone, like Europe/Paris."),
    ZONE_OFFSET("java.time.ZoneOffset", "", "An offset, like +02:00."),
    UUID("java.util.UUID", "uuid", ""),
    URI("java.net.URI", "uri", ""),
    PATH("java.nio.file.Path", "", "A file path."),
    LOCALE("java.util.Locale", "", "A language tag, like en-GB."),
    CURRENCY("java.util.Currency", "", "A currency code, like EUR."),
    /** In results only, where it leaves a stand-in. */
    MEDIA("dev.tenon.tool.Media", "", ""),
    JSON_NODE("com.fasterxml.jackson.databind.JsonNode", ""),
    /** Any JSON, held as its text. */
    JSON_TEXT("JSON text", ""),
    /** {@code Object} as a map's value. */
    ANY("", "");

    private static final Map<String, Scalar> BY_TYPE =
            Stream.of(values()).collect(Collectors.toMap(scalar -> scalar.javaType, scalar -> scalar));

    private final String javaType;
    private final String jsonType;
    private final String format;
    private final String hint;

    Scalar(String javaType, String jsonType) {
        this(javaType, jsonType, "", "");
    }

    Scalar(String javaType, String format, String hint) {
        this(javaType, "string", format, hint);
    }

    Scalar(String javaType, String jsonType, String format, String hint) {
        this.javaType = javaType;
        this.jsonType = jsonType;
        this.format = format;
        this.hint = hint;
    }

    public static @Nullable Scalar of(String qualifiedName) {
        return BY_TYPE.get(qualifiedName);
    }

    /** The schema's type, which is empty for any JSON. */
    public String jsonType() {
        return jsonType;
    }

    public String format() {
        return format;
    }

    /** What to tell the model where JSON Schema has no format. */
    public String hint() {
        return hint;
    }

    public boolean isNumber() {
        return jsonType.equals("integer") || jsonType.equals("number");
    }

    /** Whether it is a string of a certain form. */
    public boolean isFormatted() {
        return jsonType.equals("string") && this != STRING;
    }

    /** Whether it can be in the past or the future. */
    public boolean isTime() {
        return EnumSet.range(INSTANT, MONTH_DAY).contains(this);
    }

    /** The width of an integer type that has one, and else zero. */
    public int bits() {
        return switch (this) {
            case BYTE -> Byte.SIZE;
            case SHORT -> Short.SIZE;
            case INT -> Integer.SIZE;
            case LONG -> Long.SIZE;
            default -> 0;
        };
    }
}
