package dev.tenon.mcp.client;

import static java.util.Objects.requireNonNull;

import dev.tenon.tool.Preparation;
import dev.tenon.tool.ToolContext;
import dev.tenon.tool.ToolSpec;
import dev.tenon.tool.Toolbox;
import io.modelcontextprotocol.client.McpSyncClient;
import io.modelcontextprotocol.client.transport.ServerParameters;
import java.net.URI;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;

/**
 * The tools of an MCP server, as they were when it listed them. It can be shared between threads. Close it when done,
 * to stop a server that it started.
 */
public final class McpToolbox implements Toolbox, AutoCloseable {
    private final Catalog catalog;
    private final Toolbox tools;
    private final Optional<String> instructions;

    private McpToolbox(Catalog catalog) {
        this.catalog = catalog;
        try {
            McpSession session = catalog.connection().session(ToolContext.empty());
            this.tools = catalog.toolbox(session);
            this.instructions = session.instructions();
        } catch (RuntimeException e) {
            throw new IllegalStateException(
                    "Could not list the MCP server's tools. Check its command or address, and its log. "
                            + e.getMessage(),
                    e);
        }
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
        return new Builder(timeout -> {
            ServerParameters server =
                    ServerParameters.builder(command).args(words).env(variables).build();
            return new Handshake(() -> new StdioChannel(server, new HiddenValues(variables.entrySet())), timeout);
        });
    }

    /** Begins with a server that speaks streamable HTTP at this address, which usually ends in {@code /mcp}. */
    public static Builder http(URI endpoint) {
        return http(endpoint, Map.of());
    }

    /** Like {@link #http(URI)}, with headers for every request, such as {@code Authorization}. */
    public static Builder http(URI endpoint, Map<String, String> headers) {
        Map<String, String> copy = Map.copyOf(headers);
        HttpEndpoint.check(endpoint, copy);
        return new Builder(timeout -> {
            HttpEndpoint server = new HttpEndpoint(endpoint, copy);
            return new Handshake(() -> new HttpChannel(server), timeout);
        });
    }

    /** Begins with a client of your own. It is initialized if need be, and closing the toolbox leaves it open. */
    public static Builder using(McpSyncClient client) {
        requireNonNull(client, "client");
        return new Builder(timeout -> closed -> BorrowedSession.open(client, timeout, closed));
    }

    @Override
    public List<ToolSpec> specs() {
        return tools.specs();
    }

    @Override
    public Preparation prepare(String name, String arguments) {
        return tools.prepare(name, arguments);
    }

    /** Returns the server's advice on using its tools. No model sees it unless you add it to an agent's instructions. */
    public Optional<String> instructions() {
        return instructions;
    }

    /**
     * Returns a toolbox of the tools that the server has now. This one keeps its own. The two share one connection, so
     * closing either closes both.
     *
     * @throws IllegalStateException if the server does not list its tools, or this toolbox is closed
     */
    public McpToolbox listAgain() {
        return new McpToolbox(catalog);
    }

    /** Disconnects. If this toolbox started the server, it stops that and the processes under it. Later calls fail. */
    @Override
    public void close() {
        catalog.connection().close();
    }

    /** Builds an {@link McpToolbox}. */
    public static final class Builder {
        private final Function<Duration, Connection.Opener> opener;
        private Duration timeout = Duration.ofSeconds(60);
        private boolean trustHints;
        private boolean media;

        private Builder(Function<Duration, Connection.Opener> opener) {
            this.opener = opener;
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
         * Sets whether the images, audio and binary resources of a result reach the model, as {@link
         * dev.tenon.tool.Media}. By default they are only named.
         */
        public Builder media(boolean media) {
            this.media = media;
            return this;
        }

        /**
         * Connects and lists the tools.
         *
         * @throws IllegalStateException if the server does not start, answer or list its tools
         */
        public McpToolbox connect() {
            Connection connection = new Connection(opener.apply(timeout), timeout);
            try {
                return new McpToolbox(new Catalog(connection, trustHints, media));
            } catch (RuntimeException e) {
                connection.close();
                throw e;
            }
        }
    }
}
