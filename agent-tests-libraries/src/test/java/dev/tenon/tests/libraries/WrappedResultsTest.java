package dev.tenon.tests.libraries;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tenon.tool.Observation;
import dev.tenon.tool.ResultWriter;
import dev.tenon.tool.ToolContext;
import dev.tenon.tool.Toolbox;
import java.nio.file.Path;
import java.time.Instant;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Responses, publishers and results that only the application can write. */
class WrappedResultsTest {
    private static Shop shop;

    @BeforeAll
    static void compile(@TempDir Path folder) throws Exception {
        shop = Shop.compile(folder, """
                public record Item(int id) {}
                @Tool("d") public static ResponseEntity<Item> status(int code) {
                    return ResponseEntity.status(code).header("Set-Cookie", "SECRET").body(new Item(1));
                }
                @Tool("d") public static ResponseEntity<Void> empty(int code) { return ResponseEntity.status(code).build(); }
                @Tool("d") public static HttpEntity<String> entity() { return new HttpEntity<>("hello"); }
                @Tool("d") public static jakarta.ws.rs.core.Response jaxRs(int code) {
                    return jakarta.ws.rs.core.Response.status(code).header("Set-Cookie", "SECRET").entity(new Item(1)).build();
                }
                @Tool("d") public static Object untyped() { return status(404); }
                @Tool("d") public static Mono<ResponseEntity<Item>> mono() { return Mono.just(status(200)); }
                @Tool("d") public static Mono<Item> failing() { return Mono.error(new dev.tenon.tool.ToolException("No.")); }
                @Tool("d") public static Flux<Item> flux() { return Flux.range(1, 2).map(Item::new); }
                @Tool("d") public static Flux<String> endless() { return Flux.just("x".repeat(100_000)).repeat(); }
                @Tool("d") public static Flux<Item> silent() { return Flux.never(); }

                public record Result<T>(int code, T data) {}
                @Tool("d") public static Result raw() { return new Result<>(0, new Item(1)); }
                @Tool("d") public static Result<?> wildcard() { return raw(); }
                @Tool("d") public static Result<Item> typed() { return new Result<>(0, new Item(1)); }

                public static class Later<T> { T value; }
                @Converter public static <T> Mono<T> now(Later<T> later) { return Mono.just(later.value); }
                @Tool("d") public static Later<Item> converted() { Later<Item> later = new Later<>(); later.value = new Item(5); return later; }

                @Tool("d") public static int resultWriter(int writer, int results) { return writer + results; }
                """);
    }

    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
            status       | {"code":201} | Success: {"id":1}
            status       | {"code":404} | Failed: Error: the call failed with the HTTP status 404: {"id":1}
            status       | {"code":503} | Failed: Error: the call failed with the HTTP status 503.
            empty        | {"code":204} | Success: Done.
            empty        | {"code":404} | Failed: Error: the call failed with the HTTP status 404.
            entity       | {}           | Success: hello
            jaxRs        | {"code":200} | Success: {"id":1}
            jaxRs        | {"code":500} | Failed: Error: the call failed with the HTTP status 500.
            untyped      | {}           | Failed: Error: the call failed with the HTTP status 404: {"id":1}
            mono         | {}           | Success: {"id":1}
            failing      | {}           | Failed: Error: No.
            flux         | {}           | Success: [{"id":1},{"id":2}]
            raw          | {}           | Success: {"code":0,"data":{"id":1}}
            wildcard     | {}           | Success: {"code":0,"data":{"id":1}}
            converted    | {}           | Success: {"id":5}
            resultWriter | {"writer":1,"results":2} | Success: 3
            """)
    void theModelSees(String tool, String arguments, String observation) throws Exception {
        assertThat(Shop.seen(shop.tools(Shop.JACKSON::writeValueAsString).call(tool, arguments)))
                .isEqualTo(observation);
    }

    @Test
    void aPublisherIsCollectedUntilTheDeadlineOrTheLimit() throws Exception {
        Toolbox tools = shop.tools(String::valueOf);
        ToolContext late = ToolContext.builder().deadline(Instant.EPOCH).build();

        assertThat(tools.call("silent", "", late)).isInstanceOf(Observation.TimedOut.class);
        assertThat(tools.call("endless", "").text()).contains("could not be written", "longer than");
    }

    @Test
    void theWriterGetsOnlyWhatTheCompilerCannotWrite() throws Exception {
        Toolbox tools = shop.tools(value -> {
            throw new IllegalStateException("SECRET");
        });

        assertThat(tools.call("typed", "").text()).isEqualTo("{\"code\":0,\"data\":{\"id\":1}}");
        assertThat(Shop.seen(tools.call("raw", "")))
                .startsWith("Success: ")
                .contains("could not be written")
                .doesNotContain("SECRET");
    }

    @Test
    void aToolboxThatNeedsAWriterCannotBeMadeWithoutOne() throws Exception {
        assertThat(shop.type("ShopToolbox").getDeclaredMethods())
                .filteredOn(method -> method.getName().equals("of"))
                .isNotEmpty()
                .allSatisfy(method -> assertThat(method.getParameterTypes()).endsWith(ResultWriter.class));
    }

    @Test
    void aToolsetHandsItsWriterOn(@TempDir Path folder) throws Exception {
        Shop joined = Shop.compile(folder, """
                public static class Open { @Tool("d") public static Object any() { return 1; } }
                public static class Plain { @Tool("d") public static int one() { return 1; } }
                @Toolset({Open.class, Plain.class}) public static class All {}
                """);
        ResultWriter writer = value -> "written " + value;
        Toolbox tools = (Toolbox) joined.type("ShopAllToolbox")
                .getMethod("of", ResultWriter.class)
                .invoke(null, writer);

        assertThat(tools.call("any", "").text()).isEqualTo("written 1");
        assertThat(tools.call("one", "").text()).isEqualTo("1");
    }
}
