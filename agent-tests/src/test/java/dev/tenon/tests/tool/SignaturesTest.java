package dev.tenon.tests.tool;

import static dev.tenon.tests.tool.Calls.json;
import static dev.tenon.tests.tool.Calls.prepared;
import static dev.tenon.tests.tool.Calls.schema;
import static dev.tenon.tests.tool.Calls.success;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tenon.annotation.Param;
import dev.tenon.annotation.Tool;
import dev.tenon.annotation.Toolset;
import dev.tenon.tool.ToolContext;
import dev.tenon.tool.ToolSpec;
import dev.tenon.tool.Toolbox;
import dev.tenon.tool.dispatch.Codecs;
import java.lang.reflect.Proxy;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Classes and names that generated code must cope with. */
class SignaturesTest {
    private static final String HOSTILE =
            "*/ $L $T \\u000a \\ \"q\" 😀 <b>&amp;</b> {@code x} \n\t\0\1\u2028 \"\"\" %s";

    abstract static class Base<T> {
        @Tool("Stores.")
        String store(List<Echo.Box<T>> boxes) {
            return boxes.get(0).content().toString();
        }

        @Tool("Names.")
        abstract T first();
    }

    interface Greeter {
        @Tool("Greets.")
        default String greet(String name) {
            return "Hello " + name;
        }
    }

    @Toolset
    static class Shop extends Base<Echo.Item> implements Greeter {
        @Override
        Echo.Item first() {
            return new Echo.Item("a", 1);
        }
    }

    static class Areas {
        @Tool("Measures.")
        static int area(int side) {
            return side * side;
        }

        @Tool(value = "Measures.", name = "rectangle")
        static int area(int a, int b) {
            return a * b;
        }
    }

    @Toolset({Shop.class, Areas.class})
    static class Mall {}

    record Report(String in, String out, String value, String fields) {}

    record Call(int call) {}

    record Toolboxes(Call codec) {}

    @SuppressWarnings("VariableNameSameAsType") // such names are what it tests
    static class Awkward {
        @Tool("Clashes.")
        String call(String call, String of, String target) {
            return call + of + target;
        }

        @Tool("Clashes.")
        String of(String in, String context, String x, ToolContext tool) {
            return in + context + x;
        }

        @Tool("Clashes.")
        String target(String String, String java, String dev, String Codecs) {
            return String + java + dev + Codecs;
        }

        @Tool(value = "Clashes.", name = "String")
        String text(String wait, String wait_, String toCall, String hashCode) {
            return wait + wait_ + toCall + hashCode;
        }

        @Tool(value = "Clashes.", name = "class")
        String keyword(@Param(name = "new") String a, @Param(name = "a \"b\" $L") String b) {
            return a + b;
        }

        @Tool("Clashes.")
        Report report(Report report) {
            return report;
        }

        @Tool("Clashes.")
        Call list(List<Toolboxes> list) {
            return list.get(0).codec();
        }

        @Tool(value = "Clashes.", name = "get_x")
        int one() {
            return 1;
        }

        @Tool(value = "Clashes.", name = "get-x")
        int two() {
            return 2;
        }

        @Tool(HOSTILE)
        String hostile(@Param(name = "text\u2029", value = HOSTILE, defaultValue = HOSTILE) String text) {
            return text;
        }
    }

    @Test
    void inheritedToolsComeOnceWithTheirTypeArguments() {
        Toolbox mall = SignaturesTestMallToolbox.of(new Shop());
        assertThat(mall.specs())
                .extracting(ToolSpec::name)
                .containsExactlyInAnyOrder("store", "first", "greet", "area", "rectangle");
        assertThat(success(mall, "store", "{boxes:[{content:{name:'a',userId:1},spares:[]}]}"))
                .isEqualTo("Item[name=a, userId=1]");
        assertThat(success(mall, "first", "")).isEqualTo("{\"name\":\"a\",\"userId\":1}");
        assertThat(success(mall, "greet", "{name:'you'}")).isEqualTo("Hello you");
        assertThat(success(mall, "rectangle", "{a:2,b:3}")).isEqualTo("6");
    }

