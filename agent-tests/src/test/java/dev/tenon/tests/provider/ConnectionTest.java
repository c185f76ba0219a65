package dev.tenon.tests.provider;

import static dev.tenon.tests.provider.Chat.HELLO;
import static dev.tenon.tests.provider.Chat.HI;
import static dev.tenon.tests.provider.Chat.at;
import static dev.tenon.tests.provider.Chat.delta;
import static dev.tenon.tests.provider.Chat.error;
import static dev.tenon.tests.provider.Chat.failure;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tenon.model.Model;
import dev.tenon.model.ModelException;
import dev.tenon.model.ModelException.Kind;
import dev.tenon.model.ModelRequest;
import dev.tenon.tests.support.HttpReply;
import dev.tenon.tests.support.LoopbackServer;
import dev.tenon.tool.Cancellation;
import java.io.IOException;
import java.net.InetAddress;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import okhttp3.OkHttpClient;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Each wait here is far longer than the timeout, so a test passes only if the wait is cut short. */
@Timeout(value = 30, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
@Tag("slow")
class ConnectionTest {
    enum Wait {
        FOR_HEADERS,
        IN_STREAM,
        BEFORE_RETRY;

        HttpReply reply() {
            return switch (this) {
                case FOR_HEADERS -> socket -> {};
                case IN_STREAM -> HttpReply.chunked("text/event-stream");
                case BEFORE_RETRY -> error(429, "Wait", "", "Retry-After: 100");
            };
        }
    }

    private static LoopbackServer stalling(Wait wait, Runnable meanwhile) throws IOException {
        return LoopbackServer.replying(wait.reply()
                .then(socket -> {
                    Thread.sleep(50);
                    meanwhile.run();
                })
                .then(HttpReply.stall()));
    }

    @ParameterizedTest
    @EnumSource
    void cancellationEndsAWait(Wait wait) throws IOException {
        Cancellation cancellation = new Cancellation();
        try (LoopbackServer server = stalling(wait, cancellation::cancel)) {
            ModelRequest request = HI.toBuilder().cancellation(cancellation).build();
            assertThat(failure(at(server).build(), request).kind()).isEqualTo(Kind.CANCELLED);
            assertThat(failure(at(server).build(), request).kind()).isEqualTo(Kind.CANCELLED);
            assertThat(server.requests()).hasSize(1);
        }
    }

    @ParameterizedTest
    @EnumSource
    void anInterruptEndsAWaitAndStaysSet(Wait wait) throws IOException {
        try (LoopbackServer server = stalling(wait, Thread.currentThread()::interrupt)) {
            ModelException failure = failure(at(server).build(), HI);
            assertThat(Thread.interrupted()).isTrue();
            assertThat(failure.kind()).isEqualTo(Kind.CANCELLED);
        }
    }

    @ParameterizedTest
    @EnumSource
    void theTimeLimitEndsAWait(Wait wait) throws IOException {
        try (LoopbackServer server = stalling(wait, () -> {})) {
            ModelException failure = failure(
                    at(server).build(),
                    HI.toBuilder().timeLimit(Duration.ofMillis(150)).build());
            assertThat(failure.kind()).isEqualTo(Kind.NETWORK);
            assertThat(failure).hasMessageContaining("time limit");
        }
    }

    @Test
    void cancellationEndsALookUpOfTheHost() throws IOException {
        Cancellation cancellation = new Cancellation();
        CompletableFuture<List<InetAddress>> addresses = new CompletableFuture<>();
        OkHttpClient slow = new OkHttpClient.Builder()
                .dns(host -> {
                    cancellation.cancel();
                    return addresses.join();
                })
                .build();
        try (LoopbackServer server = LoopbackServer.replying(HELLO)) {
            Model model = at(server)
                    .baseUrl(server.url().replace("127.0.0.1", "localhost"))
                    .httpClient(slow)
                    .build();
            assertThat(failure(model, HI.toBuilder().cancellation(cancellation).build())
                            .kind())
                    .isEqualTo(Kind.CANCELLED);
        } finally {
            addresses.complete(List.of());
        }
    }

    @Test
    void anAttemptThatTimesOutClosesItsConnectionAndIsRetried() throws Exception {
        CountDownLatch closed = new CountDownLatch(1);
        try (LoopbackServer server = LoopbackServer.replying(HttpReply.stall(closed), HELLO)) {
            assertThat(at(server)
                            .maxRetries(20)
                            .timeout(Duration.ofMillis(500))
                            .build()
                            .complete(HI)
                            .text())
                    .isEqualTo("Hello");
            closed.await();
        }
    }

    @Test
    void whatAListenerThrowsClosesTheConnectionAndReachesTheCaller() throws Exception {
        CountDownLatch closed = new CountDownLatch(1);
        HttpReply unfinished = HttpReply.chunked("text/event-stream")
                .then(HttpReply.chunk(("data: " + delta("{'content':'a'}") + "\n\n").getBytes(UTF_8)))
                .then(HttpReply.stall(closed));
        RuntimeException thrown = new IllegalStateException();
        try (LoopbackServer server = LoopbackServer.replying(unfinished)) {
            assertThatThrownBy(() -> at(server).stream(true).build().stream(HI, delta -> {
                        throw thrown;
                    }))
                    .isSameAs(thrown);
            closed.await();
        }
    }

    @Test
    void oneConnectionServesManyRequests() throws IOException {
        try (LoopbackServer server = LoopbackServer.replying(HELLO, HttpReply.events("[DONE]"), HELLO)) {
            for (int i = 0; i < 3; i++) {
                at(server).build().complete(HI);
            }
            assertThat(server.connections()).isEqualTo(1);
        }
    }

    @Test
    void requestsRunSideBySideAndTheirStaleConnectionsFailNoLaterOne() throws Exception {
        int count = 300;
        CountDownLatch arrived = new CountDownLatch(count);
        HttpReply together = socket -> {
            arrived.countDown();
            arrived.await();
        };
        ExecutorService threads = Executors.newFixedThreadPool(count);
        try (LoopbackServer server = LoopbackServer.replying(together.then(HELLO))) {
            Model model = at(server)
                    .maxRetries(0)
                    .timeout(Duration.ofSeconds(Long.MAX_VALUE))
                    .build();
            Callable<String> ask = () -> model.complete(HI).text();
            for (Future<String> answer : threads.invokeAll(Collections.nCopies(count, ask))) {
                assertThat(answer.get()).isEqualTo("Hello");
            }
            server.dropConnections();
            assertThat(ask.call()).isEqualTo("Hello");
            assertThat(server.requests()).hasSize(count + 1);
        } finally {
            threads.shutdownNow();
        }
    }
}
