package dev.tenon.tests.agent;

import static dev.tenon.tests.agent.Runs.kinds;
import static dev.tenon.tests.agent.Runs.stopped;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tenon.agent.Agent;
import dev.tenon.agent.RunOptions;
import dev.tenon.annotation.Tool;
import dev.tenon.model.Model;
import dev.tenon.model.ModelReply;
import dev.tenon.model.Usage;
import dev.tenon.provider.OpenAi;
import dev.tenon.run.Outcome.Stopped.Reason;
import dev.tenon.run.Run;
import dev.tenon.testing.ScriptedModel;
import dev.tenon.tests.agent.ShopToolbox.Count;
import dev.tenon.tests.agent.ShopToolbox.Sell;
import dev.tenon.tests.support.HttpReply;
import dev.tenon.tests.support.LoopbackServer;
import dev.tenon.tool.Cancellation;
import dev.tenon.tool.Observation;
import dev.tenon.tool.ToolCall;
import dev.tenon.tool.ToolContext;
import dev.tenon.tool.Toolbox;
import java.io.IOException;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.CyclicBarrier;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

@org.junit.jupiter.api.Timeout(60)
@Tag("slow")
class GuardsTest {
    private static final ThreadLocal<String> LOCAL = new ThreadLocal<>();

    private final Shop shop = new Shop();
    private final Slow slow = new Slow();

    static class Slow {
        final CountDownLatch interrupted = new CountDownLatch(1);
        final CyclicBarrier together = new CyclicBarrier(2);
        final Cancellation cancellation = new Cancellation();

        @Tool(value = "Ends once another call has been interrupted.", readOnly = true)
        void outlast() throws InterruptedException {
            interrupted.await();
        }

        @Tool(value = "Never ends.", readOnly = true, timeoutMillis = 1000)
        void stare() {
            waitForever();
        }

        @Tool(value = "Never ends.", timeoutMillis = 1000)
        void hang() {
            waitForever();
        }

        @Tool(value = "Has the run cancelled, and never ends.", timeoutMillis = 50_000)
        void cancelAndHang() {
            cancellation.cancel();
            waitForever();
        }

        private void waitForever() {
            try {
                new CountDownLatch(1).await();
            } catch (InterruptedException e) {
                interrupted.countDown();
            }
        }

        @Tool("Ends at the deadline.")
        CompletableFuture<String> never() {
            return new CompletableFuture<>();
        }

        @Tool(value = "Ends only beside another call.", readOnly = true)
        String meet(String name) throws Exception {
            together.await();
            return name;
        }

        @Tool(value = "Reads a thread-local.", readOnly = true)
        String local() {
            return LOCAL.get();
        }

        @Tool("Charges.")
        void spend(long amount, ToolContext context) {
            context.charge(amount);
        }

        @Tool("Interrupts its caller.")
        void interrupt() {
            Thread.currentThread().interrupt();
        }
    }

    private Agent.Builder agent(Model model) {
        return shop.agent(model).tools(Toolbox.of(ShopToolbox.of(shop), GuardsTestSlowToolbox.of(slow)));
    }

    private static ToolCall call(String name) {
        return ToolCall.of(name, "{}");
    }

    @Test
    void theTokenBudgetStopsAfterTheStepThatPassesIt() {
        AtomicInteger steps = new AtomicInteger();
        Model model = request -> ModelReply.of("", new Count("k" + steps.incrementAndGet()).toCall())
                .withUsage(Usage.of(30, 10));

        Run run = agent(model).maxTotalTokens(100).build().run("Go.");

        assertThat(run.outcome()).isEqualTo(stopped(Reason.TOKENS));
        assertThat(run.usage()).isEqualTo(Usage.of(90, 30));
        assertThat(shop.ran).hasSize(3);
    }

    @Test
    void aCallThatWouldPassTheToolBudgetDoesNotRun() {
        ScriptedModel model = ScriptedModel.builder()
                .call(new Sell("a", 1), new Sell("b", 1), new Sell("c", 1), new Count("a"))
                .call(new Sell("c", 1))
                .answer("Sold.")
                .build();
        Agent agent = agent(model).maxToolCost(10).build();

        Run run = agent.run("Go.");

        assertThat(run.outcome()).isEqualTo(stopped(Reason.COST));
        assertThat(kinds(run)).containsExactly("Success", "Success", "Skipped", "Skipped");
        assertThat(agent.resume(run).answer()).contains("Sold.");
        assertThat(shop.ran).containsExactly("sell a 1", "sell b 1", "sell c 1");
    }

