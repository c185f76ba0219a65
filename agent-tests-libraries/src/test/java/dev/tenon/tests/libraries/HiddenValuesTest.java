package dev.tenon.tests.libraries;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What the application hides from its own JSON does not reach a model. */
class HiddenValuesTest {
    private static Shop shop;

    @BeforeAll
    static void compile(@TempDir Path folder) throws Exception {
        shop = Shop.compile(folder, """
                public interface Account { String getName(); String getPassword(); }
                public static class StoredAccount implements Account {
                    public String getName() { return "ann"; }
                    @JsonIgnore public String getPassword() { return "SECRET"; }
                }
                @Tool("d") public static Account implementation() { return new StoredAccount(); }

                public interface Named { String getName(); }
                public static class Wide implements Named {
                    public String getName() { return "ann"; }
                    public String getHash() { return "SECRET"; }
                }
                @Tool("d") public static Named narrowInterface() { return new Wide(); }

                public static class Bean {
                    public String getName() { return "ann"; }
                    @java.beans.Transient public String getHash() { return "SECRET"; }
                }
                @Tool("d") public static Bean transientGetter() { return new Bean(); }

                public record Ignoring(@JsonIgnoreProperties("hash") List<Wide> all) {}
                @Tool("d") public static Ignoring ignoredAtUse() { return new Ignoring(List.of(new Wide())); }

                @JsonIgnoreType public record Key(String text) {}
                public record Keyed(String name, Key key) {}
                @Tool("d") public static Keyed ignoredType() { return new Keyed("ann", new Key("SECRET")); }

                @JsonIncludeProperties("name") public record Listed(String name, String hash) {}
                @Tool("d") public static Listed included() { return new Listed("ann", "SECRET"); }

                @JsonAutoDetect(getterVisibility = JsonAutoDetect.Visibility.NONE)
                public static class Undetected {
                    @JsonProperty public String getName() { return "ann"; }
                    public String getHash() { return "SECRET"; }
                }
                @Tool("d") public static Undetected undetected() { return new Undetected(); }

                @JsonSerialize(as = Named.class) public static class Narrowed extends Wide {}
                @Tool("d") public static Narrowed serializedAs() { return new Narrowed(); }

                public interface Open {}
                public interface Staff extends Open {}
                public record Viewed(@JsonView(Open.class) String name, @JsonView(Staff.class) String hash) {}
                @Tool("d") @JsonView(Open.class) public static Viewed view() { return new Viewed("ann", "SECRET"); }

                public static class Mask extends com.fasterxml.jackson.databind.JsonSerializer<String> {
                    public void serialize(String text, com.fasterxml.jackson.core.JsonGenerator out,
                            com.fasterxml.jackson.databind.SerializerProvider unused) throws java.io.IOException {
                        out.writeString("****");
                    }
                }
                @java.lang.annotation.Retention(java.lang.annotation.RetentionPolicy.RUNTIME)
                @JacksonAnnotationsInside @JsonSerialize(using = Mask.class) public @interface Masked {}
                public record Card(String name, @JsonSerialize(using = Mask.class) String number) {}
                public record BundledCard(String name, @Masked String number) {}
                @Tool("d") public static Card masked() { return new Card("ann", "SECRET"); }
                @Tool("d") public static BundledCard bundled() { return new BundledCard("ann", "SECRET"); }

                public static class Exposed {
                    @com.google.gson.annotations.Expose public String name = "ann";
                    @com.google.gson.annotations.Expose(serialize = false) public String hash = "SECRET";
                }
                @Tool("d") public static Exposed gson() { return new Exposed(); }

                public record Documented(String name, @Schema(accessMode = Schema.AccessMode.WRITE_ONLY) String hash) {}
                @Tool("d") public static Documented swagger() { return new Documented("ann", "SECRET"); }
                """);
    }

    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
            implementation  | {"name":"ann"}
            narrowInterface | {"name":"ann"}
            transientGetter | {"name":"ann"}
            ignoredAtUse    | {"all":[{"name":"ann"}]}
            ignoredType     | {"name":"ann"}
            included        | {"name":"ann"}
            undetected      | {"name":"ann"}
            serializedAs    | {"name":"ann"}
            view            | {"name":"ann"}
            """)
    void whatJacksonHidesIsLeftOutWithNoWarning(String tool, String json) throws Exception {
        assertThat(shop.tools().call(tool, "").text()).isEqualTo(json);
        assertThat(shop.tools(value -> "SECRET").call(tool, "").text()).isEqualTo(json);
        assertThat(shop.warnings(tool)).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({"masked", "bundled"})
    void whatOnlyAMapperCanJudgeIsLeftOutWithAWarning(String tool) throws Exception {
        assertThat(shop.tools().call(tool, "").text()).isEqualTo("{\"name\":\"ann\"}");
        assertThat(shop.warnings(tool)).singleElement().asString().contains("[TenonLeftOut]", "ResultWriter");
    }

    @ParameterizedTest
    @CsvSource({"gson", "swagger"})
    void whatAnotherLibraryWithholdsIsKeptFromTheMapperToo(String tool) throws Exception {
        assertThat(shop.tools(Shop.JACKSON::writeValueAsString).call(tool, "").text())
                .isEqualTo("{\"name\":\"ann\"}");
        assertThat(shop.warnings(tool)).singleElement().asString().contains("[TenonWithheld]");
    }

    @Test
    void theApplicationsMapperFillsTheGap() throws Exception {
        assertThat(shop.tools(Shop.JACKSON::writeValueAsString)
                        .call("masked", "")
                        .text())
                .isEqualTo("{\"name\":\"ann\",\"number\":\"****\"}");
    }
}
