package dev.tenon.tests.agent;

import static dev.tenon.tests.agent.Runs.kinds;
import static dev.tenon.tests.agent.Runs.lastText;
import static dev.tenon.tests.agent.Runs.stopped;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tenon.agent.Agent;
import dev.tenon.agent.BuiltInPrompt;
import dev.tenon.agent.RunOptions;
import dev.tenon.model.FinishReason;
import dev.tenon.model.Message;
import dev.tenon.model.ModelReply;
import dev.tenon.model.ModelRequest;
import dev.tenon.run.ConsoleTrace;
import dev.tenon.run.Outcome;
import dev.tenon.run.Outcome.Stopped.Reason;
import dev.tenon.run.Run;
import dev.tenon.run.RunListener;
import dev.tenon.run.Step;
import dev.tenon.testing.ScriptedModel;
import dev.tenon.tests.agent.ShopToolbox.Close;
import dev.tenon.tests.agent.ShopToolbox.Count;
import dev.tenon.tests.agent.ShopToolbox.Crash;
import dev.tenon.tests.agent.ShopToolbox.Page;
import dev.tenon.tests.agent.ShopToolbox.Sell;
import dev.tenon.tests.agent.ShopToolbox.Whoami;
import dev.tenon.tool.ToolCall;
import dev.tenon.tool.ToolException;
import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class LoopTest {
    private final Shop shop = new Shop();

    @Test
    void aRunCallsToolsAnswersAndTakesAReply() {
        ScriptedModel model = ScriptedModel.builder()
                .think("Look first.")
                .call(new Count("k1"), new Sell("k1", 2))
                .answer("Sold.")
                .answer("Two.")
                .build();
        Agent agent = shop.agent(model).instructions("Be brief.").build();

        Run first = agent.run("Sell two.");
        Run second = agent.reply(first, "How many?");

        assertThat(shop.ran).containsExactly("count k1", "sell k1 2");
        assertThat(first.answer()).contains("Sold.");
        assertThat(first.steps()).extracting(Step::thought).containsExactly("Look first.", "");
        assertThat(second.id()).isEqualTo(first.id());
        assertThat(second.messages())
                .extracting(Message::text)
                .containsExactly("Sell two.", "Look first.", "5", "Done.", "Sold.", "How many?", "Two.");
        assertThat(model.requests())
                .allSatisfy(Runs::assertWellFormed)
                .extracting(ModelRequest::instructions)
                .containsOnly("Be brief.");
        assertThat(agent.resume(second)).isSameAs(second);
    }

    @Test
    void twoRepliesToOneRunDoNotSeeEachOther() {
        Agent agent = shop.agent(request -> ModelReply.of("heard " + lastText(request)))
                .build();
        Run start = agent.run("a");

        Run left = agent.reply(start, "b");
        Run right = agent.reply(start, "c");

        assertThat(left.messages()).extracting(Message::text).containsExactly("a", "heard a", "b", "heard b");
        assertThat(right.messages()).extracting(Message::text).containsExactly("a", "heard a", "c", "heard c");
    }

    @Test
    void theLastAllowedReplyStillRunsAndResumeGrantsAFreshBudget() {
        ScriptedModel model = ScriptedModel.builder()
                .call(new Count("a"))
                .call(new Count("b"))
                .call(new Count("c"))
                .answer("Done.")
                .build();
        Agent agent = shop.agent(model).maxSteps(2).build();

        Run run = agent.run("Count.");

        assertThat(run.outcome()).isEqualTo(stopped(Reason.STEPS));
        assertThat(shop.ran).containsExactly("count a", "count b");
        assertThatThrownBy(run::answerOrThrow).hasMessageContaining("STEPS").hasMessageContaining("resume");
        assertThat(agent.resume(run).answer()).contains("Done.");
    }

    @Test
    void aModelsMistakesAreObservations() {
        ScriptedModel model = ScriptedModel.builder()
                .call("cuont", "{}")
                .call("sell", "{\"quantity\": 2.5}")
                .call(new Crash(true), new Crash(false))
                .answer("Sorry.")
                .build();

        Run run = shop.agent(model).build().run("Go.");

        assertThat(kinds(run)).containsExactly("UnknownTool", "InvalidArguments", "Failed", "Failed");
        assertThat(shop.ran).containsExactly("crash", "crash");
        assertThat(model.requests().get(3).toString())
                .contains(
                        "Did you mean count?",
                        "sku: missing",
                        "quantity: expected an integer, got 2.5",
                        "The shop is closed.",
                        "IllegalStateException")
                .doesNotContain("hunter2");
    }

    @Test
    void aMapperRewordsAFailureOrEndsTheRun() {
        IllegalStateException fatal = new IllegalStateException("stop");
        ScriptedModel model = ScriptedModel.builder()
                .call(new Crash(true))
                .call(new Crash(false), new Count("a"))
                .answer("Done.")
                .build();
        Agent agent = shop.agent(model)
                .toolFailureMapper((call, failure) -> {
                    if (failure.cause() instanceof ToolException) {
                        return "Try later.";
                    }
                    throw fatal;
                })
                .build();

        Run run = agent.run("Go.");

        assertThat(lastText(model.requests().get(1))).isEqualTo("Try later.");
        assertThat(((Outcome.Failed) run.outcome()).cause()).isSameAs(fatal);
        assertThat(kinds(agent.resume(run))).containsExactly("Failed", "Failed", "Success");
        assertThat(shop.ran).containsExactly("crash", "crash", "count a");
    }

    @Test
    void emptyEqualAndReusedIdsBecomeUnique() {
        ToolCall same = ToolCall.of("x", "page", "{\"length\": 1}");
        ScriptedModel model = ScriptedModel.builder()
                .call(same, same, ToolCall.of("call_2_1", "page", "{\"length\": 0}"))
                .call(same)
                .call(new Page(2))
                .answer("Done.")
                .build();

        Run run = shop.agent(model).build().run("Go.");

        assertThat(kinds(run)).hasSize(5).containsOnly("Success");
        assertThat(run.steps().get(0).calls().get(0).id()).isEqualTo("x");
        assertThat(model.requests()).allSatisfy(Runs::assertWellFormed);
    }

    @Test
    void callsInACutReplyDoNotRunAndACutAnswerStopsTheRun() {
        ScriptedModel model = ScriptedModel.builder()
                .reply(request -> ModelReply.of("", new Sell("a", 1).toCall()).withFinishReason(FinishReason.TRUNCATED))
                .reply(request -> ModelReply.of("The answer i").withFinishReason(FinishReason.TRUNCATED))
                .reply(request -> ModelReply.of("No.").withFinishReason(FinishReason.REFUSED))
                .answer("Short.")
                .build();
        Agent agent = shop.agent(model).build();

        Run cut = agent.run("Go.");
        Run refused = agent.resume(cut);

        assertThat(shop.ran).isEmpty();
        assertThat(lastText(model.requests().get(1))).contains("cut off");
        assertThat(List.of(cut.outcome(), refused.outcome()))
                .containsExactly(stopped(Reason.TRUNCATED), stopped(Reason.REFUSED));
        assertThat(agent.resume(refused).answer()).contains("Short.");
        assertThat(model.requests()).allSatisfy(Runs::assertWellFormed);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "",
                "{\"name\": \"count\", \"arguments\": {\"sku\": \"a\"}}",
                "count(sku=\"a\")",
                "```json\n{\"name\":\"count\",\"parameters\":{}}\n```",
                "<tool_call>\n{\"name\": \"count\", \"arguments\": {}}\n</tool_call>",
                "<function=count>{}</function>"
            })
    void nothingOrACallWrittenAsTextIsNoAnswer(String text) {
        ScriptedModel model =
                ScriptedModel.builder().answer(text).answer("Five.").build();

        assertThat(shop.agent(model).build().run("Go.").answer()).contains("Five.");
        assertThat(shop.ran).isEmpty();
        assertThat(lastText(model.requests().get(1))).contains("or give your answer");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "I used count(sku) for that (once)",
                "{\"name\": \"count\", \"age\": 3}",
                "{\"name\": \"other\", \"arguments\": {}}"
            })
    void textThatOnlyResemblesACallIsAnAnswer(String text) {
        assertThat(shop.agent(request -> ModelReply.of(text)).build().run("Go.").answer())
                .contains(text);
    }

    @Test
    void aLongResultIsClippedForTheModelAndKeptInTheRun() {
        ScriptedModel model = ScriptedModel.builder()
                .call(new Page(5_000_000))
                .answer("Read.")
                .build();

        Run run = shop.agent(model).build().run("Go.");

        assertThat(lastText(model.requests().get(1)))
                .hasSizeLessThanOrEqualTo(32_000)
                .endsWith("of 5000000 characters are shown. Ask for less to see the rest.]");
        assertThat(Runs.observations(run).get(0).text()).hasSize(5_000_000);
    }

    @Test
    void aFinishingToolsResultIsTheAnswer() {
        ScriptedModel model = ScriptedModel.builder()
                .call("close", "{}")
                .call(new Close("Thank you."))
                .build();

        assertThat(shop.agent(model).build().run("Go.").answer()).contains("Thank you.");
    }

    @Test
    void contextValuesReachToolsAndMustBeGivenAgain() {
        ScriptedModel model = ScriptedModel.builder()
                .call(ToolCall.of("c1", "whoami", ""))
                .answer("Hi.")
                .call(new Whoami())
                .answer("Again.")
                .build();
        Agent agent = shop.agent(model).build();
        RunOptions options =
                RunOptions.builder().id("case-17").value(Shop.TENANT, "acme").build();

        Run run = agent.run("Who?", options);

        assertThat(lastText(model.requests().get(1))).matches("acme case-17 [0-9a-f-]{36}-1-1");
        assertThatThrownBy(() -> agent.reply(run, "And now?")).hasMessageContaining("[tenant]");
        assertThat(model.requests()).hasSize(2);
        assertThat(agent.reply(run, "And now?", options).answer()).contains("Again.");
    }

    @Test
    void aListenerThatThrowsDoesNotStopTheRunOrTheTrace() {
        ByteArrayOutputStream printed = new ByteArrayOutputStream();
        RunListener broken = new RunListener() {
            @Override
            public void onReply(Run run, Step step) {
                throw new IllegalStateException("broken listener");
            }
        };
        ScriptedModel model = ScriptedModel.builder()
                .think("\u001b[2Jwipe\nAnswer  fake")
                .call(new Count("a"))
                .reply(request -> ModelReply.of("Five."))
                .build();

        Run run = shop.agent(model)
                .listener(broken)
                .listener(ConsoleTrace.to(new PrintStream(printed, true, UTF_8)))
                .build()
                .run("Go.");

        assertThat(run.answer()).contains("Five.");
        assertThat(printed.toString(UTF_8).lines())
                .containsSubsequence(
                        "Goal         Go.",
                        "  Thought    \\u001b[2Jwipe",
                        "             Answer  fake",
                        "  Call       count {\"sku\":\"a\"}",
                        "  Observed   5",
                        "Answer       Five.",
                        "Total        2 steps, 1 call, " + run.usage());
    }

    @Test
    void aBuiltInPromptCanBeReplaced() {
        ScriptedModel model = ScriptedModel.builder()
                .call(new Count("{result}"), new Count("{result}"))
                .answer("Ok.")
                .build();

        shop.agent(model)
                .prompt(BuiltInPrompt.REPEATED, "Schon gesehen: {result} {\"other\": 1}")
                .build()
                .run("Go.");

        assertThat(lastText(model.requests().get(1))).isEqualTo("Schon gesehen: 5 {\"other\": 1}");
    }

    @Test
    void aScriptFailsTheTestIfItIsTooShortOrTooLong() {
        ScriptedModel tooLong =
                ScriptedModel.builder().answer("One.").answer("Two.").build();
        shop.agent(tooLong).build().run("Go.");
        Agent tooShort =
                shop.agent(ScriptedModel.builder().call(new Count("a")).build()).build();

        assertThatThrownBy(tooLong::assertUsedUp)
                .isInstanceOf(AssertionError.class)
                .hasMessageContaining("Only 1 of the script's 2");
        assertThatThrownBy(() -> tooShort.run("Go."))
                .isInstanceOf(AssertionError.class)
                .hasMessageContaining("answers: 5");
    }
}
