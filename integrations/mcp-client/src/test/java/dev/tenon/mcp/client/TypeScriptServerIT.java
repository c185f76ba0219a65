package dev.tenon.mcp.client;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tenon.tool.Cancellation;
import dev.tenon.tool.Observation;
import dev.tenon.tool.ToolContext;
import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import java.nio.file.Files;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Drives a server on the official TypeScript SDK 2.x, in each revision and over each transport. */
@Timeout(90)
class TypeScriptServerIT {
    private static String script;

    private Process http;

    // Node looks for packages beside the script.
    @BeforeAll
    static void placeScript() throws IOException {
        try (InputStream source = TypeScriptServerIT.class.getResourceAsStream("/server.mjs")) {
            script = Files.write(Npm.folder().resolve("server.mjs"), source.readAllBytes())
                    .toString();
        }
    }

    @AfterEach
    void stop() {
        if (http != null) {
            http.destroyForcibly().onExit().join();
        }
    }

    @ParameterizedTest
    @CsvSource({
        "stdio,both,modern",
        "stdio,current,modern",
        "stdio,earlier,legacy",
        "http,both,modern",
        "http,current,modern",
        "http,earlier,legacy"
    })
    void prefersTheCurrentRevision(String transport, String speaks, String era) throws IOException {
        McpToolbox.Builder server = transport.equals("stdio")
                ? McpToolbox.stdio("node", script, transport, speaks)
                : McpToolbox.http(listen(speaks, 0));
        try (McpToolbox tools = server.connect()) {
            assertThat(tools.instructions()).contains("Ask for the era.");
            assertThat(tools.call("era", "{\"region\":\"Zürich \",\"floor\":3}").text())
                    .isEqualTo(era + " Zürich 3");
            assertThat(tools.call("era", "{\"region\":\"x\",\"floor\":null}").text())
                    .isEqualTo(era + " x");
            assertThat(tools.listAgain().specs()).isEqualTo(tools.specs());

            Cancellation cancellation = new Cancellation();
            List<String> progress = new CopyOnWriteArrayList<>();
            ToolContext context = ToolContext.builder()
                    .cancellation(cancellation)
                    .onProgress(text -> {
                        progress.add(text);
                        cancellation.cancel();
                    })
                    .build();
            assertThat(tools.call("wait", "{}", context)).isInstanceOf(Observation.Interrupted.class);
            assertThat(progress).containsExactly("Waiting.");
            assertThat(tools.call("told", "{}").text()).isEqualTo("Told.");

            if (era.equals("modern")) {
                assertThat(tools.call("ask", "{}").toString())
                        .startsWith("Failed")
                        .contains("needs input");
                assertThat(tools.call("later", "{}").toString())
                        .startsWith("Failed")
                        .contains("needs input");
            }
        }
    }

    @Test
    void goesOnWhenTheServerComesBackInAnotherRevision() throws IOException {
        URI address = listen("both", 0);
        try (McpToolbox tools = McpToolbox.http(address).connect()) {
            for (String speaks : List.of("earlier", "earlier", "current")) {
                stop();
                listen(speaks, address.getPort());
                assertThat(tools.call("era", "{\"region\":\"x\"}").text())
                        .isEqualTo(speaks.equals("earlier") ? "legacy x" : "modern x");
            }
        }
    }

    @ParameterizedTest
    @CsvSource({"both,legacy x", "current,modern x"})
    void waitsForAServerThatIsSlowToStart(String speaks, String answer) {
        try (McpToolbox tools = McpToolbox.stdio("sh", "-c", "sleep 3; node \"$@\"", "sh", script, "stdio", speaks)
                .timeout(Duration.ofSeconds(8))
                .connect()) {
            assertThat(tools.call("era", "{\"region\":\"x\"}").text()).isEqualTo(answer);
        }
    }

    private URI listen(String speaks, int port) throws IOException {
        http = new ProcessBuilder("node", script, "http", speaks, String.valueOf(port))
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start();
        return URI.create("http://127.0.0.1:" + http.inputReader(UTF_8).readLine() + "/mcp");
    }
}
