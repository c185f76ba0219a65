package dev.tenon.mcp.server;

import io.modelcontextprotocol.spec.McpSchema;
import io.modelcontextprotocol.spec.McpSchema.ErrorCodes;
import io.modelcontextprotocol.spec.McpSchema.JSONRPCResponse.JSONRPCError;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** In a session, the SDK throws on params of the wrong shape, and then leaves the request unanswered. */
final class Params {
    private Params() {}

    static Optional<JSONRPCError> fault(@Nullable Object method, @Nullable Object params) {
        if (McpSchema.METHOD_TOOLS_CALL.equals(method) && !isCall(params)) {
            return invalid("tools/call needs params with the tool's name, and its arguments as a JSON object.");
        }
        if (McpSchema.METHOD_INITIALIZE.equals(method) && !(params instanceof Map)) {
            return invalid("initialize needs params with protocolVersion, capabilities and clientInfo.");
        }
        return Optional.empty();
    }

    private static boolean isCall(@Nullable Object params) {
        return params instanceof Map<?, ?> call
                && call.get("name") instanceof String
                && (call.get("arguments") == null || call.get("arguments") instanceof Map);
    }

    private static Optional<JSONRPCError> invalid(String message) {
        return Optional.of(new JSONRPCError(ErrorCodes.INVALID_PARAMS, message));
    }
}
