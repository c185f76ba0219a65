package dev.tenon.tests.tool;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.json.JsonMapper;
import com.networknt.schema.Schema;
import com.networknt.schema.SchemaLocation;
import com.networknt.schema.SchemaRegistry;
import com.networknt.schema.SpecificationVersion;
import dev.tenon.tests.support.Javac;
import dev.tenon.tool.Observation;
import dev.tenon.tool.Preparation;
import dev.tenon.tool.PreparedCall;
import dev.tenon.tool.Toolbox;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.reflect.Method;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;

/** Calls tools, and checks schemas with an independent validator. */
final class Calls {
    static final ObjectMapper JACKSON = JsonMapper.builder()
            .findAndAddModules()
            .enable(DeserializationFeature.USE_BIG_DECIMAL_FOR_FLOATS)
            .disable(DeserializationFeature.ADJUST_DATES_TO_CONTEXT_TIME_ZONE)
            .disable(com.fasterxml.jackson.databind.cfg.JsonNodeFeature.STRIP_TRAILING_BIGDECIMAL_ZEROES)
            .build();
    private static final SchemaRegistry SCHEMAS = SchemaRegistry.withDefaultDialect(SpecificationVersion.DRAFT_2020_12);
    // The validator has this one in its jar.
    private static final Schema META =
            SCHEMAS.getSchema(SchemaLocation.of("https://json-schema.org/draft/2020-12/schema"));

    private Calls() {}

    static String success(Toolbox tools, String tool, String arguments) {
        Observation seen = tools.call(tool, arguments);
        assertThat(seen).as("%s for %s", seen.text(), arguments).isInstanceOf(Observation.Success.class);
        return seen.text();
    }

    static String refusal(Toolbox tools, String tool, String arguments) {
        Observation seen = tools.call(tool, arguments);
        assertThat(seen).as("%s for %s", seen.text(), arguments).isInstanceOf(Observation.InvalidArguments.class);
        return seen.text();
    }

    static PreparedCall prepared(Toolbox tools, String tool, String arguments) {
        Preparation preparation = tools.prepare(tool, arguments);
        return preparation
                .call()
                .orElseThrow(() -> new AssertionError(tool + arguments + ": "
                        + preparation.refusal().orElseThrow().text()));
    }

    static JsonNode json(String text) {
        try {
            return JACKSON.readTree(text);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    static JsonNode schema(Toolbox tools, String tool) {
        return json(tools.only(tool).specs().get(0).schema());
    }

    /** Fails unless the schema is valid 2020-12. */
    static Schema validator(JsonNode schema) {
        assertThat(META.validate(schema)).as("%s", schema).isEmpty();
        return SCHEMAS.getSchema(schema);
    }

    /** Compiles classes, by their simple names, into the package {@code made}. */
    static URLClassLoader compile(Path folder, Map<String, String> classes) throws IOException {
        String head =
                "package made; import java.util.*; import dev.tenon.annotation.*; import org.jspecify.annotations.Nullable;"
                        + " import com.fasterxml.jackson.annotation.*; import com.fasterxml.jackson.databind.JsonNode;\n";
        Map<String, String> sources = new HashMap<>();
        classes.forEach((name, source) -> sources.put(name + ".java", head + source));
        return new URLClassLoader(
                new URL[] {Javac.compile(folder, sources).toUri().toURL()}, Calls.class.getClassLoader());
    }

    static Toolbox toolbox(ClassLoader loader, String toolClass) throws ReflectiveOperationException {
        Method of = loader.loadClass("made." + toolClass + "Toolbox").getDeclaredMethod("of");
        of.setAccessible(true);
        return (Toolbox) of.invoke(null);
    }
}
