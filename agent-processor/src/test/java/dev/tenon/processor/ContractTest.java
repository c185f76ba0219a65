package dev.tenon.processor;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import javax.tools.StandardLocation;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@Tag("slow")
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
            LocalDate a                            | @Future LocalDate a                    | "when":"future"
            @Param(defaultValue = "3") int a       | @Param(defaultValue = "4") int a       | its default changed from 3 to 4
            enum E { A, B }; List<E> a             | enum E { A }; List<E> a                | t -> a -> elements: it no longer takes [B]
            List<@Nullable String> a               | List<String> a                         | from null to string
            Map<String, Object> a                  | Map<String, String> a                  | values: its type changed from any JSON
            record N(List<N> s) {}; N a            | record N(List<N> s, int x) {}; N a     | a -> x: it is new and required
            sealed interface S {} record A() implements S {} record B() implements S {}; S a | sealed interface S {} record A() implements S {}; S a | the case [B]
            int a                                  | float a                                | narrowed to float
            @Min(0) @Max(1L << 60) long a          | @Min(0) @Max(1L << 60) double a        | narrowed to double
            @Min(0) @DecimalMax("1e30") BigInteger a | @Min(0) long a                       | narrowed to long
            Map<Long, String> a                    | Map<Integer, String> a                 | a -> keys: its m
            Map<Integer, String> a                 | Map<@Min(1) Integer, String> a         | keys: its minimum was narrowed to 1
            Map<String, String> a                  | Map<@Size(max = 2) String, String> a   | keys: its maxLength was narrowed to 2
            Map<String, String> a                  | Map<BigInteger, String> a              | keys: its type changed from string
            Map<String, String> a                  | @JsonIgnoreProperties(ignoreUnknown = true) record R(@Nullable String s) {}; R a | it now ignores the keys
            @JsonAlias("q") String a               | String a                               | no longer reads "q" as a
            enum E { @JsonAlias("x") A, B }; E a   | enum E { A, @JsonAlias("x") B }; E a   | no longer reads "x" as A
            @JsonIgnoreProperties("old") record R(int x) {}; R a | record R(int x) {}; R a  | no longer ignores the key "old"
            @Digits(integer = 5, fraction = 2) BigDecimal a | @Digits(integer = 9, fraction = 1) BigDecimal a | maxFractionDigits was narrowed to 1
            @Digits(integer = 5, fraction = 2) BigDecimal a | @Digits(integer = 4, fraction = 2) BigDecimal a | maxWholeDigits was narrowed to 4
            @Size(max = 5) byte[] a                | @Size(max = 4) byte[] a                | maxBytes was narrowed to 4
            byte[] a                               | @NotEmpty byte[] a                     | minBytes was narrowed to 1
            @PastOrPresent Year a                  | @Past Year a                           | "orPresent":false
            @Pattern(regexp = ".", flags = Pattern.Flag.DOTALL) String a | @Pattern(regexp = ".", flags = Pattern.Flag.COMMENTS) String a | the new rule
            @Digits(integer = 5, fraction = 2) BigDecimal a | @Digits(integer = 9, fraction = 2) BigDecimal a |
            @Size(min = 2, max = 5) byte[] a       | @Size(min = 1, max = 50) byte[] a      |
            @Past Year a                           | @PastOrPresent Year a                  |
            @NotBlank @Pattern(regexp = "a+") String a | @Pattern(regexp = "a+") String a   |
            short a                                | float a                                |
            Map<Integer, String> a                 | Map<Long, String> a                    |
            Map<Integer, String> a                 | Map<String, String> a                  |
            String a                               | @JsonAlias("q") String a               |
            enum E { @JsonAlias("x") A }; E a      | String a                               |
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

    @ParameterizedTest(name = "{0} -> {1}")
    @CsvSource(delimiter = '|', textBlock = """
            A("a")         | A("alpha")     | A, and so perhaps its @JsonValue, changed from [a] to [alpha]
            A(1), B(2)     | A(2), B(1)     | changed from
            A("a"), B("b") | A("a")         | it no longer takes [B]
            A("a")         | B("b"), A("a") |
            """)
    void theValuesOfAJsonValueEnumAreGuardedByItsArguments(String before, String after, String error) {
        String members = "enum E { %s; final String c; E(Object c) { this.c = c.toString(); }"
                + " @JsonValue String code() { return c; } }; E a";

        aChangeBreaksTheContractOrNot(members.formatted(before), members.formatted(after), error);
    }

    @Test
    void aToolMayNotBecomeIdempotentUnlessItCouldAlreadyRunAgain() {
        accept("@Tool(\"d\") void pay() {} @Tool(value = \"d\", readOnly = true) void look() {}");

        assertThat(gate("@Tool(value = \"d\", idempotent = true) void pay() {}"
                        + " @Tool(value = \"d\", idempotent = true) void look() {}"))
                .singleElement()
                .asString()
                .contains("pay: it is now idempotent");
    }

    @Test
    void aChangeOfDeferredBreaksCallersEitherWay() {
        String members =
                "@Tool(value = \"d\", deferred = %s) void ask() {} @Tool(value = \"d\", deferred = %s) void pay() {}";
        accept(members.formatted(true, false));

        assertThat(gate(members.formatted(true, false))).isEmpty();
        assertThat(gate(members.formatted(false, true)))
                .satisfiesExactly(
                        first -> assertThat(first).contains("ask: it is no longer deferred"),
                        second -> assertThat(second).contains("pay: it is now deferred"));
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
        String members = """
                enum E { A, @JsonAlias("b") B }
                enum Code { ONE(1); @JsonValue final int code; Code(int code) { this.code = code; } }
                @JsonIgnoreProperties("old") record Note(@Past LocalDate day, @Size(min = 1, max = 9) byte[] scan) {}
                @Tool(value = "Pays.", approval = true) void pay(@Min(1) long cents, @Param(defaultValue = "A") E kind) {}
                @Tool(value = "Files.", idempotent = true) void file(
                        @JsonAlias("memo") Note note,
                        @Pattern(regexp = "[a-z]+", flags = Pattern.Flag.CASE_INSENSITIVE) String name,
                        Map<Code, @Digits(integer = 5, fraction = 2) BigDecimal> rates) {}
                """;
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

    /** The fixture is what release 0.2.0 wrote, with result schemas and labels. It is never regenerated. */
    @Test
    void aManifestWithResultSchemasAndLabelsStillGuards() {
        String members = """
                enum Folder { INBOX, SENT }
                record Mail(long id, Folder folder, @Untrusted String body, List<Mail> replies) {}
                record Party(@Destination String address, String name) {}
                @Tool(value = "Reads.", readOnly = true) Mail read(long id) { return null; }
                @Tool(value = "Browses.", readOnly = true) @Untrusted String browse(@Destination String url) { return ""; }
                @Tool(value = "Sends.", deferred = true) Map<String, Integer> send(List<Party> to) { return null; }
                """;
        String contract = "-Atenon.contract=src/test/resources/manifest-2";
        String changed = members.replace("Folder folder, @Untrusted", "")
                .replace("@Destination String address", "String address");

        assertThat(Build.ofMembers(members, contract).messages()).isEmpty();
        assertThat(String.join("\n", Build.ofMembers(changed, contract).messages()))
                .contains(
                        "folder: it is gone",
                        "body in its result is no longer @Untrusted",
                        "to.address is no longer a @Destination");
    }
}
