package dev.tenon.mcp.client;

import static java.util.Objects.requireNonNull;

import dev.tenon.tool.Cancellation;
import dev.tenon.tool.Preparation;
import dev.tenon.tool.ToolSpec;
import dev.tenon.tool.Toolbox;
import io.modelcontextprotocol.client.McpSyncClient;
import io.modelcontextprotocol.spec.McpSchema;
import java.net.URI;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/**
 * The tools of an MCP server, as they were listed on connecting. It can be shared between threads. Close it when done:
 * the connection to a server that it started keeps the JVM alive.
 */
public final class McpToolbox implements Toolbox, AutoCloseable {
    private final Connection connection;
    private final Toolbox tools;

    private McpToolbox(Connection connection, boolean trustHints) {
        this.connection = connection;
        List<McpSchema.Tool> listed = Catalog.list(connection);
        Map<String, String> names =
                ToolSpec.legalNames(listed.stream().map(McpSchema.Tool::name).toList());
        this.tools = Toolbox.of(listed.stream()
                .map(tool -> {
                    ToolSpec spec = Catalog.spec(tool, requireNonNull(names.get(tool.name())), trustHints);
                    return Toolbox.of(spec, new RemoteTool(connection, tool.name(), spec.name())::call);
                })
                .toArray(Toolbox[]::new));
    }

    /** Begins with a server to start as a child process. No shell reads the arguments. */
    public static Builder stdio(String command, String... arguments) {
        return stdio(Map.of(), command, arguments);
    }

    /** Like {@link #stdio(String, String...)}, with variables to add to the few, such as PATH, that a server inherits. */
    public static Builder stdio(Map<String, String> environment, String command, String... arguments) {
        requireNonNull(command, "command");
        List<String> words = List.of(arguments);
        Map<String, String> variables = Map.copyOf(environment);
        return new Builder(timeout -> Transports.stdio(command, words, variables, timeout));
    }

    /** Begins with a server that speaks streamable HTTP at this address, which usually ends in {@code /mcp}. */
    public static Builder http(URI endpoint) {
        return http(endpoint, Map.of());
    }

    /** Like {@link #http(URI)}, with headers for every request, such as {@code Authorization}. */
    public static Builder http(URI endpoint, Map<String, String> headers) {
        Map<String, String> copy = Map.copyOf(headers);
        Transports.check(endpoint, copy);
        return new Builder(timeout -> Transports.http(endpoint, copy, timeout));
    }

    /** Begins with a client of your own. It is initialized if need be, and closing the toolbox leaves it open. */
    public static Builder using(McpSyncClient client) {
        requireNonNull(client, "client");
        return new Builder(timeout -> new Connection(client, timeout, new Cancellation(), () -> {}));
    }

    @Override
    public List<ToolSpec> specs() {
        return tools.specs();
    }

    @Override
    public Preparation prepare(String name, String arguments) {
        return tools.prepare(name, arguments);
    }

    /** Disconnects, and stops the server if this toolbox started it. Later calls fail. */
    @Override
    public void close() {
        connection.close();
    }

    /** Builds an {@link McpToolbox}. */
    public static final class Builder {
        private final Function<Duration, Connection> connector;
        private Duration timeout = Duration.ofSeconds(60);
        private boolean trustHints;

        private Builder(Function<Duration, Connection> connector) {
            this.connector = connector;
        }

        /** Sets how long to wait for each answer of the server, the first included. The default is 60 seconds. */
        public Builder timeout(Duration timeout) {
            if (timeout.compareTo(Duration.ofMillis(1)) < 0 || timeout.compareTo(Duration.ofDays(365)) > 0) {
                throw new IllegalArgumentException("The timeout is " + timeout + ". Give from 1 ms to 365 days.");
            }
            this.timeout = timeout;
            return this;
        }

        /**
         * Sets whether to believe a server that calls a tool read-only or idempotent. An agent runs such a call again
         * after a crash, so the default is not to.
         */
        public Builder trustHints(boolean trustHints) {
            this.trustHints = trustHints;
            return this;
        }

        /**
         * Connects and lists the tools.
         *
         * @throws IllegalStateException if the server does not start, answer or list its tools
         */
        public McpToolbox connect() {
            Connection connection = connector.apply(timeout);
            try {
                return new McpToolbox(connection, trustHints);
            } catch (RuntimeException e) {
                connection.close();
                throw new IllegalStateException(
                        "Could not list the MCP server's tools. Check its command or address, and its log. Cause: " + e,
                        e);
            }
        }
    }
}
