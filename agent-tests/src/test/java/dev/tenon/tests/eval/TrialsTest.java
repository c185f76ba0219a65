package dev.tenon.tests.eval;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;

import dev.tenon.agent.Agent;
import dev.tenon.agent.RunOptions;
import dev.tenon.eval.Eval;
import dev.tenon.eval.EvalCase;
import dev.tenon.eval.EvalReport;
import dev.tenon.eval.EvalReport.Verdict;
import dev.tenon.model.Model;
import dev.tenon.model.ModelException;
import dev.tenon.model.ModelReply;
import dev.tenon.model.Prices;
import dev.tenon.run.Run;
import dev.tenon.store.RunStore;
import dev.tenon.testing.ScriptedModel;
import dev.tenon.tests.eval.TillToolbox.Refund;
import dev.tenon.tests.eval.TillToolbox.Stock;
import dev.tenon.tests.eval.TillToolbox.Who;
import dev.tenon.tool.Observation;
import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.math.BigDecimal;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.CyclicBarrier;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TrialsTest {
    private static final Refund REFUND = new Refund("17", BigDecimal.TEN);
    private static final EvalCase CASE = EvalCase.of("refund", "Refund 17.");
    private static final Model SURE = request -> ModelReply.of("Sure.");

    private static Model refunding() {
        return ScriptedModel.builder().call(REFUND).answer("Done.").build();
    }

    @Test
    void eachTrialHasItsOwnStateWhichIsThenClosed() {
        List<Till> tills = new CopyOnWriteArrayList<>();

        EvalReport report = Evals.quiet(Eval.of(Till::new, till -> Evals.agent(refunding(), till)))
                .trials(3)
                .parallel(2)
                .add(CASE.given(Till.class, tills::add)
                        .given(Till.class, till -> till.refunded.add("16"))
                        .approve(call -> true)
                        .expectState(
                                "once", Till.class, till -> !till.closed && till.refunded.equals(List.of("16", "17"))))
                .run();

        assertThat(report.count(Verdict.PASSED)).isEqualTo(3);
        assertThat(tills).hasSize(3).allMatch(till -> till.closed);
    }

    @Test
    void withAStoreEachTrialIsANewRun(@TempDir Path folder) {
        Agent agent =
                Agent.builder().model(SURE).store(RunStore.inFolder(folder)).build();

        EvalReport report = Evals.quiet(Eval.of(agent))
                .trials(3)
                .add(CASE.reply("Thanks.")
                        .expect("two turns", run -> run.messages().size() == 4))
                .run();

        assertThat(report.count(Verdict.PASSED)).isEqualTo(3);
        assertThat(report.cases().get(0).trials().stream()
                        .map(trial -> trial.run().orElseThrow().id()))
                .doesNotHaveDuplicates();
    }

    @Test
    void optionsReachLaterTurnsAndResumes() {
        Model model = ScriptedModel.builder()
                .answer("Which?")
                .call(REFUND)
                .call(new Who())
                .answer("Done.")
                .build();
        RunOptions ann = RunOptions.builder().value(Till.USER, "ann").build();

        EvalReport.Trial trial = Evals.trial(
                Evals.agent(model),
                EvalCase.of("refund", "A refund.", ann).reply("17.").approve(call -> false));

        Run run = trial.run().orElseThrow();
        assertThat(run.approvals()).singleElement().matches(approval -> !approval.approved());
        assertThat(run.calls().get(1).result().orElseThrow().text()).isEqualTo("ann");
    }

    @Test
    void aRunThatStaysPausedSaysSo() {
        EvalReport report = Evals.quiet(Eval.of(() -> Evals.agent(refunding())))
                .add(CASE.expectAnswerContaining("Done"))
                .add(EvalCase.of("asks", "Refund 17.")
                        .expect("waits", run -> !run.waiting().isEmpty()))
                .run();

        assertThat(report.cases().get(1).count(Verdict.PASSED)).isOne();
        assertThatThrownBy(() -> report.assertPassRate(1))
                .hasMessageContaining("refund: The run stayed paused at refund. To go on, give the case approve(...)");
    }

    @Test
    void aDeferredCallIsSuppliedAndApprovingAloneLeavesItPaused() {
        ScriptedModel.Builder script =
                ScriptedModel.builder().call(new Stock("k2")).answer("Five.");
        EvalCase supplied = CASE.whenPaused(
                (agent, run) -> agent.supply(run, run.waiting().get(0).callKey(), new Observation.Success("5")));

        assertThat(Evals.trial(Evals.agent(script.build()), supplied).run().flatMap(Run::answer))
                .contains("Five.");
        assertThat(Evals.trial(Evals.agent(script.build()), CASE.approve(call -> true))
                        .note())
                .contains("paused at stock");
    }

    @Test
    void aModelThatAsksForeverIsStopped() {
        AtomicInteger orders = new AtomicInteger();
        Model model = request -> ModelReply.of("", new Refund("" + orders.incrementAndGet(), BigDecimal.ONE).toCall());
        Agent agent = Evals.agent(model).toBuilder().maxSteps(1000).build();

        assertThat(Evals.trial(agent, CASE.approve(call -> true))
                        .failures()
                        .get(0)
                        .message())
                .contains("more than 100 times");
    }

    @ParameterizedTest
    @CsvSource({
        "NETWORK,UNREACHABLE",
        "SERVER,UNREACHABLE",
        "RATE_LIMIT,UNREACHABLE",
        "QUOTA,UNREACHABLE",
        "AUTHENTICATION,UNREACHABLE",
        "BAD_REQUEST,FAILED",
        "OVERFLOW,FAILED"
    })
    void aFailedModelPassesNothing(ModelException.Kind kind, Verdict verdict) {
        assertThat(Evals.trial(
                                Evals.agent(Evals.failing(kind)),
                                CASE.reply("Well?").expectNoCall(Refund.class))
                        .verdict())
                .isEqualTo(verdict);
    }

    @Test
    void aChildsUnreachableModelCountsApartToo(@TempDir Path folder) {
        Agent lead = Agent.builder()
                .model(ScriptedModel.builder()
                        .call("clerk", "{\"task\":\"Do it.\"}")
                        .answer("I cannot.")
                        .answer("No.")
                        .build())
                .tools(Evals.agent(Evals.failing(ModelException.Kind.NETWORK)).asTool("clerk", "Refunds."))
                .store(RunStore.inFolder(folder))
                .build();

        assertThat(Evals.trial(lead, CASE.reply("Well?").expectCall(REFUND)).verdict())
                .isEqualTo(Verdict.UNREACHABLE);
    }

    @Test
    void anAgentThatThrowsFailsItsTrialAndLeavesTheCostUnknown() {
        EvalReport report = Evals.quiet(Eval.of(
                        Evals.agent(ScriptedModel.builder().answer("Once.").build())))
                .trials(2)
                .add(CASE)
                .run();

        assertThat(report.cases().get(0).trials())
                .extracting(EvalReport.Trial::verdict)
                .containsExactly(Verdict.PASSED, Verdict.FAILED);
        assertThatIllegalStateException()
                .isThrownBy(() -> report.cost(
                        Prices.builder().perMillionTokens("scripted", 1, 1).build()))
                .withMessageContaining("not known");
    }

    @Test
    void trialsRunSideBySideUpToTheLimit() {
        CyclicBarrier three = new CyclicBarrier(3);
        Set<Thread> threads = ConcurrentHashMap.newKeySet();
        Model model = request -> {
            threads.add(Thread.currentThread());
            assertThatCode(() -> three.await(30, TimeUnit.SECONDS)).doesNotThrowAnyException();
            return ModelReply.of("Sure.");
        };

        EvalReport report = Evals.quiet(Eval.of(Evals.agent(model)))
                .trials(9)
                .parallel(3)
                .add(CASE)
                .run();

        assertThat(report.count(Verdict.PASSED)).isEqualTo(9);
        assertThat(threads).hasSize(3);
        assertThat(report.cases().get(0).trials())
                .extracting(EvalReport.Trial::number)
                .isSorted();
    }

    @Test
    void anInterruptEndsTheEval() {
        Thread.currentThread().interrupt();
        try {
            assertThatThrownBy(Evals.quiet(Eval.of(Evals.agent(SURE))).add(CASE)::run)
                    .isInstanceOf(CancellationException.class);
        } finally {
            assertThat(Thread.interrupted()).isTrue();
        }
    }

    @Test
    void noTextSteersTheTerminal() {
        String sly = "a\u001b[2J\u009b\u202e\r\n[2/2] b";
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();

        EvalReport report = Eval.of(Evals.agent(request -> ModelReply.of(sly)))
                .progress(new PrintStream(bytes, true, StandardCharsets.UTF_8))
                .add(EvalCase.of(sly, "Hello.").expect(sly, run -> false).expectAnswerContaining("no"))
                .run();

        String printed = bytes.toString(StandardCharsets.UTF_8);
        assertThat(printed).startsWith("[1/1] a").hasLineCount(2).doesNotContain("\u001b", "\u009b", "\u202e");
        assertThat(catchThrowable(() -> report.assertPassRate(1)).getMessage())
                .hasLineCount(4)
                .doesNotContain("\u001b", "\u009b", "\u202e", "\r");
    }

    @Test
    void aMistakenSetUpIsRefusedAtOnce() {
        Eval eval = Eval.of(Evals.agent(SURE));

        assertThatIllegalStateException().isThrownBy(eval::run).withMessageContaining("no cases");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> eval.add(CASE).add(CASE))
                .withMessageContaining("Two cases");
        assertThatIllegalArgumentException().isThrownBy(() -> eval.trials(0));
        assertThatIllegalArgumentException().isThrownBy(() -> eval.parallel(0));
        assertThatIllegalArgumentException().isThrownBy(() -> CASE.reply(" ")).withMessageContaining("\"refund\"");
    }
}
