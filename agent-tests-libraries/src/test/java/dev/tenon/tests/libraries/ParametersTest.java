package dev.tenon.tests.libraries;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What a model must send for parameters that were written for Jackson and Spring. */
class ParametersTest {
    private static Shop shop;

    @BeforeAll
    static void compile(@TempDir Path folder) throws Exception {
        shop = Shop.compile(folder, """
                @SuppressWarnings("TenonJpaEntity") @Entity public static class Specialty {
                    @Id @GeneratedValue public Integer id;
                    @Version public long version;
                    @org.springframework.data.annotation.CreatedDate public Instant created;
                    @Null(groups = Shop.class) public String code;
                    public String name;
                }
                @SuppressWarnings("TenonJpaEntity") @Entity public static class Country { @Id public String iso; }
                @Tool("d") public static String create(Specialty it) { return it.id + " " + it.name; }
                @Tool("d") public static String country(Country it) { return it.iso; }

                @Tool("d") public static String query(@RequestParam(required = false) String text,
                        @RequestParam(defaultValue = "5") int size) { return text + " " + size; }
                @Tool("d") public static String plain(@RequestParam String text) { return text; }

                public static class Form {
                    @Schema(description = "Who asks.", requiredMode = Schema.RequiredMode.NOT_REQUIRED) public String name = "nobody";
                    @io.swagger.annotations.ApiModelProperty("How many.") @JsonProperty(required = false) public int count = 3;
                }
                @Tool @io.swagger.v3.oas.annotations.Operation(summary = "Files a form.")
                public static String form(@io.swagger.v3.oas.annotations.Parameter(description = "The form.") Form it) {
                    return it.name + " " + it.count;
                }

                @lombok.Builder @lombok.Getter public static class Search { @lombok.Builder.Default @Nullable Integer limit = 20; private Search(Integer limit) { this.limit = limit; } }
                @Tool("d") public static int builderDefault(Search it) { return it.getLimit(); }

                @lombok.experimental.SuperBuilder @lombok.Getter public static class Animal { String name; }
                @lombok.experimental.SuperBuilder @lombok.Getter public static class Dog extends Animal { int age; }
                @Tool("d") public static String superBuilder(Dog it) { return it.getName() + " " + it.getAge(); }

                @JsonDeserialize(builder = Box.Maker.class) public static class Box {
                    private final int size;
                    private Box(int size) { this.size = size; }
                    public int getSize() { return size; }
                    @JsonPOJOBuilder(withPrefix = "having", buildMethodName = "make") public static class Maker {
                        private int size;
                        public Maker havingSize(int size) { this.size = size; return this; }
                        public Box make() { return new Box(size); }
                    }
                }
                @Tool("d") public static int pojoBuilder(Box it) { return it.getSize(); }

                public static class Point {
                    private final int x;
                    public Point(String unused) { this.x = -1; }
                    @java.beans.ConstructorProperties("x") public Point(int first) { this.x = first; }
                    public int getX() { return x; }
                }
                @Tool("d") public static int constructorProperties(Point it) { return it.getX(); }

                public enum Level { LOW, HIGH; @JsonCreator public static Level of(String text) { return text.equals("!") ? HIGH : valueOf(text); } }
                @Tool("d") public static String enumCreator(Level it) { return it.name(); }

                public record Span(int from, int to) { @AssertTrue public boolean isOrdered() { return from <= to; } }
                @Tool("d") public static int span(Span it) { return it.to() - it.from(); }

                @Tool("d") public static long date(Date it) { return it.getTime(); }
                @Tool("d") public static String paged(Pageable pageable) {
                    return pageable.getPageNumber() + " " + pageable.getPageSize() + " " + pageable.getSort();
                }
                """);
    }

    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
            create                | {"it":{"name":"surgery"}}          | null surgery
            query                 | {}                                 | null 5
            form                  | {"it":{}}                          | nobody 3
            form                  | {"it":{"name":null}}               | nobody 3
            builderDefault        | {"it":{}}                          | 20
            superBuilder          | {"it":{"name":"rex","age":3}}      | rex 3
            pojoBuilder           | {"it":{"size":4}}                  | 4
            constructorProperties | {"it":{"x":4}}                     | 4
            enumCreator           | {"it":"!"}                         | HIGH
            span                  | {"it":{"from":1,"to":3}}           | 2
            date                  | {"it":"1970-01-01T00:00:01Z"}      | 1000
            paged                 | {}                                 | 0 20 UNSORTED
            paged                 | {"pageable":{"page":2,"sort":["name,desc"]}} | 2 20 name: DESC
            """)
    void isRead(String tool, String arguments, String result) throws Exception {
        assertThat(Shop.seen(shop.tools().call(tool, arguments))).isEqualTo("Success: " + result);
    }

    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
            country | {"it":{}}                             | iso
            plain   | {}                                    | text
            span    | {"it":{"from":3,"to":1}}              | ordered
            paged   | {"pageable":{"size":100000}}          | at most 200
            paged   | {"pageable":{"sort":["1; drop all"]}} | sort
            """)
    void isRefused(String tool, String arguments, String problem) throws Exception {
        assertThat(Shop.seen(shop.tools().call(tool, arguments)))
                .startsWith("InvalidArguments")
                .containsIgnoringCase(problem);
    }

    @Test
    void aGeneratedIdIsDescribedAsLeftOutToCreate() throws Exception {
        assertThat(shop.schema("create")
                        .at("/properties/it/properties/id/description")
                        .asText())
                .isEqualTo("Leave it out to create a new one.");
    }

    @Test
    void swaggersDescriptionsStandInForOurs() throws Exception {
        assertThat(shop.tools().only("form").specs().get(0).description()).isEqualTo("Files a form.");
        assertThat(shop.schema("form").toString()).contains("The form.", "Who asks.", "How many.");
    }

    @Test
    void anOptionRequiresOnlyWhatIsDeclaredSo(@TempDir Path folder) throws Exception {
        Shop declared = Shop.compile(folder, """
                public record Order(@NotNull String sku, @JsonProperty(required = true) String to, int count, String note) {}
                @Tool("d") public static void order(Order order, String reason) {}
                """, "-Atenon.required=declared");

        assertThat(declared.schema("order").get("required")).hasToString("[\"order\",\"reason\"]");
        assertThat(declared.schema("order").at("/properties/order/required")).hasToString("[\"sku\",\"to\",\"count\"]");
    }
}
