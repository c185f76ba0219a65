package dev.tenon.tests.tool;

import static dev.tenon.tests.tool.Calls.refusal;
import static dev.tenon.tests.tool.Calls.success;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tenon.annotation.Tool;
import dev.tenon.tool.Observation;
import dev.tenon.tool.Toolbox;
import java.math.BigDecimal;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What models really send: each value at the top, and again deep inside other types. */
class ArgumentsTest {
    private static final Toolbox ECHO = EchoToolbox.of();
    private static final Toolbox NESTED = ArgumentsTestNestedToolbox.of();

    static class Nested {
        record Deep<T>(Map<String, List<Echo.Box<T>>> map) {
            T value() {
                return map.get("k").get(0).content();
            }
        }

        @Tool("Digs.")
        static int integer(Deep<Integer> v) {
            return v.value();
        }

        @Tool("Digs.")
        static long wide(Deep<Long> v) {
            return v.value();
        }

        @Tool("Digs.")
        static double real(Deep<Double> v) {
            return v.value();
        }

        @Tool("Digs.")
        static BigDecimal exact(Deep<BigDecimal> v) {
            return v.value();
        }

        @Tool("Digs.")
        static boolean truth(Deep<Boolean> v) {
            return v.value();
        }

        @Tool("Digs.")
        static String text(Deep<String> v) {
            return v.value();
        }

        @Tool("Digs.")
        static Echo.Stage stage(Deep<Echo.Stage> v) {
            return v.value();
        }

        @Tool("Digs.")
        static Echo.Twins twins(Deep<Echo.Twins> v) {
            return v.value();
        }

        @Tool("Digs.")
        static Echo.Level level(Deep<Echo.Level> v) {
            return v.value();
        }

        @Tool("Digs.")
        static LocalDate date(Deep<LocalDate> v) {
            return v.value();
        }

        @Tool("Digs.")
        static LocalDateTime local(Deep<LocalDateTime> v) {
            return v.value();
        }

        @Tool("Digs.")
        static Instant instant(Deep<Instant> v) {
            return v.value();
        }

        @Tool("Digs.")
        static List<Integer> list(Deep<List<Integer>> v) {
            return v.value();
        }

        @Tool("Digs.")
        static String[] words(Deep<String[]> v) {
            return v.value();
        }

        @Tool("Digs.")
        static Echo.Item item(Deep<Echo.Item> v) {
            return v.value();
        }

        @Tool("Digs.")
        static Echo.Maybe maybe(Deep<Echo.Maybe> v) {
            return v.value();
        }

        @Tool("Counts.")
        static int spans(List<Echo.Span> v) {
            return v.size();
        }

        @Tool(value = "Counts.", name = "get_stock")
        static int stock() {
            return 5;
        }

        @Tool("Echoes.")
        static Map<String, Object> wrapper(Map<String, Object> arguments) {
            return arguments;
        }
    }

