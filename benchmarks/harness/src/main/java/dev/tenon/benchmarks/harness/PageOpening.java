package dev.tenon.benchmarks.harness;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tenon.agent.Agent;
import dev.tenon.eval.RunPage;
import dev.tenon.run.Run;
import dev.tenon.testing.ScriptedModel;
import dev.tenon.tool.Observation;
import dev.tenon.tool.ToolSpec;
import dev.tenon.tool.Toolbox;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** How long Chromium takes to load and lay out the page of a run of 2,000 steps, and ten pages of 200. */
final class PageOpening {
    private static final int ROUNDS = 5;

    /** Times pages from inside the browser, so that its own start is left out. The first only warms it up. */
    private static final String STOPWATCH = """
            <!DOCTYPE html><body><script>
            const pages = ['short', ...Array(10).fill('short'), 'long'];
            const times = [];
            function openNext() {
              const frame = Object.assign(document.createElement('iframe'), {width: 1200, height: 800});
              frame.src = pages[times.length] + '.html?' + times.length;
              const start = performance.now();
              frame.onload = () => {
                const isLaidOut = frame.contentDocument.querySelector('main').offsetHeight > 0;
                times.push(isLaidOut ? Math.round(performance.now() - start) : NaN);
                if (times.length < pages.length) openNext();
                else document.title = times.slice(1, -1).reduce((a, b) => a + b) + ' ' + times.at(-1);
              };
              document.body.append(frame);
            }
            openNext();
            </script>""";

    private PageOpening() {}

    static void print() throws IOException, InterruptedException {
        Path folder = Files.createDirectories(Path.of("target", "pages")).toAbsolutePath();
        Files.writeString(folder.resolve("short.html"), RunPage.of(run(200)));
        Files.writeString(folder.resolve("long.html"), RunPage.of(run(2000)));
        Files.writeString(folder.resolve("stopwatch.html"), STOPWATCH);
        List<long[]> rounds = new ArrayList<>();
        for (int i = 0; i < ROUNDS; i++) {
            rounds.add(open(folder));
        }
        Table table = new Table("A run's page");
        table.put("Ten of 200 steps", "Size", "%.1f MB", 10 * Files.size(folder.resolve("short.html")) / 1e6);
        table.put("One of 2,000 steps", "Size", "%.1f MB", Files.size(folder.resolve("long.html")) / 1e6);
        table.put(
                "Ten of 200 steps",
                "Opening",
                "%d ms",
                Table.median(rounds.stream().mapToLong(times -> times[0])));
        table.put(
                "One of 2,000 steps",
                "Opening",
                "%d ms",
                Table.median(rounds.stream().mapToLong(times -> times[1])));
        table.print();
    }

    private static Run run(int steps) {
        ScriptedModel.Builder script = ScriptedModel.builder();
        for (int step = 1; step < steps; step++) {
            script.think("Next is shelf " + step + ".").call("stock", "{\"sku\":\"A-17\",\"shelf\":" + step + "}");
        }
        ToolSpec spec = ToolSpec.builder("stock", "Counts what is on a shelf.", "{\"type\":\"object\"}")
                .build();
        return Agent.builder()
                .model(script.answer("All are counted.").build())
                .tools(Toolbox.of(
                        spec, (arguments, context) -> new Observation.Success("There are 12 in " + arguments)))
                .maxSteps(steps)
                .keepRequests(true)
                .build()
                .run("Count the stock.");
    }

    private static long[] open(Path folder) throws IOException, InterruptedException {
        List<String> command = new ArrayList<>(List.of(
                "chromium",
                "--headless",
                "--disable-gpu",
                "--disable-quic",
                "--no-first-run",
                "--disable-background-networking",
                "--disable-component-update",
                "--disable-sync",
                "--allow-file-access-from-files",
                "--user-data-dir=" + Files.createTempDirectory(folder, "profile"),
                "--dump-dom",
                folder.resolve("stopwatch.html").toUri().toString()));
        if (System.getProperty("user.name").equals("root")) {
            command.add(1, "--no-sandbox");
        }
        Process browser = new ProcessBuilder(command)
                .redirectError(ProcessBuilder.Redirect.DISCARD)
                .start();
        String dom = new String(browser.getInputStream().readAllBytes(), UTF_8);
        Matcher times = Pattern.compile("<title>(\\d+) (\\d+)</title>").matcher(dom);
        if (browser.waitFor() != 0 || !times.find()) {
            throw new IllegalStateException("Chromium did not open all the pages: " + dom);
        }
        return new long[] {Long.parseLong(times.group(1)), Long.parseLong(times.group(2))};
    }
}
