package dev.tenon.mcp.server;

import io.modelcontextprotocol.json.TypeRef;
import io.modelcontextprotocol.modern.server.McpAsyncNotifier;
import io.modelcontextprotocol.modern.server.McpRequestContext;
import io.modelcontextprotocol.server.McpAsyncServerExchange;
import io.modelcontextprotocol.spec.McpLoggableSession;
import io.modelcontextprotocol.spec.McpSchema;
import io.modelcontextprotocol.spec.McpSchema.ClientCapabilities;
import io.modelcontextprotocol.spec.McpSchema.Implementation;
import io.modelcontextprotocol.spec.McpSchema.LoggingLevel;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import reactor.core.publisher.Mono;

/** Stands in for a session during one request of revision 2026-07-28, so that tools have one API under every revision. */
@SuppressWarnings("deprecation") // the SDK's exchange needs a session that can log
final class StatelessExchange implements McpLoggableSession {
    private final McpAsyncNotifier notifier;
    private final InputRounds rounds;

    private StatelessExchange(McpAsyncNotifier notifier, InputRounds rounds) {
        this.notifier = notifier;
        this.rounds = rounds;
    }

    static McpAsyncServerExchange of(McpRequestContext context, McpAsyncNotifier notifier, InputRounds rounds) {
        return new McpAsyncServerExchange(
                rounds.callKey(),
                new StatelessExchange(notifier, rounds),
                Wire.JSON.convertValue(context.clientCapabilities(), ClientCapabilities.class),
                Wire.JSON.convertValue(context.clientInfo(), Implementation.class),
                context.transportContext());
    }

    @Override
    public <T> Mono<T> sendRequest(String method, @Nullable Object params, TypeRef<T> type) {
        return Mono.fromCallable(() -> {
            // This revision has no ping.
            Object answer = method.equals(McpSchema.METHOD_PING) ? Map.of() : rounds.ask(method, params);
            return Wire.JSON.convertValue(answer, type);
        });
    }

    @Override
    public Mono<Void> sendNotification(String method, Object params) {
        return Mono.fromRunnable(() -> send(method, params));
    }

    /** The SDK drops a notification that comes while another thread sends one. */
    private synchronized void send(String method, Object params) {
        notifier.notify(method, params).subscribe();
    }

    @Override
    public boolean isNotificationForLevelAllowed(LoggingLevel level) {
        return false;
    }

    @Override
    public void setMinLoggingLevel(LoggingLevel level) {}

    @Override
    public Mono<Void> closeGracefully() {
        return Mono.empty();
    }

    @Override
    public void close() {}
}