    @Test
    void callsGoThroughAProxy() {
        Greeter proxy = (Greeter) Proxy.newProxyInstance(
                Greeter.class.getClassLoader(),
                new Class<?>[] {Greeter.class},
                (self, method, values) -> "Proxied " + values[0]);
        assertThat(success(SignaturesTestGreeterToolbox.of(proxy), "greet", "{name:'you'}"))
                .isEqualTo("Proxied you");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
            call | {call:1,of:2,target:3} | 123
            of | {in:1,context:2,x:3} | 123
            target | {String:1,java:2,dev:3,Codecs:4} | 1234
            String | {wait:1,wait_:2,toCall:3,hashCode:4} | 1234
            class | {new:1,'a "b" $L':2} | 12
            report | {report:{in:1,out:2,value:3,fields:4}} | {"in":"1","out":"2","value":"3","fields":"4"}
            list | {list:[{codec:{call:1}}]} | {"call":1}
            get_x | {} | 1
            get-x | {} | 2
            """)
    void namesLikeGeneratedCodeWork(String tool, String arguments, String result) {
        Toolbox tools = SignaturesTestAwkwardToolbox.of(new Awkward());
        assertThat(success(tools, tool, arguments)).isEqualTo(result);
        assertThat(tools.call(prepared(tools, tool, arguments)
                                .typed()
                                .orElseThrow()
                                .toCall())
                        .text())
                .isEqualTo(result);
    }

    @Test
    void textStaysText() {
        Toolbox tools = SignaturesTestAwkwardToolbox.of(new Awkward()).only("hostile");
        assertThat(tools.specs().get(0).description()).isEqualTo(HOSTILE);
        assertThat(schema(tools, "hostile")
                        .at("/properties/text\u2029/description")
                        .asText())
                .isEqualTo(HOSTILE);
        assertThat(success(tools, "hostile", "")).isEqualTo(HOSTILE);
    }

    @Test
    void aSchemaMayBeLongerThanAJavaConstant(@TempDir Path folder) throws Exception {
        String text = "é😀x".repeat(5000);
        String parameters = Stream.of("a", "b", "c", "d")
                .map(name -> "@Param(\"" + text + "\") int " + name)
                .collect(Collectors.joining(","));
        try (URLClassLoader loader = Calls.compile(
                folder, Map.of("Big", "class Big { @Tool(\"Big.\") static void big(" + parameters + ") {} }"))) {
            assertThat(schema(Calls.toolbox(loader, "Big"), "big").findValuesAsText("description"))
                    .containsExactly(text, text, text, text);
        }
    }

    @Test
    void everyNamingStrategyGivesJacksonsKeys(@TempDir Path folder) throws Exception {
        List<String> strategies = List.of(
                "LowerCamelCase",
                "UpperCamelCase",
                "SnakeCase",
                "UpperSnakeCase",
                "LowerCase",
                "KebabCase",
                "LowerDotCase");
        String fields =
                "userId, homeURL, parseHTMLText, a1B2, line2, _lead, has_Under, xY, HTTPCode, ABC1d, éÉa, aB_C, fooBAR9;";
        Map<String, String> sources = new HashMap<>();
        strategies.forEach(name -> sources.put(name, """
                @com.fasterxml.jackson.databind.annotation.JsonNaming(com.fasterxml.jackson.databind.PropertyNamingStrategies.%1$sStrategy.class)
                public class %1$s {
                    public int %2$s
                    @JsonProperty("ownName") public int renamed;
                    private int url;
                    public int getURL() { return url; }
                    public void setURL(int url) { this.url = url; }
                    @Tool("Echoes.") static %1$s echo(%1$s v) { return v; }
                }""".formatted(name, fields)));
        try (URLClassLoader loader = Calls.compile(folder, sources)) {
            for (String name : strategies) {
                String theirs = Calls.JACKSON.writeValueAsString(
                        loader.loadClass("made." + name).getConstructor().newInstance());
                Toolbox tools = Calls.toolbox(loader, name);
                assertThat(json(success(tools, "echo", "{v:" + theirs + "}")))
                        .as(name)
                        .isEqualTo(json(theirs));
            }
        }
    }
}
