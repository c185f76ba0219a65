package dev.tenon.mcp.server;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import io.modelcontextprotocol.common.McpTransportContext;
import io.modelcontextprotocol.server.McpStatelessServerHandler;
import io.modelcontextprotocol.spec.McpError;
import io.modelcontextprotocol.spec.McpSchema;
import io.modelcontextprotocol.spec.McpSchema.ErrorCodes;
import io.modelcontextprotocol.spec.McpSchema.JSONRPCRequest;
import io.modelcontextprotocol.spec.McpSchema.JSONRPCResponse;
import io.modelcontextprotocol.spec.McpSchema.JSONRPCResponse.JSONRPCError;
import io.modelcontextprotocol.spec.McpStatelessServerTransport;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.PrintStream;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import reactor.core.publisher.Mono;

/**
 * MCP's stdio framing: one message a line. Unlike the SDK's transport, it blocks its caller until the input has ended
 * and every reply is written, and it fits the stateless server that HTTP uses too.
 */
final class LineTransport implements McpStatelessServerTransport {
    private static final int MAX_CALLS_AT_ONCE = 64;
    private static final String UNREADABLE = "{\"jsonrpc\":\"2.0\",\"id\":null,\"error\":{\"code\":-32700,"
            + "\"message\":\"A line is not a JSON-RPC message. Send one JSON object on each line.\"}}";

    private final PrintStream out;
    private @Nullable McpStatelessServerHandler handler;

    LineTransport(PrintStream out) {
        this.out = out;
    }

    @Override
    public void setMcpHandler(McpStatelessServerHandler handler) {
        this.handler = handler;
    }

    @Override
    public Mono<Void> closeGracefully() {
        return Mono.empty();
    }

    void serve(InputStream in) {
        ExecutorService workers = Executors.newFixedThreadPool(MAX_CALLS_AT_ONCE);
        try {
            new BufferedReader(new InputStreamReader(in, UTF_8))
                    .lines()
                    .filter(line -> !line.isBlank())
                    .forEach(line -> workers.execute(() -> receive(line)));
            workers.shutdown();
            workers.awaitTermination(Long.MAX_VALUE, TimeUnit.SECONDS);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        } finally {
            workers.shutdownNow();
        }
    }

    private void receive(String line) {
        try {
            // Notifications and responses ask nothing of a server that keeps no session.
            if (McpSchema.deserializeJsonRpcMessage(ServedTools.JSON, line) instanceof JSONRPCRequest request) {
                send(ServedTools.JSON.writeValueAsString(answer(request)));
            }
        } catch (IOException | RuntimeException e) {
            send(UNREADABLE);
        }
    }

    private JSONRPCResponse answer(JSONRPCRequest request) {
        try {
            // Not block(), which throws if a tool left its thread interrupted.
            return requireNonNull(handler)
                    .handleRequest(McpTransportContext.EMPTY, request)
                    .toFuture()
                    .join();
        } catch (RuntimeException e) {
            JSONRPCError error = e.getCause() instanceof McpError refusal
                    ? refusal.getJsonRpcError()
                    : new JSONRPCError(
                            ErrorCodes.INVALID_PARAMS,
                            "The params do not fit " + request.method() + ". See the MCP schema.");
            return JSONRPCResponse.error(request.id(), error);
        }
    }

    private synchronized void send(String message) {
        out.print(message + "\n");
        out.flush();
    }
}
