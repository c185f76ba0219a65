package dev.tenon.mcp.server;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tenon.tool.Cancellation;
import io.modelcontextprotocol.server.McpServer;
import io.modelcontextprotocol.server.transport.HttpServletStreamableServerTransportProvider;
import io.modelcontextprotocol.spec.HttpHeaders;
import io.modelcontextprotocol.spec.McpSchema.JSONRPCResponse;
import io.modelcontextprotocol.spec.McpSchema.JSONRPCResponse.JSONRPCError;
import jakarta.servlet.ServletException;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;
import reactor.core.scheduler.Scheduler;
import reactor.core.scheduler.Schedulers;

/** The SDK's servlet for the revisions with sessions, with what it lacks: cancellation, and an end to its thread. */
final class HttpSessions {
    private record RequestId(
            @Nullable String session, @Nullable Object id) {}

    private final Map<RequestId, Cancellation> running = new ConcurrentHashMap<>();
    private final List<Scheduler> schedulers = new ArrayList<>();
    private final HttpServletStreamableServerTransportProvider servlet;

    HttpSessions(SessionServer server) {
        servlet = buildNotingSchedulers();
        try {
            server.start(McpServer.async(servlet));
        } catch (RuntimeException e) {
            close();
            throw e;
        }
    }

    /**
     * The SDK drops idle sessions on a scheduler of its own, which it never disposes, and whose thread keeps the JVM
     * alive. Reactor shows a new scheduler to its decorators, on the thread that makes it.
     */
    private HttpServletStreamableServerTransportProvider buildNotingSchedulers() {
        Thread builder = Thread.currentThread();
        String key = UUID.randomUUID().toString();
        Schedulers.addExecutorServiceDecorator(key, (scheduler, executor) -> {
            if (Thread.currentThread().equals(builder) && scheduler.toString().contains("session-sweeper")) {
                schedulers.add(scheduler);
            }
            return executor;
        });
        try {
            return HttpServletStreamableServerTransportProvider.builder()
                    .jsonMapper(Wire.JSON)
                    .mcpEndpoint(McpHttpEndpoint.PATH)
                    .contextExtractor(ReadRequest::contextOf)
                    .build();
        } finally {
            Schedulers.removeExecutorServiceDecorator(key);
        }
    }

    boolean speaks(String revision) {
        return servlet.protocolVersions().contains(revision);
    }

    void serve(ReadRequest request, HttpServletResponse response) throws ServletException, IOException {
        String session = request.getHeader(HttpHeaders.MCP_SESSION_ID);
        Object method = request.field("method");
        if ("notifications/cancelled".equals(method) && request.field("params") instanceof Map<?, ?> params) {
            Optional.ofNullable(running.get(new RequestId(session, params.get("requestId"))))
                    .ifPresent(Cancellation::cancel);
        }
        RequestId id = new RequestId(session, request.field("id"));
        Optional<JSONRPCError> fault = Params.fault(method, request.field("params"));
        Object given = id.id();
        if (fault.isPresent() && (given instanceof String || given instanceof Integer || given instanceof Long)) {
            response.setContentType("application/json");
            response.getOutputStream()
                    .write(Wire.write(JSONRPCResponse.error(given, fault.get())).getBytes(UTF_8));
            return;
        }
        if ("tools/call".equals(method)) {
            running.put(id, request.cancellation());
        }
        try {
            servlet.service(request, response);
        } finally {
            running.remove(id, request.cancellation());
        }
    }

    void close() {
        try {
            servlet.destroy();
        } finally {
            schedulers.forEach(Scheduler::dispose);
        }
    }
}
