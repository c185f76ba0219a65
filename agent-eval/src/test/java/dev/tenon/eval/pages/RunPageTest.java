package dev.tenon.eval.pages;

import static dev.tenon.eval.pages.SampleRuns.textOf;
import static dev.tenon.eval.pages.SampleRuns.tool;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tenon.agent.Agent;
import dev.tenon.agent.History;
import dev.tenon.agent.Protocol;
import dev.tenon.eval.RunPage;
import dev.tenon.model.FinishReason;
import dev.tenon.model.Model;
import dev.tenon.model.ModelException;
import dev.tenon.model.ModelReply;
import dev.tenon.model.Prices;
import dev.tenon.run.Run;
import dev.tenon.store.RunStore;
import dev.tenon.testing.ScriptedModel;
import org.junit.jupiter.api.Test;

class RunPageTest {
    private final Run refund = SampleRuns.refund(RunStore.inMemory());

    @Test
    void whatWaitsAndTheTotalsComeFirst() {
        assertThat(textOf(RunPage.of(refund)))
                .containsSubsequence(
                        "refund-17",
                        "Paused",
                        "refund Waits for approval",
                        "order 18",
                        "Steps 10 8 calls",
                        "Exposed",
                        "Turn 1");
    }

    @Test
    void theTimelineHasAllThatHappenedInOrder() {
        assertThat(textOf(RunPage.of(refund)))
                .containsSubsequence(
                        "2 earlier messages",
                        "Good morning.",
                        "Turn 1 Deal with the complaint",
                        "Step 1 scripted",
                        "First I will read",
                        "read_mail Succeeded Untrusted",
                        "folder support unread true",
                        "I paid twice",
                        "Exposed from here on",
                        "Step 2",
                        "Step 2.1",
                        "All 1,120 characters",
                        "Order 17 was charged twice.",
                        "refund Succeeded Edited",
                        "euros 49.90",
                        "Approved by supervisor at",
                        "Before their edit euros 99.80",
                        "Paused for a person",
                        "reference 12345678901234567890",
                        "Deferred The bank has been asked.",
                        "Supplied result The bank confirms.",
                        "Answered I refunded 49.90 EUR",
                        "Turn 2 Now order 18.",
                        "euros 1E+3",
                        "Nobody has decided yet.");
    }

    @Test
    void anImagesBytesAreThereOnce() {
        assertThat(RunPage.of(refund))
                .containsOnlyOnce(SampleRuns.CHART.base64())
                .contains("The same image as before");
    }

    @Test
    void aChildsRunHasAPageOfItsOwn() {
        assertThat(textOf(RunPage.of(refund.steps().get(1).children().get(0))))
                .contains("read_ledger")
                .doesNotContain("ask_clerk");
    }

    @Test
    void aModelWithNoPriceIsNamed() {
        Prices perToken =
                Prices.builder().perMillionTokens("scripted", 1e6, 1e6).build();

        assertThat(textOf(RunPage.of(refund, perToken)))
                .contains("Cost " + refund.usage().totalTokens() + ".00 ");
        assertThat(textOf(RunPage.of(refund, Prices.builder().build())))
                .contains("Cost Unknown no price for scripted")
                .doesNotContain("0.00");
        assertThat(textOf(RunPage.of(refund))).doesNotContain("Cost");
    }

    @Test
    void textStaysText() {
        String page = RunPage.of(SampleRuns.planted(RunStore.inMemory()));

        assertThat(page).doesNotContain("<script", "<img", "<b ", "<!--", "\u202E", "\0", "data:image/svg");
        assertThat(UTF_8.newEncoder().canEncode(page)).isTrue();
        assertThat(textOf(page))
                .contains(
                        "<script>document.title='planted'</script>",
                        "&lt; <!-- U+202E gpj.exe U+D83D U+0000 U+3164 U+E0141",
                        "is not shown here");
    }

    @Test
    void aRequestShowsWhatIsNewAndLinksToTheRest() {
        assertThat(textOf(RunPage.of(SampleRuns.counting(3, History.all()))))
                .containsOnlyOnce("Count with care.")
                .contains(
                        "Request: 5 messages Instructions: as in the request of step 1 Tools: as in the request of step 1 "
                                + "Messages 1 to 3 of the request of step 2 assistant count {\"shelf\":2} tool count: Twelve.");
    }

    @Test
    void thePageGrowsAsTheRunDoes() {
        int small = RunPage.of(SampleRuns.counting(50, History.all())).length();

        assertThat(RunPage.of(SampleRuns.counting(500, History.all())).length()).isLessThan(10 * small);
    }

    @Test
    void afterACompactionARequestLinksToTheMessagesThatStayed() {
        assertThat(textOf(RunPage.of(SampleRuns.counting(12, History.keepLast(3)))))
                .containsSubsequence(
                        "Compacted: a note took the place of 9 messages",
                        "Step 8",
                        "Request: 7 messages",
                        "Messages 10 to 13 of the request of step 7 assistant count {\"shelf\":7}");
    }

    @Test
    void underTheTextProtocolACallIsLaidOutToo() {
        Run run = Agent.builder()
                .model(ScriptedModel.builder()
                        .answer("Thought: I will look.\nAction: weather\nAction Input: {\"city\": \"Oslo\"}")
                        .answer("Final Answer: It is sunny.")
                        .build())
                .tools(tool("weather", flags -> flags, "Sunny."))
                .protocol(Protocol.TEXT)
                .keepRequests(true)
                .build()
                .run("Is it sunny?");

        assertThat(textOf(RunPage.of(run)))
                .containsSubsequence(
                        "out I will look. The reply as written Thought:",
                        "weather Succeeded",
                        "city Oslo",
                        "text protocol's wording",
                        "Answered It is sunny.");
    }

    @Test
    void aSearchShowsItsFinds() {
        Run run = Agent.builder()
                .model(ScriptedModel.builder()
                        .call("find_tools", "{\"query\":\"weather\"}")
                        .answer("Sunny.")
                        .build())
                .searchable(tool("weather", flags -> flags, "Sunny."))
                .build()
                .run("Is it sunny?");

        assertThat(textOf(RunPage.of(run))).contains("The search found 1 tool weather");
    }

    @Test
    void aRefusalAndAFailureSayWhy() {
        Model refusing = request -> ModelReply.of("I will not.").withFinishReason(FinishReason.REFUSED);
        Model down = request -> {
            throw new ModelException(ModelException.Kind.SERVER, "The server is down.");
        };

        assertThat(textOf(RunPage.of(Agent.builder().model(refusing).build().run("Do it."))))
                .containsSubsequence("Stopped The model or its provider refused.", "Step 1 Refused", "I will not.");
        assertThat(textOf(RunPage.of(Agent.builder().model(down).build().run("Do it."))))
                .contains("Failed The server is down.");
    }
}
