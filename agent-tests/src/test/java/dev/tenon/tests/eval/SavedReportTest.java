package dev.tenon.tests.eval;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.ObjectMapper;
import dev.tenon.eval.EvalReport;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SavedReportTest {
    private static final Path FIXTURE = Path.of("src/test/resources/eval/report-v1.json");
    private static final String FALLS = "falls \"退款\"";

    private final EvalReport now =
            Evals.reportOf("steady=PPFF", "rises=PFFF", FALLS + "=PPPF", "new=PPPP", "down=FFFF");

    @TempDir
    Path folder;

    @Test
    void aReportIsSavedAsTheFixtureHasIt() throws IOException {
        Path file = folder.resolve("not/yet/there.json");

        Evals.reportOf("steady=PF", "rises=FF", FALLS + "=PP", "gone=FP", "down=UU")
                .writeJson(file);

        assertThat(Files.readAllLines(file)).isEqualTo(Files.readAllLines(FIXTURE));
    }

    @Test
    void casesAreComparedByNameAndShare() {
        EvalReport.Comparison change = now.compareWith(FIXTURE);

        assertThat(change.earlierPassRate()).isEqualTo(0.5);
        assertThat(change.better()).containsExactly("rises");
        assertThat(change.worse()).containsExactly(FALLS);
        assertThat(change.added()).containsExactly("new");
        assertThat(change.removed()).containsExactly("gone");
        assertThat(change.unjudged()).containsExactly("down");
        assertThat(change.toString()).contains("was 50.0%", "Worse: " + FALLS);
    }

    @Test
    void aFileAsEditorsSaveItReadsAlike() throws IOException {
        String text = Files.readString(FIXTURE);
        Map<?, ?> tree = new ObjectMapper().readValue(text, TreeMap.class);
        for (byte[] saved : List.of(
                ("\uFEFF" + text.replace("\n", "\r\n")).getBytes(StandardCharsets.UTF_8),
                ("\uFEFF" + text).getBytes(StandardCharsets.UTF_16LE),
                new ObjectMapper().writerWithDefaultPrettyPrinter().writeValueAsBytes(tree))) {
            assertThat(now.compareWith(Files.write(folder.resolve("saved.json"), saved)))
                    .isEqualTo(now.compareWith(FIXTURE));
        }
    }

    @Test
    void aDamagedOrNewerFileIsRefusedWithTheCause() throws IOException {
        String text = Files.readString(FIXTURE);

        refuses("", "it is empty");
        refuses(text.substring(0, 100), "cut short");
        refuses(text.replace("  \"cases\"", "<<<<<<< HEAD\n\"cases\""), "not JSON at line 5");
        refuses(text + text, "not one JSON object");
        refuses("[1]", "lacks \"format\"");
        refuses(text.replace("\"version\": 1", "\"version\": 2"), "has version 2");
        refuses(text.replace("\"passed\": 2", "\"passed\": -2"), "\"passed\" of the case \"falls");
        refuses(text.replace("gone", "rises"), "\"rises\" comes twice");
        refuses(" ".repeat((32 << 20) + 1), "32 MiB");
        assertThatThrownBy(() -> now.compareWith(folder.resolve("none.json")))
                .hasMessageContaining("There is no report");
    }

    private void refuses(String text, String cause) throws IOException {
        Path file = Files.writeString(folder.resolve("bad.json"), text);
        assertThatIllegalArgumentException()
                .isThrownBy(() -> now.compareWith(file))
                .withMessageContainingAll("bad.json", cause);
    }
}
