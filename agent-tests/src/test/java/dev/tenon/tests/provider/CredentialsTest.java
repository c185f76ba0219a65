package dev.tenon.tests.provider;

import static dev.tenon.tests.provider.Chat.HELLO;
import static dev.tenon.tests.provider.Chat.HI;
import static dev.tenon.tests.provider.Chat.after;
import static dev.tenon.tests.provider.Chat.at;
import static dev.tenon.tests.provider.Chat.error;
import static dev.tenon.tests.provider.Chat.failure;
import static dev.tenon.tests.provider.Chat.q;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tenon.model.Model;
import dev.tenon.model.ModelException;
import dev.tenon.model.ModelException.Kind;
import dev.tenon.provider.Gemini;
import dev.tenon.provider.ModelBuilder;
import dev.tenon.provider.OpenAi;
import dev.tenon.tests.support.HttpReply;
import dev.tenon.tests.support.LoopbackServer;
import dev.tenon.tests.support.MockProvider;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.net.Proxy;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import okhttp3.Authenticator;
import okhttp3.HttpUrl;
import okhttp3.OkHttpClient;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class CredentialsTest {
    @ParameterizedTest
    @MethodSource("dev.tenon.tests.support.MockProvider#all")
    void aSupplierIsAskedForEachAttemptAndItsKeysAreNotShown(MockProvider mock) throws IOException {
        AtomicInteger keys = new AtomicInteger();
        try (LoopbackServer server = LoopbackServer.start(request ->
                HttpReply.json(503, mock.error(503, "No " + request.headers().values()), "Retry-After: 0"))) {
            Model model = mock.client(server.url())
                    .apiKey(() -> "short-lived-" + keys.incrementAndGet())
                    .build();
            assertThat(keys).hasValue(0);
            ModelException failure = failure(model, HI);

            assertThat(failure.getMessage() + failure.providerMessage())
                    .contains("[redacted]")
                    .doesNotContain("short-lived");
            for (int i = 0; i < 3; i++) {
                assertThat(server.requests().get(i).headers().toString()).contains("short-lived-" + (i + 1));
            }
        }
    }

    @Test
    void aSupplierThatFailsOrGivesNoUsableKeyFailsTheRequest() throws IOException {
        try (LoopbackServer server = LoopbackServer.replying(HELLO)) {
            for (ModelBuilder model : List.of(
                    at(server).apiKey(() -> " "),
                    at(server).apiKey(() -> "short\nlived"),
                    at(server).apiKey(() -> {
                        throw new IllegalStateException("short");
                    }))) {
                ModelException failure = failure(model.build(), HI);
                assertThat(failure.kind()).isEqualTo(Kind.AUTHENTICATION);
                assertThat(failure).hasMessageContaining("supplier").hasMessageNotContaining("short");
            }
            assertThat(server.requests()).isEmpty();
        }
    }

    @Test
    void azureGetsASuppliedKeyAsABearerToken() throws IOException {
        try (LoopbackServer server = LoopbackServer.replying(HELLO)) {
            OpenAi.chat("m")
                    .baseUrl(server.url() + "/openai/deployments/d")
                    .apiKey(() -> "token")
                    .build()
                    .complete(HI);
            assertThat(server.requests().get(0).headers())
                    .containsEntry("Authorization", "Bearer token")
                    .doesNotContainKey("api-key");
        }
    }

    @ParameterizedTest
    @CsvSource({
        "/v1/projects/p/locations/l,ya29.a,/v1/projects/p/locations/l,Authorization,Bearer ya29.a",
        "/projects/p/locations/l/,ya29.a,/v1beta1/projects/p/locations/l,Authorization,Bearer ya29.a",
        "/gate/v1/projects/p/locations/l/publishers/google/models,t,/gate/v1/projects/p/locations/l,Authorization,Bearer t",
        "/v1/publishers/google,AQ.a,/v1,x-goog-api-key,AQ.a"
    })
    void aGeminiBaseUrlMayBeOneOfVertex(String base, String key, String root, String header, String value)
            throws IOException {
        HttpReply call = HttpReply.json(
                q("{'candidates':[{'finishReason':'STOP','content':{'parts':[{'functionCall':{'name':'ping'}}]}}]}"));
        try (LoopbackServer server = LoopbackServer.replying(call)) {
            Model model = Gemini.content("m")
                    .baseUrl(server.url() + base)
                    .apiKey(() -> key)
                    .build();
            model.complete(after(HI, model.complete(HI).message()));

            LoopbackServer.Received request = server.requests().get(1);
            assertThat(request.path()).isEqualTo(root + "/publishers/google/models/m:generateContent");
            assertThat(request.headers()).containsEntry(header, value);
            assertThat(request.body()).contains("functionResponse").doesNotContain("\"id\"");
            assertThat(model.provider()).isEqualTo("gcp.vertex_ai");
        }
    }

    @ParameterizedTest
    @CsvSource({"401,Authorization", "407,Proxy-Authorization"})
    void aClientsAuthenticatorsAreUsedAndNothingElseIsSentAgain(int status, String header) throws IOException {
        HttpReply challenge = error(status, "Who?", "");
        Authenticator answer = (route, response) -> response.request()
                .newBuilder()
                .header(header, "Basic very-secret")
                .build();
        try (LoopbackServer server =
                LoopbackServer.replying(challenge, HELLO, challenge, error(408, "Late, very-secret", ""))) {
            InetSocketAddress itself = new InetSocketAddress(
                    java.net.InetAddress.getByAddress(new byte[] {127, 0, 0, 1}),
                    HttpUrl.get(server.url()).port());
            OkHttpClient client = new OkHttpClient.Builder()
                    .proxy(new Proxy(Proxy.Type.HTTP, itself))
                    .authenticator(answer)
                    .proxyAuthenticator(answer)
                    .build();
            Model model = at(server).httpClient(client).maxRetries(0).build();

            assertThat(model.complete(HI).text()).isEqualTo("Hello");
            assertThat(server.requests().get(1).headers()).containsEntry(header, "Basic very-secret");
            assertThat(server.requests().get(1).body())
                    .isEqualTo(server.requests().get(0).body());
            assertThat(failure(model, HI)).hasMessageContaining("Late, [redacted]");
            assertThat(server.requests()).hasSize(4);
        }
    }
}
