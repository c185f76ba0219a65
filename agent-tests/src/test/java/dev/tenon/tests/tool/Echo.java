package dev.tenon.tests.tool;

import com.fasterxml.jackson.annotation.JsonAlias;
import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonIgnore;
import com.fasterxml.jackson.annotation.JsonIgnoreProperties;
import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.annotation.JsonPropertyDescription;
import com.fasterxml.jackson.annotation.JsonSubTypes;
import com.fasterxml.jackson.annotation.JsonTypeInfo;
import com.fasterxml.jackson.annotation.JsonTypeName;
import com.fasterxml.jackson.annotation.JsonValue;
import com.fasterxml.jackson.databind.JsonNode;
import dev.tenon.annotation.Tool;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.net.URI;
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
import java.util.Collection;
import java.util.Currency;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.OptionalLong;
import java.util.Set;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** Tools that return their one argument, of types that Jackson reads too. */
final class Echo {
    private Echo() {}

    enum Stage {
        MINI,
        IN_PROGRESS,
        A,
        B
    }

    enum Twins {
        AB,
        A_B
    }

    enum Level {
        LOW(1),
        HIGH(10);
        private final int code;

        Level(int code) {
            this.code = code;
        }

        @JsonValue
        int code() {
            return code;
        }
    }

    enum Colour {
        RED,
        DARK_BLUE;

        @JsonValue
        String label() {
            return name().toLowerCase(Locale.ROOT).replace('_', '"');
        }
    }

    enum Renamed {
        @JsonProperty("n/a")
        @JsonAlias("none")
        MISSING,
        /** All is there. */
        PRESENT
    }

    record Item(String name, int userId) {}

    record Box<T>(T content, List<T> spares) {}

    record Part(String name, List<Part> subs) {}

    record Numbers(
            byte b, short s, int i, long l, float f, double d, BigInteger big, BigDecimal exact, boolean yes, char c) {}

    @SuppressWarnings("ArrayRecordComponent") // arrays are what it tests
    record Arrays(
            int[] i,
            long[][] l,
            double[] d,
            float[] f,
            short[] s,
            boolean[] b,
            byte[] bytes,
            Item[] items,
            List<String>[] lists) {}

    record Times(
            Instant a,
            LocalDate b,
            LocalTime c,
            LocalDateTime d,
            OffsetTime e,
            OffsetDateTime f,
            ZonedDateTime g,
            Year h,
            YearMonth i,
            MonthDay j,
            Duration k,
            Period l,
            ZoneId m,
            ZoneOffset n) {}

    record Names(UUID id, URI uri, Locale locale, Currency currency) {}

    record Maybe(
            @Nullable Integer n,
            @Nullable LocalDate day,
            @Nullable Stage stage,
            @Nullable String text,
            @Nullable Character c) {}

    record Holders(
            Optional<Item> item,
            OptionalInt i,
            OptionalLong l,
            OptionalDouble d,
            List<Optional<String>> some,
            List<@Nullable Integer> gaps) {}

    record Maps(
            Map<Stage, List<Item>> byStage,
            Map<Integer, String> byNumber,
            Map<Colour, Level> coded,
            Map<Level, Colour> byLevel,
            Map<String, Map<String, Long>> nested) {}

    record Wild(
            List<? extends Item> items,
            Set<? extends Stage> stages,
            Collection<Box<? extends Item>> boxes,
            Map<String, ? extends List<? extends Item>> map) {}

    record Span(int from, int to) {
        Span {
            if (from > to) {
                throw new IllegalArgumentException("from is after to");
            }
        }
    }

    public static class Vehicle<K> {
        private K id;

        @JsonIgnore
        public String secret = "hidden";

        public K getId() {
            return id;
        }

        public void setId(K id) {
            this.id = id;
        }
    }

    public static class Van extends Vehicle<Long> {
        public int doors;
        private boolean open;

        public boolean isOpen() {
            return open;
        }

        public Van setOpen(boolean open) {
            this.open = open;
            return this;
        }
    }

    public static final class Made {
        private final String code;
        private int count;

        private Made(String code) {
            this.code = code;
        }

        @JsonCreator
        static Made of(@JsonProperty("the code") String code) {
            return new Made(code);
        }

        @JsonProperty("the code")
        public String getCode() {
            return code;
        }

        public int getCount() {
            return count;
        }

