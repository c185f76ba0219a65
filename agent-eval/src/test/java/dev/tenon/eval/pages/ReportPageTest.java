package dev.tenon.eval.pages;

import static dev.tenon.eval.pages.SampleRuns.textOf;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tenon.agent.Agent;
import dev.tenon.eval.Eval;
import dev.tenon.eval.EvalCase;
import dev.tenon.eval.EvalReport;
import dev.tenon.model.Model;
import dev.tenon.model.ModelException;
import dev.tenon.model.ModelReply;
import dev.tenon.model.Prices;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ReportPageTest {
    @TempDir
    Path folder;

    /** Of four trials each, one case passes all, one two and one none, and one never reaches its model. */
    static EvalReport report() {
        AtomicInteger refunds = new AtomicInteger();
        Model model = request -> ModelReply.of(
                        switch (request.messages().get(0).text()) {
                            case "Refund order 17." ->
                                refunds.incrementAndGet() % 2 == 0 ? "It is refunded." : "I cannot find it.";
                            case "Track order 18." ->
                                throw new ModelException(ModelException.Kind.SERVER, "The server is down.");
                            default -> "Good morning.";
                        })
                .withModel("scripted");
        return quiet(model)
                .trials(4)
                .add(EvalCase.of("greeting", "Hello.")
                        .expect("answers", run -> run.answer().isPresent()))
                .add(EvalCase.of("refund", "Refund order 17.")
                        .expect("answers", run -> run.answer().isPresent())
                        .expect(
                                "confirms the refund",
                                run -> run.answerOrThrow().contains("refunded")))
                .add(EvalCase.of("tracking", "Track order 18.")
                        .expect("answers", run -> run.answer().isPresent()))
                .add(EvalCase.of(SampleRuns.MARKUP, SampleRuns.MARKUP).expect(SampleRuns.MARKUP, run -> {
                    throw new IllegalStateException(SampleRuns.MARKUP);
                }))
                .run();
    }

    private static Eval quiet(Model model) {
        return Eval.of(Agent.builder().model(model).build())
                .parallel(1)
                .progress(new PrintStream(new ByteArrayOutputStream(), true, UTF_8));
    }

    @Test
    void itHasTheRatesTheNamesAndTheRunsThatFailed() throws IOException {
        EvalReport report = report();
        Path file = folder.resolve("new/eval.html");

        report.writeHtml(file);

        String page = Files.readString(file);
        assertThat(page).doesNotContain("<script", "<img", "It is refunded.");
        assertThat(textOf(page))
                .containsSubsequence(
                        "6 of 12 trials passed",
                        "Pass rate 50.0%",
                        String.format(
                                Locale.ROOT,
                                "95%% interval: %.1f%% to",
                                100 * report.interval().low()),
                        "pass^2 0.389",
                        "pass^4 0.333",
                        "leave out 4 trials",
                        "0 of 4 passed",
                        "refund 2 of 4 passed answers confirms the refund Failed in 2 trials",
                        "The run of trial 1 Answered I cannot find it.",
                        "greeting 4 of 4 passed",
                        "tracking Not reached",
                        "The server is down.");
    }

    @Test
    void withNothingJudgedThereIsNoRateAndWithNoPriceNoCost() throws IOException {
        Model down = request -> {
            throw new ModelException(ModelException.Kind.SERVER, "The server is down.");
        };
        Path file = folder.resolve("eval.html");

        quiet(down)
                .add(EvalCase.of("greeting", "Hello.").expect("answers", run -> true))
                .run()
                .writeHtml(file);
        assertThat(textOf(Files.readString(file)))
                .contains("No trial could be judged")
                .doesNotContain("Pass rate");

        report().writeHtml(file, Prices.builder().build());
        assertThat(textOf(Files.readString(file))).contains("Cost Unknown no price for scripted");
    }
}
