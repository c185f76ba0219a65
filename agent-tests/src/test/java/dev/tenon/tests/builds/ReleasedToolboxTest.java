package dev.tenon.tests.builds;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tenon.tests.support.Javac;
import dev.tenon.tool.AnswerType;
import dev.tenon.tool.Observation;
import dev.tenon.tool.PreparedCall;
import dev.tenon.tool.Toolbox;
import java.io.InputStream;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;

/** The folder toolbox-1 holds what release 0.1.0 generated. Never generate it again: every later runtime must run it. */
class ReleasedToolboxTest {
    private static ClassLoader loader;
    private static Toolbox tools;

    @BeforeAll
    static void compileWithNoProcessor(@TempDir Path folder) throws Exception {
        Map<String, String> sources = new HashMap<>();
        for (String name : List.of("Depot", "DepotToolbox", "DepotAllToolbox", "DepotVerdictAnswer")) {
            try (InputStream in = ReleasedToolboxTest.class.getResourceAsStream("/toolbox-1/" + name + ".java")) {
                sources.put(name + ".java", new String(in.readAllBytes(), UTF_8));
            }
        }
        URL classes =
                Javac.compile(folder, sources, List.of(), "-proc:none").toUri().toURL();
        loader = new URLClassLoader(new URL[] {classes}, ReleasedToolboxTest.class.getClassLoader());
        Class<?> depot = loader.loadClass("depot.Depot");
        tools = (Toolbox) loader.loadClass("depot.DepotAllToolbox")
                .getMethod("of", depot)
                .invoke(null, depot.getConstructor().newInstance());
    }

    /** A success must be exact. The wording of the rest may change, and must hold the listed words. */
    @ParameterizedTest
    @CsvFileSource(resources = "/toolbox-1/calls.txt", delimiter = '|', quoteCharacter = '`')
    void aCallGivesWhatItGave(String tool, String arguments, String kind, String text) {
        Observation seen = tools.call(tool, arguments);

        assertThat(seen.getClass().getSimpleName()).as(seen.text()).isEqualTo(kind);
        if (seen instanceof Observation.Success) {
            assertThat(seen.text()).isEqualTo(text);
        } else {
            assertThat(seen.text()).contains(text.split(" "));
        }
    }

    @Test
    void specsTypedCallsAndAnswersStillWork() throws Exception {
        PreparedCall ship =
                tools.prepare("ship", "{to: {type: 'Locker', id: 1}}").call().orElseThrow();
        AnswerType<?> verdict = (AnswerType<?>)
                loader.loadClass("depot.DepotVerdictAnswer").getField("TYPE").get(null);

        assertThat(ship.spec().approval()).isTrue();
        assertThat(ship.typed().orElseThrow().toCall().arguments())
                .isEqualTo("{\"to\":{\"type\":\"Locker\",\"id\":1},\"count\":1}");
        assertThat(tools.only("book").specs().get(0).schema()).contains("\"enum\":[\"F\",\"S\"]", "F: By tomorrow.");
        assertThat(verdict.read("{shipped: true}")).hasToString("Verdict[shipped=true]");
    }
}
