package dev.tenon.tests.provider;

import static dev.tenon.tests.provider.Chat.HELLO;
import static dev.tenon.tests.provider.Chat.HI;
import static dev.tenon.tests.provider.Chat.at;
import static dev.tenon.tests.provider.Chat.delta;
import static dev.tenon.tests.provider.Chat.error;
import static dev.tenon.tests.provider.Chat.failure;
import static dev.tenon.tests.provider.Chat.q;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tenon.model.Model;
import dev.tenon.model.ModelException;
import dev.tenon.model.ModelException.Kind;
import dev.tenon.provider.ModelBuilder;
import dev.tenon.tests.support.HttpReply;
import dev.tenon.tests.support.LoopbackServer;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.List;
import java.util.zip.GZIPOutputStream;
import okhttp3.OkHttpClient;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

@Tag("slow")
class FailureTest {
    private static final String KEY = "sk-very-secret-key";
    private static final String AT_ONCE = "Retry-After: 0";

    private static ModelException failsAfter(int requests, Kind kind, HttpReply reply) throws IOException {
        try (LoopbackServer server = LoopbackServer.replying(reply)) {
            ModelException failure = failure(at(server).apiKey(KEY).build(), HI);
            assertThat(failure.kind()).isEqualTo(kind);
            assertThat(server.requests()).hasSize(requests);
            assertThat(failure.getMessage())
                    .contains(server.url(), "; ")
                    .endsWith(".")
                    .doesNotContain("\n");
            assertShowsNoKey(failure);
            return failure;
        }
    }

    private static void assertShowsNoKey(ModelException failure) {
        StringWriter trace = new StringWriter();
        failure.printStackTrace(new PrintWriter(trace));
        assertThat(trace + failure.providerMessage()).doesNotContain("sk-very");
    }

