package dev.tenon.tests.builds;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tenon.agent.Agent;
import dev.tenon.run.Run;
import dev.tenon.testing.ScriptedModel;
import dev.tenon.tests.support.Javac;
import dev.tenon.tool.AnswerType;
import dev.tenon.tool.ContextKey;
import dev.tenon.tool.Media;
import dev.tenon.tool.Observation;
import dev.tenon.tool.PreparedCall;
import dev.tenon.tool.ResultWriter;
import dev.tenon.tool.ToolCall;
import dev.tenon.tool.ToolContext;
import dev.tenon.tool.ToolSpec;
import dev.tenon.tool.Toolbox;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;

/**
 * The folders toolbox-1 and toolbox-2 hold what releases 0.1.0 and 0.2.0 generated. Never generate them again: every later
 * runtime must run them.
 */
class ReleasedToolboxTest {
    private static ClassLoader loader;
    private static Toolbox tools;
    private static Toolbox postTools;

    @BeforeAll
    static void compileWithNoProcessor(@TempDir Path folder) throws Exception {
        Map<String, String> sources = new HashMap<>();
        for (String fixture : List.of("toolbox-1", "toolbox-2")) {
            try (DirectoryStream<Path> files =
                    Files.newDirectoryStream(Path.of("src/test/resources", fixture), "*.java")) {
                for (Path file : files) {
                    sources.put(file.getFileName().toString(), Files.readString(file));
                }
            }
        }
        URL classes =
                Javac.compile(folder, sources, List.of(), "-proc:none").toUri().toURL();
        loader = new URLClassLoader(new URL[] {classes}, ReleasedToolboxTest.class.getClassLoader());
        Class<?> depot = loader.loadClass("depot.Depot");
        tools = (Toolbox) loader.loadClass("depot.DepotAllToolbox")
                .getMethod("of", depot)
                .invoke(null, depot.getConstructor().newInstance());
        Class<?> post = loader.loadClass("post.Post");
        ResultWriter writer = value -> "written " + value;
        postTools = (Toolbox) loader.loadClass("post.PostAllToolbox")
                .getMethod("of", post, ResultWriter.class)
                .invoke(null, post.getConstructor().newInstance(), writer);
    }

    @ParameterizedTest
    @CsvFileSource(resources = "/toolbox-1/calls.txt", delimiter = '|', quoteCharacter = '`')
    void aCallGivesWhatItGave(String tool, String arguments, String kind, String text) {
        assertGives(tools.call(tool, arguments), kind, text);
    }

    @ParameterizedTest
    @CsvFileSource(resources = "/toolbox-2/calls.txt", delimiter = '|', quoteCharacter = '`')
    void aCallOfTheSecondReleaseGivesWhatItGave(String tool, String arguments, String kind, String text) {
        assertGives(postTools.call(tool, arguments), kind, text);
    }

    /** A success must be exact. The wording of the rest may change, and must hold the listed words. */
    private static void assertGives(Observation seen, String kind, String text) {
        assertThat(seen.getClass().getSimpleName()).as(seen.text()).isEqualTo(kind);
        if (seen instanceof Observation.Success) {
            assertThat(seen.text()).isEqualTo(text);
        } else {
            assertThat(seen.text()).contains(text.split(" "));
        }
    }

    @Test
    void contextValuesMediaAndLabelsStillWork() throws Exception {
        ToolContext context = ToolContext.empty().with(ContextKey.of(String.class, "user"), "Kim");
        AnswerType<?> receipt = (AnswerType<?>)
                loader.loadClass("post.PostReceiptAnswer").getField("TYPE").get(null);

        assertThat(postTools
                        .prepare("greet", "{}")
                        .call()
                        .orElseThrow()
                        .run(context)
                        .text())
                .isEqualTo("Kim nowhere 3");
        assertThat(postTools.call("scan", "{}").media()).containsExactly(Media.of("image/png", new byte[] {1, 2}));
        assertThat(postSpec("send").destinations()).containsExactly("letter.to_city");
        assertThat(postSpec("send").resultSchema().orElseThrow()).contains("to_street");
        assertThat(postSpec("browse").untrusted()).isTrue();
        assertThat(postSpec("export").deferred()).isTrue();
        assertThat(receipt.read("{street: 'Elm', city: 'Bern'}"))
                .hasToString("Receipt[to=Address[street=Elm, city=Bern]]");
    }

    private static ToolSpec postSpec(String name) {
        return postTools.only(name).specs().get(0);
    }

    @Test
    void theGuardStillTellsTheUntrustedPartOfAResult() {
        ScriptedModel model = ScriptedModel.builder()
                .call("read", "{}")
                .call(
                        ToolCall.of("known", "send", "{letter: {id: '1', to_street: 'Elm', to_city: 'Bern'}}"),
                        ToolCall.of("planted", "send", "{letter: {id: '2', to_street: 'Elm', to_city: 'Oslo'}}"))
                .build();

        Run run = Agent.builder().model(model).tools(postTools).build().run("Answer my mail.");

        assertThat(run.waiting()).extracting(waiting -> waiting.call().id()).containsExactly("planted");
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
