package dev.tenon.processor;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import javax.tools.StandardLocation;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ContractTest {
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

    /** "types; parameters" as the members of a class. */
    private static String tool(String text) {
        int split = text.lastIndexOf(';') + 1;
        return text.substring(0, Math.max(0, split - 1)) + " @Tool(\"d\") void t(" + text.substring(split) + ") {}";
    }

    @ParameterizedTest(name = "{0} -> {1}")
    @CsvSource(delimiter = '|', textBlock = """
            int a                                  | int a, int b                           | t -> b: it is new and required
            int a, int b                           | int a                                  | t -> b: it is gone
            @Nullable String a                     | String a                               | it is now required
            String a                               | int a                                  | its type changed from string to integer
            long a                                 | @Min(0) int a                          | was narrowed to
            BigInteger a                           | long a                                 | narrowed to long
            double a                               | float a                                | narrowed to float
            String a                               | LocalTime a                            | narrowed to local time
            String a                               | UUID a                                 | the format "uuid"
            @Size(max = 5) String a                | @Size(max = 4) String a                | maxLength was narrowed to 4
            @PositiveOrZero double a               | @Positive double a                     | exclusiveMinimum
            LocalDate a                            | @Future LocalDate a                    | In the future
            @Param(defaultValue = "3") int a       | @Param(defaultValue = "4") int a       | its default changed from 3 to 4
            enum E { A, B }; List<E> a             | enum E { A }; List<E> a                | t -> a -> elements: it no longer takes [B]
            List<@Nullable String> a               | List<String> a                         | from null to string
            Map<String, Object> a                  | Map<String, String> a                  | values: its type changed from any JSON
            record N(List<N> s) {}; N a            | record N(List<N> s, int x) {}; N a     | a -> x: it is new and required
            sealed interface S {} record A() implements S {} record B() implements S {}; S a | sealed interface S {} record A() implements S {}; S a | the case [B]
            int a                                  | int a, @Nullable String b              |
            int a                                  | long a                                 |
            int a                                  | double a                               |
            float a                                | BigDecimal a                           |
            int a                                  | @Param(value = "An a.", defaultValue = "1") int a |
            @Min(2) int a                          | @Min(1) int a                          |
            enum E { A }; E a                      | String a                               |
            List<String> a                         | List<@Nullable String> a               |
            record N(List<N> s) {}; N a            | record M(List<M> s, Optional<M> x) {}; M a |
            sealed interface S {} record B() implements S {}; S a | sealed interface S {} record A() implements S {} record B() implements S {}; S a |
            """)
    void aChangeBreaksTheContractOrNot(String before, String after, String error) {
        accept(tool(before));

        List<String> messages = gate(tool(after));

        assertThat(messages.isEmpty()).as("%s", messages).isEqualTo(error == null);
        assertThat(messages)
                .allSatisfy(message -> assertThat(message)
                        .startsWith("error 1: [TenonContract]")
                        .contains(error, "-Dtenon.accept"));
    }

    @Test
    void safetyFlagsMayOnlyTighten() {
        accept(
                "@Tool(value = \"d\", approval = true) void pay() {} @Tool(value = \"d\", readOnly = true) void look() {}");

        assertThat(
                        gate(
                                "@Tool(value = \"d\", readOnly = true) void pay() {} @Tool(value = \"new\", approval = true) void look() {} @Tool(\"d\") void more() {}"))
                .satisfiesExactly(
                        first -> assertThat(first).contains("pay: it no longer needs approval"),
                        second -> assertThat(second).contains("pay: it is now readOnly"));
    }

    @Test
    void aDeletedToolOrClassIsNoticedEvenWithNoAnnotationLeftUntilItIsAccepted() {
        accept("@Tool(\"d\") void a() {} @Tool(\"d\") void b() {} static class Inner { @Tool(\"d\") void c() {} }");

        assertThat(gate("@Tool(\"d\") void a() {} static class Inner { @Tool(\"d\") void c() {} }"))
                .singleElement()
                .asString()
                .contains("Desk: the tool b is gone");
        assertThat(gate(""))
                .satisfiesExactly(
                        first -> assertThat(first).contains("p.Desk: the class has no tools any more"),
                        second -> assertThat(second).contains("p.Desk.Inner: the class is gone"));
        accept("");
        assertThat(folder).isEmptyDirectory();
    }

    @Test
    void aToolsetKeepsWhatItJoins() {
        String parts = "static class A { @Tool(\"d\") void a() {} } static class B { @Tool(\"d\") void b() {} } ";
        accept(parts + "@Toolset({A.class, B.class}) static class All {}");

        assertThat(gate(parts + "@Toolset(A.class) static class All {}"))
                .singleElement()
                .asString()
                .contains("no longer includes the tools of p.Desk.B");
    }

    @Test
    void aFolderThatIsMissingOrDamagedFailsTheBuild() throws IOException {
        assertThat(Build.ofMembers("", "-Atenon.contract=" + folder.resolve("typo"))
                        .messages())
                .singleElement()
                .asString()
                .contains("[TenonBadContract]", "there is no folder");
        Map.of("{\n<<<<<<< HEAD", "at line 2, column 1", "{\"format\": 2}", "Upgrade Tenon", "[]", "is not a manifest")
                .forEach((text, message) -> {
                    try {
                        Files.writeString(folder.resolve("p.Desk.json"), text);
                    } catch (IOException e) {
                        throw new UncheckedIOException(e);
                    }
                    assertThat(gate("")).singleElement().asString().contains("p.Desk.json", message);
                });
    }

    /** The fixture is format 1. Every later release must read it, so it is never regenerated. */
    @Test
    void theManifestIsWrittenBesideTheClassesAndFormatOneStillGuards() throws IOException {
        String members =
                "enum E { A, B } @Tool(value = \"Pays.\", approval = true) void pay(@Min(1) long cents, @Param(defaultValue = \"A\") E kind) {}";
        String written = Build.ofMembers(members)
                .compilation()
                .generatedFile(StandardLocation.CLASS_OUTPUT, "META-INF/tenon/p.Desk.json")
                .orElseThrow()
                .getCharContent(false)
                .toString();
        Path fixture = Path.of("src/test/resources/manifest-1");

        assertThat(written).isEqualTo(Files.readString(fixture.resolve("p.Desk.json")));
        assertThat(Build.ofMembers(members.replace("long", "int"), "-Atenon.contract=" + fixture)
                        .messages())
                .singleElement()
                .asString()
                .contains("pay -> cents: its maximum was narrowed");
    }
}
