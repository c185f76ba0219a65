package dev.tenon.mcp.server;

import dev.tenon.tool.Cancellation;
import io.modelcontextprotocol.modern.McpHttp;
import io.modelcontextprotocol.modern.server.McpRequestManager;
import io.modelcontextprotocol.modern.server.transport.HttpServletMcpTransport;
import io.modelcontextprotocol.server.transport.ServerHttpHeaderValidator;
import io.modelcontextprotocol.spec.HttpHeaders;
import jakarta.servlet.ServletException;
import jakarta.servlet.http.HttpServlet;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.time.Duration;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** Streamable HTTP for every revision at one address. It hands each request to the SDK's servlet for its revision. */
@SuppressWarnings("serial") // no container serializes a servlet that it is given as an object
final class McpServlet extends HttpServlet {
    /** How often a running call's stream is written to, which is the only way to see that its client has left. */
    private static final Duration HEARTBEAT = Duration.ofSeconds(1);

    private final HeaderGuard guard;
    private final SessionServer sessionServer;
    private final @Nullable HttpServlet stateless;
    private final Set<Cancellation> running = ConcurrentHashMap.newKeySet();
    private volatile @Nullable HttpSessions sessions;

    McpServlet(HeaderGuard guard, SessionServer sessionServer, @Nullable McpRequestManager statelessServer) {
        this.guard = guard;
        this.sessionServer = sessionServer;
        this.stateless = statelessServer == null ? null : servletOf(statelessServer);
    }

    private static HttpServlet servletOf(McpRequestManager server) {
        return HttpServletMcpTransport.builder(server)
                .jsonMapper(Wire.JSON)
                .endpoint(McpHttpEndpoint.PATH)
                .contextExtractor(ReadRequest::contextOf)
                .httpHeaderValidator(ServerHttpHeaderValidator.NOOP)
                .keepAliveInterval(HEARTBEAT)
                .build();
    }

    /** Sessions have a thread, so they start here: a container does not destroy a servlet that it never initialized. */
    @Override
    public synchronized void init() {
        if (sessions == null) {
            sessions = new HttpSessions(sessionServer);
        }
    }

    @Override
    protected void service(HttpServletRequest request, HttpServletResponse response)
            throws ServletException, IOException {
        Optional<String> refusal = guard.refusal(request);
        if (refusal.isPresent()) {
            refuse(response, HttpServletResponse.SC_FORBIDDEN, refusal.get());
            return;
        }
        byte[] body = bodyOf(request);
        if (body == null) {
            refuse(
                    response,
                    HttpServletResponse.SC_REQUEST_ENTITY_TOO_LARGE,
                    "The request is over 4 MiB. Send smaller arguments.");
            return;
        }
        ReadRequest read = new ReadRequest(request, body);
        running.add(read.cancellation());
        try {
            route(read, response);
        } finally {
            running.remove(read.cancellation());
        }
    }

    /** Returns null if it is too large. */
    private static byte @Nullable [] bodyOf(HttpServletRequest request) throws IOException {
        if (request.getContentLengthLong() > Wire.MAX_REQUEST_BYTES) {
            return null;
        }
        byte[] body = request.getInputStream().readNBytes(Wire.MAX_REQUEST_BYTES + 1);
        return body.length > Wire.MAX_REQUEST_BYTES ? null : body;
    }

    private void route(ReadRequest request, HttpServletResponse response) throws ServletException, IOException {
        HttpSessions open = sessions;
        if (open == null) {
            refuse(
                    response,
                    HttpServletResponse.SC_SERVICE_UNAVAILABLE,
                    "The MCP servlet is not initialized, or has been destroyed.");
        } else if (stateless != null && isStateless(request, open)) {
            stateless.service(request, response);
        } else {
            open.serve(request, response);
        }
    }

    private static boolean isStateless(ReadRequest request, HttpSessions sessions) {
        Object method = request.field("method");
        if (StatelessServer.isMeant(method, request.field("params"))) {
            return true;
        }
        if ("initialize".equals(method) || request.getHeader(HttpHeaders.MCP_SESSION_ID) != null) {
            return false;
        }
        // What is left is refused either way, and should be in the terms of the revision that it names.
        String revision = request.getHeader(McpHttp.Headers.MCP_PROTOCOL_VERSION);
        return revision != null && !sessions.speaks(revision);
    }

    private static void refuse(HttpServletResponse response, int status, String reason) throws IOException {
        response.setStatus(status);
        response.setContentType("text/plain");
        response.getWriter().write(reason);
    }

    @Override
    public synchronized void destroy() {
        running.forEach(Cancellation::cancel);
        HttpSessions open = sessions;
        sessions = null;
        if (open != null) {
            open.close();
        }
    }
}
