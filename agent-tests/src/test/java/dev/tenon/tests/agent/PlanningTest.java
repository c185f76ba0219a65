package dev.tenon.tests.agent;

import static dev.tenon.tests.agent.Runs.kinds;
import static dev.tenon.tests.agent.Runs.lastText;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tenon.agent.Protocol;
import dev.tenon.agent.Strategy;
import dev.tenon.run.ConsoleTrace;
import dev.tenon.run.Plan;
import dev.tenon.run.Purpose;
import dev.tenon.run.Run;
import dev.tenon.run.Step;
import dev.tenon.testing.ScriptedModel;
import dev.tenon.tests.agent.ShopToolbox.Count;
import dev.tenon.tests.agent.ShopToolbox.Crash;
import dev.tenon.tests.agent.ShopToolbox.Sell;
import dev.tenon.tool.ToolCall;
import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PlanningTest {
    private final Shop shop = new Shop();

    /** A plan with one step for each tool. */
    static ToolCall plan(String... tools) {
        return ToolCall.of(
                "update_plan",
                Stream.of(tools)
                        .map(tool -> "{\"task\": \"Use " + tool + "\", \"tool\": \"" + tool + "\"}")
                        .collect(joining(",", "{\"steps\": [", "]}")));
    }

    private Run run(Strategy strategy, ScriptedModel model) {
        Run run = shop.agent(model).strategy(strategy).build().run("Sell one.");
        model.assertUsedUp();
        assertThat(model.requests()).allSatisfy(Runs::assertWellFormed);
        return run;
    }

    @Test
    void thePlanComesFirstIsTrackedAndItsCostIsKeptApart() {
        ScriptedModel model = ScriptedModel.builder()
                .call(new Sell("a", 1))
                .call(plan("count", "Sell", "none"))
                .call(new Count("a"))
                .call(new Sell("a", 1))
                .answer("Sold.")
                .build();

        Run run = run(Strategy.planFirst(), model);

        assertThat(kinds(run)).containsExactly("Skipped", "Success", "Success", "Success");
        assertThat(shop.ran).containsExactly("count a", "sell a 1");
        assertThat(run.plan().orElseThrow()).hasToString("[x] Use count (count)\n[x] Use Sell (sell)\n[x] Use none");
        assertThat(run.steps())
                .extracting(Step::purpose)
                .containsExactly(Purpose.PLANNING, Purpose.PLANNING, Purpose.ACTING, Purpose.ACTING, Purpose.ACTING);
        assertThat(run.usage(Purpose.PLANNING).plus(run.usage(Purpose.ACTING))).isEqualTo(run.usage());
        assertThat(model.requests())
                .allSatisfy(request -> assertThat(request.toolChoice()).isEmpty());
    }

    @Test
    void aStepThatNamesAnUnknownToolIsSentBack() {
        ScriptedModel model = ScriptedModel.builder()
                .call(plan("count", "teleport"))
                .call(plan("count"))
                .answer("Later.")
                .build();

        Run run = run(Strategy.planFirst(), model);

        assertThat(lastText(model.requests().get(1)))
                .contains("steps[1]", "there is no tool \"teleport\"", "count, sell");
        assertThat(run.plan().orElseThrow().tasks())
                .singleElement()
                .extracting(Plan.Task::status)
                .isEqualTo(Plan.Status.PENDING);
    }

    @Test
    void aFailedStepAsksForARevisionWhichKeepsWhatIsOver() {
        ScriptedModel model = ScriptedModel.builder()
                .call(plan("count", "crash", "page"))
                .call(new Count("a"))
                .call(new Crash(true))
                .call(plan("count", "sell"))
                .call(new Sell("a", 1))
                .answer("Sold.")
                .build();

        Plan plan = run(Strategy.planFirst(), model).plan().orElseThrow();

        assertThat(lastText(model.requests().get(3))).contains("A step failed", "[!] Use crash", "[ ] Use page");
        assertThat(plan).hasToString("[x] Use count (count)\n[!] Use crash (crash)\n[x] Use sell (sell)");
        assertThat(plan.revisions()).isEqualTo(1);
    }

    @Test
    void hybridChecksAfterEachStepAndDropsThePlanAtTheSecondRevision() {
        ScriptedModel model = ScriptedModel.builder()
                .call(plan("count", "sell"))
                .call(new Count("a"))
                .call(plan("sell"))
                .call(plan("page"))
                .call(plan("whoami"))
                .call(new Count("b"))
                .answer("Done.")
                .build();

        Run run = run(Strategy.hybrid(), model);

        assertThat(model.requests())
                .extracting(request -> lastText(request).replaceFirst("(?s)(.{15}).*", "$1"))
                .containsExactly(
                        "Before you use ",
                        "The plan is not",
                        "The plan stands",
                        "The plan is not",
                        "The plan is not",
                        "The plan keeps ",
                        "5");
        assertThat(run.plan()).isEmpty();
    }

    @Test
    void aListOfToolsIsAPlanAndOtherTextAnAnswer() {
        ScriptedModel listing = ScriptedModel.builder()
                .answer("My plan:\n1. Call `count` for a\n2. Report")
                .answer("Five.")
                .build();

        assertThat(run(Strategy.planFirst(), listing).plan().orElseThrow())
                .hasToString("[ ] Call `count` for a (count)\n[x] Report");
        assertThat(run(
                                Strategy.planFirst(),
                                ScriptedModel.builder()
                                        .answer("- apples\n- pears")
                                        .build())
                        .answer())
                .contains("- apples\n- pears");
    }

    @ParameterizedTest
    @CsvSource({"NATIVE,''", "TEXT,Thought:"})
    void numberedStepsAreAPlanThoughTheyNameNoTool(Protocol protocol, String label) {
        ScriptedModel model = ScriptedModel.builder()
                .answer(label + "\n1. Look\n2. Report")
                .answer("Five.")
                .build();

        Run run = shop.agent(model)
                .protocol(protocol)
                .strategy(Strategy.planFirst())
                .build()
                .run("How many?");

        assertThat(run.answer()).contains("Five.");
        assertThat(run.plan().orElseThrow().tasks()).hasSize(2);
    }

    @Test
    void restatingWhatIsLeftKeepsARepeatedTask() {
        ScriptedModel model = ScriptedModel.builder()
                .call(plan("count", "sell", "count"))
                .call(new Count("a"))
                .call(plan("sell", "count"))
                .answer("Later.")
                .build();

        Plan plan = run(Strategy.planFirst(), model).plan().orElseThrow();

        assertThat(plan.tasks()).hasSize(3);
        assertThat(plan.revisions()).isZero();
    }

    @Test
    void theTraceShowsTheChecklist() {
        ByteArrayOutputStream printed = new ByteArrayOutputStream();
        ScriptedModel model = ScriptedModel.builder()
                .call(plan("count", "sell"))
                .call(new Count("a"))
                .answer("Five.")
                .build();

        shop.agent(model)
                .strategy(Strategy.planFirst())
                .listener(ConsoleTrace.to(new PrintStream(printed, true, UTF_8)))
                .build()
                .run("Go.");

        assertThat(printed.toString(UTF_8).lines())
                .containsSubsequence(
                        "  Plan       [ ] Use count (count)",
                        "  Plan       [x] Use count (count)",
                        "             [ ] Use sell (sell)");
    }
}
