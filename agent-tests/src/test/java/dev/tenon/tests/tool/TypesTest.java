package dev.tenon.tests.tool;

import static dev.tenon.tests.tool.Calls.json;
import static dev.tenon.tests.tool.Calls.refusal;
import static dev.tenon.tests.tool.Calls.schema;
import static dev.tenon.tests.tool.Calls.success;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tenon.annotation.Tool;
import dev.tenon.tool.Observation;
import dev.tenon.tool.ToolContext;
import dev.tenon.tool.ToolException;
import dev.tenon.tool.Toolbox;
import java.time.Instant;
import java.time.LocalTime;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The JSON of each kind of type, as a parameter and as a result. */
class TypesTest {
    private static final Toolbox TOOLS = Toolbox.of(EchoToolbox.of(), BeyondToolbox.of());

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
            van | {id:7,doors:2,open:true} | {"id":7,"doors":2,"open":true}
            made | {'the code':'x',count:2} | {"the code":"x","count":2}
            point | {y:2,x:1} | {"x":1,"y":2}
            marked | {kind:'a',legacy:1} | {"class":"a"}
            open | {n:1,more:[2]} | {"n":1}
            renamed | 'none' | "n/a"
            skus | {a:['b']} | {"a":["b"]}
            pets | [{name:'a',lives:9,kind:'cat'},{kind:'dog',name:'b',friends:[]}] | [{"kind":"cat","name":"a","lives":9},{"kind":"dog","name":"b","friends":[]}]
            expr | {left:{type:'Zero'},right:{type:'num',value:1},type:'sum'} | {"type":"sum","left":{"type":"Zero"},"right":{"type":"Num","value":1}}
            labels | {type:'Fork',children:[{type:'Label',text:'a'}]} | {"type":"Fork","children":[{"type":"Label","text":"a"}]}
            holders | {i:1,some:['a',null],gaps:[null,2]} | {"i":1,"some":["a",null],"gaps":[null,2]}
            defaults | {days:null} | {"days":3,"stage":"IN_PROGRESS","note":"","ids":[1,2],"day":"2026-03-04","at":{"x":1,"y":2}}
            counters | [1,'2'] | [1,2]
            node | {a:[0.10,12345678901234567890123,null,'[1]']} | {"a":[0.10,12345678901234567890123,null,"[1]"]}
            free | {user_id:{},userId:[True]} | {"user_id":{},"userId":[true]}
            """)
    void readsAndWrites(String tool, String sent, String written) {
        assertThat(success(TOOLS, tool, "{v:" + sent + "}")).isEqualTo(written);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
            van | {id:7,doors:2,open:true,secret:'x'} | v.secret: unknown key
            expr | {value:1} | "type" is one of
            dates | {type:'Label',text:'a'} | v.type: expected one of Fork, Leaf
            counters | [-1] | v[0]: expected a number of at least 0
            maps | {byStage:{mini:[]}} | v.byStage.mini: expected one of
            flags | {40000:true} | v.40000: expected an integer from
            flags | {' 1':true} | expected an integer
            names | {id:'1-2-3-4-5'} | v.id: expected a UUID
            """)
    void refuses(String tool, String sent, String problem) {
        assertThat(refusal(TOOLS, tool, "{v:" + sent + "}")).contains(problem);
    }

    @Test
    void schemasDescribeAndInlineAllButRecursion() {
        assertThat(schema(TOOLS, "marked").at("/properties/v/properties"))
                .isEqualTo(json("{\"class\":{\"type\":\"string\",\"description\":\"Which one.\"}}"));
        assertThat(schema(TOOLS, "renamed").at("/properties/v/description").asText())
                .isEqualTo("PRESENT: All is there.");
        assertThat(schema(TOOLS, "level").at("/properties/v/enum")).isEqualTo(json("[1,10]"));
        assertThat(schema(TOOLS, "defaults").at("/properties/v/properties/days/default"))
                .isEqualTo(json("3"));
        assertThat(schema(TOOLS, "pack").has("$defs")).isFalse();
        assertThat(schema(TOOLS, "part").at("/$defs").size()).isOne();
    }

    static class Results {
        final AtomicInteger closed = new AtomicInteger();

        final class Cursor implements Iterable<Integer>, AutoCloseable {
            @Override
            public Iterator<Integer> iterator() {
                return Stream.of("1", "x").map(Integer::valueOf).iterator();
            }

            @Override
            public void close() {
                closed.incrementAndGet();
            }
        }

        @Tool("Returns.")
        void nothing() {}

        @Tool("Returns.")
        CompletionStage<Void> nothingLater() {
            return CompletableFuture.completedFuture(null);
        }

        @Tool("Returns.")
        CompletableFuture<String> textLater() {
            return CompletableFuture.supplyAsync(() -> "a\"b");
        }

        @Tool("Returns.")
        CompletionStage<? extends List<Echo.Stage>> listLater() {
            return CompletableFuture.completedFuture(List.of(Echo.Stage.A));
        }

        @Tool("Returns.")
        CompletionStage<String> failsLater() {
            return CompletableFuture.supplyAsync(() -> {
                throw new ToolException("Closed.");
            });
        }

        @Tool("Returns.")
        CompletionStage<String> never() {
            return new CompletableFuture<>();
        }

        @Tool("Returns.")
        Optional<Echo.Item> absent() {
            return Optional.empty();
        }

        @Tool("Returns.")
        Stream<IntStream> stream() {
            return Stream.of(IntStream.range(0, 2)).onClose(closed::incrementAndGet);
        }

        @Tool("Returns.")
        Iterable<Double> iterable() {
            return () -> List.of(1.5, Double.NaN).iterator();
        }

        @Tool("Returns.")
        Map<String, Object> plain() {
            return Map.of("a", List.of(Locale.UK, LocalTime.NOON, OptionalInt.of(1), json("{\"b\":1}")));
        }

        @Tool("Returns.")
        Cursor broken() {
            return new Cursor();
        }

        @Tool("Returns.")
        Stream<String> endless() {
            return Stream.generate(() -> "x".repeat(9999)).onClose(closed::incrementAndGet);
        }

        @Tool("Returns.")
        Echo.Part cycle() {
            Echo.Part part = new Echo.Part("a", new ArrayList<>());
            part.subs().add(part);
            return part;
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
            nothing | Done.
            nothingLater | Done.
            textLater | a"b
            listLater | ["A"]
            failsLater | Error: Closed.
            absent | null
            stream | [[0,1]]
            iterable | [1.5,"NaN"]
            plain | {"a":["en-GB","12:00:00",1,{"b":1}]}
            """)
    void writesResults(String tool, String text) {
        assertThat(TypesTestResultsToolbox.of(new Results()).call(tool, "").text())
                .isEqualTo(text);
    }

    @Test
    void anObjectThatContainsItselfIsWrittenOnce() {
        assertThat(success(TypesTestResultsToolbox.of(new Results()), "cycle", ""))
                .isEqualTo("{\"name\":\"a\",\"subs\":[]}");
    }

    @Test
    void aResultThatCannotBeWrittenIsStillASuccessAndIsClosed() {
        Results results = new Results();
        Toolbox tools = TypesTestResultsToolbox.of(results);
        assertThat(success(tools, "endless", "")).contains("could not be written", "longer than");
        assertThat(success(tools, "broken", "")).contains("could not be written");
        assertThat(success(tools, "stream", "")).isEqualTo("[[0,1]]");
        assertThat(results.closed).hasValue(3);
    }

    @Test
    void awaitingEndsAtTheDeadline() {
        ToolContext late = ToolContext.builder().deadline(Instant.EPOCH).build();
        assertThat(TypesTestResultsToolbox.of(new Results()).call("never", "", late))
                .isInstanceOf(Observation.TimedOut.class);
    }
}
