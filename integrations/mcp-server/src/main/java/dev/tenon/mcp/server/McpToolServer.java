package dev.tenon.mcp.server;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.tenon.tool.PreparedCall;
import dev.tenon.tool.ToolContext;
import dev.tenon.tool.Toolbox;
import io.modelcontextprotocol.modern.server.McpRequestManager;
import io.modelcontextprotocol.server.McpServer;
import jakarta.servlet.http.HttpServlet;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.PrintStream;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.time.Clock;
import java.util.HashSet;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.BiPredicate;
import org.jspecify.annotations.Nullable;

/** Serves a toolbox to MCP clients. Calls may run on several threads at once. */
public final class McpToolServer {
    private static final int MIN_KEY_BYTES = 32;

    private final SessionServer sessions;
    private final @Nullable McpRequestManager stateless;
    private final InetAddress address;
    private final HeaderGuard guard;

    private McpToolServer(Builder builder) {
        ServedTools tools = new ServedTools(builder.toolbox, builder.approval(), builder.context);
        sessions = new SessionServer(builder.name, builder.version, tools);
        stateless = builder.sessionsOnly
                ? null
                : StatelessServer.of(
                        builder.name, builder.version, tools, InputRounds.codec(builder.key, builder.clock));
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
                new LineTransport(new PrintStream(new FileOutputStream(FileDescriptor.out), false, UTF_8), stateless);
        sessions.start(McpServer.async(transport));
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
        McpServlet servlet = new McpServlet(guard, sessions, stateless);
        // Here, so that a tool that the SDK refuses is not reported as a port that is in use.
        servlet.init();
        return McpHttpEndpoint.start(socket, servlet);
    }

    /**
     * Returns a new servlet that serves streamable HTTP in your own container, at any path. It and the filters before it
     * need async support. A call runs on the thread of its request, which {@link McpCall#request()} returns.
     */
    public HttpServlet servlet() {
        return new McpServlet(guard, sessions, stateless);
    }

    /** Builds a {@link McpToolServer}. */
    public static final class Builder {
        private final String name;
        private final String version;
        private final Toolbox toolbox;
        private final Set<String> hosts = new HashSet<>();
        private final Set<String> origins = new HashSet<>();
        private @Nullable BiPredicate<PreparedCall, ToolContext> approver;
        private byte @Nullable [] key;
        private boolean sessionsOnly;
        private Clock clock = Clock.systemUTC();
        private BiConsumer<McpCall, ToolContext.Builder> context = (call, values) -> {};
        private InetAddress address = InetAddress.getLoopbackAddress();

        private Builder(String name, String version, Toolbox toolbox) {
            this.name = requireNonNull(name, "name");
            this.version = requireNonNull(version, "version");
            this.toolbox = requireNonNull(toolbox, "toolbox");
        }

        /**
         * Sets who decides on each call of a tool that needs approval. It may block while a person decides, and the call
         * runs only if it returns true. With neither this nor {@link #askUserForApproval}, all such calls are refused.
         */
        public Builder approver(BiPredicate<PreparedCall, ToolContext> approver) {
            this.approver = requireNonNull(approver, "approver");
            return this;
        }

        /**
         * Asks the client's user about each call of a tool that needs approval. If there is an {@link #approver} too, it
         * must agree first. The server has only the client's word that a person said yes.
         *
         * @param key at least 32 random bytes, which sign each question. Give every instance the same ones.
         * @throws IllegalArgumentException if the key is shorter
         */
        public Builder askUserForApproval(byte[] key) {
            if (key.length < MIN_KEY_BYTES) {
                throw new IllegalArgumentException("askUserForApproval got a key of " + key.length
                        + " bytes. Give at least " + MIN_KEY_BYTES + " random ones.");
            }
            this.key = key.clone();
            return this;
        }

        private BiPredicate<PreparedCall, ToolContext> approval() {
            if (key == null) {
                return approver != null ? approver : (call, values) -> false;
            }
            return approver != null ? approver.and(UserApproval::ask) : UserApproval::ask;
        }

        /**
         * Speaks only the revisions before 2026-07-28, which have sessions. It is for tools that change something and
         * then ask the client a question, through {@link McpCall#exchange()}.
         */
        public Builder sessionsOnly() {
            sessionsOnly = true;
            return this;
        }

        Builder clock(Clock clock) {
            this.clock = clock;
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