    @Test
    void chargesCountToo() {
        ScriptedModel model = ScriptedModel.builder()
                .call("spend", "{amount: 10}")
                .call("spend", "{amount: 1}")
                .build();

        assertThat(agent(model).maxToolCost(10).build().run("Go.").outcome()).isEqualTo(stopped(Reason.COST));
        model.assertUsedUp();
    }

    @Test
    void theTimeBudgetCutsIntoARequest() throws IOException {
        try (LoopbackServer server = LoopbackServer.replying(HttpReply.stall())) {
            Run run = agent(OpenAi.chat("m").baseUrl(server.url()).build())
                    .maxTime(Duration.ofMillis(300))
                    .build()
                    .run("Go.");

            assertThat(run.outcome()).isEqualTo(stopped(Reason.TIME));
        }
    }

    @Test
    void aToolOnTheCallersThreadFindsTheDeadlineInItsContext() {
        Run run = agent(ScriptedModel.builder()
                        .call(call("never"), new Count("a").toCall())
                        .build())
                .maxTime(Duration.ofSeconds(1))
                .build()
                .run("Go.");

        assertThat(kinds(run)).containsExactly("TimedOut", "Skipped");
        assertThat(run.outcome()).isEqualTo(stopped(Reason.TIME));
        assertThat(Thread.currentThread().isInterrupted()).isFalse();
    }

    @Test
    void aToolThatTimesOutIsInterruptedAndNotRunAgain() throws InterruptedException {
        Run run = agent(ScriptedModel.builder()
                        .call(call("hang"))
                        .call(new Sell("a", 1))
                        .call(call("hang"))
                        .answer("Unsure.")
                        .build())
                .build()
                .run("Go.");

        assertThat(kinds(run)).containsExactly("TimedOut", "Success", "Repeated");
        slow.interrupted.await();
    }

    @Test
    void aTimeoutHoldsWhileAnEarlierNeighbourIsAwaited() {
        Run run = agent(ScriptedModel.builder()
                        .call(call("outlast"), call("stare"))
                        .answer("Done.")
                        .build())
                .executor(task -> new Thread(task).start())
                .build()
                .run("Go.");

        assertThat(kinds(run)).containsExactly("Success", "TimedOut");
    }

    @Test
    void anInterceptorsValueKeepsTheChargesCounted() {
        Toolbox tools =
                GuardsTestSlowToolbox.of(slow).intercepted((call, context) -> call.run(context.with(Shop.TENANT, "t")));
        Model model = ScriptedModel.builder().call("spend", "{amount: 100}").build();

        assertThat(shop.agent(model)
                        .tools(tools)
                        .maxToolCost(5)
                        .build()
                        .run("Go.")
                        .outcome())
                .isEqualTo(stopped(Reason.COST));
    }

    @Test
    void cancellingFromAnotherThreadClosesEveryCall() throws InterruptedException {
        Agent agent = agent(ScriptedModel.builder()
                        .call(call("cancelAndHang"), new Count("a").toCall())
                        .answer("Back.")
                        .build())
                .build();

        Run run = agent.run(
                "Go.", RunOptions.builder().cancellation(slow.cancellation).build());

        assertThat(run.outcome()).isEqualTo(stopped(Reason.CANCELLED));
        assertThat(kinds(run)).containsExactly("Interrupted", "Skipped");
        slow.interrupted.await();
        assertThat(agent.resume(run).answer()).contains("Back.");
    }

    @Test
    void anInterruptCancelsTheRunAndStaysSet() {
        Run run = agent(ScriptedModel.builder().call(call("interrupt")).build())
                .build()
                .run("Go.");

        assertThat(Thread.interrupted()).isTrue();
        assertThat(run.outcome()).isEqualTo(stopped(Reason.CANCELLED));
    }

    @Test
    void neighbouringReadsRunSideBySideAndKeepTheirOrder() {
        ExecutorService executor = Executors.newFixedThreadPool(2);
        ToolCall first = ToolCall.of("meet", "{name: 'a'}");
        ScriptedModel model = ScriptedModel.builder()
                .call(first, ToolCall.of("meet", "{name: 'b'}"), first, new Sell("a", 1).toCall(), call("local"))
                .answer("Met.")
                .build();
        LOCAL.set("mine");
        try {
            Run run = agent(model).executor(executor).build().run("Go.");

            assertThat(Runs.observations(run))
                    .extracting(seen -> seen instanceof Observation.Repeated ? "again" : seen.text())
                    .containsExactly("a", "b", "again", "Done.", "mine");
        } finally {
            LOCAL.remove();
            executor.shutdownNow();
        }
    }
}
