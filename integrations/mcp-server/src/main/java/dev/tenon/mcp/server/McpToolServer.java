package dev.tenon.mcp.server;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.tenon.tool.PreparedCall;
import dev.tenon.tool.ToolContext;
import dev.tenon.tool.ToolInterceptor;
import dev.tenon.tool.ToolSpec;
import dev.tenon.tool.Toolbox;
import io.modelcontextprotocol.server.McpServer;
import io.modelcontextprotocol.server.transport.HttpServletStreamableServerTransportProvider;
import io.modelcontextprotocol.spec.McpSchema.ServerCapabilities;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.PrintStream;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.time.Duration;
import java.util.HashSet;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.BiPredicate;

/** Serves a toolbox to MCP clients. Calls may run on several threads at once. */
public final class McpToolServer {
    // A tool's question to the client may wait for a person.
    private static final Duration CLIENT_TIMEOUT = Duration.ofMinutes(10);

    private final String name;
    private final String version;
    private final Toolbox toolbox;
    private final ServedTools tools;
    private final InetAddress address;
    private final HeaderGuard guard;

    private McpToolServer(Builder builder) {
        name = builder.name;
        version = builder.version;
        toolbox = builder.toolbox;
        tools = new ServedTools(toolbox, ToolInterceptor.approvedBy(builder.approver), builder.context);
        address = builder.address;
        guard = new HeaderGuard(builder.hosts, builder.origins);
    }

    /** Starts a server's settings, with the name and version that clients are told. */
    public static Builder builder(String name, String version, Toolbox toolbox) {
        return new Builder(name, version, toolbox);
    }

    /**
     * Serves on this process's standard streams, and returns when the input has ended and every request is answered.
     * From this call on, {@code System.out} writes to standard error, so that what tools print cannot break the protocol.
     */
    public void serveStdio() {
        System.setOut(System.err);
        LineTransport transport =
                new LineTransport(new PrintStream(new FileOutputStream(FileDescriptor.out), false, UTF_8));
        start(McpServer.sync(transport));
        transport.serve(System.in);
    }

    /**
     * Starts serving streamable HTTP at {@code /mcp}. The server keeps the JVM alive until it is closed.
     *
     * @param port the port, or zero for a free one
     * @throws IllegalStateException if it cannot listen there
     */
    public McpHttpEndpoint serveHttp(int port) {
        InetSocketAddress socket = new InetSocketAddress(address, port);
        var transport = HttpServletStreamableServerTransportProvider.builder()
                .jsonMapper(ServedTools.JSON)
                .mcpEndpoint(McpHttpEndpoint.PATH)
                .contextExtractor(ServedTools::headersOf)
                .maxRequestSize(ServedTools.MAX_REQUEST_BYTES)
                .build();
        start(McpServer.sync(transport));
        return McpHttpEndpoint.start(socket, guard, transport);
    }

    @SuppressWarnings("deprecation") // the SDK deprecates logging, which clients of today's protocol still use
    private void start(McpServer.SyncSpecification<?> server) {
        server.serverInfo(name, version)
                .capabilities(
                        ServerCapabilities.builder().tools(false).logging().build())
                .requestTimeout(CLIENT_TIMEOUT)
                .jsonMapper(ServedTools.JSON)
                // The toolbox accepts more spellings than the schema, and words its refusals for a model.
                .validateToolInputs(false)
                // Both transports give each request a thread that may block.
                .immediateExecution(true);
        for (ToolSpec spec : toolbox.specs()) {
            server.toolCall(ServedTools.describe(spec), tools::call);
        }
        server.build();
    }

    /** Builds a {@link McpToolServer}. */
    public static final class Builder {
        private final String name;
        private final String version;
        private final Toolbox toolbox;
        private final Set<String> hosts = new HashSet<>();
        private final Set<String> origins = new HashSet<>();
        private BiPredicate<PreparedCall, ToolContext> approver = (call, context) -> false;
        private BiConsumer<McpCall, ToolContext.Builder> context = (call, values) -> {};
        private InetAddress address = InetAddress.getLoopbackAddress();

        private Builder(String name, String version, Toolbox toolbox) {
            this.name = requireNonNull(name, "name");
            this.version = requireNonNull(version, "version");
            this.toolbox = requireNonNull(toolbox, "toolbox");
        }

        /**
         * Sets who decides on each call of a tool that needs approval. It may block while a person decides, and the call
         * runs only if it returns true. With no approver, all such calls are refused.
         */
        public Builder approver(BiPredicate<PreparedCall, ToolContext> approver) {
            this.approver = requireNonNull(approver, "approver");
            return this;
        }

        /** Sets what fills the context of each call. */
        public Builder context(BiConsumer<McpCall, ToolContext.Builder> context) {
            this.context = requireNonNull(context, "context");
            return this;
        }

        /** Sets where HTTP listens, in place of loopback. The server authenticates nobody, so guard that address. */
        public Builder bind(InetAddress address) {
            this.address = requireNonNull(address, "address");
            return this;
        }

        /** Accepts a {@code Host} besides loopback, on any port. Give just the name, such as {@code tools.example.com}. */
        public Builder allowHost(String host) {
            hosts.add(HeaderGuard.checkHost(host));
            return this;
        }

        /** Accepts an {@code Origin} besides loopback, such as {@code https://app.example.com}. */
        public Builder allowOrigin(String origin) {
            origins.add(HeaderGuard.checkOrigin(origin));
            return this;
        }

        /** Returns the server, which is not serving yet. */
        public McpToolServer build() {
            return new McpToolServer(this);
        }
    }
}
