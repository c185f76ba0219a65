package dev.tenon.mcp.client;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.modelcontextprotocol.modern.JsonRpc.JSONRPCMessage;
import io.modelcontextprotocol.modern.JsonRpc.JSONRPCNotification;
import io.modelcontextprotocol.modern.JsonRpc.JSONRPCRequest;
import io.modelcontextprotocol.modern.JsonRpc.JSONRPCResponse;
import io.modelcontextprotocol.modern.JsonRpc.JSONRPCResponse.JSONRPCError;
import io.modelcontextprotocol.modern.McpSchema.ErrorCodes;
import io.modelcontextprotocol.modern.McpSchema.MetaKeys;
import io.modelcontextprotocol.modern.client.transport.McpTransportRequest;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import reactor.core.publisher.Mono;

/**
 * Sends requests down a channel in one revision. Results stay plain JSON, because the SDK's clients refuse a whole
 * result for one kind of content that they do not know.
 */
record Messenger(Channel channel, String revision) {
    static final Map<String, String> CLIENT_INFO = Map.of("name", "tenon", "version", "1");

    private static final AtomicLong IDS = new AtomicLong();

    CompletableFuture<JsonNode> ask(Request request) {
        return exchange(request).map(this::result).toFuture();
    }

    Mono<JSONRPCResponse> exchange(Request request) {
        long id = IDS.incrementAndGet();
        McpTransportRequest sent = McpTransportRequest.builder(
                        new JSONRPCRequest(request.method(), id, params(request, id)), revision)
                .name(request.params().path("name").textValue())
                .paramHeaders(request.headers())
                .build();
        return channel.exchange(sent)
                .doOnNext(message -> report(message, request.onProgress()))
                .ofType(JSONRPCResponse.class)
                .single();
    }

    private ObjectNode params(Request request, long id) {
        ObjectNode meta = ExactJson.object();
        if (revision.equals(Revisions.CURRENT)) {
            meta.put(MetaKeys.PROTOCOL_VERSION, revision);
            meta.set(MetaKeys.CLIENT_INFO, ExactJson.tree(CLIENT_INFO));
            meta.putObject(MetaKeys.CLIENT_CAPABILITIES);
        }
        if (request.onProgress() != null) {
            meta.put(MetaKeys.PROGRESS_TOKEN, id);
        }
        ObjectNode params = request.params().deepCopy();
        if (!meta.isEmpty()) {
            params.set("_meta", meta);
        }
        return params;
    }

    private JsonNode result(JSONRPCResponse response) {
        JSONRPCError error = response.error();
        if (error == null) {
            JsonNode result = ExactJson.tree(response.result());
            if (!result.isObject()) {
                throw Failure.unreadable();
            }
            return result;
        }
        boolean needsInput = error.code() == ErrorCodes.MISSING_REQUIRED_CLIENT_CAPABILITY;
        throw new Failure(
                needsInput ? Failure.Kind.NEEDS_INPUT : Failure.Kind.ERROR,
                channel.secrets().hide(error.message()));
    }

    private static void report(JSONRPCMessage message, @Nullable Consumer<String> onProgress) {
        if (onProgress != null
                && message instanceof JSONRPCNotification notification
                && notification.method().equals("notifications/progress")) {
            try {
                onProgress.accept(progressText(ExactJson.tree(notification.params())));
            } catch (RuntimeException e) {
                ClientLog.warn("A listener for progress threw. The call goes on.", e);
            }
        }
    }

    private static String progressText(JsonNode progress) {
        String message = progress.path("message").asText("");
        if (!message.isBlank()) {
            return message;
        }
        String done = progress.path("progress").asText();
        return progress.hasNonNull("total")
                ? done + " of " + progress.path("total").asText()
                : done;
    }
}
