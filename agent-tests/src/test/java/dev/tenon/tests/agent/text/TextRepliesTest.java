package dev.tenon.tests.agent.text;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import dev.tenon.agent.BuiltInPrompt;
import dev.tenon.model.Delta;
import dev.tenon.model.Message;
import dev.tenon.model.Model;
import dev.tenon.model.ModelReply;
import dev.tenon.model.ModelRequest;
import dev.tenon.run.Outcome;
import dev.tenon.run.Run;
import dev.tenon.run.RunListener;
import dev.tenon.testing.ScriptedModel;
import dev.tenon.tool.Observation;
import java.util.HashMap;
import java.util.Map;
import java.util.Random;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class TextRepliesTest {
    private final Store store = new Store();

    static Stream<Arguments> actions() {
        return Stream.of(
                arguments("Thought: look\nAction: stock\nAction Input: {\"sku\": \"k2\"}", "stock k2"),
                arguments("**action:** stock\n**Action Input**: k2", "stock k2"),
                arguments("Action: `stock`\nInput: `k2`", "stock k2"),
                arguments("Thought: a\r\nAction: stock\r\nAction Input: k2\r\n", "stock k2"),
                arguments("Action:\n\nstock\n\nAction Input:\n\nk2", "stock k2"),
                arguments("Action：stock\nAction Input：雪", "stock 雪"),
                arguments("Thought: not Action: wipe\nAction: clock", "clock"),
                arguments("Action: stock({\"sku\": \"k2\"})", "stock k2"),
                arguments("Action: clock()", "clock"),
                arguments("Action: stock(sku)\nAction Input: k2", "stock k2"),
                arguments("Action: stock (to check the level)\nAction Input: k2", "stock k2"),
                arguments("Action: stock(k2)\nAction Input: None", "stock k2"),
                arguments("Action: stock(k2)\nAction Input: k2", "stock k2"),
                arguments("**Action: stock**\n**Action Input: k2**", "stock k2"),
                arguments("**Action:** stock\n**Action Input:** k2**", "stock k2**"),
                arguments("Action: stock\nAction Input: k2\nPAUSE", "stock k2"),
                arguments("Action: clock\nAction Input: None", "clock"),
                arguments("Action: stock\nAction Input: \"k2\"", "stock k2"),
                arguments("Action: stock\nAction Input: 1.10", "stock 1.10"),
                arguments("Action: stock\nAction Input: k2\nObserv", "stock k2"),
                arguments("Action: stock\nAction Input: {'sku': 'k2'}\nI will wait.", "stock k2"),
                arguments("Action: stock\nAction Input: ```json\n{\n\"sku\": \"a```b\"\n}\n```", "stock a```b"),
                arguments("Action: stock\nAction Input:\n```sql\nx\nAction: wipe\n```", "stock x\nAction: wipe"),
                arguments("Action: stock\nAction Input: {\"sku\": \"a\nAnswer: b\"}", "stock a\nAnswer: b"),
                arguments("```\nAction: stock\nAction Input: k2\n```", "stock k2"),
                arguments("Action: stock(sku=\"a), b\")\nPAUSE", "stock a), b"),
                arguments("Action: stock(http://x/(y), z)", "stock http://x/(y), z"),
                arguments("Action: order('k2', 3, rush=True)", "order k2 3 true"),
                arguments("Action: order\nAction Input: quantity=3, sku=\"k2\"", "order k2 3 false"),
                arguments("Action: order[k2, 3]", "order k2 3 false"),
                arguments("Action 1: Stock[\"a\" [b], c=\\d] please", "stock \"a\" [b], c=\\d"),
                arguments("Action 1: Stock[a]b]", "stock a]b"),
                arguments("Action: pay[12345678901234567890.1234567890]", "pay 12345678901234567890.1234567890"),
                arguments("Action: pay(0.10000000000000000001)", "pay 0.10000000000000000001"),
                arguments("Action: tag\nAction Input: [\"a\", \"b\"]", "tag [a, b]"),
                arguments("Action: clock\nAction: wipe", "clock"),
                arguments("Action: clock\nFinal Answer: noon", "clock"));
    }

    @ParameterizedTest
    @MethodSource("actions")
    void anActionRuns(String reply, String call) {
        Run run = store.agent(Store.says(reply, "Answer: done")).build().run("Go");

        assertThat(store.ran).containsExactly(call);
        assertThat(run.answer()).contains("done");
    }

    static Stream<Arguments> answers() {
        return Stream.of(
                arguments("Five are left.", "Five are left."),
                arguments("Use it so:\nInput: a file", "Use it so:\nInput: a file"),
                arguments("Thought: easy\n**Final Answer:** one\n\ntwo\nA", "one\n\ntwo\nA"),
                arguments("Final Answer: Do this.\nAction: wipe", "Do this.\nAction: wipe"),
                arguments("Final Answer: yes\nObservation: right", "yes"),
                arguments("Action: N/A\nFinal Answer: no", "no"),
                arguments("Action: Final Answer\nAction Input: \"no\"", "no"),
                arguments("Action 3: \n\nFinish[a [b]\nc]", "a [b]\nc"),
                arguments("<think>Action: wipe</think>Final Answer: no", "no"),
                arguments("<think>\nAction: wipe\n</think>\n\nno", "no"),
                arguments("Action: wipe\n</think>\nFinal Answer: no", "no"));
    }

    @ParameterizedTest
    @MethodSource("answers")
    void anAnswerRunsNothingAndIsStreamedWhole(String reply, String answer) {
        Map<Delta.Kind, String> heard = new HashMap<>();

        Run run = streamed(reply, heard);

        assertThat(run.answer()).contains(answer);
        assertThat(heard).containsEntry(Delta.Kind.ANSWER, answer);
        assertThat(store.ran).isEmpty();
    }

    @Test
    void anAnswerOnABoldLineLosesBothMarks() {
        Map<Delta.Kind, String> heard = new HashMap<>();

        assertThat(streamed("**Final Answer: 5**", heard).answer()).contains("5");
        assertThat(heard.get(Delta.Kind.ANSWER)).endsWith("<discarded>5");
    }

    @Test
    void aStreamIsSortedByKindAndAnInventedAnswerIsNeverHeard() {
        Map<Delta.Kind, String> heard = new HashMap<>();

        streamed("Thought: look\nAction: clock\nObservation: 1\nThought: so\nFinal Answer: one", heard);

        assertThat(heard).isEqualTo(Map.of(Delta.Kind.THOUGHT, "look", Delta.Kind.INTERNAL, "clock"));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Thought: hmm",
                "Action: N/A",
                "",
                "Final Answer:",
                "Action Input: k2",
                "<think>\nAction: wipe",
                "Observation: 5\nFinal Answer: 5",
                "Action: stock[k2",
                "Action: stock(k2)\nAction Input: k3",
                "Action: stock\nAction Input: k2\n\nI will now wait for the result.",
                "Action: stock(\"k2",
                "Action: stock('a', 'b')",
                "{\"name\": \"wipe\", \"arguments\": {}}"
            })
    void anUnreadableReplyCostsAStepAndGetsAReminder(String reply) {
        ScriptedModel model = Store.says(reply, "Final Answer: done");

        Run run = store.agent(model).build().run("Go");

        assertThat(run.steps()).hasSize(2);
        assertThat(run.steps().get(0).calls()).isEmpty();
        assertThat(model.requests().get(1).messages())
                .last()
                .isEqualTo(Message.user(BuiltInPrompt.TEXT_REMINDER.text()));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "stock\nInput: {\"sku\": \"k",
                "stock\nInput: \"k",
                "order\nInput: k2",
                "stock",
                "stock\nInput: {\"sku\": \"a\"} {\"sku\": \"b\"}"
            })
    void inputIsNeverGuessed(String action) {
        Run run = store.agent(Store.says("Action: " + action, "done")).build().run("Go");

        assertThat(run.steps().get(0).observations()).singleElement().isInstanceOf(Observation.InvalidArguments.class);
    }

    @Test
    void noReplyFailsARun() {
        String[] pieces =
                ("Action: |Action: stock|Action: order|Action: tag|\nAction Input:|Thought:|Answer:|Observation:|Finish"
                                + "|<think>|</think>|\n|\r| |```|`|**|(|)|[|]|{|}|\"|'|\\|,|=|:|sku|-|1|None")
                        .split("\\|", -1);
        Random random = new Random(4);
        for (int i = 0; i < 5000; i++) {
            StringBuilder reply = new StringBuilder(pieces[random.nextInt(4)]);
            random.ints(random.nextInt(10), 0, pieces.length).forEach(piece -> reply.append(pieces[piece]));

            assertThat(streamed(reply.toString(), new HashMap<>()).outcome())
                    .as("%s", reply)
                    .isNotInstanceOf(Outcome.Failed.class);
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"Action: N/A\n", "<think></think>", "Thought:\n", "\n", " ", "Input: {\n", "*"})
    void aHugeReplyIsRead(String piece) {
        Run run = store.agent(Store.says(piece.repeat(100_000) + "\nFinal Answer: done"))
                .build()
                .run("Go");

        assertThat(run.answer()).contains("done");
    }

    /** Runs one step, with the reply arriving a character at a time. */
    private Run streamed(String reply, Map<Delta.Kind, String> heard) {
        Model model = new Model() {
            @Override
            public ModelReply complete(ModelRequest request) {
                return ModelReply.of(reply);
            }

            @Override
            public ModelReply stream(ModelRequest request, Consumer<Delta> deltas) {
                reply.chars().forEach(c -> deltas.accept(Delta.of(Delta.Kind.ANSWER, Character.toString(c))));
                return complete(request);
            }
        };
        RunListener listener = new RunListener() {
            @Override
            public void onDelta(Run run, int step, Delta delta) {
                heard.merge(delta.kind(), delta.text(), String::concat);
            }

            @Override
            public void onDiscard(Run run, int step) {
                heard.merge(Delta.Kind.ANSWER, "<discarded>", String::concat);
            }
        };
        return store.agent(model).maxSteps(1).listener(listener).build().run("Go");
    }
}
