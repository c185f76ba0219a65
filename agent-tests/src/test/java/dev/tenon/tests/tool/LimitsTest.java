package dev.tenon.tests.tool;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.api.io.TempDir;

/** What a toolbox needs of a JVM of its own. */
@Tag("slow")
class LimitsTest {
    @TempDir
    Path folder;

    @Test
    void inputPastALimitIsRefused() throws Exception {
        assertThat(fork("refused", "-Xmx256m")).hasSize(9).allMatch(line -> line.contains(" InvalidArguments "));
    }

    @Test
    @EnabledIfSystemProperty(
            named = "tenon.noSkips",
            matches = "true",
            disabledReason = "It is slow, so .ci/run runs it.")
    void theDensestLegalInputsFitASmallHeap() throws Exception {
        assertThat(fork("legal", "-Xmx256m")).hasSize(9).allMatch(line -> line.contains(" Success "));
    }

    @Test
    void aToolboxAloneLoadsNoAgentHttpOrJackson() throws Exception {
        assertThat(fork("alone", "-verbose:class"))
                .anyMatch(line -> line.contains("small Success"))
                .anyMatch(line -> line.contains(" dev.tenon.tool.Toolbox "))
                .noneMatch(line -> line.matches(
                        ".* (dev\\.tenon\\.(agent|model|provider|run)|okhttp3|okio|com\\.fasterxml)\\..*"));
    }

    private List<String> fork(String cases, String option) throws Exception {
        Path output = folder.resolve("output");
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        Process process = new ProcessBuilder(
                        java,
                        option,
                        "-XX:+UseG1GC",
                        "-cp",
                        System.getProperty("java.class.path"),
                        SmallHeap.class.getName(),
                        cases)
                .redirectOutput(output.toFile())
                .redirectError(folder.resolve("errors").toFile())
                .start();
        try {
            assertThat(process.waitFor(5, TimeUnit.MINUTES)).isTrue();
            assertThat(process.exitValue())
                    .as(Files.readString(output) + Files.readString(folder.resolve("errors")))
                    .isZero();
            return Files.readAllLines(output);
        } finally {
            process.destroyForcibly();
        }
    }
}
