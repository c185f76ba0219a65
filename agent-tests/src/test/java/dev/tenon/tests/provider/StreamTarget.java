package dev.tenon.tests.provider;

import dev.tenon.model.Message;
import dev.tenon.model.Model;
import dev.tenon.model.ModelException;
import dev.tenon.model.ModelReply;
import dev.tenon.model.ModelRequest;
import dev.tenon.tests.fuzz.Target;
import dev.tenon.tests.support.LoopbackServer;
import dev.tenon.tests.support.MockProvider;
import dev.tenon.tool.Observation;
import dev.tenon.tool.ToolCall;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import okhttp3.MediaType;
import okhttp3.OkHttpClient;
import okhttp3.Request;
import okhttp3.Response;
import okhttp3.ResponseBody;

/**
 * The first byte picks the format, and whether the rest is events, a whole reply or an error. An interceptor hands that
 * to the client, so nothing is sent.
 */
public final class StreamTarget implements Target {
    private static final List<MockProvider> PROVIDERS = MockProvider.all().toList();
    private static final int EVENTS = 0;
    private static final int WHOLE = 1;
    private static final int ERROR = 2;

    private final List<Model> models = new ArrayList<>();
    private Function<Request, byte[]> body = request -> new byte[0];

    public StreamTarget() {
        for (int mode : List.of(EVENTS, WHOLE, ERROR)) {
            OkHttpClient http = new OkHttpClient.Builder()
                    .addInterceptor(chain -> respond(chain.request(), mode))
                    .build();
            PROVIDERS.forEach(
                    provider -> models.add(provider.client("http://127.0.0.1").httpClient(http).stream(mode == EVENTS)
                            .maxRetries(0)
                            .build()));
        }
    }

    private Response respond(Request request, int mode) {
        String type = mode == EVENTS ? "text/event-stream" : "application/json";
        return new Response.Builder()
                .request(request)
                .protocol(okhttp3.Protocol.HTTP_1_1)
                .code(mode == ERROR ? 400 : 200)
                .message("")
                .header("Content-Type", type)
                .body(ResponseBody.create(body.apply(request), MediaType.get(type)))
                .build();
    }

    @Override
    public List<byte[]> seeds() {
        List<String> seeds = new ArrayList<>();
        for (int i = 0; i < PROVIDERS.size(); i++) {
            MockProvider provider = PROVIDERS.get(i);
            for (int mode : List.of(EVENTS, WHOLE)) {
                int choice = mode * PROVIDERS.size() + i;
                body = request -> {
                    ToolCall call = ToolCall.of("c1", "look", "{\"n\":1.50}");
                    seeds.add((char) choice
                            + provider.reply(received(request), "Hé.", List.of(call))
                                    .text());
                    return new byte[0];
                };
                reply(models.get(choice), ModelRequest.of("Hi"));
            }
            seeds.add((char) (ERROR * PROVIDERS.size() + i) + provider.error(400, "prompt is too long"));
            seeds.add((char) i + "event: error\r\ndata: " + provider.error(500, "Broken.") + "\r\n\r\n");
        }
        return Target.utf8(seeds.stream());
    }

    private static LoopbackServer.Received received(Request request) {
        try (okio.Buffer sent = new okio.Buffer()) {
            request.body().writeTo(sent);
            return new LoopbackServer.Received(
                    request.url().encodedPath() + "?" + request.url().query(), Map.of(), sent.readUtf8());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Override
    public void run(byte[] input) {
        if (input.length == 0) {
            return;
        }
        Model model = models.get(Math.floorMod(input[0], models.size()));
        body = request -> Arrays.copyOfRange(input, 1, input.length);
        reply(model, ModelRequest.of("Hi")).ifPresent(reply -> {
            // What was read must also go back out.
            ModelRequest.Builder next = ModelRequest.of("Hi").toBuilder().message(reply.message());
            reply.calls().forEach(call -> next.message(Message.result(call, new Observation.Success("5"))));
            reply(model, next.message(Message.user("And?")).build());
        });
    }

    private static Optional<ModelReply> reply(Model model, ModelRequest request) {
        try {
            return Optional.of(model.stream(request, delta -> {}));
        } catch (ModelException declared) {
            return Optional.empty();
        }
    }
}
