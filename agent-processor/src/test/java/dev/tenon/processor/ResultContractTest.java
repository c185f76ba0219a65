package dev.tenon.processor;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@Tag("slow")
class ResultContractTest {
    @TempDir
    Path folder;

    /** The text is "types; result". */
    private List<String> build(String text, boolean accepts) {
        int split = text.lastIndexOf(';') + 1;
        String members = text.substring(0, split) + " @Tool(\"d\") " + text.substring(split) + " t() { throw null; }";
        return Build.ofMembers(members, "-Atenon.contract=" + folder, "-Atenon.accept=" + accepts)
                .messages();
    }

    @ParameterizedTest(name = "{0} -> {1}")
    @CsvSource(delimiter = '|', textBlock = """
            record R(int a) {}; R               | record R(int b) {}; R               | t -> result -> a: it is gone
            record R(int a) {}; List<R>         | record R(long a) {}; List<R>        | result -> elements -> a: its type changed from int to long
            record R(int a) {}; R               | String                              | t -> result: it is now text
            record R(int a) {}; R               | record R(int a, Object b) {}; R     | can go through a ResultWriter
            record R(int a) {}; R               | Map<String, Integer>                | a: it is gone
            Map<String, Integer>                | record R(int a) {}; R               | the entries of its map are gone
            Map<Integer, Long>                  | Map<String, Long>                   | keys: its type changed from int to string
            BigDecimal                          | double                              | from big decimal to double
            enum E { A }; List<E>               | List<String>                        | from an enum of strings to string
            List<LocalDate>                     | List<Instant>                       | from local date to instant
            record N(N a, N b, int x) {}; N     | record N(N a, N b) {}; N            | result -> x: it is gone
            sealed interface S {} record A(int x) implements S {} record B(int x) implements S {}; S | sealed interface S {} record A(int x) implements S {} record B() implements S {}; S | x: it is gone
            sealed interface S {} record A(int x) implements S {}; S | record A(int x) {}; A | type: it is gone
            """)
    void whatTakesFromAResultFailsTheBuild(String before, String now, String message) {
        assertThat(build(before, true)).isEmpty();

        assertThat(build(now, false)).singleElement().asString().contains("[TenonContract]", message);
    }

    @ParameterizedTest(name = "{0} -> {1}")
    @CsvSource(delimiter = '|', textBlock = """
            record R(long a, double b, String c) {}; R | record Q(int a, float b, UUID c, int d) {}; Q
            String                                     | record R(int a) {}; R
            enum E { A, B }; E                         | enum E { A, C }; E
            record R(String a) {}; R                   | record I(@JsonValue String s) {} record R(Optional<I> a) {}; R
            record P(int x) {} record R(P a) {}; R     | record P(int x) {} record R(P a, P b, R c) {}; R
            sealed interface S {} record B(int x) implements S {}; S | sealed interface S {} record A() implements S {} record B(int x) implements S {}; S
            record P(int x) {} record Q(int y) {} record R(P p, @JsonAnyGetter Map<String, Q> m) {}; R | record P(int x, int z) {} record Q(int y, int z) {} record R(P p, @JsonAnyGetter Map<String, Q> m) {}; R
            """)
    void whatAddsOrNarrowsPasses(String before, String now) {
        assertThat(build(before, true)).isEmpty();

        assertThat(build(now, false)).isEmpty();
    }

    @Test
    void aContractWithNoResultSchemasPassesUntilItIsAcceptedAgain() throws IOException {
        Files.writeString(folder.resolve("p.Desk.json"), """
                {"format": 1, "class": "p.Desk", "tools": {"t": {"description": "d", "schema":
                  {"type": "object", "properties": {}, "required": [], "additionalProperties": false}}}}""");

        assertThat(build("int", false)).isEmpty();
        assertThat(build("int", true)).isEmpty();
        assertThat(build("long", false)).hasSize(1);
    }

    @Test
    void typesThatWouldInlineWithoutEndAreWrittenOnce() throws IOException {
        String types = IntStream.range(0, 40)
                .mapToObj(i -> "record R%d(R%d a, R%d b) {}".formatted(i, i + 1, i + 1))
                .collect(joining());

        assertThat(build(types + "record R40(int x) {}; R0", true)).isEmpty();
        assertThat(Files.size(folder.resolve("p.Desk.json"))).isLessThan(20_000);
        assertThat(build(types + "record R40(int y) {}; R0", false)).hasSize(1);
    }

    @Test
    void aSchemaThatIsTooLargeIsLeftOutAndFailsNothing() throws IOException {
        String large = IntStream.range(0, 200)
                .mapToObj(i -> "int " + "a".repeat(120) + i)
                .collect(joining(", ", "record R(int x, ", ") {}; R"));
        assertThat(build("record R(int x) {}; R", true)).isEmpty();

        assertThat(build(large, false)).isEmpty();
        assertThat(build(large, true)).isEmpty();
        assertThat(Files.readString(folder.resolve("p.Desk.json")))
                .contains("resultTooLarge")
                .doesNotContain("resultSchema");
    }
}
