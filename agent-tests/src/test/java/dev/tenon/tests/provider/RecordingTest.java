package dev.tenon.tests.provider;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tenon.agent.Agent;
import dev.tenon.annotation.Tool;
import dev.tenon.model.Model;
import dev.tenon.model.ModelException;
import dev.tenon.run.Outcome;
import dev.tenon.run.Run;
import dev.tenon.run.Step;
import dev.tenon.testing.Recording;
import dev.tenon.tests.support.HttpReply;
import dev.tenon.tests.support.LoopbackServer;
import dev.tenon.tool.Observation;
import dev.tenon.tool.ToolSpec;
import dev.tenon.tool.Toolbox;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RecordingTest {
    @TempDir
    Path folder;

    static class Clock {
        String time = "noon";

        @Tool("Tells the time.")
        String now() {
            return time;
        }
    }

    private final Clock clock = new Clock();

    private Agent.Builder agent(Model model) {
        return Agent.builder().model(model).tools(RecordingTestClockToolbox.of(clock));
    }

    private Run recorded(Path file) throws IOException {
        HttpReply call = Chat.message(
                "{'reasoning_content':'hm \\ud83d','tool_calls':[{'id':'a','function':{'name':'now','arguments':'{}'}}]}",
                "tool_calls");
        try (LoopbackServer server =
                LoopbackServer.replying(call, Chat.error(500, "sk-secret-key broke", "x"), Chat.HELLO)) {
            Agent agent = agent(Recording.record(
                            Chat.at(server)
                                    .apiKey("sk-secret-key")
                                    .maxRetries(0)
                                    .build(),
                            file))
                    .build();
            return agent.resume(agent.run("When?"));
        }
    }

    @Test
    void aReplayRepeatsTheRepliesAndFailuresAndTheFileHasNoKey() throws IOException {
        Path file = folder.resolve("new/time.jsonl");
        Run live = recorded(file);
        Agent offline = agent(Recording.replay(file)).build();

        Run failed = offline.run("When?");

        assertThat(((ModelException) ((Outcome.Failed) failed.outcome()).cause()).status())
                .isEqualTo(500);
        assertThat(offline.resume(failed).steps())
                .extracting(Step::reply)
                .isEqualTo(live.steps().stream().map(Step::reply).toList());
        assertThat(Files.readString(file)).contains("Hello").doesNotContain("sk-secret-key");
    }

    @Test
    void aChangedRequestFailsTheTestAndSaysWhatChanged() throws IOException {
        Path file = folder.resolve("time.jsonl");
        recorded(file);
        clock.time = "midnight";

        assertThatThrownBy(() -> agent(Recording.replay(file))
                        .instructions("Be brief.")
                        .build()
                        .run("When?"))
                .isInstanceOf(AssertionError.class)
                .hasMessageContaining("other instructions");
        assertThatThrownBy(() -> agent(Recording.replay(file)).build().run("When?"))
                .hasMessageContainingAll("ends: midnight", "other messages, and ends: noon");
        Agent tolerant = agent(Recording.replayInOrder(file)).build();
        assertThat(tolerant.resume(tolerant.run("When?")).answer()).contains("Hello");
    }

    private static Toolbox tool(String name, String description, String schema) {
        return Toolbox.of(
                ToolSpec.builder(name, description, schema).build(),
                (arguments, context) -> new Observation.Success(""));
    }

    private static void replayWith(Path file, Toolbox... tools) {
        Agent.builder().model(Recording.replay(file)).tools(tools).build().run("When?");
    }

    @Test
    void aChangedToolIsNamedWithWhatChangedInIt() throws IOException {
        Path file = folder.resolve("time.jsonl");
        recorded(file);
        ToolSpec now = RecordingTestClockToolbox.of(clock).specs().get(0);

        assertThatThrownBy(() -> replayWith(file, tool("now", "Tells the hour.", now.schema())))
                .hasMessageContainingAll("other tools", "Of the tools, the description of now has changed.");
        assertThatThrownBy(() -> replayWith(file, tool("now", now.description(), "{}")))
                .hasMessageContaining("Of the tools, the schema of now has changed.");
        assertThatThrownBy(() -> replayWith(file, tool("today", now.description(), now.schema())))
                .hasMessageContaining("Of the tools, today is new; now is gone.");
        assertThat(Files.readString(file)).containsOnlyOnce("toolDigests");
    }

    @Test
    void aRecordingWithNoDigestForEachToolStillPlaysAndSaysWhatItCan() throws IOException {
        Path file = folder.resolve("time.jsonl");
        recorded(file);
        Files.writeString(file, Files.readString(file).replaceFirst(",\"toolDigests\":\\[.*]", ""));
        Agent offline = agent(Recording.replay(file)).build();

        assertThat(offline.resume(offline.run("When?")).answer()).contains("Hello");
        assertThatThrownBy(() -> replayWith(file, tool("now", "Tells the hour.", "{}")))
                .hasMessageContainingAll("other tools", "name, description or schema has changed");
    }

    @Test
    void aDamagedFileNamesItsLine() throws IOException {
        Path file = Files.writeString(folder.resolve("bad.jsonl"), "\r\n{\"format\": 1,");

        assertThatThrownBy(() -> Recording.replay(file)).hasMessageContaining("Line 2 of the recording");
    }
}
