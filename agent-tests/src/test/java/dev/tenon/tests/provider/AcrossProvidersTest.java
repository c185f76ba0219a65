package dev.tenon.tests.provider;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tenon.agent.Agent;
import dev.tenon.agent.RunOptions;
import dev.tenon.annotation.Tool;
import dev.tenon.provider.ModelBuilder;
import dev.tenon.run.Outcome;
import dev.tenon.run.Run;
import dev.tenon.tests.support.HttpReply;
import dev.tenon.tests.support.LoopbackServer;
import dev.tenon.tests.support.MockProvider;
import dev.tenon.tool.Cancellation;
import dev.tenon.tool.ToolCall;
import dev.tenon.tool.ToolContext;
import java.io.IOException;
import java.math.BigDecimal;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import okhttp3.ConnectionPool;
import okhttp3.OkHttpClient;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** The loop over all four formats at once. */
@Tag("slow")
class AcrossProvidersTest {
    private static final List<MockProvider> PROVIDERS = MockProvider.all().toList();

    static class Ledger {
        final Map<String, Integer> runs = new ConcurrentHashMap<>();

        @Tool("Books an amount.")
        String book(BigDecimal amount, ToolContext context) {
            runs.merge(context.runId() + " " + amount, 1, Integer::sum);
            return amount.scale() == 0 ? "" : "x".repeat(context.runId().equals("large") ? 5_000_000 : 10);
        }
    }

    private final Ledger ledger = new Ledger();

    private Agent.Builder agent(ModelBuilder model) {
        return Agent.builder().model(model.build()).tools(AcrossProvidersTestLedgerToolbox.of(ledger));
    }

    /** Two calls, one after the other, and then the answer. */
    private static MockProvider.Body next(MockProvider provider, LoopbackServer.Received request) {
        assertThat(provider.refusal(request)).isEmpty();
        int done = provider.results(request).size();
        ToolCall call = ToolCall.of(
                "call_" + done, "book", done == 0 ? "{\"amount\":0.1234567890123456789}" : "{\"amount\":7}");
        return done < 2 ? provider.reply(request, "", List.of(call)) : provider.reply(request, "Booked.", List.of());
    }

    @Test
    void aRunMovesFromAnyProviderToAnyOtherWithHugeAndEmptyResults() throws IOException {
        for (MockProvider from : PROVIDERS) {
            for (MockProvider to : PROVIDERS) {
                ledger.runs.clear();
                try (LoopbackServer first = LoopbackServer.start(
                                request -> next(from, request).toReply());
                        LoopbackServer second = LoopbackServer.start(
                                request -> next(to, request).toReply())) {
                    Run half = agent(from.client(first.url()))
                            .maxSteps(1)
                            .build()
                            .run("Book both.", RunOptions.builder().id("large").build());

                    assertThat(agent(to.client(second.url()))
                                    .build()
                                    .resume(half)
                                    .answerOrThrow())
                            .isEqualTo("Booked.");
                    assertThat(ledger.runs).isEqualTo(Map.of("large 0.1234567890123456789", 1, "large 7", 1));
                }
            }
        }
    }

    @ParameterizedTest
    @MethodSource("dev.tenon.tests.support.MockProvider#all")
    void cancellingAStreamClosesItsConnection(MockProvider provider) throws Exception {
        Cancellation cancellation = new Cancellation();
        CountDownLatch closed = new CountDownLatch(1);
        HttpReply untilClosed = socket -> {
            cancellation.cancel();
            HttpReply.stall(closed).send(socket);
        };
        try (LoopbackServer server = LoopbackServer.start(
                request -> HttpReply.chunked("text/event-stream").then(untilClosed))) {
            Run run = agent(provider.client(server.url()).stream(true))
                    .build()
                    .run("Go.", RunOptions.builder().cancellation(cancellation).build());

            assertThat(run.outcome()).isEqualTo(new Outcome.Stopped(Outcome.Stopped.Reason.CANCELLED));
            assertThat(closed.await(30, TimeUnit.SECONDS)).isTrue();
        }
    }

    @Test
    void aThousandRunsFinishThoughThreeInTenRequestsFail() throws Exception {
        // With room for all, the pool evicts nothing between two counts. Fast fallback would connect on pooled threads.
        OkHttpClient http = new OkHttpClient.Builder()
                .connectionPool(new ConnectionPool(1000, 1, TimeUnit.HOURS))
                .fastFallback(false)
                .build();
        Random random = new Random(1);
        AtomicInteger resumed = new AtomicInteger();
        Set<Thread> before = Thread.getAllStackTraces().keySet();
        ExecutorService callers = Executors.newFixedThreadPool(24);
        for (MockProvider provider : PROVIDERS) {
            try (LoopbackServer server =
                    LoopbackServer.start(request -> unreliably(provider, request, random.nextInt(50)))) {
                List<Callable<String>> runs = IntStream.range(0, 250)
                        .<Callable<String>>mapToObj(i -> () -> {
                            Agent agent = agent(provider.client(server.url()).httpClient(http).stream(i % 2 == 0)
                                            .maxRetries(i % 5 == 0 ? 1 : 0)
                                            .timeout(Duration.ofMillis(400)))
                                    .build();
                            Run run = agent.run("Book both.");
                            for (int tries = 0; tries < 100 && run.outcome() instanceof Outcome.Failed; tries++) {
                                resumed.incrementAndGet();
                                run = agent.resume(run);
                            }
                            return run.answerOrThrow();
                        })
                        .toList();
                for (Future<String> answer : callers.invokeAll(runs)) {
                    assertThat(answer.get()).isEqualTo("Booked.");
                }
                assertThat(http.connectionPool().connectionCount())
                        .as("connections still in use")
                        .isEqualTo(http.connectionPool().idleConnectionCount());
            }
        }
        callers.shutdown();
        assertThat(callers.awaitTermination(30, TimeUnit.SECONDS)).isTrue();

        assertThat(resumed.get()).isGreaterThan(500);
        assertThat(ledger.runs).hasSize(2000);
        assertThat(ledger.runs.values()).containsOnly(1);
        assertThat(Thread.getAllStackTraces().keySet())
                .filteredOn(
                        thread -> !before.contains(thread) && thread.getName().matches("(?i).*(tenon|okhttp|okio).*"))
                .hasSizeLessThan(8)
                .allMatch(Thread::isDaemon);
    }

    private static HttpReply unreliably(MockProvider provider, LoopbackServer.Received request, int roll) {
        MockProvider.Body body = next(provider, request);
        return switch (roll / 3) {
            case 0 -> HttpReply.json(429, provider.error(429, "Slow down."), "retry-after-ms: 1");
            case 1 -> HttpReply.json(500, provider.error(500, "Broken."));
            case 2 ->
                socket -> {
                    socket.setSoLinger(true, 0);
                    socket.close();
                };
            case 3 ->
                HttpReply.chunked(body.contentType())
                        .then(HttpReply.chunk(body.text()
                                .substring(0, body.text().length() / 2)
                                .getBytes(UTF_8)))
                        .then(HttpReply.hangUp());
            case 4 -> HttpReply.stall();
            default -> body.toReply();
        };
    }
}