    private static String deep(String value) {
        return "{v:{map:{k:[{spares:[],content:" + value + "}]}}}";
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
            integer | "6" | 6
            integer | 6.0 | 6
            integer | 6e0 | 6
            integer | " 6 " | 6
            integer | -2147483648 | -2147483648
            truth | "true" | true
            truth | True | true
            text | 42 | 42
            text | 1.50 | 1.50
            text | "[4,5]" | [4,5]
            wide | 9100000000000001 | 9100000000000001
            exact | 0.1234567890123456789 | 0.1234567890123456789
            stage | "mini" | "MINI"
            stage | "in-progress" | "IN_PROGRESS"
            twins | "A_B" | "A_B"
            level | 10.0 | 10
            level | "1" | 1
            item | {name:"a",user_id:1} | {"name":"a","userId":1}
            item | {'name':'a', /* why */ userId:1, userId:1,} | {"name":"a","userId":1}
            item | '{"name":"a","userId":1}' | {"name":"a","userId":1}
            list | "[4,5]" | [4,5]
            list | 4 | [4]
            maybe | {n:"",day:"",stage:"",c:""} | {}
            maybe | {n:null,day:None,stage:null,text:None} | {}
            maybe | {text:"",c:" "} | {"text":"","c":" "}
            local | "2026-03-04 09:30" | "2026-03-04T09:30:00"
            instant | "2026-03-04T09:30:00+02:00" | "2026-03-04T07:30:00Z"
            """)
    void readsWhatHasOneMeaning(String tool, String sent, String read) {
        assertThat(success(ECHO, tool, "{v:" + sent + "}")).isEqualTo(read);
        assertThat(success(NESTED, tool, deep(sent))).isEqualTo(read);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
            text | null | : expected a string, got null
            integer | null | : expected an integer, got null
            integer | 2.7 | : expected an integer, got 2.7
            integer | 3000000000 | : expected an integer from -2147483648 to 2147483647
            integer | "1.000" | : expected an integer
            integer | "010" | : expected an integer
            real | "1,5" | : expected a number
            real | NaN | : expected a number
            real | 1e999 | : expected a number within
            stage | "A-" | : expected one of MINI, IN_PROGRESS, A, B
            twins | "ab" | : expected one of
            level | "1-0" | : expected one of 1, 10
            truth | "yes" | : expected true or false
            truth | 1 | : expected true or false
            local | "2026-03-04T09:30:00+02:00" | : expected a date and time with no offset
            date | "03/04/2026" | : expected a real date like "2026-03-04"
            date | "2026-02-30" | : expected a real date
            instant | "2026-03-04T09:30:00" | : expected a date and time with an offset
            words | "a,b" | : expected an array
            list | [1,null] | [1]: expected an integer, got null
            item | {name:"a"} | .userId: missing
            item | {name:"a",userId:1,city:"x"} | .city: unknown key; the keys are name, userId
            item | {name:"a",userId:1,user_id:2} | .user_id: given twice
            """)
    void refusesTheRestAtItsPath(String tool, String sent, String problem) {
        assertThat(refusal(ECHO, tool, "{v:" + sent + "}")).contains("- v" + problem);
        assertThat(refusal(NESTED, tool, deep(sent))).contains("- v.map.k[0].content" + problem);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "{'v': 'a\\nb',}",
                "{v: \"a\nb\" // why\n}",
                "\uFEFF{\"v\":\"a\\nb\"}",
                "```json\n{\"v\":\"a\\nb\"}\n```",
                "\"{\\\"v\\\":\\\"a\\\\nb\\\"}\"",
                "{\"arguments\":{\"v\":\"a\\nb\"}}",
                "{\"arguments\":\"{'v':'a\\nb'}\"}"
            })
    void unwrapsTheObject(String arguments) {
        assertThat(success(ECHO, "text", arguments)).isEqualTo("a\nb");
    }

    @Test
    void aParameterNamedArgumentsIsNoWrapper() {
        assertThat(success(NESTED, "wrapper", "{arguments:{arguments:1}}")).isEqualTo("{\"arguments\":1}");
    }

    @ParameterizedTest
    @ValueSource(strings = {"", " \n", "null"})
    void nothingIsTheEmptyObject(String arguments) {
        assertThat(success(NESTED, "get_stock", arguments)).isEqualTo("5");
        assertThat(refusal(ECHO, "text", arguments)).contains("v: missing");
    }

    @ParameterizedTest
    @ValueSource(strings = {"{v:1,v:2}", "{v:1}{v:1}", "{v:1", "{\"v\":\"1", "[1]"})
    void refusesBrokenText(String arguments) {
        assertThat(refusal(ECHO, "integer", arguments)).contains("nothing was run");
    }

    @Test
    void aToolsNameIsMatchedLooselyAndNeverGuessed() {
        assertThat(success(NESTED, "getStock", "")).isEqualTo("5");
        assertThat(success(NESTED, "functions.get_stock", "")).isEqualTo("5");
        for (String name : List.of("get_stock\"/>", "get_stok")) {
            assertThat(NESTED.call(name, ""))
                    .isInstanceOfSatisfying(
                            Observation.UnknownTool.class,
                            seen -> assertThat(seen.text()).contains("Did you mean get_stock"));
        }
    }

    @Test
    void looseMatchingIsTheSameInEveryLocale() {
        Locale before = Locale.getDefault();
        Locale.setDefault(Locale.forLanguageTag("tr"));
        try {
            assertThat(success(ECHO, "STAGE", "{V:'mini'}")).isEqualTo("\"MINI\"");
            assertThat(refusal(ECHO, "stage", "{v:'m\u0131n\u0131'}")).contains("one of");
        } finally {
            Locale.setDefault(before);
        }
    }

    @Test
    void reportsEveryProblemAtOnceAndShowsTwenty() {
        assertThat(refusal(NESTED, "spans", "{v:[{from:1,to:2},{from:2,to:1},{from:'x'}]}"))
                .contains("v[1]: the value was rejected: from is after to", "v[2].from: expected", "v[2].to: missing");
        assertThat(refusal(ECHO, "list", "{v:[" + ("'" + "x".repeat(9999) + "',").repeat(30) + "]}"))
                .contains("v[19]", "and 10 more")
                .doesNotContain("v[20]")
                .hasSizeLessThan(4000);
    }
}
