package dev.tenon.mcp.server;

import io.modelcontextprotocol.server.McpServer;
import io.modelcontextprotocol.spec.McpSchema;
import io.modelcontextprotocol.spec.McpSchema.ServerCapabilities;
import reactor.core.publisher.Mono;

/** The SDK's server for the revisions before 2026-07-28, in which a client starts a session with {@code initialize}. */
record SessionServer(String name, String version, ServedTools tools) {
    private static final ServedTools.Steps NO_MORE_STEPS = new ServedTools.Steps() {};

    @SuppressWarnings("deprecation") // the SDK deprecates logging, which clients of these revisions still use
    void start(McpServer.AsyncSpecification<?> server) {
        server.serverInfo(name, version)
                .capabilities(
                        ServerCapabilities.builder().tools(false).logging().build())
                .requestTimeout(InputRounds.TIME_TO_ANSWER)
                .jsonMapper(Wire.JSON)
                .jsonSchemaValidator(Wire.VALIDATOR)
                // The toolbox accepts more spellings than the schema, and words its refusals for a model.
                .validateToolInputs(false);
        for (McpSchema.Tool tool : tools.listed()) {
            // Both transports give each request a thread that may block.
            server.toolCall(
                    tool, (exchange, request) -> Mono.fromCallable(() -> tools.call(exchange, request, NO_MORE_STEPS)));
        }
        server.build();
    }
}
