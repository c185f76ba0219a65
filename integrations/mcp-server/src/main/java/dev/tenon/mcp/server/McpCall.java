package dev.tenon.mcp.server;

import static java.util.Objects.requireNonNull;

import dev.tenon.tool.ContextKey;
import io.modelcontextprotocol.server.McpSyncServerExchange;
import io.modelcontextprotocol.spec.McpSchema.Content;
import jakarta.servlet.http.HttpServletRequest;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;

/**
 * What a tool can do only when an MCP client called it. Get it with {@code context.get(McpCall.KEY)}, or with
 * {@code find} in a tool that also runs elsewhere.
 */
public final class McpCall {
    /** The key of the current call in a {@link dev.tenon.tool.ToolContext}. */
    public static final ContextKey<McpCall> KEY = ContextKey.named("mcp.call");

    private final McpSyncServerExchange exchange;
    private final ProgressRelay progress;
    private final List<Content> attached = new CopyOnWriteArrayList<>();

    McpCall(McpSyncServerExchange exchange, ProgressRelay progress) {
        this.exchange = exchange;
        this.progress = progress;
    }

    /** Returns a header of the HTTP request, such as the user that a proxy has signed in. Over stdio there are none. */
    public Optional<String> header(String name) {
        return Arrival.of(exchange.transportContext()).header(name);
    }

    /**
     * Returns the HTTP request, with the principal and the attributes that your filters gave it. Use it only while the
     * call runs, and do not read its body. Over stdio there is none.
     */
    public Optional<HttpServletRequest> request() {
        return Optional.ofNullable(Arrival.of(exchange.transportContext()).request());
    }

    /** Adds an image, a sound or a resource after the result's text. If the tool then fails, it is not sent. */
    public void attach(Content content) {
        attached.add(requireNonNull(content, "content"));
    }

    /** Tells the client how far the call is, if it asked to be told. Each report must have more done than the last. */
    public void progress(double done, double total) {
        progress.report(done, total);
    }

    /**
     * Returns the SDK's line to the client, to log, to ask its user (elicitation) or to ask its model (sampling).
     *
     * <p>Under revision 2026-07-28 a question ends the call, and the client starts it again with the answer. So there
     * only an approver, or a tool that is {@code readOnly} or {@code idempotent}, may ask. Nothing is logged there.
     */
    public McpSyncServerExchange exchange() {
        return exchange;
    }

    List<Content> attached() {
        return attached;
    }
}
