package dev.tenon.processor;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.testing.compile.JavaFileObjects;
import dev.tenon.processor.report.Notice;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@Tag("slow")
class DiagnosticsTest {
    @ParameterizedTest(name = "{0}: {2}")
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
            error   | DuplicateName   | @Tool("d") void area(int a) {} @Tool("d") void area(int a, int b) {}  | area: area is also the name of Desk.area(int). Give one of them another, with @Tool(name = ...).
            error   | DuplicateName   | @Tool("d") void t(int a, @Param(name = "a") int b) {}                 | t -> b: "a" is also the name of a
            error   | DuplicateName   | enum E { A, @JsonProperty("A") B } @Tool("d") void t(E e) {}          | t -> e -> B
            error   | IllegalName     | @Tool(value = "d", name = "a.b") void t() {}                          | "a.b"
            error   | IllegalName     | @Tool("d") void größe() {}                                            | @Tool(name = ...)
            error   | NoDescription   | @Tool void t() {}                                                     | t: the model would not know
            error   | NoDescription   | /** @param a an a */ @Tool(" ") void t(int a) {}                      | Write a Javadoc comment
            error   | Inaccessible    | @Tool("d") private void t() {}                                        | cannot reach the method t. Make it package-private or public.
            error   | Inaccessible    | private record R(int a) {} @Tool("d") void t(List<R> r) {}            | t -> r: generated code in p cannot reach the record R
            error   | Inaccessible    | static class B { @JsonProperty private int a; } @Tool("d") void t(B b) {} | the field a
            error   | GenericMethod   | @Tool("d") <T> void t(T t) {}                                         | concrete types
            error   | GenericClass    | static final class G<T> { @Tool("d") void t(T item) {} }              | t -> item: the type variable T
            error   | DeferredFinish  | @Tool(value = "d", deferred = true, finishes = true) void t() {}      | Remove deferred or finishes
            error   | BadSetting      | @Tool(value = "d", cost = -1) void t() {}                             | cost is -1
            error   | UnsupportedType | record R(Thread owner) {} @Tool("d") void t(List<R> jobs) {}          | t -> jobs -> R.owner: Thread is not supported: it has no JSON form. Use a supported type such as a record, or add a static @Converter method
            error   | UnsupportedType | enum E { A; @JsonValue String code() throws Exception { return ""; } } @Tool("d") void t(E e) {} | checked exception
            error   | UnsupportedType | @Tool("d") void t(Object any) {}                                      | t -> any: Object
            error   | UnsupportedType | static class Node implements Iterable<Node> { public Iterator<Node> iterator() { return null; } } @Tool("d") Node t() { return null; } | t -> result: Desk.Node
            error   | UnsupportedType | @Tool("d") void t(List raw) {}                                        | no type arguments
            error   | UnsupportedType | record K(int a) {} @Tool("d") void t(Map<K, String> m) {}             | a map's key
            error   | UnsupportedType | interface I { int getA(); } @Tool("d") void t(I i) {}                 | neither sealed
            error   | UnsupportedType | static class B { B(int a) {} B(String b) {} } @Tool("d") void t(B b) {} | several constructors
            error   | UnsupportedType | record R(ToolContext c) {} @Tool("d") void t(R r) {}                  | a tool's own parameter
            error   | BadSubtypes     | sealed interface S {} record A(String type) implements S {} @Tool("d") void t(S s) {} | the key of the tag
            error   | BadConverter    | @Converter String text(Thread t) { return ""; }                       | make it static
            error   | BadDefault      | @Tool("d") void t(@Param(defaultValue = "2.5") int a) {}              | the default 2.5 does not fit
            error   | BadDefault      | @Tool("d") void t(@Param(defaultValue = "many") int a) {}             | Write it as JSON
            error   | BadDefault      | @Tool("d") void t(@Param(defaultValue = "0") @Min(1) int a) {}        | At least 1
            error   | BadDefault      | enum E { A } @Tool("d") void t(@Param(defaultValue = "B") E e) {}     | one of A
            error   | BadDefault      | @Tool("d") void t(@Param(defaultValue = "2026-02-30") LocalDate d) {} | local date
            warning | NotHonoured     | @Tool("d") void t(@Size(max = 3) int a) {}                            | It does not apply to int
            error   | BadConstraint   | @Tool("d") void t(@Min(5) @Max(2) int a) {}                           | between 5 and 2
            error   | BadConstraint   | @Tool("d") void t(@Pattern(regexp = "(") String a) {}                 | the expression is broken
            error   | BadConstraint   | @Tool("d") void t(@NotBlank Optional<String> a) {}                    | @NotBlank does not fit here: it demands a value
            error   | BadSubtypes     | @JsonSubTypes({@JsonSubTypes.Type(value = A.class, names = {"a", "B"})}) sealed interface S {} record A() implements S {} record B() implements S {} @Tool("d") void t(S s) {} | two are named B
            error   | BadToolset      | @Toolset static class Empty {}                                        | neither declares nor inherits
            error   | BadToolset      | @Toolset(String.class) static class All {}                            | String has no toolbox
            error   | DuplicateName   | static class A { @Tool("d") void t() {} } static class B { @Tool("d") void t() {} } @Toolset({A.class, B.class}) static class All {} | All -> B.t()
            error   | BadAnswer       | @Answer enum Mood { GOOD }                                            | Wrap it in a record
            error   | TooLarge        | record N<T>(T v, N<List<T>> next) {} @Tool("d") void t(N<String> n) {} | nested more than 64
            warning | StrayParamDoc   | /** Does.\\n @param devise x */ @Tool void t(String device) {}         | Did you mean device?
            warning | NotHonoured     | record R(@JsonFormat(pattern = "dd") LocalDate d) {} @Tool("d") void t(R r) {} | t -> r -> R.d: The pattern "dd" is not honoured
            warning | NotHonoured     | @Tool("d") void t(@Null String a) {}                                  | @Null
            warning | NotHonoured     | record R(int a) { @AssertTrue private boolean isOk() { return a > 0; } } @Tool("d") void t(R r) {} | isOk: @AssertTrue
            warning | NotHonoured     | static class B { public int a; private List<@Email String> to; public List<String> getTo() { return to; } } @Tool("d") void t(B b) {} | B.to: @Email
            warning | NotHonoured     | static class B { public int a; @NotNull private String id; private void setId(String s) {} } @Tool("d") void t(B b) {} | B.id: @NotNull
            warning | NotHonoured     | static class V { @Min(1) int n; V(String s) {} @JsonValue String text() { return ""; } } @Tool("d") void t(V v) {} | V.n: @Min
            warning | NotHonoured     | enum K { A } @JsonTypeInfo(use = JsonTypeInfo.Id.NAME, property = "type", visible = true) sealed interface S {} static final class A implements S { public K type; } @Tool("d") void t(S s) {} | A visible tag
            warning | OneWayProperty  | record R(int a) { @JsonCreator static R of(@JsonProperty("b") int b) { return new R(b); } } @Tool("d") void t(R r) {} | R.b: no component has this name
            warning | OneWayProperty  | static class B { public int a, b; private B() {} static M builder() { return null; } interface M { M a(int a); B build(); } } @Tool("d") void t(B b) {} | B.b: the builder has no method
            """)
    void aMistakeGetsOneTaggedMessage(String kind, String tag, String members, String text) {
        assertThat(Build.ofMembers(members.replace("\\n", "\n")).messages())
                .singleElement()
                .asString()
                .startsWith(kind)
                .contains("[Tenon" + tag + "] ", text);
    }

    @Test
    void allMistakesAreReportedInOneCompileEachOnItsLine() {
        assertThat(Build.of("""
                class Desk {
                    record Job(
                            String name,
                            Thread owner) {}
                    @Tool
                    void first(
                            Job job,
                            @Size(min = -1) String text) {}
                    @Tool("d")
                    private void second(@Param(defaultValue = "2.5") int count) {}
                }
                class Other {
                    @Tool("d") void third(Object thing) {}
                }
                """).messages())
                .map(message -> message.substring(0, message.indexOf(']') + 1))
                .containsExactlyInAnyOrder(
                        "error 4: [TenonUnsupportedType]",
                        "error 6: [TenonNoDescription]",
                        "error 8: [TenonBadConstraint]",
                        "error 10: [TenonInaccessible]",
                        "error 10: [TenonBadDefault]",
                        "error 13: [TenonUnsupportedType]");
    }

    @Test
    void aBadTypeArgumentIsReportedWhereItIsGiven() {
        assertThat(Build.of("""
                class Desk {
                    record Result<T>(List<T> data) {}
                    @Tool("d") Result<Thread> busy() { return null; }
                }
                """).messages())
                .singleElement()
                .asString()
                .startsWith("error 3: [TenonUnsupportedType] busy -> result -> Result.data");
    }

    @Test
    void anotherFrameworksAnnotationNamesOurs() {
        var theirs = List.of(
                JavaFileObjects.forSourceString(
                        "dev.langchain4j.agent.tool.P",
                        "package dev.langchain4j.agent.tool; public @interface P { String value(); }"),
                JavaFileObjects.forSourceString(
                        "org.springframework.ai.tool.annotation.Tool",
                        "package org.springframework.ai.tool.annotation; public @interface Tool {}"));

        assertThat(Build.of("""
                class Desk {
                    @Tool("d") void a(@dev.langchain4j.agent.tool.P("x") int x) {}
                    @Tool("d") @org.springframework.ai.tool.annotation.Tool void b() {}
                    @org.springframework.ai.tool.annotation.Tool void notYetMoved() {}
                }""", theirs).messages())
                .satisfiesExactly(
                        first -> assertThat(first)
                                .contains(
                                        "error 2: [TenonForeignAnnotation] a -> x",
                                        "LangChain4j",
                                        "@dev.tenon.annotation.Param"),
                        second -> assertThat(second).contains("error 3:", "Spring AI", "@dev.tenon.annotation.Tool"));
    }

    @Test
    void aWarningIsSuppressedByItsTag() {
        var entity = List.of(JavaFileObjects.forSourceString(
                "jakarta.persistence.Entity", "package jakarta.persistence; public @interface Entity {}"));
        String source =
                "class Desk { @jakarta.persistence.Entity static class User { public long id; } %s @Tool(\"d\") User user() { return null; } }";

        assertThat(Build.of(source.formatted(""), entity).messages())
                .singleElement()
                .asString()
                .startsWith("warning 1: [TenonJpaEntity] user -> result");
        assertThat(Build.of(source.formatted("@SuppressWarnings(\"TenonJpaEntity\")"), entity)
                        .messages())
                .isEmpty();
        assertThat(Build.of(source.formatted(""), entity, "-Atenon.suppress=TenonJpaEntity")
                        .messages())
                .isEmpty();
    }

    @Test
    void aMisspeltOptionOrProviderIsAnError() {
        assertThat(Build.ofMembers("@Tool(\"d\") void t() {}", "-Atenon.contracts=x", "-Atenon.providers=opnai")
                        .messages())
                .filteredOn(message -> message.startsWith("error"))
                .satisfiesExactly(
                        first -> assertThat(first).contains("[TenonBadOption]", "Did you mean tenon.contract?"),
                        second -> assertThat(second).contains("Did you mean openai?"));
    }

    @Test
    void aMissingTypeAndATakenNameAreErrorsNotCrashes() {
        assertThat(Build.ofMembers("@Tool(\"d\") void t(Missing m) {}").messages())
                .anyMatch(message -> message.contains("[TenonUnresolved] Desk: Missing"));
        assertThat(Build.of("class Desk { @Tool(\"d\") void t() {} } class DeskToolbox {}")
                        .messages())
                .anyMatch(message -> message.contains("[TenonCannotWrite]"));
    }

    @ParameterizedTest(name = "{0}: {1}")
    @CsvSource(delimiter = '|', textBlock = """
            openai                         | Map<String, String> m | t -> m: OpenAI in strict mode cannot represent a map
            anthropic                      | Tree tree             | t -> tree -> subs: Anthropic in strict mode cannot represent a recursive type
            ollama                         | Chain chain           | Ollama cannot represent a recursive type
            gemini                         | Tree tree             | through required properties alone
            openai,gemini                  | Chain chain           |
            openai,anthropic,gemini,ollama | @Min(1) int a, @Size(max = 2) @Nullable String b |
            """)
    void providersAreWarnedOfOnlyWhereAskedFor(String providers, String parameters, String warning) {
        String members = "record Tree(List<Tree> subs) {} record Chain(@Nullable Chain next) {} @Tool(\"d\") void t("
                + parameters + ") {}";
        List<String> messages =
                Build.ofMembers(members, "-Atenon.providers=" + providers).messages();

        assertThat(messages)
                .hasSize(warning == null ? 0 : 1)
                .allSatisfy(message -> assertThat(message).contains("warning 1: [TenonProviderLimit]", warning));
        assertThat(Build.ofMembers(members).messages()).isEmpty();
    }

    @Test
    void tooManyToolsAreWarnedOf() {
        String members = IntStream.range(0, 129)
                .mapToObj(i -> "@Tool(\"d\") void t" + i + "() {}")
                .collect(joining());

        assertThat(Build.ofMembers(members, "-Atenon.providers=openai,gemini").messages())
                .singleElement()
                .asString()
                .contains("[TenonTooManyTools] Desk: it has 129 tools, and OpenAI takes at most 128");
    }

    @Test
    void theManualListsEveryTag() throws IOException {
        String page = Files.readString(Path.of(System.getProperty("tenon.root"), "docs/diagnostics.md"));

        assertThat(Pattern.compile("(?m)^\\| `(Tenon\\w+)`")
                        .matcher(page)
                        .results()
                        .map(row -> row.group(1)))
                .containsExactlyInAnyOrderElementsOf(
                        Stream.of(Notice.values()).map(Notice::tag).toList());
    }
}
