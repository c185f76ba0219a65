package dev.tenon.mcp.client;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.Optional;
import java.util.concurrent.Future;

/** A server that is ready for requests. */
interface McpSession {
    /** Sends a request. Cancelling the answer tells the server, where that can be done. */
    Future<JsonNode> ask(Request request);

    Optional<String> instructions();

    /** Returns whether some arguments of a call are repeated in HTTP headers. */
    boolean mirrorsArguments();

    /** Returns whether the next request needs a new session. */
    boolean isOver();

    void close();
}
