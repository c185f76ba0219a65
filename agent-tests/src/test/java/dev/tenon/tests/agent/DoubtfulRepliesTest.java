package dev.tenon.tests.agent;

import static dev.tenon.tests.agent.Runs.kinds;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tenon.agent.Agent;
import dev.tenon.agent.Protocol;
import dev.tenon.agent.Strategy;
import dev.tenon.annotation.Answer;
import dev.tenon.model.Delta;
import dev.tenon.model.FinishReason;
import dev.tenon.model.Model;
import dev.tenon.model.ModelReply;
import dev.tenon.model.ModelRequest;
import dev.tenon.run.Outcome;
import dev.tenon.run.Run;
import dev.tenon.testing.ScriptedModel;
import java.util.Optional;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Replies that could be taken for a call or an answer, and are none. */
class DoubtfulRepliesTest {
    private static final String SELL = "Action: sell\nAction Input: {\"sku\": \"a\"}";

    private final Shop shop = new Shop();

    @Answer
    record Verdict(boolean refund) {}

    /** Streams a character at a time, which splits every tag. */
    private record Typing(String text) implements Model {
        @Override
        public ModelReply complete(ModelRequest request) {
            return ModelReply.of(text);
        }

        @Override
        public ModelReply stream(ModelRequest request, Consumer<Delta> deltas) {
            text.chars().forEach(c -> deltas.accept(Delta.of(Delta.Kind.ANSWER, Character.toString(c))));
            return complete(request);
        }
    }

    @ParameterizedTest
    @EnumSource(names = "COMPLETE", mode = EnumSource.Mode.EXCLUDE)
    void theCallsOfAReplyThatIsNotWholeDoNotRun(FinishReason reason) {
        ModelReply reply =
                ModelReply.of("", new ShopToolbox.Sell("a", 1).toCall()).withFinishReason(reason);
        Run run = shop.agent(request -> reply).maxSteps(1).build().run("Sell.");

        assertThat(kinds(run)).containsExactly("Skipped");
        assertThat(shop.ran).isEmpty();
    }

    @Test
    void twoEmptyRepliesFailTheTurnAndAResumeAsksAgain() {
        Agent agent = shop.agent(ScriptedModel.builder()
                        .answer("")
                        .answer(" ")
                        .answer("Here.")
                        .build())
                .build();
        Run run = agent.run("Hello?");

        assertThat(run.outcome()).isInstanceOf(Outcome.Failed.class).asString().contains("two empty replies");
        assertThat(agent.resume(run).answer()).contains("Here.");
    }

    @Test
    void silenceAfterAToolHasSucceededIsAnAnswer() {
        Model model = ScriptedModel.builder()
                .call(new ShopToolbox.Sell("a", 1))
                .answer("")
                .answer("")
                .build();

        assertThat(shop.agent(model).build().run("Sell.").answer()).contains("");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "<think>Is it 12?</think>\n\n30",
                "\n<think>Is it 12?</think><think></think> 30",
                "Is it 12?</think>30",
                "Is it 12?\n</think>\n30"
            })
    void reasoningThatLeadsAReplyIsAThought(String text) {
        Screen screen = new Screen();
        Run run = shop.agent(new Typing(text)).listener(screen).build().run("Add.");

        assertThat(run.answer()).contains("30");
        assertThat(run.steps().get(0).thought()).isEqualTo("Is it 12?");
        assertThat(screen.answer).hasToString("30");
    }

    @Test
    void reasoningThatIsOpenedNeverShowsAsTheAnswer() {
        Screen screen = new Screen();
        shop.agent(new Typing("<think>a < b</think>30"))
                .listener(screen)
                .build()
                .run("Add.");

        assertThat(screen.thought).hasToString("a < b");
        assertThat(screen.events).doesNotContain("discard");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "End it with `</think>`.",
                "Like so:\n```\n</think>\n```",
                "It is \"</think>\".",
                "Write <think> and </think>.",
                "<",
                "<this>"
            })
    void aTagThatIsSpokenOfStays(String text) {
        Screen screen = new Screen();

        assertThat(shop.agent(new Typing(text))
                        .listener(screen)
                        .build()
                        .run("How?")
                        .answer())
                .contains(text);
        assertThat(screen.answer).hasToString(text);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "I could write\n" + SELL + "\nbut no.</think>Final Answer: No.",
                "Hm. <think>\n" + SELL + "\nor not</think> Final Answer: No.",
                "You would write:\n```\n" + SELL + "\n```\nThat sells one.",
                "For example:\n~~~text\nThought: sell\n" + SELL + "\n~~~",
                "Thought: the format is\n```\n" + SELL + "\n```\nFinal Answer: Like that."
            })
    void anActionInReasoningOrInAnExampleDoesNotRun(String text) {
        Run run = shop.agent(new Typing(text))
                .protocol(Protocol.TEXT)
                .maxSteps(1)
                .build()
                .run("How?");

        assertThat(run.steps().get(0).calls()).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "```\n" + SELL + "\n```",
                "Thought: now\n```\n" + SELL + "\n```",
                "Sell it.</think>" + SELL,
                "Action: sell\nAction Input: {\"sku\": \"a</think>b\"}"
            })
    void anActionThatIsMeantRuns(String text) {
        shop.agent(new Typing(text)).protocol(Protocol.TEXT).maxSteps(1).build().run("Sell.");

        assertThat(shop.ran).hasSize(1);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
            I cannot decide. If it qualified I would say {"refund":true} | false
            {"refund":true} is what I would say if it qualified.         | false
            Say:\\n```json\\n{"refund":true}\\n```\\nif it qualifies.    | false
            I would say `{"refund":true}`                                | false
            Is it {"refund":true}?</think>I cannot decide.               | false
            **My verdict:** {"refund":true}                              | true
            It qualifies.\\n{"refund":true}                              | true
            It qualifies.\\n```json\\n{"refund":true}\\n```              | true
            <think>{"refund":false}</think>{"refund":true}               | true
            """)
    void anObjectIsTheAnswerOnlyWhereItIsGiven(String text, boolean counts) {
        Run run =
                judge(new Typing(text.replace("\\n", "\n"))).maxSteps(1).build().run("Refund?");

        assertThat(run.answer()).isEqualTo(counts ? Optional.of("{\"refund\":true}") : Optional.empty());
    }

    @Test
    void theResultOfAToolThatFinishesIsCheckedAndStreamed() {
        Screen screen = new Screen();
        ScriptedModel model = ScriptedModel.builder()
                .call(new ShopToolbox.Close("Maybe."))
                .call(new ShopToolbox.Close("{'refund': True}"))
                .build();
        Run run = judge(model).listener(screen).build().run("Refund?");

        assertThat(Runs.lastText(model.requests().get(1))).contains("does not fit the schema");
        assertThat(run.answer(DoubtfulRepliesTestVerdictAnswer.TYPE)).contains(new Verdict(true));
        assertThat(screen.answer).hasToString("{\"refund\":true}");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Which server?\n1. alpha\n2. beta",
                "Shall I:\n1. count\n2. sell\n**Which one?**",
                "1. Which shop?\n2. How many?"
            })
    void aQuestionWithAListIsNoPlan(String text) {
        Run run = shop.agent(new Typing(text))
                .strategy(Strategy.planFirst())
                .build()
                .run("Restart it.");

        assertThat(run.answer()).contains(text);
        assertThat(run.plan()).isEmpty();
    }

    private Agent.Builder judge(Model model) {
        return shop.agent(model).answerType(DoubtfulRepliesTestVerdictAnswer.TYPE);
    }
}
