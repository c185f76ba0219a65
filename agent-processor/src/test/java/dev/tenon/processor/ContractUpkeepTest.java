package dev.tenon.processor;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.core.json.JsonWriteFeature;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.SerializationFeature;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What happens to a contract in the life of a project. */
@Tag("slow")
class ContractUpkeepTest {
    private static final String PRICES = """
            sealed interface Shape {}
            record Box(int amount) implements Shape {}
            record Tube(int amount) implements Shape {}
            @Tool("d") void t(
                    @Param(defaultValue = "1.50") @DecimalMin("0.10") BigDecimal price,
                    @Param(defaultValue = "[100, 2.0]") List<BigDecimal> steps,
                    @Param(defaultValue = "ü/<") String unit,
                    Shape shape) {}
            """;

    @TempDir
    Path folder;

    private List<String> gate(String members) {
        return Build.ofMembers(members, "-Atenon.contract=" + folder).messages();
    }

    private void accept(String members) {
        assertThat(Build.ofMembers(members, "-Atenon.contract=" + folder, "-Atenon.accept")
                        .messages())
                .isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"1.5", "1.500", "15e-1", "0.15E+1"})
    void aFormatterMayRespellAndSortTheFileAndAcceptingLeavesItSo(String price) throws IOException {
        accept(PRICES);
        Path file = folder.resolve("p.Desk.json");
        ObjectMapper mapper = new ObjectMapper();
        String formatted = mapper.writer()
                .with(SerializationFeature.ORDER_MAP_ENTRIES_BY_KEYS)
                .with(JsonWriteFeature.ESCAPE_NON_ASCII)
                .writeValueAsString(mapper.readValue(file.toFile(), Object.class))
                .replace(":1.5,", ":" + price + ",")
                .replace("[100,2.0]", "[1e2,2]")
                .replace("/", "\\/");
        assertThat(formatted).contains(price, "[1e2,2]", "\\u00FC\\/");
        Files.writeString(file, formatted);

        assertThat(gate(PRICES)).isEmpty();
        accept(PRICES);
        assertThat(file).hasContent(formatted);
        assertThat(gate(PRICES.replace("[100,", "[200,")))
                .singleElement()
                .asString()
                .contains("its default changed from [100,2] to [200,2]");
    }

    @Test
    void aFileWhoseExtensionIsInCapitalsStillGuards() throws IOException {
        accept("@Tool(\"d\") void a() {}");
        Files.move(folder.resolve("p.Desk.json"), folder.resolve("DESK.JSON"));

        assertThat(gate("@Tool(\"d\") void b() {}")).singleElement().asString().contains("the tool a is gone");
    }

    @Test
    void aRenamedClassIsReportedAlongWithOtherErrors() {
        String members = "@Tool(\"d\") void a(%s) {} static class %s { @Tool(\"d\") void b() {} }";
        accept(members.formatted("", "Old"));

        assertThat(gate(members.formatted("int more", "New")))
                .satisfiesExactly(
                        first -> assertThat(first).contains("a -> more: it is new and required"),
                        second -> assertThat(second).contains("p.Desk.Old: the class is gone"));
    }

    @Test
    void aClassWithAnErrorIsNotSaidToHaveLostItsTools() {
        accept("@Tool(\"d\") void a() {} static class Inner { @Tool(\"d\") void b() {} }");

        assertThat(gate("@Tool void a() {} static class Inner {}"))
                .satisfiesExactly(
                        first -> assertThat(first).contains("[TenonNoDescription]"),
                        second -> assertThat(second).contains("p.Desk.Inner: the class has no tools any more"));
    }
}
