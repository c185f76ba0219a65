package dev.tenon.mcp.server;

import static java.util.Objects.requireNonNull;

import dev.tenon.tool.Cancellation;
import io.modelcontextprotocol.common.McpTransportContext;
import io.modelcontextprotocol.json.TypeRef;
import io.modelcontextprotocol.modern.JsonRpc;
import io.modelcontextprotocol.modern.server.McpRequestManager;
import io.modelcontextprotocol.modern.server.McpTransportResponse;
import io.modelcontextprotocol.spec.McpSchema;
import io.modelcontextprotocol.spec.McpSchema.ErrorCodes;
import io.modelcontextprotocol.spec.McpSchema.JSONRPCMessage;
import io.modelcontextprotocol.spec.McpSchema.JSONRPCNotification;
import io.modelcontextprotocol.spec.McpSchema.JSONRPCRequest;
import io.modelcontextprotocol.spec.McpSchema.JSONRPCResponse;
import io.modelcontextprotocol.spec.McpSchema.JSONRPCResponse.JSONRPCError;
import io.modelcontextprotocol.spec.McpServerSession;
import io.modelcontextprotocol.spec.McpServerTransport;
import io.modelcontextprotocol.spec.McpServerTransportProvider;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintStream;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import reactor.core.publisher.Flux;
import reactor.core.publisher.Mono;

/**
 * MCP's stdio framing: one message a line. Each of the SDK's two transports speaks only its own revisions, and
 * drops the calls that still run when the input ends. This one serves both kinds, and waits for every reply.
 */
final class LineTransport implements McpServerTransportProvider, McpServerTransport {
    private static final int MAX_CALLS_AT_ONCE = 64;
    private static final JSONRPCError GONE =
            new JSONRPCError(ErrorCodes.INTERNAL_ERROR, "The client closed its output, so it cannot answer.");

    private final PrintStream out;
    private final @Nullable McpRequestManager stateless;
    private final ExecutorService workers = Executors.newFixedThreadPool(MAX_CALLS_AT_ONCE);
    private final Map<Object, Cancellation> running = new ConcurrentHashMap<>();
    private final Set<Object> asked = ConcurrentHashMap.newKeySet();
    private @Nullable McpServerSession session;
    private boolean initialized;
    private volatile boolean ended;

    LineTransport(PrintStream out, @Nullable McpRequestManager stateless) {
        this.out = out;
        this.stateless = stateless;
    }

    void serve(InputStream in) {
        try {
            Lines.read(
                    in,
                    Wire.MAX_REQUEST_BYTES,
                    this::receive,
                    () -> refuseLine("A line is longer than 4 MiB. Send smaller arguments."));
            ended = true;
            asked.forEach(this::giveUpOn);
            workers.shutdown();
            workers.awaitTermination(Long.MAX_VALUE, TimeUnit.SECONDS);
        } catch (IOException e) {
            throw new UncheckedIOException("The MCP server cannot read its standard input.", e);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        } finally {
            workers.shutdownNow();
        }
    }

    private void receive(String line) {
        if (line.isBlank()) {
            return;
        }
        JSONRPCMessage message;
        try {
            message = McpSchema.deserializeJsonRpcMessage(Wire.JSON, line);
        } catch (IOException | RuntimeException e) {
            refuseLine("A line is not a JSON-RPC message. Send one JSON object on each line.");
            return;
        }
        if (message instanceof JSONRPCRequest request) {
            answer(request);
        } else if (message instanceof JSONRPCResponse response
                && response.id() != null
                && asked.remove(response.id())) {
            handle(response, McpTransportContext.EMPTY);
        } else if (message instanceof JSONRPCNotification notice
                && notice.method().equals("notifications/cancelled")
                && notice.params() instanceof Map<?, ?> params) {
            Optional.ofNullable(params.get("requestId")).map(running::get).ifPresent(Cancellation::cancel);
        }
    }

