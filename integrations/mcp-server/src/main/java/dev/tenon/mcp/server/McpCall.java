package dev.tenon.mcp.server;

import static java.util.Objects.requireNonNull;

import dev.tenon.tool.ContextKey;
import io.modelcontextprotocol.server.McpSyncServerExchange;
import io.modelcontextprotocol.spec.McpSchema.Content;
import io.modelcontextprotocol.spec.McpSchema.ProgressNotification;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;
import org.jspecify.annotations.Nullable;

/**
 * What a tool can do only when an MCP client called it. Get it with {@code context.get(McpCall.KEY)}, or with
 * {@code find} in a tool that also runs elsewhere.
 */
public final class McpCall {
    /** The key of the current call in a {@link dev.tenon.tool.ToolContext}. */
    public static final ContextKey<McpCall> KEY = ContextKey.named("mcp.call");

    private final McpSyncServerExchange exchange;
    private final @Nullable Object progressToken;
    private final List<Content> attached = new CopyOnWriteArrayList<>();

    McpCall(McpSyncServerExchange exchange, @Nullable Object progressToken) {
        this.exchange = exchange;
        this.progressToken = progressToken;
    }

    /** Returns a header of the HTTP request, such as the user that a proxy has signed in. Over stdio there are none. */
    public Optional<String> header(String name) {
        return ServedTools.header(exchange.transportContext(), name);
    }

    /** Adds an image, a sound or a resource after the result's text. If the tool then fails, it is not sent. */
    public void attach(Content content) {
        attached.add(requireNonNull(content, "content"));
    }

    /** Tells the client how far the call is, if it asked to be told. Each report must have more done than the last. */
    public void progress(double done, double total) {
        if (progressToken != null) {
            exchange.progressNotification(ProgressNotification.builder(progressToken, done)
                    .total(total)
                    .build());
        }
    }

    /** Returns the SDK's line to the client, to log, to ask its user (elicitation) or to ask its model (sampling). */
    public McpSyncServerExchange exchange() {
        return exchange;
    }

    List<Content> attached() {
        return attached;
    }
}
