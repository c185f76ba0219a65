package dev.tenon.tests.oracle;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.json.JsonMapper;
import dev.tenon.tool.Observation;
import dev.tenon.tool.Toolbox;
import jakarta.validation.Validation;
import jakarta.validation.ValidatorFactory;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.hibernate.validator.messageinterpolation.ParameterMessageInterpolator;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** On random constraints and values, a tool runs exactly when Hibernate Validator finds no violation. */
@Tag("slow")
class HibernateValidatorTest {
    private static final int TYPES = 150;
    private static final int VALUES = 40;
    private static final ObjectMapper JACKSON =
            JsonMapper.builder().findAndAddModules().build();
    private static final String IMPORTS = """
            import dev.tenon.annotation.Tool; import jakarta.validation.*; import jakarta.validation.constraints.*;
            import java.lang.annotation.*; import java.math.*; import java.time.*; import java.util.*;
            import org.hibernate.validator.constraints.*;
            """;

    @ParameterizedTest
    @MethodSource("dev.tenon.tests.oracle.Compiled#seeds")
    void weAcceptWhatItAccepts(long seed, @TempDir Path folder) throws Exception {
        Dice dice = new Dice(seed);
        List<ConstrainedValue> values = Stream.generate(() -> ConstrainedValue.random(dice))
                .limit(TYPES)
                .toList();
        Map<String, String> sources = Map.of(
                "Tools",
                tools(values, dice),
                "Composed",
                "public class Composed {\n" + ConstrainedValue.COMPOSED + "}");
        List<String> differences = new ArrayList<>();
        int accepted = 0;
        try (Compiled compiled = Compiled.of(folder, IMPORTS, sources);
                ValidatorFactory hibernate = Validation.byDefaultProvider()
                        .configure()
                        .messageInterpolator(new ParameterMessageInterpolator())
                        .buildValidatorFactory()) {
            assertThat(compiled.warnings("Tools")).isEmpty();
            Toolbox tools = compiled.toolbox("Tools");
            for (int i = 0; i < TYPES; i++) {
                ConstrainedValue value = values.get(i);
                for (int left = VALUES; left > 0; left--) {
                    String json = "{\"v\":" + value.json().get() + "}";
                    Object read = JACKSON.readValue(json, compiled.type("Tools$Holder" + i));
                    boolean valid = hibernate.getValidator().validate(read).isEmpty();
                    Observation ours = tools.call("check" + i, "{\"holder\":" + json + "}");
                    if (valid
                            ? !(ours instanceof Observation.Success)
                            : !(ours instanceof Observation.InvalidArguments)) {
                        differences.add(value.type() + " with " + json + ": " + ours.text());
                    }
                    accepted += valid ? 1 : 0;
                }
            }
        }
        assertThat(differences).isEmpty();
        assertThat(accepted).as("both verdicts are common").isBetween(TYPES * VALUES / 5, TYPES * VALUES * 4 / 5);
    }

    private static String tools(List<ConstrainedValue> values, Dice dice) {
        StringBuilder source = new StringBuilder("public class Tools {\n");
        for (int i = 0; i < values.size(); i++) {
            String holder = dice.pick(
                    "record Holder#(TYPE v) {}",
                    "class Holder# { public TYPE v; }",
                    "class Holder# { private BARE v; public TYPE getV() { return v; } public void setV(BARE v) { this.v = v; } }",
                    "class Holder# { private TYPE v; public void setV(BARE v) { this.v = v; } }");
            String type = values.get(i).type();
            String bare = type.replaceAll("@[\\w.]+(\\((\"[^\"]*\"|[^\")])*\\))? ", "");
            source.append(
                    ("public static " + holder + "\n@Tool(\"Checks.\") public static void check#(Holder# holder) {}\n")
                            .replace("#", String.valueOf(i))
                            .replace("BARE", bare)
                            .replace("TYPE", type));
        }
        return source.append("}").toString();
    }
}