    private void answer(JSONRPCRequest request) {
        Optional<JSONRPCError> fault = Params.fault(request.method(), request.params());
        if (stateless != null && StatelessServer.isMeant(request.method(), request.params())) {
            McpTransportContext context = register(request);
            workers.execute(() -> answerWithoutSession(stateless, request, context));
        } else if (fault.isPresent()) {
            write(JSONRPCResponse.error(request.id(), fault.get()));
        } else if (initialized) {
            McpTransportContext context = register(request);
            workers.execute(() -> handle(request, context));
        } else if (request.method().equals(McpSchema.METHOD_INITIALIZE)) {
            handle(request, McpTransportContext.EMPTY);
            // The SDK holds requests back until this notice, and would then run them on the reading thread.
            handle(new JSONRPCNotification(McpSchema.METHOD_NOTIFICATION_INITIALIZED), McpTransportContext.EMPTY);
            initialized = true;
        } else if (request.method().equals(McpSchema.METHOD_PING)) {
            write(JSONRPCResponse.result(request.id(), Map.of()));
        } else {
            write(JSONRPCResponse.error(
                    request.id(), new JSONRPCError(ErrorCodes.INVALID_REQUEST, "Send initialize first.")));
        }
    }

    private McpTransportContext register(JSONRPCRequest request) {
        Cancellation cancellation = new Cancellation();
        running.put(request.id(), cancellation);
        return Arrival.onStdio(cancellation);
    }

    private void answerWithoutSession(McpRequestManager server, JSONRPCRequest request, McpTransportContext context) {
        server.handleBlocking(context, new JsonRpc.JSONRPCRequest(request.method(), request.id(), request.params()))
                .flatMapMany(LineTransport::messagesOf)
                .filter(message ->
                        !(message instanceof JsonRpc.JSONRPCResponse) || isWanted(running.remove(request.id())))
                .subscribe(this::write);
    }

    private static Flux<JsonRpc.JSONRPCMessage> messagesOf(McpTransportResponse response) {
        if (response instanceof McpTransportResponse.Streaming streaming) {
            return streaming.messages();
        }
        if (response instanceof McpTransportResponse.Result result) {
            return Flux.just(result.response());
        }
        return Flux.just(((McpTransportResponse.Error) response).response());
    }

    private void handle(JSONRPCMessage message, McpTransportContext context) {
        requireNonNull(session)
                .handle(message)
                .contextWrite(values -> values.put(McpTransportContext.KEY, context))
                .onErrorComplete()
                .subscribe();
    }

    private void giveUpOn(Object question) {
        if (asked.remove(question)) {
            handle(JSONRPCResponse.error(question, GONE), McpTransportContext.EMPTY);
        }
    }

    @Override
    public Mono<Void> sendMessage(JSONRPCMessage message) {
        return Mono.fromRunnable(() -> {
            if (message instanceof JSONRPCRequest question) {
                asked.add(question.id());
                write(question);
                if (ended) {
                    giveUpOn(question.id());
                }
            } else if (!(message instanceof JSONRPCResponse reply) || isWanted(running.remove(reply.id()))) {
                write(message);
            }
        });
    }

    private static boolean isWanted(@Nullable Cancellation request) {
        return request == null || !request.isCancelled();
    }

    private void refuseLine(String reason) {
        // The SDK's response cannot have a null id.
        writeLine("{\"jsonrpc\":\"2.0\",\"id\":null,\"error\":{\"code\":-32700,\"message\":\"" + reason + "\"}}");
    }

    private void write(Object message) {
        writeLine(Wire.write(message));
    }

    private synchronized void writeLine(String line) {
        out.print(line + "\n");
        out.flush();
    }

    @Override
    public void setSessionFactory(McpServerSession.Factory sessions) {
        session = sessions.create(this);
    }

    @Override
    public Mono<Void> notifyClients(String method, Object params) {
        return requireNonNull(session).sendNotification(method, params);
    }

    @Override
    public <T> T unmarshalFrom(Object data, TypeRef<T> type) {
        return Wire.JSON.convertValue(data, type);
    }

    @Override
    public List<String> protocolVersions() {
        return McpServerTransportProvider.super.protocolVersions();
    }

    @Override
    public Mono<Void> closeGracefully() {
        return Mono.empty();
    }

    @Override
    public void close() {}
}
