package dev.tenon.mcp.client;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tenon.tool.Observation;
import dev.tenon.tool.ToolContext;
import dev.tenon.tool.Toolbox;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@Timeout(90)
class StdioTest {
    private final Logged log = new Logged();

    @AfterEach
    void stop() {
        log.close();
    }

    @Test
    void outlastsWhatAServerPrints() {
        try (McpToolbox tools = start(WildServer.command(WildServer.class)).connect()) {
            assertThat(tools.call("greet", "{\"to\":\"日本\"}").text()).isEqualTo("[\"Grüße\",\"日本\"]");
            assertThat(log.text()).contains("Wild server 1.0", "working...").doesNotContain("\u001b");
            assertThat(tools.call("large", "{}").toString())
                    .startsWith("Failed")
                    .contains("16 MiB");
            assertThat(tools.call("nan", "{}")).isInstanceOf(Observation.Interrupted.class);
            assertThat(tools.call("heard", "{}").text())
                    .contains("server/discover")
                    .doesNotContain("answer");
        }
    }

    @Test
    void tellsOfATimeoutAndAnswersAPing() {
        try (McpToolbox tools = start(WildServer.command(WildServer.class)).connect()) {
            ToolContext soon =
                    ToolContext.builder().deadline(Instant.now().plusSeconds(1)).build();
            assertThat(tools.call("hang", "{}", soon)).isInstanceOf(Observation.TimedOut.class);
            assertThat(tools.call("heard", "{}").text()).contains("notifications/cancelled");
            // The answer to the ping is written by another thread.
            boolean answered = IntStream.range(0, 1000)
                    .anyMatch(i -> tools.call("heard", "{}").text().contains("answer"));
            assertThat(answered).isTrue();
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"mute", "touchy"})
    void fallsBackFromAServerThatCannotTakeTheFirstRequest(String habit) {
        try (McpToolbox tools = start(WildServer.command(WildServer.class, habit))
                .timeout(Duration.ofSeconds(9))
                .connect()) {
            assertThat(tools.call("heard", "{}").text()).contains("notifications/initialized");
        }
    }

    @Test
    void callsSideBySideRestartADeadChildOnce() {
        McpToolbox tools = start(WildServer.command(WildServer.class)).connect();
        try (tools) {
            ProcessHandle first = server(tools);
            first.destroyForcibly();
            first.onExit().join();

            List<ProcessHandle> later = IntStream.range(0, 8)
                    .parallel()
                    .mapToObj(i -> server(tools))
                    .distinct()
                    .toList();
            assertThat(later).hasSize(1).doesNotContain(first);
        }
        assertThat(tools.call("pid", "{}")).isInstanceOf(Observation.Failed.class);
        assertThat(ProcessHandle.current().children()).isEmpty();
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void whatADeadServerStartedInACallIsStoppedToo() {
        ProcessHandle orphan;
        try (McpToolbox tools = start(WildServer.command(WildServer.class)).connect()) {
            orphan = ProcessHandle.of(Long.parseLong(tools.call("spawn", "{}").text()))
                    .orElseThrow();
            ProcessHandle server = server(tools);
            server.destroyForcibly();
            server.onExit().join();
        }
        // A process that has ended has no command, even while nobody has reaped it.
        assertThat(orphan.info().command()).isEmpty();
    }

    @Test
    void aStartErrorHasTheEndOfStderrAndNoKey() {
        assertThatThrownBy(start(WildServer.command(WildServer.class, "broken"))::connect)
                .hasMessageContaining("exited")
                .hasMessageEndingWith("noise\nCannot log in with [TOKEN]")
                .satisfies(thrown -> assertThat(thrown.getMessage()).hasSizeLessThan(2500));
        assertThat(log.text()).doesNotContain("sk-secret");
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void aJvmExitsAndLeavesNoChild(@TempDir Path folder) throws IOException, InterruptedException {
        List<String> program = WildServer.command(StdioTest.class, "sh", "-c", "trap '' TERM; \"$@\"; true", "sh");
        program.addAll(WildServer.command(WildServer.class, "stubborn"));
        Path output = folder.resolve("output");
        Process jvm = new ProcessBuilder(program)
                .redirectOutput(output.toFile())
                .redirectError(ProcessBuilder.Redirect.DISCARD)
                .start();
        try {
            assertThat(jvm.waitFor(60, TimeUnit.SECONDS)).isTrue();
            assertThat(Files.readAllLines(output)).containsExactly("UTF-8: true", "processes: 2", "left: 0");
        } finally {
            jvm.descendants().forEach(ProcessHandle::destroyForcibly);
            jvm.destroyForcibly();
        }
    }

    /** Uses and closes a server in a JVM whose default charset is ASCII. */
    public static void main(String[] command) {
        List<ProcessHandle> family;
        try (McpToolbox tools = start(List.of(command)).connect()) {
            System.out.println(
                    "UTF-8: " + tools.call("greet", "{\"to\":\"日本\"}").text().equals("[\"Grüße\",\"日本\"]"));
            family = ProcessHandle.current().descendants().toList();
        }
        System.out.println("processes: " + family.size());
        System.out.println(
                "left: " + family.stream().filter(StdioTest::isRunning).count());
    }

    /** A killed orphan counts as alive until something reaps it, but has no command any more. */
    static boolean isRunning(ProcessHandle process) {
        return process.isAlive() && process.info().command().isPresent();
    }

    private static ProcessHandle server(Toolbox tools) {
        return ProcessHandle.of(Long.parseLong(tools.call("pid", "{}").text())).orElseThrow();
    }

    private static McpToolbox.Builder start(List<String> command) {
        return McpToolbox.stdio(
                Map.of("TOKEN", "sk-secret"),
                command.get(0),
                command.stream().skip(1).toArray(String[]::new));
    }
}
