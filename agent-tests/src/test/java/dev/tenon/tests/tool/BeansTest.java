package dev.tenon.tests.tool;

import static dev.tenon.tests.tool.Calls.json;
import static dev.tenon.tests.tool.Calls.refusal;
import static dev.tenon.tests.tool.Calls.success;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tenon.tool.Toolbox;
import java.io.IOException;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Beans as applications write them. They are compiled here because the linter would refuse most of them. */
class BeansTest {
    private static final String SOURCE = """
            import jakarta.validation.constraints.*;
            import java.lang.annotation.*;
            public class Beans {
                @Retention(RetentionPolicy.RUNTIME) @JacksonAnnotationsInside @JsonIgnore @interface Secret {}
                @Retention(RetentionPolicy.RUNTIME) @JacksonAnnotationsInside @Secret @TopSecret @interface TopSecret {}
                public static class Bundled { public int id = 1; @Secret public int pin = 2; @TopSecret public int key = 3; }
                @Tool("d") public static Bundled bundled() { return new Bundled(); }

                public static class Session {
                    @JsonCreator Session(@JsonProperty(value = "token", access = JsonProperty.Access.WRITE_ONLY) String t) {}
                    public int getId() { return 1; }
                    public String getToken() { return "t"; }
                }
                @Tool("d") public static Session session() { return new Session("t"); }

                public static class Names {
                    private String userName = "Ann";
                    public String getUsername() { return "a@x"; }
                    public String getUserName() { return userName; }
                }
                @Tool("d") public static Names names() { return new Names(); }

                public static class Keyed {
                    public int id = 1;
                    @JsonIgnore private String apiKey = "secret";
                    public String getAPIKey() { return apiKey; }
                    public void setApiKey(String key) { apiKey = key; }
                }
                @Tool("d") static Keyed keyed() { return new Keyed(); }

                public static class Login {
                    private String password = "p";
                    @JsonIgnore private int id = 7;
                    @JsonIgnore public String getPassword() { return password; }
                    @JsonProperty public void setPassword(String text) { password = text; }
                    @JsonProperty public int getId() { return id; }
                    @JsonIgnore public void setId(int number) { id = number; }
                }
                @Tool("d") public static Login account() { return new Login(); }
                @Tool("d") static String login(Login v) { return v.password + v.id; }

                record Both(int id, @JsonIgnore @JsonProperty("admin") boolean admin) {}
                @Tool("d") static Both both(Both v) { return v; }

                public static class Page implements Iterable<String> {
                    public List<String> getContent() { return List.of("a"); }
                    public int getTotal() { return 99; }
                    public Iterator<String> iterator() { return getContent().iterator(); }
                }
                @Tool("d") public static Page page() { return new Page(); }

                static class Rows implements Iterable<String> {
                    public boolean isEmpty() { return false; }
                    public Iterator<String> iterator() { return List.of("a").iterator(); }
                }
                @Tool("d") static Rows rows() { return new Rows(); }

                static class Sku {
                    @Size(max = 3) private final String code;
                    @JsonCreator Sku(String text) { code = text; }
                    @JsonValue String value() { return code; }
                }
                @Tool("d") static Sku sku(Sku v) { return v; }

                static class Order {
                    private final String name;
                    private final List<String> tags;
                    private final java.time.Duration wait;
                    private Order(Maker made) { name = made.n; tags = made.t; wait = made.w; }
                    static Maker builder() { return new Maker(null, null, null); }
                    record Maker(String n, List<String> t, java.time.Duration w) {
                        Maker name(@Size(max = 3) String name) { return new Maker(name, t, w); }
                        Maker withTags(List<String> tags) { return new Maker(n, tags, w); }
                        Maker setWait(long seconds) { return setWait(java.time.Duration.ofSeconds(seconds)); }
                        Maker setWait(java.time.Duration wait) { return new Maker(n, t, wait); }
                        Order build() { return new Order(this); }
                    }
                }
                @Tool("d") static String order(Order v) { return v.name + v.tags + v.wait; }

                static class Copying {
                    private final String text;
                    Copying() { this("unset"); }
                    private Copying(String text) { this.text = text; }
                    Copying setText(String text) { return new Copying(text); }
                }
                @Tool("d") static String copying(Copying v) { return v.text; }

                static class Link {
                    public int id;
                    private @Nullable Link next;
                    Link setNext(Link link) { return next = link; }
                }
                @Tool("d") static String link(Link v) { return v.id + ">" + v.next.id; }

                static class Ticket {
                    public String name;
                    @JsonIgnore private String status = "NEW";
                    Ticket() {}
                    Ticket(String name, String status) { this.name = name; this.status = status; }
                }
                @Tool("d") static String ticket(Ticket v) { return v.name + v.status; }

                @JsonTypeInfo(use = JsonTypeInfo.Id.NAME, property = "kind", visible = true)
                @JsonSubTypes(@JsonSubTypes.Type(value = Card.class, names = {"card", "cc"}))
                abstract static class Pay { String kind; void setKind(String text) { kind = text; } }
                static class Card extends Pay {}
                @Tool("d") static String pay(Pay v) { return v.kind; }

                @JsonTypeInfo(use = JsonTypeInfo.Id.NAME) sealed interface Note {}
                static final class Memo implements Note { @JsonProperty private String type = "own"; }
                @Tool("d") static String note(Note v) { return ((Memo) v).type; }

                static class Risky {
                    private final int n;
                    Risky(int n) throws Throwable { if (n < 0) throw new Throwable("negative"); this.n = n; }
                    public int getN() throws Throwable { return n; }
                }
                @Tool("d") static Risky risky(Risky v) { return v; }
                @Converter static StringBuilder parse(String text) throws Throwable { return new StringBuilder(text); }
                @Tool("d") static String converted(StringBuilder v) { return v.reverse().toString(); }
            }""";

