package dev.tenon.mcp.client;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tenon.agent.Agent;
import dev.tenon.model.Model;
import dev.tenon.run.Run;
import dev.tenon.testing.ScriptedModel;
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
        String script = System.getenv("TENON_MCP_FILESYSTEM");
        assertThat(script)
                .as("TENON_MCP_FILESYSTEM, the server's dist/index.js")
                .isNotNull();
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

    private static Observation read(Toolbox files, Path file) {
        return files.call("read_text_file", ExactJson.write(Map.of("path", file.toString())));
    }
}
