package dev.tenon.processor.foreign;

import dev.tenon.processor.lang.JavaType;
import dev.tenon.processor.model.Snippet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The classes of the JDK and of other libraries that travel as a plainer type. One row supports one class.
 *
 * <p>A row's expressions are {@link Snippet}s. A generic type on the wire gets the class's own type arguments.
 */
public final class Adapters {
    /** On the wire, any JSON, which the expressions see as its text. */
    public static final String JSON_TEXT = "JSON text";

    private static final String INSTANT = "java.time.Instant";
    private static final String STRING = "java.lang.String";
    private static final String OPTIONAL = "java.util.Optional";
    private static final String MILLIS = "{dev.tenon.tool.dispatch.Formats}.millis({})";
    private static final String FROM_DATE = "{java.time.Instant}.ofEpochMilli({}.getTime())";

    /** An empty expression means that the class does not go that way. */
    public record Adapter(String className, String wire, String toWire, String fromWire) {}

    /** With a pattern, which is {@code SimpleDateFormat}'s, each of these is a moment. A subclass comes before its parent. */
    private static final List<Adapter> MOMENTS = List.of(
            new Adapter("java.sql.Timestamp", INSTANT, "{}.toInstant()", "{java.sql.Timestamp}.from({})"),
            new Adapter("java.sql.Date", INSTANT, FROM_DATE, "new {java.sql.Date}(" + MILLIS + ")"),
            new Adapter("java.sql.Time", INSTANT, FROM_DATE, "new {java.sql.Time}(" + MILLIS + ")"),
            new Adapter("java.util.Date", INSTANT, FROM_DATE, "new {java.util.Date}(" + MILLIS + ")"),
            calendar("java.util.GregorianCalendar"),
            calendar("java.util.Calendar"));

    private static final List<Adapter> OTHERS = List.of(
            new Adapter("java.sql.Date", "java.time.LocalDate", "{}.toLocalDate()", "{java.sql.Date}.valueOf({})"),
            new Adapter("java.sql.Time", "java.time.LocalTime", "{}.toLocalTime()", "{java.sql.Time}.valueOf({})"),
            new Adapter(
                    "java.util.TimeZone", "java.time.ZoneId", "{}.toZoneId()", "{java.util.TimeZone}.getTimeZone({})"),
            new Adapter("java.net.URL", STRING, "{}.toString()", ""),
            new Adapter("java.net.URL", "java.net.URI", "{}.toURI()", "{}.toURL()"),
            new Adapter("java.net.InetAddress", STRING, "{}.getHostAddress()", ""),
            new Adapter("java.io.File", "java.nio.file.Path", "{}.toPath()", "{}.toFile()"),
            new Adapter("java.nio.charset.Charset", STRING, "{}.name()", "{java.nio.charset.Charset}.forName({})"),
            new Adapter("java.lang.StringBuilder", STRING, "{}.toString()", "new {java.lang.StringBuilder}({})"),
            atomic("AtomicBoolean", "java.lang.Boolean"),
            atomic("AtomicInteger", "java.lang.Integer"),
            atomic("AtomicLong", "java.lang.Long"),
            new Adapter("java.util.concurrent.atomic.LongAdder", "java.lang.Long", "{}.sum()", ""),
            new Adapter("java.util.concurrent.atomic.DoubleAdder", "java.lang.Double", "{}.sum()", ""),
            new Adapter(
                    "java.util.concurrent.atomic.AtomicReference",
                    OPTIONAL,
                    "{java.util.Optional}.ofNullable({}.get())",
                    "new {java.util.concurrent.atomic.AtomicReference}<>({}.orElse(null))"),
            new Adapter(
                    "org.openapitools.jackson.nullable.JsonNullable",
                    OPTIONAL,
                    "{java.util.Optional}.ofNullable({}.orElse(null))",
                    "{}.isPresent() ? {org.openapitools.jackson.nullable.JsonNullable}.of({}.get())"
                            + " : {org.openapitools.jackson.nullable.JsonNullable}.undefined()"),
            new Adapter(
                    "com.google.common.base.Optional",
                    OPTIONAL,
                    "{java.util.Optional}.ofNullable({}.orNull())",
                    "{com.google.common.base.Optional}.fromNullable({}.orElse(null))"),
            new Adapter(
                    "org.springframework.http.HttpEntity",
                    OPTIONAL,
                    "{java.util.Optional}.ofNullable({}.getBody())",
                    ""),
            joda("DateTime", "OffsetDateTime"),
            joda("Instant", "Instant"),
            joda("LocalDate", "LocalDate"),
            joda("LocalTime", "LocalTime"),
            joda("LocalDateTime", "LocalDateTime"),
            joda("YearMonth", "YearMonth"),
            new Adapter(
                    "org.joda.time.Duration",
                    "java.time.Duration",
                    "{java.time.Duration}.ofMillis({}.getMillis())",
                    "{org.joda.time.Duration}.millis({}.toMillis())"),
            new Adapter("org.joda.time.Period", STRING, "{}.toString()", "{org.joda.time.Period}.parse({})"),
            new Adapter("org.joda.time.DateTimeZone", STRING, "{}.getID()", "{org.joda.time.DateTimeZone}.forID({})"),
            new Adapter(
                    "tools.jackson.databind.JsonNode",
                    JSON_TEXT,
                    "{}.toString()",
                    "{tools.jackson.databind.json.JsonMapper}.shared()"
                            + ".reader({tools.jackson.databind.DeserializationFeature}.USE_BIG_DECIMAL_FOR_FLOATS).readTree({})"));

