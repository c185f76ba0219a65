package dev.tenon.mcp.server;

import dev.tenon.tool.Cancellation;
import io.modelcontextprotocol.server.McpAsyncServerExchange;
import io.modelcontextprotocol.spec.McpSchema.ProgressNotification;
import org.jspecify.annotations.Nullable;

/** Tells a client how one call is going, if it asked to be told, and until the call is over. */
final class ProgressRelay {
    private final McpAsyncServerExchange exchange;
    private final @Nullable Object token;
    private final Cancellation cancellation;
    private double done;
    private @Nullable Double total;
    private boolean ended;

    ProgressRelay(McpAsyncServerExchange exchange, @Nullable Object token, Cancellation cancellation) {
        this.exchange = exchange;
        this.token = token;
        this.cancellation = cancellation;
    }

    synchronized void report(double done, double total) {
        this.done = done;
        this.total = total;
        send(null);
    }

    /** MCP wants a larger number in each report. Texts are counted, unless the tool gives numbers of its own. */
    synchronized void report(String text) {
        done = total == null ? done + 1 : Math.nextUp(done);
        send(text);
    }

    synchronized void end() {
        ended = true;
    }

    private void send(@Nullable String text) {
        if (token == null || ended || cancellation.isCancelled()) {
            return;
        }
        var report = ProgressNotification.builder(token, done)
                .total(total)
                .message(text)
                .build();
        // A client that has left must not fail the tool.
        exchange.progressNotification(report).onErrorComplete().subscribe();
    }
}
