package dev.tenon.mcp.client;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.JsonNode;
import dev.tenon.tool.Cancellation;
import io.modelcontextprotocol.client.McpSyncClient;
import io.modelcontextprotocol.client.transport.McpHttpClientTransportAuthorizationException;
import io.modelcontextprotocol.spec.McpError;
import io.modelcontextprotocol.spec.McpSchema;
import io.modelcontextprotocol.spec.McpTransportException;
import java.net.ConnectException;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.Future;
import java.util.concurrent.TimeoutException;
import java.util.function.Supplier;

/** A session through a client of the user's own, which stays open. */
record BorrowedSession(McpSyncClient client) implements McpSession {
    static McpSession open(McpSyncClient client, Duration timeout, Cancellation closed) {
        if (!client.isInitialized()) {
            Background.await(submit(client::initialize), timeout, closed);
        }
        return new BorrowedSession(client);
    }

    @Override
    public Future<JsonNode> ask(Request request) {
        JsonNode params = request.params();
        if (request.method().equals(Request.LIST)) {
            return submit(() -> client.listTools(params.path("cursor").textValue()));
        }
        McpSchema.CallToolRequest call = ExactJson.MAPPER.convertValue(params, McpSchema.CallToolRequest.class);
        return submit(() -> client.callTool(call));
    }

    // On a worker, because the client by itself notices neither a deadline nor a cancellation.
    private static Future<JsonNode> submit(Supplier<Object> request) {
        return Background.WORKERS.submit(() -> {
            try {
                return ExactJson.tree(request.get());
            } catch (RuntimeException e) {
                throw explain(e);
            }
        });
    }

    private static Failure explain(RuntimeException thrown) {
        for (Throwable cause = thrown; cause != null; cause = cause.getCause()) {
            if (cause instanceof TimeoutException) {
                return new Failure(Failure.Kind.TIMED_OUT, "No answer came in time.", thrown);
            } else if (cause instanceof McpError) {
                String message = requireNonNullElse(cause.getMessage(), "The server refused the call.");
                return new Failure(Failure.Kind.ERROR, message, cause);
            } else if (isTooManyRequests(cause)) {
                return new Failure(Failure.Kind.REFUSED, "The server answered HTTP 429.");
            } else if (cause instanceof ConnectException
                    || cause instanceof McpHttpClientTransportAuthorizationException) {
                return new Failure(
                        Failure.Kind.UNAVAILABLE, "The server refused the connection or the credentials.", cause);
            }
        }
        return new Failure(
                Failure.Kind.CUT_OFF, "The client threw " + thrown.getClass().getName() + ".", thrown);
    }

    // The SDK gives the status only in words.
    private static boolean isTooManyRequests(Throwable thrown) {
        return thrown instanceof McpTransportException
                && String.valueOf(thrown.getMessage()).startsWith("Received unexpected status code: 429");
    }

    @Override
    public Optional<String> instructions() {
        return Optional.ofNullable(client.getCurrentInitializationResult())
                .map(McpSchema.InitializeResult::instructions)
                .filter(text -> !text.isBlank());
    }

    @Override
    public boolean mirrorsArguments() {
        return false;
    }

    @Override
    public boolean isOver() {
        return false;
    }

    @Override
    public void close() {}
}
