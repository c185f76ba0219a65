package dev.tenon.tests.eval;

import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tenon.eval.EvalReport;
import dev.tenon.tests.fuzz.Target;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** The input is a saved report, with which today's is compared. A refusal must name the file. */
public final class ReportTarget implements Target {
    private static final Path FIXTURE =
            Path.of(System.getProperty("tenon.root"), "agent-tests/src/test/resources/eval/report-v1.json");

    private final EvalReport now = Evals.reportOf("steady=PF", "rises=PP", "down=UU");

    @Override
    public List<byte[]> seeds() throws IOException {
        String text = Files.readString(FIXTURE);
        return List.of(
                text.getBytes(UTF_8),
                text.getBytes(UTF_16),
                ("\uFEFF" + text.replace("\n", "\r\n")).getBytes(UTF_8),
                text.replaceAll("ed\": \\d", "ed\": 999999999").getBytes(UTF_8));
    }

    @Override
    public void run(byte[] input) throws IOException {
        Path file = Files.write(Files.createTempFile("tenon-fuzz", ".json"), input);
        try {
            EvalReport.Comparison change = now.compareWith(file);
            if (change.toString().isBlank() || change.earlierPassRate() < 0 || change.earlierPassRate() > 1) {
                throw new AssertionError("The earlier pass rate is " + change.earlierPassRate());
            }
        } catch (IllegalArgumentException e) {
            if (!String.valueOf(e.getMessage()).contains(file.toString())) {
                throw e;
            }
        } finally {
            Files.delete(file);
        }
    }
}
