package dev.tenon.mcp.server;

import java.net.InetSocketAddress;
import java.net.URI;
import org.eclipse.jetty.ee11.servlet.ServletContextHandler;
import org.eclipse.jetty.ee11.servlet.ServletHolder;
import org.eclipse.jetty.server.Server;
import org.eclipse.jetty.server.ServerConnector;

/** A running HTTP server, from {@link McpToolServer#serveHttp}. */
public final class McpHttpEndpoint implements AutoCloseable {
    static final String PATH = "/mcp";

    private final Server jetty;
    private final URI uri;

    private McpHttpEndpoint(Server jetty, URI uri) {
        this.jetty = jetty;
        this.uri = uri;
    }

    static McpHttpEndpoint start(InetSocketAddress socket, McpServlet servlet) {
        String host = socket.getAddress().getHostAddress();
        Server jetty = new Server();
        ServerConnector connector = new ServerConnector(jetty);
        connector.setHost(host);
        connector.setPort(socket.getPort());
        jetty.addConnector(connector);
        ServletContextHandler context = new ServletContextHandler();
        ServletHolder holder = context.addServlet(servlet, PATH);
        holder.setAsyncSupported(true);
        // Jetty destroys only a servlet that it has initialized.
        holder.setInitOrder(0);
        jetty.setHandler(context);
        try {
            jetty.start();
            String reachable = socket.getAddress().isAnyLocalAddress() ? "localhost" : host;
            return new McpHttpEndpoint(
                    jetty, new URI("http", null, reachable, connector.getLocalPort(), PATH, null, null));
        } catch (Exception e) {
            servlet.destroy();
            stop(jetty);
            throw new IllegalStateException(
                    "The MCP server cannot listen on port " + socket.getPort() + " of " + host
                            + ". Give another port, or 0 for a free one.",
                    e);
        }
    }

    /** Returns the address for clients, such as {@code http://127.0.0.1:8080/mcp}. */
    public URI uri() {
        return uri;
    }

    /** Stops the server and frees its port. Calls that are still running are cancelled, and get no reply. */
    @Override
    public void close() {
        stop(jetty);
    }

    private static void stop(Server jetty) {
        try {
            jetty.stop();
        } catch (Exception e) {
            throw new IllegalStateException("The MCP server did not stop cleanly.", e);
        }
    }
}
