package dev.tenon.eval.pages;

import static dev.tenon.eval.pages.SampleRuns.textOf;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tenon.eval.internal.page.PagesCommand;
import dev.tenon.run.Run;
import dev.tenon.store.RunStore;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class StorePagesTest {
    private final ByteArrayOutputStream printed = new ByteArrayOutputStream();
    private Path runs;
    private Path pages;

    @BeforeEach
    void makeFolders(@TempDir Path folder) throws IOException {
        runs = Files.createDirectory(folder.resolve("runs"));
        pages = folder.resolve("out/pages");
    }

    @Test
    void whatTheFirstReleaseStoredHasAPage() throws IOException {
        SampleRuns.copyFixture("run-format-1/run-every-kind.jsonl", runs);

        assertThat(command(runs, pages, "--price", "scripted=1,2")).isZero();

        assertThat(page("run-every-kind.html"))
                .containsSubsequence(
                        "2026-12-25 05:33:47 UTC",
                        "Answered Paid 0.10.",
                        "Working time 25 ms",
                        "no price for an unnamed model",
                        "The plan To do Look",
                        "Hm U+D83D",
                        "The model saw only a part",
                        "refused the request for its size",
                        "Compacted",
                        "Failed Down.",
                        "Approved by maria",
                        "Denied by li",
                        "Too much.",
                        "Resumed with a fresh budget",
                        "Found a flaw",
                        "as the turn left it Done Look");
    }

    @Test
    void aRunThatCannotBeReadIsListedAndTheRestOpen() throws IOException {
        RunStore store = RunStore.inFolder(runs);
        SampleRuns.refund(store);
        SampleRuns.copyFixture("run-format-2/run-waiting.jsonl", runs);
        String whole = Files.readString(runs.resolve("run-refund-17.jsonl"));
        Files.writeString(
                runs.resolve("run-edited.jsonl"),
                whole.replace("refund-17", "edited").replace("twice", "once"));
        Files.writeString(runs.resolve("run-later.jsonl"), "{\"tenonRun\":99,\"id\":\"later\"}\n{}\n");
        Files.writeString(runs.resolve("run-empty.jsonl"), "");
        Files.writeString(Files.createDirectories(pages).resolve("run-edited.html"), "From before the damage.");
        Files.write(runs.resolve("run~" + "0".repeat(64) + ".jsonl"), new byte[] {-1, -2, '\n'});

        assertThat(command(runs, pages)).isZero();

        assertThat(page("index.html"))
                .contains("6 runs", "Damaged: 3", "Newer format: 1", "fails its checksum", "1 call waiting");
        assertThat(names(pages)).containsExactly("index.html", "run-refund-17.html", "run-waiting.html");
        assertThat(page("run-refund-17.html"))
                .contains("Approved by supervisor", "Messages 1 to 3 of the request of step 1");
        assertThat(printed.toString(UTF_8))
                .contains("Damaged: \"edited\"", "Wrote 2 pages and " + pages.resolve("index.html"));
    }

    @Test
    void anIdIsNoFileNameAndAHeldRunIsOnlyRead() throws IOException {
        RunStore store = RunStore.inFolder(runs);
        Run run = SampleRuns.planted(store);
        List<String> files = names(runs);
        List<String> entries = store.read(run.id());

        try (RunStore.Lease lease = store.acquire(run.id())) {
            assertThat(command(runs, pages)).isZero();
            assertThat(lease.length()).isEqualTo(entries.size());
        }

        assertThat(names(pages)).hasSize(2).allMatch(name -> name.matches("(index|run~[0-9a-f]{64})\\.html"));
        assertThat(page("index.html")).contains(run.id());
        assertThat(names(runs)).isEqualTo(files);
        assertThat(store.read(run.id())).isEqualTo(entries);
    }

    @Test
    void wrongArgumentsAreNamed() throws IOException {
        Path file = Files.writeString(runs.resolveSibling("file"), "");

        assertRefused("You named 1", runs);
        assertRefused("does not exist", runs.resolve("missing"), pages);
        assertRefused("is a file. Name the folder that holds", file, pages);
        assertRefused("is a file. Name a folder for the pages", runs, file);
        assertRefused("is in the store", runs, runs.resolve("pages"));
        assertRefused("There is no option --prise", runs, pages, "--prise");
        assertRefused("The price \"m=1\" cannot be read", runs, pages, "--price", "m=1");
        assertThat(pages).doesNotExist();
    }

    private void assertRefused(String message, Object... arguments) {
        printed.reset();
        assertThat(command(arguments)).isEqualTo(2);
        assertThat(printed.toString(UTF_8)).contains(message, "Usage:");
    }

    private int command(Object... arguments) {
        PrintStream out = new PrintStream(printed, true, UTF_8);
        return PagesCommand.run(Stream.of(arguments).map(String::valueOf).toList(), out, out);
    }

    private String page(String name) throws IOException {
        return textOf(Files.readString(pages.resolve(name)));
    }

    private static List<String> names(Path folder) throws IOException {
        try (Stream<Path> files = Files.list(folder)) {
            return files.map(file -> file.getFileName().toString()).sorted().toList();
        }
    }
}
