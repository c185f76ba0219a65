package dev.tenon.mcp.client;

import io.modelcontextprotocol.client.transport.ServerParameters;
import io.modelcontextprotocol.modern.JsonRpc.JSONRPCMessage;
import io.modelcontextprotocol.modern.JsonRpc.JSONRPCResponse;
import io.modelcontextprotocol.modern.McpStdio;
import io.modelcontextprotocol.modern.client.transport.McpTransportRequest;
import io.modelcontextprotocol.modern.client.transport.StdioMcpClientTransport;
import java.io.IOException;
import java.io.OutputStream;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executor;
import java.util.concurrent.TimeUnit;
import reactor.core.publisher.Flux;
import reactor.core.publisher.Mono;
import reactor.core.publisher.Sinks;

/** The SDK's stdio transport, on a child process that we start and stop. */
final class StdioChannel implements Channel, Stdout.Listener {
    /** Time to read what a child wrote just before it exited. */
    private static final Executor SOON =
            CompletableFuture.delayedExecutor(500, TimeUnit.MILLISECONDS, Background.WORKERS);

    private final ChildProcess child;
    private final HiddenValues secrets;
    private final Stderr stderr;
    private final StdioMcpClientTransport transport;
    private final Map<Object, Sinks.Empty<Void>> open = new ConcurrentHashMap<>();
    private volatile boolean ended;

    StdioChannel(ServerParameters server, HiddenValues secrets) {
        this.child = new ChildProcess(server);
        this.secrets = secrets;
        Process process = child.process();
        this.stderr = new Stderr(process.getErrorStream(), secrets);
        this.transport = StdioMcpClientTransport.builder(
                        new Stdout(process.getInputStream(), secrets, this), process.getOutputStream())
                .jsonMapper(ExactJson.FOR_SDK)
                .inputMaxSize(Integer.MAX_VALUE)
                .start();
        // Its stdout need not end, since a process that it started may hold that open.
        var unused = process.onExit().thenRunAsync(this::close, SOON);
    }

    @Override
    public Flux<JSONRPCMessage> exchange(McpTransportRequest request) {
        Object key = McpStdio.idKey(request.message().id());
        Sinks.Empty<Void> lost = Sinks.empty();
        open.put(key, lost);
        return transport
                .exchange(request)
                .onErrorMap(e -> {
                    ended = true;
                    return new Failure(Failure.Kind.CUT_OFF, "The server exited, or closed its output.", e);
                })
                .doOnNext(message -> {
                    // Once it answers, a server is up behind whatever launched it, and a call has started what it
                    // needs.
                    if (message instanceof JSONRPCResponse) {
                        child.noteFamily();
                    }
                })
                .takeUntilOther(lost.asMono())
                .doFinally(signal -> open.remove(key));
    }

    @Override
    public Mono<Void> tell(JSONRPCMessage message, String revision) {
        return Mono.fromFuture(send(message));
    }

    // One write of a whole line, as the SDK's are, so that the two never mix.
    private CompletableFuture<Void> send(JSONRPCMessage message) {
        return CompletableFuture.runAsync(
                () -> {
                    try {
                        OutputStream stdin = child.process().getOutputStream();
                        stdin.write(McpStdio.encodeLine(ExactJson.FOR_SDK, message));
                        stdin.flush();
                    } catch (IOException e) {
                        throw new Failure(Failure.Kind.CUT_OFF, "The server exited, or closed its input.", e);
                    }
                },
                Background.WORKERS);
    }

    @Override
    public void onRequest(Object id, String method) {
        var unused = send(Channel.answer(id, method));
    }

    @Override
    public void onLostAnswer(Object id, Failure why) {
        Sinks.Empty<Void> lost = open.get(McpStdio.idKey(id));
        if (lost != null) {
            lost.tryEmitError(why);
        }
    }

    @Override
    public void onEnd() {
        ended = true;
    }

    @Override
    public boolean isOver() {
        return ended || !child.process().toHandle().isAlive();
    }

    @Override
    public HiddenValues secrets() {
        return secrets;
    }

    @Override
    public String lastWords() {
        String end = stderr.end();
        return end.isEmpty() ? "" : " Its stderr ends:\n" + end;
    }

    @Override
    public void close() {
        child.stop(transport::close);
    }
}