    @ParameterizedTest
    @CsvSource({
        "408,,3,SERVER",
        "409,,3,SERVER",
        "429,,3,RATE_LIMIT",
        "500,,3,SERVER",
        "503,,3,SERVER",
        "400,,1,BAD_REQUEST",
        "404,,1,BAD_REQUEST",
        "401,,1,AUTHENTICATION",
        "403,,1,AUTHENTICATION",
        "402,,1,QUOTA",
        "429,insufficient_quota,1,QUOTA",
        "429,project_spend_limit_exceeded,1,QUOTA",
        "400,context_length_exceeded,1,OVERFLOW"
    })
    void onlyWhatMayPassIsRetried(int status, String code, int requests, Kind kind) throws IOException {
        ModelException failure = failsAfter(requests, kind, error(status, "No.", code, AT_ONCE));
        assertThat(failure.status()).isEqualTo(status);
        assertThat(failure.providerMessage()).isEqualTo("No.");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "400|prompt is longer than the context length||OVERFLOW",
                "400|Please reduce the length of the messages or completion||OVERFLOW",
                "400|The maximum prompt length is 9||OVERFLOW",
                "400|Input is too long for requested model||OVERFLOW",
                "502|Your input exceeds the context window||OVERFLOW",
                "400|Input exceeds the maximum allowed input length||OVERFLOW",
                "400|The context length is only 9||OVERFLOW",
                "400|The token count is 10, but the model only supports up to 9||OVERFLOW",
                "400|The model only supports up to 9 images||BAD_REQUEST",
                "413|Too big||OVERFLOW",
                "429|Request too large for m on tokens per min (TPM)|rate_limit_exceeded|OVERFLOW",
                "429|No|billing_not_active|QUOTA",
                "429|Your prepayment credits are depleted||QUOTA",
                "500|error parsing tool call: raw=prompt is too long||MALFORMED_CALL",
                "400|No|bio_policy|BAD_REQUEST"
            })
    void theWordingTellsWhatNoRetryCures(int status, String message, String code, Kind kind) throws IOException {
        failsAfter(1, kind, error(status, message, code, AT_ONCE));
    }

    @Test
    void aRefusalOfToolsOnChatNamesTheOtherClient() throws IOException {
        String said = "Function tools are not supported for m in /v1/chat/completions. Use /v1/responses.";
        assertThat(failsAfter(1, Kind.BAD_REQUEST, error(400, said, "")))
                .hasMessageContaining("OpenAi.responses(name)");
    }

    @Test
    void aRefusalOfTooManyToolsNamesTheWayOut() throws IOException {
        for (String said : List.of(
                "Invalid 'tools': array too long. Expected an array with maximum length 128, but got an array with length 325 instead.",
                "tools[0].function_declarations: [FIELD_INVALID] At most 512 function declarations can be specified.",
                "'tools' : maximum number of items is 128")) {
            assertThat(failsAfter(1, Kind.BAD_REQUEST, error(400, said, ""))).hasMessageContaining("searchable(...)");
        }
        for (String said : List.of(
                "Invalid 'messages[3].tool_calls': array too long.",
                "Invalid 'tools[0].function.name': string too long. Expected a string with maximum length 64.")) {
            assertThat(failsAfter(1, Kind.BAD_REQUEST, error(400, said, ""))).hasMessageNotContaining("searchable");
        }
    }

    @Test
    void theServersAdviceOverrides() throws IOException {
        failsAfter(1, Kind.SERVER, error(500, "No", "", "x-should-retry: false"));
        failsAfter(
                3,
                Kind.BAD_REQUEST,
                error(400, "No", "", "x-should-retry: true", "retry-after-ms: 1", "Retry-After: 500"));
        failsAfter(1, Kind.RATE_LIMIT, error(429, "No", "", "Retry-After: 121"));
        failsAfter(1, Kind.RATE_LIMIT, error(429, "No", "", "Retry-After: Fri, 1 Jan 2100 00:00:00 GMT"));
        failsAfter(1, Kind.SERVER, error(503, "No", "", "Retry-After: 99999999999"));
    }

    @Test
    void aRetrySendsTheSameRequest() throws IOException {
        try (LoopbackServer server =
                LoopbackServer.replying(HttpReply.hangUp(), error(429, "No", "", AT_ONCE), HELLO)) {
            assertThat(at(server).build().complete(HI).text()).isEqualTo("Hello");
            assertThat(server.requests())
                    .hasSize(3)
                    .containsOnly(server.requests().get(0));
        }
    }

    @Test
    void aWrongKeyNamesTheFixAndIsNotEchoed() throws IOException {
        assertThat(failsAfter(1, Kind.AUTHENTICATION, error(401, "Bad key " + KEY, "")))
                .hasMessageContainingAll("Bad key [redacted]", "apiKey(...)", "OPENAI_API_KEY");
        failsAfter(1, Kind.SERVER, HttpReply.of(200, "text/plain", "x".repeat(390) + KEY));
    }

    @Test
    void aKeyIsRedactedInCausesToo() throws IOException {
        try (LoopbackServer server =
                LoopbackServer.replying(socket -> socket.getOutputStream().write((KEY + "\r\n\r\n").getBytes(UTF_8)))) {
            ModelException failure = failure(
                    at(server)
                            .header("Authorization", "Token " + KEY)
                            .maxRetries(0)
                            .build(),
                    HI);
            assertThat(failure.getCause()).hasMessageContaining("[redacted]");
            assertShowsNoKey(failure);
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {KEY + "\nmore", KEY + "é"})
    void aKeyThatCannotBeSentFailsTheRequest(String key) throws IOException {
        try (LoopbackServer server = LoopbackServer.replying(HELLO)) {
            ModelException failure = failure(at(server).apiKey(key).build(), HI);
            assertThat(failure.kind()).isEqualTo(Kind.AUTHENTICATION);
            assertThat(server.requests()).isEmpty();
            assertShowsNoKey(failure);
        }
    }

    @Test
    void aServerThatIsDownIsNamed() throws IOException {
        LoopbackServer server = LoopbackServer.replying(HELLO);
        Model model = at(server).maxRetries(0).build();
        server.close();
        ModelException failure = failure(model, HI);
        assertThat(failure.kind()).isEqualTo(Kind.NETWORK);
        assertThat(failure)
                .hasMessageContainingAll("Could not connect to " + server.url(), "check that the server is running");
    }

    @Test
    void whatIsNotAReplyIsSaidToBeSo() throws IOException {
        String page = "<html><title>Sign in</title><body>...</body></html>";
        assertThat(failsAfter(1, Kind.SERVER, HttpReply.of(200, "text/html", page)))
                .hasMessageContainingAll("an HTML page titled \"Sign in\"", "baseUrl")
                .hasMessageNotContaining("<");
        assertThat(failsAfter(3, Kind.SERVER, HttpReply.of(502, "text/html", page, AT_ONCE)))
                .hasMessageContaining("502");
        String crowded = "{\"choices\":[" + "0,".repeat(3_000_000) + "0]}";
        for (String body : List.of(crowded, "", "{}", "[]", "{\"choices\":[", "[".repeat(100_000))) {
            assertThat(failsAfter(1, Kind.SERVER, HttpReply.json(body))).hasMessageContaining("not a model's reply");
        }
    }

    @Test
    void aRedirectIsNotFollowedEvenByAClientThatWould() throws IOException {
        try (LoopbackServer other = LoopbackServer.replying(HELLO);
                LoopbackServer server =
                        LoopbackServer.replying(HttpReply.json(302, "", "Location: " + other.url() + "/?k=" + KEY))) {
            for (ModelBuilder model : List.of(at(server), at(server).httpClient(new OkHttpClient()))) {
                ModelException failure = failure(model.apiKey(KEY).build(), HI);
                assertThat(failure).hasMessageContaining("redirects to " + other.url());
                assertShowsNoKey(failure);
            }
            assertThat(other.connections()).isZero();
        }
    }

    @Test
    void aStreamThatFailsOrJustEndsIsNotRetriedOnceItsTextHasBegun() throws IOException {
        String start = delta("{'content':'a'}");
        assertThat(failsAfter(1, Kind.SERVER, HttpReply.events(start, q("{'error':{'message':'Busy'}}"), "[DONE]"))
                        .providerMessage())
                .isEqualTo("Busy");

        failsAfter(1, Kind.NETWORK, HttpReply.events(start));
        failsAfter(1, Kind.NETWORK, HttpReply.of(200, "text/event-stream", "data: " + start + "\n\ndata: {\"cho"));
        failsAfter(3, Kind.NETWORK, HttpReply.chunked("text/event-stream").then(HttpReply.hangUp()));
    }

    @Test
    void aFlatErrorIsRead() throws IOException {
        HttpReply flat = HttpReply.json(422, q("{'object':'error','message':{'detail':'extra'}}"));
        assertThat(failsAfter(1, Kind.BAD_REQUEST, flat).providerMessage()).isEqualTo(q("{'detail':'extra'}"));
    }

    @Test
    void aReplyIsCutAt32MiBAfterGzipToo() throws IOException {
        byte[] spaces = " ".repeat(1 << 20).getBytes(UTF_8);
        HttpReply endless = HttpReply.chunked("text/event-stream").then(socket -> {
            while (!socket.isClosed()) {
                HttpReply.chunk(spaces).send(socket);
            }
        });
        assertThat(failsAfter(1, Kind.SERVER, endless)).hasMessageContaining("32 MiB");
        ByteArrayOutputStream packed = new ByteArrayOutputStream();
        try (OutputStream gzip = new GZIPOutputStream(packed)) {
            for (int i = 0; i < 33; i++) {
                gzip.write(spaces);
            }
        }
        assertThat(failsAfter(
                        1,
                        Kind.SERVER,
                        HttpReply.of(200, "application/json", packed.toByteArray(), "Content-Encoding: gzip")))
                .hasMessageContaining("32 MiB");
    }
}
