package dev.tenon.tests.tool;

import static dev.tenon.tests.tool.Calls.json;
import static dev.tenon.tests.tool.Calls.refusal;
import static dev.tenon.tests.tool.Calls.schema;
import static dev.tenon.tests.tool.Calls.success;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tenon.annotation.Tool;
import dev.tenon.tool.Toolbox;
import jakarta.validation.constraints.Size;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.NavigableSet;
import java.util.concurrent.ConcurrentMap;
import org.junit.jupiter.api.Test;

/** A model can send a collection or map of any class that Jackson would fill. */
@SuppressWarnings("serial")
class OwnCollectionsTest {
    static class Attributes extends LinkedHashMap<String, Object> {}

    static class Tags extends HashSet<String> {}

    static class Grouped<V> extends LinkedHashMap<String, List<V>> {}

    static class Parts extends ArrayList<Part> {}

    record Part(String name, Parts parts) {}

    static class Depot {
        @Tool("Echoes.")
        static Attributes attributes(Attributes value) {
            return value;
        }

        @Tool("Counts.")
        static int tags(@Size(max = 2) Tags value) {
            return value.size();
        }

        @Tool("Echoes.")
        static Grouped<Integer> grouped(Grouped<Integer> value) {
            return value;
        }

        @Tool("Echoes.")
        static Parts parts(Parts value) {
            return value;
        }

        @Tool("Prints.")
        static String others(
                ArrayDeque<Integer> queue, NavigableSet<String> sorted, ConcurrentMap<String, Long> counts) {
            return queue + " " + sorted + " " + counts;
        }
    }

    private final Toolbox tools = OwnCollectionsTestDepotToolbox.of();

    @Test
    void aMapClassIsFilled() {
        assertThat(success(tools, "attributes", "{\"value\":{\"a\":1,\"b\":[true]}}"))
                .isEqualTo("{\"a\":1,\"b\":[true]}");
    }

    @Test
    void itsValuesAreOfTheTypeThatItGivesItsSuperclass() {
        assertThat(success(tools, "grouped", "{\"value\":{\"a\":[1,2]}}")).isEqualTo("{\"a\":[1,2]}");
        assertThat(refusal(tools, "grouped", "{\"value\":{\"a\":[\"x\"]}}")).contains("value.a[0]");
    }

    @Test
    void constraintsHoldAndAreInTheSchema() {
        assertThat(success(tools, "tags", "{\"value\":[\"a\",\"b\"]}")).isEqualTo("2");
        assertThat(refusal(tools, "tags", "{\"value\":[\"a\",\"b\",\"c\"]}")).contains("at most 2");
        assertThat(schema(tools, "tags").at("/properties/value/maxItems")).isEqualTo(json("2"));
    }

    @Test
    void aListClassMayBeRecursive() {
        String parts = "[{\"name\":\"wheel\",\"parts\":[{\"name\":\"spoke\",\"parts\":[]}]}]";
        assertThat(success(tools, "parts", "{\"value\":" + parts + "}")).isEqualTo(parts);
        assertThat(Calls.validator(schema(tools, "parts")).validate(json("{\"value\":" + parts + "}")))
                .isEmpty();
    }

    @Test
    void theJdksOtherCollectionsAreRead() {
        assertThat(success(tools, "others", "{\"queue\":[2,1],\"sorted\":[\"b\",\"a\"],\"counts\":{\"a\":3}}"))
                .isEqualTo("[2, 1] [a, b] {a=3}");
    }

    @Test
    void aTypedCallWritesIt() {
        Attributes attributes = new Attributes();
        attributes.put("a", 1);
        assertThat(new OwnCollectionsTestDepotToolbox.Attributes(attributes)
                        .toCall()
                        .arguments())
                .isEqualTo("{\"value\":{\"a\":1}}");
    }
}
