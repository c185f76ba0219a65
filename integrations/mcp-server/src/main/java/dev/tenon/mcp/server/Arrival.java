package dev.tenon.mcp.server;

import static java.util.Objects.requireNonNull;

import dev.tenon.tool.Cancellation;
import io.modelcontextprotocol.common.McpTransportContext;
import io.modelcontextprotocol.modern.server.McpHeaders;
import jakarta.servlet.http.HttpServletRequest;
import java.security.Principal;
import java.util.Collections;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What a transport knows about a request. The SDK carries it to the call. */
record Arrival(Cancellation cancellation, @Nullable HttpServletRequest request, Map<String, String> headers) {
    private static final String KEY = Arrival.class.getName();

    static McpTransportContext onStdio(Cancellation cancellation) {
        Arrival arrival = new Arrival(cancellation, null, Map.of());
        return McpTransportContext.create(
                Map.of(KEY, arrival, McpHeaders.TRANSPORT_CONTEXT_KEY, McpHeaders.NOT_MIRRORED));
    }

    static McpTransportContext overHttp(HttpServletRequest request, Cancellation cancellation) {
        // A copy, since a tool's own thread may ask after the container has reused the request.
        Map<String, String> headers = new HashMap<>();
        for (String name : Collections.list(request.getHeaderNames())) {
            headers.put(name.toLowerCase(Locale.ROOT), String.join(", ", Collections.list(request.getHeaders(name))));
        }
        return McpTransportContext.create(Map.of(KEY, new Arrival(cancellation, request, headers)));
    }

    static Arrival of(McpTransportContext context) {
        return (Arrival) requireNonNull(context.get(KEY));
    }

    Optional<String> header(String name) {
        return Optional.ofNullable(headers.get(name.toLowerCase(Locale.ROOT)));
    }

    /** Returns the name of the principal, or the empty string if nobody is signed in. */
    String caller() {
        return Optional.ofNullable(request)
                .map(HttpServletRequest::getUserPrincipal)
                .map(Principal::getName)
                .orElse("");
    }
}