    /** Too many classes extend these for a row to speak for them all. */
    private static final List<Adapter> EXACT = List.of(
            new Adapter("java.lang.CharSequence", STRING, "{}.toString()", "{}"),
            new Adapter("java.lang.Number", "java.math.BigDecimal", "new {java.math.BigDecimal}({}.toString())", "{}"),
            new Adapter("org.springframework.http.HttpStatusCode", "java.lang.Integer", "{}.value()", ""));

    /** For reading only, since any collection or map is written. */
    private static final List<Adapter> COLLECTIONS = List.of(
            collection("java.util.LinkedList", "java.util.LinkedList"),
            collection("java.util.Queue", "java.util.LinkedList"),
            collection("java.util.Deque", "java.util.LinkedList"),
            collection("java.util.SortedSet", "java.util.TreeSet"),
            collection("java.util.TreeSet", "java.util.TreeSet"),
            new Adapter("java.util.SortedMap", "java.util.Map", "{}", "new {java.util.TreeMap}<>({})"),
            new Adapter("java.util.TreeMap", "java.util.Map", "{}", "new {java.util.TreeMap}<>({})"));

    /** The class to fill where a model sends a value of an interface. It has the same type parameters. */
    private static final Map<String, String> IMPLEMENTATIONS = Map.of(
            "java.util.NavigableSet", "java.util.TreeSet",
            "java.util.NavigableMap", "java.util.TreeMap",
            "java.util.concurrent.ConcurrentMap", "java.util.concurrent.ConcurrentHashMap",
            "org.springframework.util.MultiValueMap", "org.springframework.util.LinkedMultiValueMap",
            "jakarta.ws.rs.core.MultivaluedMap", "jakarta.ws.rs.core.MultivaluedHashMap",
            "javax.ws.rs.core.MultivaluedMap", "javax.ws.rs.core.MultivaluedHashMap");

    private Adapters() {}

    public static Optional<String> implementationOf(JavaType type) {
        return Optional.ofNullable(IMPLEMENTATIONS.get(type.className()));
    }

    /** A result may be of a subclass of a row's class. What a model sends must be of that very class. */
    public static Optional<Adapter> find(JavaType type, boolean input, boolean hasPattern) {
        if (type.form() != JavaType.Form.DECLARED) {
            return Optional.empty();
        }
        Set<String> classes = input
                ? Set.of(type.className())
                : type.hierarchy().stream().map(JavaType::className).collect(Collectors.toSet());
        Stream<Adapter> general = (hasPattern ? Stream.of(MOMENTS, OTHERS) : Stream.of(OTHERS, MOMENTS))
                .flatMap(List::stream)
                .filter(adapter -> classes.contains(adapter.className()));
        Stream<Adapter> exact = Stream.concat(EXACT.stream(), input ? COLLECTIONS.stream() : Stream.empty())
                .filter(adapter -> type.is(adapter.className()));
        return Stream.concat(general, exact)
                .filter(adapter -> !(input ? adapter.fromWire() : adapter.toWire()).isEmpty())
                .findFirst();
    }

    public static boolean isMoment(Adapter adapter) {
        return MOMENTS.contains(adapter);
    }

    private static Adapter calendar(String name) {
        return new Adapter(
                name,
                INSTANT,
                "{}.toInstant()",
                "{java.util.GregorianCalendar}.from({java.time.Instant}.ofEpochMilli(" + MILLIS
                        + ").atZone({java.time.ZoneOffset}.UTC))");
    }

    private static Adapter atomic(String simpleName, String wire) {
        String name = "java.util.concurrent.atomic." + simpleName;
        return new Adapter(name, wire, "{}.get()", "new {" + name + "}({})");
    }

    /** Both libraries print and parse ISO 8601. */
    private static Adapter joda(String simpleName, String inJdk) {
        String name = "org.joda.time." + simpleName;
        String wire = "java.time." + inJdk;
        return new Adapter(name, wire, "{" + wire + "}.parse({}.toString())", "{" + name + "}.parse({}.toString())");
    }

    private static Adapter collection(String name, String implementation) {
        return new Adapter(
                name, "java.util.List", "new {java.util.ArrayList}<>({})", "new {" + implementation + "}<>({})");
    }
}
