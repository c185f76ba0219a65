package dev.tenon.mcp.server;

import dev.tenon.tool.Cancellation;
import io.modelcontextprotocol.json.schema.JsonSchemaValidator;
import io.modelcontextprotocol.json.schema.JsonSchemaValidator.ValidationResponse;
import io.modelcontextprotocol.modern.McpSchema;
import io.modelcontextprotocol.modern.McpSchema.CacheScope;
import io.modelcontextprotocol.modern.McpSchema.CallToolOutcome;
import io.modelcontextprotocol.modern.McpSchema.CallToolRequest;
import io.modelcontextprotocol.modern.McpSchema.CallToolResult;
import io.modelcontextprotocol.modern.McpSchema.Implementation;
import io.modelcontextprotocol.modern.McpSchema.MetaKeys;
import io.modelcontextprotocol.modern.server.McpAsyncNotifier;
import io.modelcontextprotocol.modern.server.McpAsyncResponse;
import io.modelcontextprotocol.modern.server.McpRequestContext;
import io.modelcontextprotocol.modern.server.McpRequestManager;
import io.modelcontextprotocol.modern.server.McpServer;
import io.modelcontextprotocol.modern.server.RequestStateCodec;
import io.modelcontextprotocol.modern.server.feature.McpAsyncTool;
import io.modelcontextprotocol.modern.server.feature.McpAsyncToolRepository;
import io.modelcontextprotocol.modern.server.feature.ToolsFeature;
import io.modelcontextprotocol.modern.server.feature.ToolsPage;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import reactor.core.publisher.Mono;
import reactor.core.scheduler.Schedulers;

/**
 * The SDK's server for revision 2026-07-28, in which each request stands alone. The SDK has a second set of classes for
 * it, with the same JSON, so tools and results are converted from the first.
 */
final class StatelessServer implements McpAsyncToolRepository {
    /** The toolbox checks arguments, and {@link ServedTool} checks results. */
    private static final JsonSchemaValidator CHECKED_ELSEWHERE = (schema, value) -> ValidationResponse.asValid("");

    private final String name;
    private final ServedTools tools;
    private final Map<String, McpSchema.Tool> listed = new LinkedHashMap<>();

    private StatelessServer(String name, ServedTools tools) {
        this.name = name;
        this.tools = tools;
        tools.listed().forEach(tool -> listed.put(tool.name(), Wire.JSON.convertValue(tool, McpSchema.Tool.class)));
    }

    static McpRequestManager of(String name, String version, ServedTools tools, RequestStateCodec codec) {
        var repository = new StatelessServer(name, tools);
        return McpServer.builder()
                .serverInfo(Implementation.builder(name, version).build())
                .jsonMapper(Wire.JSON)
                .requestStateCodec(codec)
                .feature(ToolsFeature.ofAsync(repository, Wire.JSON, CHECKED_ELSEWHERE, 0, CacheScope.PRIVATE))
                .build();
    }

    /** Returns whether a message is for this server. Only its clients name their revision in each request. */
    static boolean isMeant(@Nullable Object method, @Nullable Object params) {
        boolean namesRevision = params instanceof Map<?, ?> fields
                && fields.get("_meta") instanceof Map<?, ?> meta
                && meta.containsKey(MetaKeys.PROTOCOL_VERSION);
        return namesRevision || McpSchema.METHOD_SERVER_DISCOVER.equals(method);
    }

    @Override
    public Mono<ToolsPage> list(McpRequestContext context, @Nullable String cursor) {
        return Mono.just(ToolsPage.of(List.copyOf(listed.values())));
    }

    @Override
    public Mono<McpAsyncTool> find(McpRequestContext context, String toolName) {
        return Mono.justOrEmpty(listed.get(toolName)).map(tool -> McpAsyncTool.of(tool, this::stream));
    }

    /** Always a stream: over HTTP a client cancels by closing it, and only a write shows that it has. */
    private Mono<McpAsyncResponse<CallToolOutcome>> stream(McpRequestContext context, CallToolRequest request) {
        Cancellation cancellation = Arrival.of(context.transportContext()).cancellation();
        return Mono.just(McpAsyncResponse.streaming(notifier -> Mono.create(sink -> {
            // The failed write may be on a timer's thread, which a tool's onCancel action must not block.
            sink.onCancel(() -> Schedulers.boundedElastic().schedule(cancellation::cancel));
            sink.success(call(context, request, notifier));
        })));
    }

    private CallToolOutcome call(McpRequestContext context, CallToolRequest request, McpAsyncNotifier notifier) {
        InputRounds rounds = new InputRounds(name, request);
        var exchange = StatelessExchange.of(context, notifier, rounds);
        var asBefore = new io.modelcontextprotocol.spec.McpSchema.CallToolRequest(
                request.name(), request.arguments(), context.meta());
        var result = tools.call(exchange, asBefore, rounds);
        return rounds.openQuestion().orElseGet(() -> Wire.JSON.convertValue(result, CallToolResult.class));
    }
}
