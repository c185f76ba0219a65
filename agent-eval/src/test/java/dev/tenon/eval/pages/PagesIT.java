package dev.tenon.eval.pages;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tenon.eval.RunPage;
import dev.tenon.store.RunStore;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.spi.ToolProvider;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Opens the pages in Chromium. {@code .ci/suites/45-pages} installs what that needs. */
class PagesIT {
    @Test
    void everyPageWorksInChromium(@TempDir Path runs) throws Exception {
        Path pages = Path.of("target", "pages").toAbsolutePath();
        RunStore store = RunStore.inFolder(runs);
        SampleRuns.refund(store);
        SampleRuns.planted(store);
        SampleRuns.copyFixture("run-format-1/run-every-kind.jsonl", runs);
        Files.writeString(runs.resolve("run-torn.jsonl"), "<script>\n");

        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        String main = "dev.tenon.eval/" + RunPage.class.getName();
        run(
                java,
                "--module-path",
                modulePath(),
                "--add-modules",
                "ALL-MODULE-PATH",
                "-m",
                main,
                runs.toString(),
                pages.toString(),
                "--price",
                "scripted=3,15");
        ReportPageTest.report().writeHtml(pages.resolve("report.html"), SampleRuns.PRICES);

        String checked = run(System.getenv("TENON_NODE"), "src/test/node/check-pages.cjs", pages.toString());

        assertThat(checked).contains("index.html phone", "run-refund-17.html dark", "report.html phone");
    }

    /** The library and what it needs, with no class of the tests. */
    private static String modulePath() throws IOException {
        Path jar = Files.createDirectories(Path.of("target", "module")).resolve("eval.jar");
        String manifest = "target/eval-manifest.txt";
        Files.writeString(Path.of(manifest), "Automatic-Module-Name: dev.tenon.eval\n");
        ToolProvider.findFirst("jar")
                .orElseThrow()
                .run(System.out, System.err, "-c", "-f", jar.toString(), "-m", manifest, "-C", "target/classes", ".");
        List<String> entries = new ArrayList<>(List.of(jar.toString()));
        Stream.of(System.getProperty("java.class.path").split(File.pathSeparator, -1))
                .filter(entry -> entry.matches(
                        ".*(agent-runtime|agent-annotations|jackson-|okhttp-jvm|okio-jvm|kotlin-stdlib).*"))
                .forEach(entries::add);
        return String.join(File.pathSeparator, entries);
    }

    private static String run(String... command) throws IOException, InterruptedException {
        Process process = new ProcessBuilder(command).redirectErrorStream(true).start();
        String output = new String(process.getInputStream().readAllBytes(), UTF_8);
        assertThat(process.waitFor()).as(output).isZero();
        return output;
    }
}
