package dev.tenon.tests.libraries;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tenon.tool.ContextKey;
import dev.tenon.tool.Observation;
import dev.tenon.tool.ToolContext;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.Principal;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What the caller knows never comes from the model. */
class CallerValuesTest {
    private static Shop shop;

    @BeforeAll
    static void compile(@TempDir Path folder) throws Exception {
        shop = Shop.compile(folder, """
                public record User(String name) {}
                @java.lang.annotation.Retention(java.lang.annotation.RetentionPolicy.RUNTIME)
                @AuthenticationPrincipal public @interface CurrentUser {}

                @Tool("d") public static String own(@FromContext User user, @FromContext("tenant") String tenant, int page) {
                    return user.name() + " " + tenant + " " + page;
                }
                @Tool("d") public static String principal(@AuthenticationPrincipal User user) { return user.name(); }
                @Tool("d") public static String meta(@CurrentUser User user) { return user.name(); }
                @Tool("d") public static String header(@RequestHeader("tenant") String value) { return value; }
                @Tool("d") public static String marked(@FromContext @RequestHeader("tenant") String value) { return value; }
                @Tool("d") public static String cookie(@CookieValue String tenant) { return tenant; }
                @Tool("d") public static String byType(java.security.Principal who) { return who.getName(); }
                @Tool("d") public static String optional(@RequestHeader(required = false) String trace,
                        @RequestHeader(defaultValue = "de") String language, jakarta.servlet.http.@Nullable HttpServletRequest request) {
                    return trace + " " + language + " " + request;
                }
                @Tool("d") public static String chosen(@Param("The zone.") @RequestHeader String zone) { return zone; }
                @Tool("d") public static int contextKey(@FromContext int context) { return context; }
                """);
    }

    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
            own        | {"page":2}     | ann acme 2
            principal  | {}             | ann
            meta       | {}             | ann
            header     | {}             | acme
            marked     | {}             | acme
            cookie     | {}             | acme
            byType     | {}             | kim
            optional   | {}             | null de null
            chosen     | {"zone":"eu"}  | eu
            contextKey | {}             | 7
            """)
    void theValueComesFromTheContext(String tool, String arguments, String result) throws Exception {
        ToolContext context = withUser(shop.type("Shop$User"))
                .value(ContextKey.of(String.class, "tenant"), "acme")
                .value(ContextKey.of(Principal.class), () -> "kim")
                .value(ContextKey.of(Integer.class), 7)
                .build();

        assertThat(Shop.seen(shop.tools().call(tool, arguments, context))).isEqualTo("Success: " + result);
        assertThat(shop.schema(tool).path("properties").size())
                .isEqualTo(Shop.JACKSON.readTree(arguments).size());
    }

    private static <T> ToolContext.Builder withUser(Class<T> type) throws ReflectiveOperationException {
        return ToolContext.builder()
                .value(ContextKey.of(type), type.getConstructor(String.class).newInstance("ann"));
    }

    @Test
    void theModelCannotSendIt() throws Exception {
        assertThat(shop.tools().call("principal", "{\"user\":{\"name\":\"root\"}}"))
                .isInstanceOf(Observation.InvalidArguments.class);
    }

    @Test
    void withoutItsValueTheMethodDoesNotRun() throws Exception {
        assertThat(shop.tools().call("header", "")).isInstanceOf(Observation.Failed.class);
    }

    @Test
    void aParameterThatTheModelUsedToSendKeepsItsComponentAndIsWarnedOf() throws Exception {
        assertThat(shop.type("ShopToolbox$Header").getRecordComponents()).hasSize(1);
        assertThat(shop.warnings("header"))
                .anySatisfy(text -> assertThat(text)
                        .contains("[TenonFromContext]", "ContextKey.of(String.class, \"tenant\")", "@FromContext"));
        assertThat(shop.type("ShopToolbox$Marked").getRecordComponents()).isEmpty();
        assertThat(shop.warnings("marked")).isEmpty();
    }

    @Test
    void twoSourcesWithOneKeyAreReported() {
        assertThat(shop.warnings("cookie")).anyMatch(text -> text.contains("[TenonSharedKey]"));
    }

    @Test
    void theContractPassesOverAParameterThatWentToTheContext(@TempDir Path folder) throws Exception {
        String contract = "-Atenon.contract=" + Files.createDirectory(folder.resolve("contract"));
        String tool = "@Tool(\"d\") static void find(%s int page) {}";
        assertThat(Shop.compile(folder, tool.formatted("String tenant,"), contract, "-Atenon.accept")
                        .errors())
                .isEmpty();

        assertThat(Shop.compile(folder, tool.formatted("@RequestHeader String tenant,"), contract)
                        .errors())
                .isEmpty();
        assertThat(Shop.compile(folder, tool.formatted(""), contract).errors())
                .singleElement()
                .asString()
                .contains("[TenonContract]");
    }
}
