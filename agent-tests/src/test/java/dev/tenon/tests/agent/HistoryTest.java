package dev.tenon.tests.agent;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tenon.agent.Agent;
import dev.tenon.agent.History;
import dev.tenon.agent.Strategy;
import dev.tenon.model.Message;
import dev.tenon.model.Model;
import dev.tenon.model.ModelException;
import dev.tenon.model.ModelReply;
import dev.tenon.model.ModelRequest;
import dev.tenon.model.Usage;
import dev.tenon.run.Outcome;
import dev.tenon.run.Purpose;
import dev.tenon.run.Run;
import dev.tenon.testing.ScriptedModel;
import dev.tenon.tests.agent.ShopToolbox.Page;
import dev.tenon.tool.ToolCall;
import dev.tenon.tool.TypedCall;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class HistoryTest {
    private static final String GOAL = "Read the whole catalogue.";

    private final Shop shop = new Shop();
    private final List<ModelRequest> requests = new ArrayList<>();

    /** Makes these calls so many times, and then answers. */
    private Model paging(int steps, TypedCall... calls) {
        return request -> {
            if (request.tools().isEmpty()) {
                return ModelReply.of(
                        "Summary of " + request.messages().get(0).text().lines().count() + " lines.");
            }
            requests.add(request);
            return requests.size() > steps
                    ? ModelReply.of("Read.")
                    : ModelReply.of("", Stream.of(calls).map(TypedCall::toCall).toArray(ToolCall[]::new));
        };
    }

    private static long exchanges(ModelRequest request) {
        return request.messages().stream()
                .filter(message -> message.role() == Message.Role.ASSISTANT)
                .count();
    }

    /** A quarter of the characters of all that is sent: the usual rule of thumb, and not the loop's own estimate. */
    private static long tokens(ModelRequest request) {
        return (request.instructions()
                                + request.messages()
                                + request.tools().stream()
                                        .map(tool -> tool + tool.schema())
                                        .toList())
                        .length()
                / 4;
    }

    @Test
    void keepLastDropsWholeExchangesInJumps() {
        Run run = shop.agent(paging(9, new Page(1), new Page(2), new Page(3)))
                .history(History.keepLast(2))
                .build()
                .run(GOAL);

        assertThat(requests).extracting(HistoryTest::exchanges).containsExactly(0L, 1L, 2L, 3L, 4L, 2L, 3L, 4L, 2L, 3L);
        assertThat(requests)
                .allSatisfy(Runs::assertWellFormed)
                .allSatisfy(
                        request -> assertThat(request.messages().get(0).text()).startsWith(GOAL));
        assertThat(requests.get(5).messages().get(0).text()).contains("- page({\"length\":3}) -> xxx");
        assertThat(Runs.observations(run)).hasSize(27);
    }

    @Test
    void summarizeSpendsAStepAndBuildsOnItsLastSummary() {
        Run run = shop.agent(paging(21, new Page(10)))
                .history(History.summarize())
                .build()
                .run(GOAL);

        assertThat(requests.get(13).messages().get(0).text()).startsWith(GOAL).endsWith("Summary of 8 lines.");
        assertThat(requests.get(20).messages().get(0).text()).endsWith("Summary of 8 lines.");
        assertThat(run.steps())
                .filteredOn(step -> step.purpose() == Purpose.SUMMARIZING)
                .hasSize(2);
        assertThat(run.usage(Purpose.SUMMARIZING).totalTokens()).isPositive();
    }

    @Test
    void aThousandStepsStayInsideTheWindowWithTheirGoalAndPlan() {
        Model pages = paging(1000, new Page(2000));
        AtomicBoolean planned = new AtomicBoolean();
        Model model = request -> planned.getAndSet(true)
                ? pages.complete(request)
                : ModelReply.of("", PlanningTest.plan("page", "close"));

        Run run = shop.agent(model)
                .strategy(Strategy.planFirst())
                .contextWindow(8000)
                .maxSteps(1002)
                .build()
                .run(GOAL);

        assertThat(run.answer()).contains("Read.");
        assertThat(requests).hasSize(1001).allSatisfy(request -> {
            Runs.assertWellFormed(request);
            assertThat(tokens(request)).isLessThan(8000);
            assertThat(request.messages().toString()).contains(GOAL, "Use close");
        });
        assertThat(requests.subList(1, 1001))
                .allSatisfy(request -> assertThat(Runs.lastText(request)).hasSize(2000));
    }

    @Test
    void resultsAreCutToFitASmallWindowAlsoWhereTokensAreDenserThanEstimated() {
        Model pages = paging(8, new Page(50_000), new Page(50_000), new Page(50_000));
        Model dense = request -> pages.complete(request).withUsage(Usage.of(tokens(request) * 3, 10));

        shop.agent(dense).contextWindow(6000).build().run(GOAL);

        assertThat(requests)
                .hasSize(9)
                .allSatisfy(request -> assertThat(tokens(request) * 3).isLessThan(6000));
        assertThat(Runs.lastText(requests.get(8))).startsWith("xxx").contains("[Cut:");
    }

    @Test
    void aProvidersOverflowCompactsAndTriesOnceMore() {
        Model pages = paging(12, new Page(1000));
        AtomicInteger refused = new AtomicInteger();
        Model small = request -> {
            if (tokens(request) > 1500) {
                refused.incrementAndGet();
                throw new ModelException(ModelException.Kind.OVERFLOW, "Too long.");
            }
            return pages.complete(request);
        };

        assertThat(shop.agent(small).build().run(GOAL).answer()).contains("Read.");
        assertThat(refused.get()).isBetween(2, 6);
        assertThat(shop.ran).hasSize(12);
    }

    @Test
    void aSecondOverflowFailsTheRun() {
        ModelException overflow = new ModelException(ModelException.Kind.OVERFLOW, "Too long.");
        ScriptedModel model = ScriptedModel.builder()
                .call(new Page(500))
                .call(new Page(500))
                .call(new Page(500))
                .fail(overflow)
                .fail(overflow)
                .answer("Read.")
                .build();
        Agent agent = shop.agent(model).build();

        Run run = agent.run(GOAL);

        assertThat(((Outcome.Failed) run.outcome()).cause()).isSameAs(overflow);
        assertThat(agent.resume(run).answer()).contains("Read.");
    }

    @Test
    void inALongConversationTheCurrentGoalStays() {
        Agent agent = shop.agent(paging(0)).history(History.keepLast(1)).build();
        Run run = agent.run("Question 0");
        for (int i = 1; i <= 3; i++) {
            run = agent.reply(run, "Question " + i);
        }

        assertThat(requests.get(3).messages())
                .extracting(Message::text)
                .hasSize(4)
                .endsWith("Question 2", "Read.", "Question 3")
                .first()
                .asString()
                .contains("- user: Question 1");
    }

    private Model takingAtMost(int characters) {
        return request -> {
            requests.add(request);
            if (request.messages().toString().length() > characters) {
                throw new ModelException(ModelException.Kind.OVERFLOW, "Too long.");
            }
            return ModelReply.of("Yes.");
        };
    }

    @Test
    void aMessageThatIsTooLongFailsOnceAndTheRunGoesOnWithoutIt() {
        Agent agent = shop.agent(takingAtMost(10_000)).build();

        Run failed = agent.reply(agent.run("Hi."), "x".repeat(20_000));

        assertThat(failed.outcome()).isInstanceOf(Outcome.Failed.class);
        assertThat(agent.reply(failed, "Never mind.").answer()).contains("Yes.");
        assertThat(agent.reply(agent.run("x".repeat(9_900)), "y".repeat(200)).answer())
                .contains("Yes.");
        assertThat(requests).map(ModelRequest::messages).doesNotHaveDuplicates();
    }

    @Test
    void aLongFirstMessageLeavesTheWindowOnceItsTurnIsOver() {
        Agent agent =
                shop.agent(takingAtMost(Integer.MAX_VALUE)).contextWindow(4000).build();

        agent.reply(agent.run("x".repeat(30_000)), "And?");

        assertThat(tokens(requests.get(1))).isLessThan(4000);
        assertThat(Runs.lastText(requests.get(1))).isEqualTo("And?");
    }
}
