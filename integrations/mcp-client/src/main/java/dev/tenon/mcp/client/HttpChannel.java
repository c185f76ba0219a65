package dev.tenon.mcp.client;

import static java.util.Objects.requireNonNull;

import io.modelcontextprotocol.client.transport.ResponseBodyHandlers;
import io.modelcontextprotocol.modern.JsonRpc;
import io.modelcontextprotocol.modern.JsonRpc.JSONRPCMessage;
import io.modelcontextprotocol.modern.JsonRpc.JSONRPCNotification;
import io.modelcontextprotocol.modern.JsonRpc.JSONRPCRequest;
import io.modelcontextprotocol.modern.JsonRpc.JSONRPCResponse;
import io.modelcontextprotocol.modern.JsonRpc.JSONRPCResponse.JSONRPCError;
import io.modelcontextprotocol.modern.McpHttp;
import io.modelcontextprotocol.modern.McpSchema.ErrorCodes;
import io.modelcontextprotocol.modern.client.transport.McpHttpRequestHeaders;
import io.modelcontextprotocol.modern.client.transport.McpTransportRequest;
import io.modelcontextprotocol.spec.McpTransportException;
import java.io.IOException;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.ByteBuffer;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Flow;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;
import reactor.core.publisher.Flux;
import reactor.core.publisher.Mono;

/**
 * Streamable HTTP in any revision, on the SDK's headers and decoders. Its two transports will not do: both hide
 * statuses that decide whether a call may have happened, and one does not report a stream that breaks.
 */
final class HttpChannel implements Channel {
    private static final String SESSION_ID = "Mcp-Session-Id";
    private static final int MAX_ERROR_BYTES = 1 << 20;
    private static final Duration FAREWELL = Duration.ofSeconds(2);

    private final HttpEndpoint endpoint;
    private final HiddenValues secrets;
    private final AtomicReference<CompletableFuture<Void>> underWay = new AtomicReference<>(CompletableFuture.allOf());
    private volatile @Nullable String sessionId;
    private volatile String revision = Revisions.CURRENT;
    private volatile boolean over;

    HttpChannel(HttpEndpoint endpoint) {
        this.endpoint = endpoint;
        this.secrets = endpoint.secrets();
    }

    @Override
    public Flux<JSONRPCMessage> exchange(McpTransportRequest request) {
        revision = request.protocolVersion();
        AtomicBoolean answered = new AtomicBoolean();
        return endpoint.send(post(request))
                .flatMapMany(response -> read(request, response))
                .doOnNext(message -> {
                    if (message instanceof JSONRPCRequest asked) {
                        tellInPassing(Channel.answer(asked.id(), asked.method()));
                    }
                    answered.set(answers(message, request));
                })
                .filter(message -> answered.get() || message instanceof JSONRPCNotification)
                .takeUntil(message -> answered.get())
                .concatWith(Mono.defer(() -> answered.get() ? Mono.empty() : Mono.error(unanswered())))
                // The SDK's decoders throw this for size alone.
                .onErrorMap(McpTransportException.class, e -> Failure.tooLarge())
                .doOnCancel(() -> {
                    if (!answered.get()) {
                        cancel(request);
                    }
                });
    }

    private static Failure unanswered() {
        return new Failure(Failure.Kind.CUT_OFF, "The server's response held no MCP answer.");
    }

    private HttpRequest.Builder post(McpTransportRequest request) {
        HttpRequest.Builder post = HttpRequest.newBuilder().POST(body(request.message()));
        if (isCurrent(request)) {
            McpHttpRequestHeaders.forRequest(request).forEach(post::header);
            return post;
        }
        return request.method().equals(Request.INITIALIZE) ? asJson(post) : inSession(asJson(post));
    }

    private static HttpRequest.BodyPublisher body(JSONRPCMessage message) {
        return HttpRequest.BodyPublishers.ofString(ExactJson.write(message));
    }

    private static HttpRequest.Builder asJson(HttpRequest.Builder post) {
        return post.header("Content-Type", "application/json").header("Accept", "application/json, text/event-stream");
    }

    private HttpRequest.Builder inSession(HttpRequest.Builder request) {
        String id = sessionId;
        if (id != null) {
            request.header(SESSION_ID, id);
        }
        return request.header(McpHttp.Headers.MCP_PROTOCOL_VERSION, revision);
    }

