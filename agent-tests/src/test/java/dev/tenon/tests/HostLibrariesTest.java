package dev.tenon.tests;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.tenon.annotation.Tool;
import java.io.IOException;
import java.net.URL;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;

/** Under the profiles that swap libraries, makes sure that the other tests really run on those. */
@EnabledIfSystemProperty(
        named = "tenon.expectedJars",
        matches = ".+",
        disabledReason = "only for the profiles that swap libraries")
class HostLibrariesTest {
    @Tool("Echoes any JSON.")
    static JsonNode echo(JsonNode value) {
        return value;
    }

    @Test
    void aJsonNodePassesThroughATool() {
        assertThat(HostLibrariesTestToolbox.of()
                        .call("echo", "{value: {a: [1.50, 'b', null]}}")
                        .text())
                .isEqualTo("{\"a\":[1.50,\"b\",null]}");
    }

    @Test
    void eachClassComesFromTheExpectedJarsAlone() throws IOException {
        List<String> expected = List.of(System.getProperty("tenon.expectedJars").split(" "));
        List<String> found = new ArrayList<>();
        for (String type : List.of(
                "com/fasterxml/jackson/databind/JsonNode",
                "com/fasterxml/jackson/core/JsonParser",
                "tools/jackson/databind/JsonNode",
                "okhttp3/OkHttpClient")) {
            List<URL> copies = Collections.list(getClass().getClassLoader().getResources(type + ".class"));
            assertThat(copies).hasSizeLessThan(2);
            copies.forEach(copy -> found.add(copy.toString().replaceFirst(".*/([^/]+)\\.jar!.*", "$1")));
        }
        assertThat(found).containsAll(expected);
    }
}