    @SuppressWarnings("NullAway.Init")
    private static URLClassLoader loader;

    @SuppressWarnings("NullAway.Init")
    private static Toolbox tools;

    @BeforeAll
    static void compile(@TempDir Path folder) throws Exception {
        loader = Calls.compile(folder, Map.of("Beans", SOURCE));
        tools = Calls.toolbox(loader, "Beans");
    }

    @AfterAll
    static void close() throws IOException {
        loader.close();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            bundled | {"id":1}
            session | {"id":1}
            names   | {"userName":"Ann","username":"a@x"}
            account | {"id":7}
            page    | {"content":["a"],"total":99}
            """)
    void aResultIsWhatJacksonWrites(String tool, String expected) throws Exception {
        Object result = loader.loadClass("made.Beans").getMethod(tool).invoke(null);

        assertThat(json(success(tools, tool, "{}")))
                .isEqualTo(json(expected))
                .isEqualTo(json(Calls.JACKSON.writeValueAsString(result)));
    }

    @Test
    void anIgnoredFieldStaysHiddenThoughItsAccessorsSpellItDifferently() {
        assertThat(success(tools, "keyed", "{}")).isEqualTo("{\"id\":1}");
    }

    @Test
    void anIterableWithOnlyFlagsIsAnArray() {
        assertThat(success(tools, "rows", "{}")).isEqualTo("[\"a\"]");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            login     | {"password":"s"}                        | s7
            both      | {"id":1}                                | {"id":1}
            sku       | "abc"                                   | "abc"
            order     | {"name":"a","tags":["t"],"wait":"PT1M"} | a[t]PT1M
            copying   | {"text":"x"}                            | x
            link      | {"id":1,"next":{"id":2}}                | 1>2
            ticket    | {"name":"a"}                            | aNEW
            pay       | {"kind":"card"}                         | card
            pay       | {"kind":"cc"}                           | card
            note      | {"type":"Memo"}                         | own
            risky     | {"n":1}                                 | {"n":1}
            converted | "ab"                                    | ba
            """)
    void everyValueReachesTheTool(String tool, String value, String expected) {
        assertThat(success(tools, tool, "{\"v\":" + value + "}")).isEqualTo(expected);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            login | {"password":"s","id":1}                 | id
            both  | {"id":1,"admin":true}                   | admin
            sku   | "abcd"                                  | 3
            order | {"name":"abcd","tags":[],"wait":"PT1M"} | v.name
            risky | {"n":-1}                                | rejected
            """)
    void whatTheClassForbidsIsRefused(String tool, String value, String expected) {
        assertThat(refusal(tools, tool, "{\"v\":" + value + "}")).contains(expected);
    }
}
