package dev.tenon.tests.provider;

import static dev.tenon.tests.provider.Chat.HELLO;
import static dev.tenon.tests.provider.Chat.HI;
import static dev.tenon.tests.provider.Chat.at;
import static dev.tenon.tests.provider.Chat.delta;
import static dev.tenon.tests.provider.Chat.failure;
import static dev.tenon.tests.provider.Chat.q;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tenon.model.Model;
import dev.tenon.model.ModelException;
import dev.tenon.model.ModelException.Kind;
import dev.tenon.tests.support.HttpReply;
import dev.tenon.tests.support.LoopbackServer;
import dev.tenon.tests.support.MockProvider;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Streams that are labelled wrongly, end oddly, fail at once or fall silent. */
@Timeout(value = 30, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
@Tag("slow")
class StreamTest {
    private static final String TEXT = delta("{'content':'a'}");
    private static final String STOP = q("{'choices':[{'finish_reason':'stop'}]}");
    private static final HttpReply START = HttpReply.chunked("text/event-stream");
    private static final Duration SHORT = Duration.ofMillis(200);

    private static HttpReply event(String data) {
        return HttpReply.chunk(("data: " + data + "\n\n").getBytes(UTF_8));
    }

    @ParameterizedTest
    @MethodSource("dev.tenon.tests.support.MockProvider#all")
    void eventsAreReadWhateverTheirLabel(MockProvider mock) throws IOException {
        try (LoopbackServer server = LoopbackServer.start(request -> HttpReply.of(
                200,
                "text/plain",
                "\r\n" + mock.reply(request, "Hello", List.of()).text()))) {
            for (boolean stream : List.of(true, false)) {
                assertThat(mock.client(server.url()).stream(stream)
                                .build()
                                .complete(HI)
                                .text())
                        .isEqualTo("Hello");
            }
        }
    }

    @Test
    void aFinishReasonStandsInForTheTerminator() throws IOException {
        HttpReply whole = START.then(event(TEXT)).then(event(STOP));
        for (HttpReply reply : List.of(HttpReply.events(TEXT, STOP), whole.then(HttpReply.hangUp()))) {
            try (LoopbackServer server = LoopbackServer.replying(reply)) {
                assertThat(at(server).build().complete(HI).text()).isEqualTo("a");
                assertThat(server.requests()).hasSize(1);
            }
        }
    }

    @ParameterizedTest
    @MethodSource("dev.tenon.tests.support.MockProvider#all")
    void anErrorAsTheFirstEventIsRetriedIfItMayPass(MockProvider mock) throws IOException {
        AtomicInteger replies = new AtomicInteger();
        try (LoopbackServer server = LoopbackServer.start(request -> switch (replies.incrementAndGet()) {
            case 1 -> HttpReply.events(q("{'type':'error','error':{'type':'overloaded_error','message':'Busy'}}"));
            case 2 -> mock.reply(request, "Hello", List.of()).toReply();
            default -> HttpReply.events(q("{'type':'error','error':{'type':'invalid_request_error','message':'No'}}"));
        })) {
            Model model = mock.client(server.url()).stream(true).build();
            assertThat(model.stream(HI, delta -> {}).text()).isEqualTo("Hello");
            assertThat(failure(model, HI).kind()).isEqualTo(Kind.BAD_REQUEST);
            assertThat(server.requests()).hasSize(3);
        }
    }

    @Test
    void silenceEndsAStream() throws IOException {
        for (HttpReply reply :
                List.of(HttpReply.stall(), START.then(event(TEXT)).then(HttpReply.stall()))) {
            try (LoopbackServer server = LoopbackServer.replying(reply)) {
                ModelException failure = failure(
                        at(server).stream(true).idleTimeout(SHORT).maxRetries(0).build(), HI);
                assertThat(failure.kind()).isEqualTo(Kind.NETWORK);
                assertThat(failure).hasMessageContainingAll("200 ms", "idleTimeout");
            }
        }
    }

    @Test
    void aReplyThatIsNotStreamedMayBeSilent() throws IOException {
        HttpReply pause = socket -> Thread.sleep(100);
        try (LoopbackServer server = LoopbackServer.replying(pause.then(HELLO))) {
            assertThat(at(server)
                            .idleTimeout(Duration.ofMillis(1))
                            .maxRetries(0)
                            .build()
                            .complete(HI)
                            .text())
                    .isEqualTo("Hello");
        }
    }
}
