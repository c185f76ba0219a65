package dev.tenon.tests.libraries;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The JSON of results that were written for Jackson and Spring. */
class ResultFormsTest {
    private static Shop shop;

    @BeforeAll
    static void compile(@TempDir Path folder) throws Exception {
        shop = Shop.compile(folder, """
                public static class Owner {
                    public String name = "ann";
                    public List<Pet> pets = new ArrayList<>();
                }
                public static class Pet {
                    public String name = "rex";
                    public Owner owner;
                }
                static Owner owner(int pets) {
                    Owner owner = new Owner();
                    for (int i = 0; i < pets; i++) {
                        owner.pets.add(new Pet());
                        owner.pets.get(i).owner = owner;
                    }
                    return owner;
                }
                @Tool("d") public static Owner cycle() { return owner(1); }
                @Tool("d") public static List<Owner> shared() { Owner one = owner(0); return List.of(one, one); }

                public record Line(int number, @JsonBackReference Owner owner) {}
                @Tool("d") public static Line backReference() { return new Line(1, owner(0)); }

                public static class LazyInitializationException extends RuntimeException {}
                public static class Detached {
                    public String getName() { return "ann"; }
                    public List<String> getVisits() {
                        return new AbstractList<>() {
                            public String get(int index) { throw new LazyInitializationException(); }
                            public int size() { throw new LazyInitializationException(); }
                        };
                    }
                }
                @Tool("d") public static Detached lazy() { return new Detached(); }

                @Tool("d") public static Date date() { return new Date(1000); }
                @Tool("d") public static Calendar calendar() { return GregorianCalendar.from(Instant.EPOCH.atZone(ZoneOffset.UTC)); }
                @Tool("d") public static java.sql.Date sqlDate() { return java.sql.Date.valueOf("2026-03-04"); }
                @Tool("d") public static List<Date> sqlDateAsDate() { return List.of(new java.sql.Date(0)); }
                @Tool("d") public static java.net.URL url() throws Exception { return java.net.URI.create("https://example.com/a").toURL(); }
                @Tool("d") public static java.io.File file() { return new java.io.File("a.txt"); }
                @Tool("d") public static java.util.concurrent.atomic.AtomicLong atomic() { return new java.util.concurrent.atomic.AtomicLong(7); }
                @Tool("d") public static org.joda.time.DateTime joda() { return new org.joda.time.DateTime(1500, org.joda.time.DateTimeZone.UTC); }

                public record Patch(org.openapitools.jackson.nullable.JsonNullable<String> name,
                        org.openapitools.jackson.nullable.JsonNullable<String> city) {}
                @Tool("d") public static Patch nullable() {
                    return new Patch(org.openapitools.jackson.nullable.JsonNullable.of("ann"),
                            org.openapitools.jackson.nullable.JsonNullable.undefined());
                }

                @Tool("d") public static tools.jackson.databind.JsonNode jackson3() {
                    return tools.jackson.databind.json.JsonMapper.shared().readTree("[1, {}]");
                }
                @Tool("d") public static Map<String, Object> row() { return Map.of("at", new java.sql.Timestamp(1000)); }
                @Tool("d") public static Map<String, Object> rowWithRecord() {
                    return new TreeMap<>(Map.of("id", 1, "line", new Line(1, null)));
                }

                @com.google.auto.value.AutoValue public abstract static class Parcel {
                    public abstract int id();
                    public abstract int weight();
                    public boolean isHeavy() { return false; }
                    public int burn() { throw new AssertionError(); }
                }
                @Tool("d") public static Parcel autoValue() {
                    return new Parcel() { public int id() { return 1; } public int weight() { return 2; } };
                }

                public record Place(String city) {}
                @JsonPropertyOrder({"raw", "id"})
                public static class Reshaped {
                    @JsonSerialize(using = com.fasterxml.jackson.databind.ser.std.ToStringSerializer.class) public long id = 7;
                    @JsonRawValue public String raw = "[1]";
                    @JsonUnwrapped(prefix = "home_") public Place home = new Place("Ulm");
                    @JsonFormat(pattern = "dd.MM.yyyy") public LocalDate day = LocalDate.of(2026, 3, 4);
                    @JsonInclude(JsonInclude.Include.NON_EMPTY) public List<String> tags = List.of();
                    @JsonGetter("sum") public int total() { return 3; }
                    @JsonAnyGetter public Map<String, Integer> extras() { return Map.of("more", 4); }
                }
                @Tool("d") public static Reshaped reshaped() { return new Reshaped(); }

                @Converter public static String text(com.google.protobuf.Message message) { return message.toString().strip(); }
                @Tool("d") public static List<com.google.protobuf.Duration> protobuf() {
                    return List.of(com.google.protobuf.Duration.newBuilder().setSeconds(3).build());
                }

                @Tool("d") public static Page<String> page() { return new PageImpl<>(List.of("a")); }
                """);
    }

    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
            cycle         | {"name":"ann","pets":[{"name":"rex"}]}
            shared        | [{"name":"ann","pets":[]},{"name":"ann","pets":[]}]
            backReference | {"number":1}
            lazy          | {"name":"ann"}
            date          | "1970-01-01T00:00:01Z"
            calendar      | "1970-01-01T00:00:00Z"
            sqlDate       | "2026-03-04"
            sqlDateAsDate | ["1970-01-01T00:00:00Z"]
            url           | "https://example.com/a"
            file          | "a.txt"
            atomic        | 7
            joda          | "1970-01-01T00:00:01.5Z"
            nullable      | {"name":"ann"}
            jackson3      | [1,{}]
            row           | {"at":"1970-01-01T00:00:01Z"}
            autoValue     | {"id":1,"weight":2,"heavy":false}
            reshaped      | {"raw":[1],"id":"7","home_city":"Ulm","day":"04.03.2026","sum":3,"more":4}
            protobuf      | ["seconds: 3"]
            """)
    void isWrittenAs(String tool, String json) throws Exception {
        assertThat(shop.tools().call(tool, "").text()).isEqualTo(json);
        assertThat(shop.warnings(tool)).isEmpty();
    }

    @Test
    void aPageHasItsContentAndItsPlaceInTheWhole() throws Exception {
        assertThat(shop.tools().call("page", "").text())
                .contains("\"content\":[\"a\"]", "\"totalElements\":1", "\"number\":0", "\"last\":true");
    }

    @Test
    void aValueOfUnknownClassInAMapIsMarkedAloneUnlessThereIsAWriter() throws Exception {
        assertThat(shop.tools().call("rowWithRecord", "").text())
                .startsWith("{\"id\":1,\"line\":\"")
                .doesNotContain("number");
        assertThat(shop.tools(Shop.JACKSON::writeValueAsString)
                        .call("rowWithRecord", "")
                        .text())
                .isEqualTo("{\"id\":1,\"line\":{\"number\":1}}");
    }

    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '|', textBlock = """
            com.google.protobuf.Duration t()                                | one converter
            void t(com.google.protobuf.Struct message)                      | protobuf
            void t(org.springframework.web.multipart.MultipartFile picture) | it is an upload
            List<Mono<String>> t()                                          | only a whole result is awaited
            """)
    void aTypeWithNoFormGetsOneError(String signature, String reason, @TempDir Path folder) throws Exception {
        Shop broken = Shop.compile(folder, "@Tool(\"d\") static " + signature + " { throw new Error(); }");

        assertThat(broken.errors()).singleElement().asString().contains("[TenonUnsupportedType] t -> ", reason);
    }
}
