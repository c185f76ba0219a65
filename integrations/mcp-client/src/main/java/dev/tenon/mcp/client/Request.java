package dev.tenon.mcp.client;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * What to ask of a server, in any revision.
 *
 * @param headers the arguments that the tool wants repeated in HTTP headers
 */
record Request(
        String method,
        ObjectNode params,
        Map<String, String> headers,
        @Nullable Consumer<String> onProgress) {
    static final String DISCOVER = "server/discover";
    static final String INITIALIZE = "initialize";
    static final String LIST = "tools/list";
    static final String CALL = "tools/call";

    static Request of(String method, ObjectNode params) {
        return new Request(method, params, Map.of(), null);
    }
}
