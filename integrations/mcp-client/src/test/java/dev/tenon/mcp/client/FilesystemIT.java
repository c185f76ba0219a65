package dev.tenon.mcp.client;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tenon.agent.Agent;
import dev.tenon.model.Model;
import dev.tenon.run.Run;
import dev.tenon.testing.ScriptedModel;
import dev.tenon.tool.Media;
import dev.tenon.tool.Observation;
import dev.tenon.tool.Toolbox;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Drives npm's filesystem server, which .ci/suites/52-mcp-client installs. */
class FilesystemIT {
    @Test
    void anAgentWritesAndReadsAFile(@TempDir Path folder) throws IOException {
        String script = Npm.server("filesystem");
        Path note = folder.resolve("note.txt");
        Model model = ScriptedModel.builder()
                .call("write_file", ExactJson.write(Map.of("path", note.toString(), "content", "Grüße")))
                .answer("Saved.")
                .build();
        try (McpToolbox files = McpToolbox.stdio("node", script, folder.toString())
                .timeout(Duration.ofSeconds(30))
                .connect()) {
            Agent agent = Agent.builder().model(model).tools(files).build();
            Run run = agent.run("Save a greeting in note.txt.");

            assertThat(run.answer()).contains("Saved.");
            assertThat(Files.readString(note)).isEqualTo("Grüße");
            assertThat(read(files, note).text()).isEqualTo("Grüße");
            assertThat(read(files, folder.resolve("missing.txt"))).isInstanceOf(Observation.Failed.class);
        }
    }

    @Test
    void readsAnImageAndGoesOnAfterALargeFile(@TempDir Path folder) throws IOException {
        String image = ExactJson.write(Map.of(
                "path", Files.write(folder.resolve("a.png"), new byte[200_000]).toString()));
        Path large = Files.writeString(folder.resolve("large.txt"), "x".repeat(9_000_000));
        McpToolbox.Builder server = McpToolbox.stdio("node", Npm.server("filesystem"), folder.toString());
        try (McpToolbox files = server.connect()) {
            assertThat(read(files, large).toString()).startsWith("Failed").contains("16 MiB");
            assertThat(files.call("read_media_file", image).text()).isEqualTo("[image, not shown]");
        }
        try (McpToolbox files = server.media(true).connect()) {
            Observation seen = files.call("read_media_file", image);
            assertThat(seen.text()).isEqualTo("[image/png, 200 kB]");
            assertThat(seen.media()).containsExactly(Media.of("image/png", new byte[200_000]));
        }
    }

    private static Observation read(Toolbox files, Path file) {
        return files.call("read_text_file", ExactJson.write(Map.of("path", file.toString())));
    }
}
