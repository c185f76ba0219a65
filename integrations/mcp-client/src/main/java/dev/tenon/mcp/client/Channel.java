package dev.tenon.mcp.client;

import io.modelcontextprotocol.modern.JsonRpc.JSONRPCMessage;
import io.modelcontextprotocol.modern.JsonRpc.JSONRPCResponse;
import io.modelcontextprotocol.modern.JsonRpc.JSONRPCResponse.JSONRPCError;
import io.modelcontextprotocol.modern.McpSchema.ErrorCodes;
import io.modelcontextprotocol.modern.client.transport.McpClientTransport;
import java.util.Map;
import reactor.core.publisher.Mono;

/** Carries messages of any revision to one server. Cancelling an exchange tells the server. */
interface Channel extends McpClientTransport {
    /** Sends a message that has no answer. */
    Mono<Void> tell(JSONRPCMessage message, String revision);

    /** Returns whether the server has exited, or has forgotten this client. */
    boolean isOver();

    /** Returns what the server must not be quoted saying. */
    HiddenValues secrets();

    /** Returns sentences on how the server ended, or nothing. They are whole once this is closed. */
    String lastWords();

    void close();

    /** Answers a request of the server's own, as earlier revisions allow. We offer nothing but a sign of life. */
    static JSONRPCResponse answer(Object id, String method) {
        if (method.equals("ping")) {
            return JSONRPCResponse.result(id, Map.of());
        }
        return JSONRPCResponse.error(
                id, new JSONRPCError(ErrorCodes.METHOD_NOT_FOUND, "This client takes no such request."));
    }
}