    private Flux<JSONRPCMessage> read(
            McpTransportRequest request, HttpResponse<Flow.Publisher<List<ByteBuffer>>> response) {
        if (response.statusCode() >= 300) {
            return ResponseBodyHandlers.decodeAggregateResponse(response.body(), MAX_ERROR_BYTES)
                    .onErrorReturn("")
                    .<JSONRPCMessage>map(body -> refusal(request, response, body))
                    .flux();
        }
        if (request.method().equals(Request.INITIALIZE)) {
            sessionId = response.headers().firstValue(SESSION_ID).orElse(null);
        }
        String type = response.headers().firstValue("Content-Type").orElse("").toLowerCase(Locale.ROOT);
        Flux<String> texts = type.contains(McpHttp.MediaTypes.TEXT_EVENT_STREAM)
                ? ResponseBodyHandlers.decodeSseData(response.body(), Failure.MAX_MESSAGE_BYTES, McpHttp.MESSAGE_EVENT)
                : ResponseBodyHandlers.decodeAggregateResponse(response.body(), Failure.MAX_MESSAGE_BYTES)
                        .flux();
        return texts.handle((text, messages) -> parse(text).ifPresent(messages::next));
    }

    /** Returns the error with which a server answered the request itself, and throws for any other status. */
    private JSONRPCResponse refusal(McpTransportRequest request, HttpResponse<?> response, String body) {
        int status = response.statusCode();
        JSONRPCResponse answer = parse(body).orElse(null) instanceof JSONRPCResponse parsed ? parsed : null;
        JSONRPCError error = answer == null ? null : answer.error();
        String words = describe(response, error == null ? body : error.message());
        if (status >= 500 || status == 303) {
            throw new Failure(Failure.Kind.CUT_OFF, words);
        }
        if (status != 400 && status != 404) {
            throw new Failure(Failure.Kind.REFUSED, words);
        }
        boolean isOurs = answer != null && error != null && answers(answer, request);
        boolean wrongRevision = error != null && error.code() == ErrorCodes.UNSUPPORTED_PROTOCOL_VERSION;
        boolean isHandshake = Set.of(Request.DISCOVER, Request.INITIALIZE).contains(request.method());
        // The protocol says 404 for a forgotten session, and many servers say 400.
        if (!isHandshake && (sessionId != null || !isOurs || wrongRevision)) {
            over = true;
            throw new Failure(Failure.Kind.SESSION_LOST, words);
        }
        if (answer == null || !isOurs) {
            throw new Failure(Failure.Kind.REFUSED, words);
        }
        return answer;
    }

    private String describe(HttpResponse<?> response, String reason) {
        StringBuilder words = new StringBuilder("The server answered HTTP " + response.statusCode());
        if (!reason.isBlank()) {
            words.append(": \"").append(secrets.quote(reason)).append('"');
        }
        words.append('.');
        response.headers()
                .firstValue("Retry-After")
                .filter(seconds -> seconds.matches("\\d{1,9}"))
                .ifPresent(seconds -> words.append(" It asks for a wait of " + seconds + " s."));
        return words.toString();
    }

    private static Optional<JSONRPCMessage> parse(String text) {
        try {
            return Optional.of(JsonRpc.deserializeMessage(ExactJson.FOR_SDK, text));
        } catch (IOException | IllegalArgumentException e) {
            return Optional.empty();
        }
    }

    private static boolean answers(JSONRPCMessage message, McpTransportRequest request) {
        return message instanceof JSONRPCResponse response
                && String.valueOf(response.id()).equals(request.message().id().toString());
    }

    private static boolean isCurrent(McpTransportRequest request) {
        return request.protocolVersion().equals(Revisions.CURRENT);
    }

    // In the current revision, the closing of the connection says it.
    private void cancel(McpTransportRequest request) {
        if (!isCurrent(request) && !request.method().equals(Request.INITIALIZE)) {
            tellInPassing(new JSONRPCNotification(
                    "notifications/cancelled",
                    Map.of("requestId", request.message().id())));
        }
    }

    @Override
    public Mono<Void> tell(JSONRPCMessage message, String revision) {
        this.revision = revision;
        return deliver(asJson(HttpRequest.newBuilder().POST(body(message))));
    }

    private void tellInPassing(JSONRPCMessage message) {
        var unused = underWay.accumulateAndGet(bestEffort(tell(message, revision)), CompletableFuture::allOf);
    }

    private Mono<Void> deliver(HttpRequest.Builder request) {
        return endpoint.send(inSession(request))
                .flatMapMany(response -> ResponseBodyHandlers.cancel(response.body()))
                .then();
    }

    private static CompletableFuture<Void> bestEffort(Mono<Void> delivery) {
        return delivery.timeout(FAREWELL).onErrorComplete().toFuture();
    }

    @Override
    public boolean mirrorsToolParams() {
        return true;
    }

    @Override
    public boolean isOver() {
        return over;
    }

    @Override
    public HiddenValues secrets() {
        return secrets;
    }

    @Override
    public String lastWords() {
        return "";
    }

    @Override
    public synchronized void close() {
        // A cancellation must reach the server before the end of the session does.
        requireNonNull(underWay.get()).join();
        if (sessionId != null && !over) {
            bestEffort(deliver(HttpRequest.newBuilder().DELETE())).join();
        }
        over = true;
    }
}