        public void setCount(int count) {
            this.count = count;
        }
    }

    record Sku(@JsonValue String text) {
        @JsonCreator
        Sku {}
    }

    @JsonIgnoreProperties("legacy")
    record Marked(
            @JsonProperty("class") @JsonAlias("kind") @JsonPropertyDescription("Which one.")
            String group,

            @JsonIgnore int hidden) {}

    @JsonIgnoreProperties(ignoreUnknown = true)
    record Open(int n) {}

    @JsonTypeInfo(use = JsonTypeInfo.Id.NAME, property = "kind")
    @JsonSubTypes({@JsonSubTypes.Type(value = Cat.class, name = "cat"), @JsonSubTypes.Type(Dog.class)})
    public abstract static class Pet {
        public String name;
    }

    public static class Cat extends Pet {
        public int lives;
    }

    @JsonTypeName("dog")
    public static class Dog extends Pet {
        public List<Pet> friends;
    }

    @Tool("Echoes.")
    static int integer(int v) {
        return v;
    }

    @Tool("Echoes.")
    static long wide(long v) {
        return v;
    }

    @Tool("Echoes.")
    static double real(double v) {
        return v;
    }

    @Tool("Echoes.")
    static BigDecimal exact(BigDecimal v) {
        return v;
    }

    @Tool("Echoes.")
    static boolean truth(boolean v) {
        return v;
    }

    @Tool("Echoes.")
    static String text(String v) {
        return v;
    }

    @Tool("Echoes.")
    static Stage stage(Stage v) {
        return v;
    }

    @Tool("Echoes.")
    static Twins twins(Twins v) {
        return v;
    }

    @Tool("Echoes.")
    static Level level(Level v) {
        return v;
    }

    @Tool("Echoes.")
    static Colour colour(Colour v) {
        return v;
    }

    @Tool("Echoes.")
    static Renamed renamed(Renamed v) {
        return v;
    }

    @Tool("Echoes.")
    static LocalDate date(LocalDate v) {
        return v;
    }

    @Tool("Echoes.")
    static LocalDateTime local(LocalDateTime v) {
        return v;
    }

    @Tool("Echoes.")
    static Instant instant(Instant v) {
        return v;
    }

    @Tool("Echoes.")
    static List<Integer> list(List<Integer> v) {
        return v;
    }

    @Tool("Echoes.")
    static String[] words(String... v) {
        return v;
    }

    @Tool("Echoes.")
    static Item item(Item v) {
        return v;
    }

    @Tool("Echoes.")
    static List<Box<Item>> pack(List<Box<Item>> v) {
        return v;
    }

    @Tool("Echoes.")
    static Box<Box<int[]>> boxes(Box<Box<int[]>> v) {
        return v;
    }

    @Tool("Echoes.")
    static Part part(Part v) {
        return v;
    }

    @Tool("Echoes.")
    static Numbers numbers(Numbers v) {
        return v;
    }

    @Tool("Echoes.")
    static Arrays arrays(Arrays v) {
        return v;
    }

    @Tool("Echoes.")
    static Times times(Times v) {
        return v;
    }

    @Tool("Echoes.")
    static Names names(Names v) {
        return v;
    }

    @Tool("Echoes.")
    static Maybe maybe(Maybe v) {
        return v;
    }

    @Tool("Echoes.")
    static Holders holders(Holders v) {
        return v;
    }

    @Tool("Echoes.")
    static Maps maps(Maps v) {
        return v;
    }

    @Tool("Echoes.")
    static Wild wild(Wild v) {
        return v;
    }

    @Tool("Echoes.")
    static Van van(Van v) {
        return v;
    }

    @Tool("Echoes.")
    static Made made(Made v) {
        return v;
    }

    @Tool("Echoes.")
    static Map<Sku, List<Sku>> skus(Map<Sku, List<Sku>> v) {
        return v;
    }

    @Tool("Echoes.")
    static Marked marked(Marked v) {
        return v;
    }

    @Tool("Echoes.")
    static Open open(Open v) {
        return v;
    }

    @Tool("Echoes.")
    static List<Pet> pets(List<Pet> v) {
        return v;
    }

    @Tool("Echoes.")
    static JsonNode node(JsonNode v) {
        return v;
    }

    @Tool("Echoes.")
    static Map<String, Object> free(Map<String, Object> v) {
        return v;
    }
}
