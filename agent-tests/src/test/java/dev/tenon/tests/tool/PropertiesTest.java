package dev.tenon.tests.tool;

import static dev.tenon.tests.tool.Calls.prepared;
import static dev.tenon.tests.tool.Calls.schema;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.networknt.schema.Schema;
import dev.tenon.tool.PreparedCall;
import dev.tenon.tool.ToolContext;
import dev.tenon.tool.ToolSpec;
import dev.tenon.tool.Toolbox;
import dev.tenon.tool.TypedCall;
import java.lang.reflect.Method;
import java.math.BigDecimal;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Seeded properties of every echoing tool, judged by networknt's validator and by Jackson. */
class PropertiesTest {
    private static final Toolbox TOOLS = Toolbox.of(EchoToolbox.of(), BeyondToolbox.of());

    static Stream<String> tools() {
        return TOOLS.specs().stream().map(ToolSpec::name);
    }

    static Stream<Method> toolsThatJacksonReads() {
        return Stream.of(Echo.class.getDeclaredMethods()).filter(method -> !method.isSynthetic());
    }

    private static List<JsonNode> accepted(String tool) {
        JsonNode schema = schema(TOOLS, tool);
        Schema validator = Calls.validator(schema);
        List<JsonNode> samples = Stream.generate(new Sampler(schema, tool.hashCode())::next)
                .limit(100)
                .filter(sample -> validator.validate(sample).isEmpty())
                .toList();
        assertThat(samples).hasSizeGreaterThan(20);
        return samples;
    }

    @ParameterizedTest
    @MethodSource("tools")
    void whatTheSchemaAcceptsIsReadAndSurvivesWriting(String tool) {
        for (JsonNode sample : accepted(tool)) {
            PreparedCall call = prepared(TOOLS, tool, sample.toString());
            TypedCall typed = call.typed().orElseThrow();
            String result = call.run(ToolContext.empty()).text();
            String written = "{\"v\":" + (tool.equals("text") ? sample.get("v") : result) + "}";
            for (String again : List.of(written, typed.toCall().arguments(), call.arguments())) {
                assertSame(prepared(TOOLS, tool, again).typed().orElseThrow(), typed, sample);
            }
            assertThat(prepared(TOOLS, tool, call.arguments()).arguments()).isEqualTo(call.arguments());
        }
    }

    @ParameterizedTest
    @MethodSource("toolsThatJacksonReads")
    void theReaderAgreesWithJackson(Method tool) throws Exception {
        for (JsonNode sample : accepted(tool.getName())) {
            TypedCall ours =
                    prepared(TOOLS, tool.getName(), sample.toString()).typed().orElseThrow();
            Object theirs = Calls.JACKSON.readValue(
                    sample.get("v").toString(), Calls.JACKSON.constructType(tool.getGenericParameterTypes()[0]));
            assertSame(ours.getClass().getMethod("v").invoke(ours), theirs, sample);
        }
    }

    private static void assertSame(Object actual, Object expected, JsonNode sample) {
        if (!actual.equals(expected)) {
            assertThat(actual)
                    .as("%s", sample)
                    .usingRecursiveComparison()
                    .withEqualsForType((a, b) -> a.compareTo(b) == 0, StringBuilder.class)
                    .isEqualTo(expected);
        }
    }

    @Test
    void aDecimalIsReadAsTheNearestDouble() {
        Random random = new Random(1);
        for (int i = 0; i < 20_000; i++) {
            long digits = random.nextLong() >> random.nextInt(Long.SIZE);
            String number = BigDecimal.valueOf(digits, random.nextInt(18)).toPlainString();
            assertThat(TOOLS.call("real", "{\"v\":" + number + "}").text())
                    .isEqualTo(Double.toString(Double.parseDouble(number)));
        }
    }

    @Test
    void everyKeyArrivesAsWrittenWhateverCameBefore() {
        Random random = new Random(1);
        for (int i = 0; i < 20_000; i++) {
            String key = random.ints(random.nextInt(12), 0, 5)
                    .mapToObj(index -> "ab\177á ".substring(index, index + 1))
                    .collect(Collectors.joining());
            String map = "{\"" + key + "\":1}";
            assertThat(TOOLS.call("free", "{\"v\":" + map + "}").text()).isEqualTo(map);
        }
    }
}
