package dev.tenon.tests.tool;

import static dev.tenon.tests.tool.Calls.json;
import static dev.tenon.tests.tool.Calls.success;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.annotation.JsonAnyGetter;
import com.fasterxml.jackson.annotation.JsonUnwrapped;
import com.fasterxml.jackson.annotation.JsonValue;
import com.fasterxml.jackson.databind.JsonNode;
import com.networknt.schema.Schema;
import dev.tenon.annotation.Tool;
import dev.tenon.annotation.Toolset;
import dev.tenon.tests.support.ResultSchemas;
import dev.tenon.tool.ToolSpec;
import dev.tenon.tool.Toolbox;
import jakarta.validation.constraints.Min;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Every written result fits its schema. {@code JacksonTest} checks the same of random annotated types. */
class ResultSchemaTest {
    private static final Toolbox ECHOES = Toolbox.of(EchoToolbox.of(), BeyondToolbox.of());
    private static final Toolbox TOOLS = ResultSchemaTestAllToolbox.of();

    record Order(long id, List<String> items) {}

    enum Size {
        S,
        L
    }

    enum Code {
        ONE;

        @JsonValue
        int code() {
            return 1;
        }
    }

    record Id(@JsonValue @Nullable String text) {}

    sealed interface Part {}

    record Leaf(@Min(5) int count, double weight, Id id, Code code, Optional<Optional<Size>> size) implements Part {}

    record Branch(List<@Nullable Part> parts, Map<@Nullable Size, @Nullable Float> shares) implements Part {}

    record Open(
            @JsonUnwrapped @Nullable Order order,
            @JsonAnyGetter Map<String, Boolean> flags) implements Part {}

    static class Tools {
        @Tool("d")
        static Order order() {
            return new Order(1, List.of());
        }

        @Tool("d")
        static @Nullable Part part(long seed) {
            return randomPart(new Random(seed), new ArrayList<>());
        }

        @Tool("d")
        static void nothing() {}

        @Tool("d")
        static Optional<String> text() {
            return Optional.empty();
        }

        @Tool("d")
        static Map<String, Object> loose() {
            return Map.of();
        }
    }

    @Toolset(Tools.class)
    static class All {}

    /** With cycles, nulls, broken constraints, numbers that JSON lacks, and entries that repeat a key. */
    private static @Nullable Part randomPart(Random random, List<Part> made) {
        double number = List.of(0.5, Double.NaN, Double.NEGATIVE_INFINITY, 1e30).get(random.nextInt(4));
        int kind = random.nextInt(made.size() < 6 ? 7 : 4);
        if (kind == 0) {
            return made.isEmpty() || random.nextBoolean() ? null : made.get(random.nextInt(made.size()));
        } else if (kind <= 2) {
            Optional<Size> size = random.nextBoolean() ? Optional.empty() : Optional.of(Size.S);
            return new Leaf(-1, number, new Id(random.nextBoolean() ? null : "a"), Code.ONE, Optional.of(size));
        } else if (kind == 3) {
            String key = List.of("id", "type", "new").get(random.nextInt(3));
            return new Open(random.nextBoolean() ? null : Tools.order(), Map.of(key, true));
        }
        Branch branch = new Branch(new ArrayList<>(), new HashMap<>());
        made.add(branch);
        branch.shares().put(null, (float) number);
        branch.shares().put(Size.L, null);
        for (int i = random.nextInt(4); i > 0; i--) {
            branch.parts().add(randomPart(random, made));
        }
        return branch;
    }

    private static ToolSpec spec(String tool) {
        return TOOLS.only(tool).specs().get(0);
    }

    static Stream<ToolSpec> echoes() {
        return ECHOES.specs().stream().filter(spec -> spec.resultSchema().isPresent());
    }

    @ParameterizedTest
    @MethodSource("echoes")
    void everyEchoFitsItsSchema(ToolSpec spec) {
        JsonNode schema = json(spec.schema());
        Schema validator = Calls.validator(schema);
        List<String> results = Stream.generate(new Sampler(schema, spec.name().hashCode())::next)
                .limit(100)
                .filter(sample -> validator.validate(sample).isEmpty())
                .limit(25)
                .map(sample -> success(ECHOES, spec.name(), sample.toString()))
                .toList();

        assertThat(results)
                .hasSizeGreaterThan(20)
                .flatMap(result -> ResultSchemas.faults(spec, result))
                .isEmpty();
    }

    @Test
    void nearlyEveryEchoHasOne() {
        assertThat(echoes()).hasSizeGreaterThan(ECHOES.specs().size() * 3 / 4);
    }

    @Test
    void whatNoModelCouldSendFitsToo() {
        List<String> results = new Random(1)
                .longs(200)
                .mapToObj(seed -> success(TOOLS, "part", "{\"seed\":" + seed + "}"))
                .toList();

        assertThat(results)
                .flatMap(result -> ResultSchemas.faults(spec("part"), result))
                .isEmpty();
        assertThat(String.join("", results)).contains("\"NaN\"", "\"id\":null", "\"size\":null", "\"type\":true");
    }

    @Test
    void aSchemaRefusesWhatIsNeverWritten() {
        assertThat(List.of(
                        "[]",
                        "{}",
                        "{\"type\":\"Twig\"}",
                        "{\"type\":\"Leaf\",\"weight\":\"heavy\"}",
                        "{\"type\":\"Leaf\",\"size\":\"M\"}",
                        "{\"type\":\"Branch\",\"parts\":[{\"type\":\"Leaf\",\"count\":null}]}"))
                .noneMatch(result -> ResultSchemas.faults(spec("part"), result).isEmpty());
    }

    @Test
    void aRecordHasTheSchemaThatTheManualShows() {
        assertThat(json(spec("order").resultSchema().orElseThrow())).isEqualTo(json("""
                {"type": ["object", "null"],
                 "properties": {"id": {"type": "integer"},
                                "items": {"type": "array", "items": {"type": ["string", "null"]}}}}"""));
    }

    @Test
    void textAndWhatAWriterMayWriteHaveNone() {
        assertThat(TOOLS.only("nothing", "text", "loose").specs())
                .hasSize(3)
                .allMatch(spec -> spec.resultSchema().isEmpty());
    }
}
