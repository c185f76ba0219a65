package dev.tenon.mcp.client;

import static java.util.Objects.requireNonNullElse;

import dev.tenon.tool.Observation;
import dev.tenon.tool.ToolContext;
import dev.tenon.tool.ToolException;
import io.modelcontextprotocol.client.transport.McpHttpClientTransportAuthorizationException;
import io.modelcontextprotocol.spec.McpError;
import io.modelcontextprotocol.spec.McpSchema;
import java.net.ConnectException;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeoutException;
import org.jspecify.annotations.Nullable;

/** Calls one tool of a server, and makes an observation of whatever happens. */
record RemoteTool(Connection connection, String remoteName, String name) {
    private static final String UNCERTAIN = " It may have happened, so check before you try again.";

    Observation call(String arguments, ToolContext context) {
        if (connection.isGone()) {
            return unreachable(null);
        }
        if (context.cancellation().isCancelled()
                || context.deadline().filter(Instant.now()::isAfter).isPresent()) {
            return new Observation.Skipped(name + " was not run: it was cancelled, or no time was left.");
        }
        McpSchema.CallToolRequest request = McpSchema.CallToolRequest.builder(remoteName)
                .arguments(ExactJson.read(arguments))
                .build();
        try {
            return observe(connection.ask(client -> client.callTool(request), context));
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            return cutOff();
        } catch (CancellationException e) {
            return cutOff();
        } catch (TimeoutException | ExecutionException e) {
            return explain(e);
        }
    }

    private Observation explain(Exception failure) {
        for (Throwable cause = failure; cause != null; cause = cause.getCause()) {
            if (cause instanceof TimeoutException) {
                return new Observation.TimedOut("Error: " + name + " did not answer in time." + UNCERTAIN);
            } else if (cause instanceof McpError) {
                return failed(requireNonNullElse(cause.getMessage(), "The server refused the call."), cause);
            } else if (cause instanceof ConnectException
                    || cause instanceof McpHttpClientTransportAuthorizationException) {
                return unreachable(cause);
            }
        }
        // Not Failed, which an agent may retry: the request may have arrived.
        System.getLogger(RemoteTool.class.getName())
                .log(System.Logger.Level.WARNING, "The call of " + name + " broke off.", failure);
        return cutOff();
    }

    private Observation cutOff() {
        return new Observation.Interrupted("Error: " + name + " was cut off before its server answered." + UNCERTAIN);
    }

    private Observation unreachable(@Nullable Throwable cause) {
        return failed(
                name + " was not run, because its server is not available. Try another way, or tell the user.", cause);
    }

    private Observation failed(String text, @Nullable Throwable cause) {
        return Observation.Failed.of(name, new ToolException(text.replaceFirst("^Error: ", ""), cause));
    }

    private Observation observe(McpSchema.CallToolResult result) {
        List<String> pieces = new ArrayList<>();
        boolean hasText = false;
        for (McpSchema.Content content : result.content()) {
            pieces.add(text(content));
            hasText |= content instanceof McpSchema.TextContent;
        }
        if (!hasText && result.structuredContent() != null) {
            pieces.add(ExactJson.write(result.structuredContent()));
        }
        String text = String.join("\n", pieces);
        if (requireNonNullElse(result.isError(), false)) {
            return failed(text.isBlank() ? name + " failed, and gave no reason." : text, null);
        }
        return new Observation.Success(pieces.isEmpty() ? "Done." : text);
    }

    private static String text(McpSchema.Content content) {
        if (content instanceof McpSchema.TextContent text) {
            return text.text();
        } else if (content instanceof McpSchema.ResourceLink link) {
            return "[resource: " + link.uri() + "]";
        } else if (content instanceof McpSchema.EmbeddedResource embedded) {
            return embedded.resource() instanceof McpSchema.TextResourceContents text
                    ? text.text()
                    : "[binary resource, not shown: " + embedded.resource().uri() + "]";
        }
        return "[" + content.type() + ", not shown]";
    }
}
