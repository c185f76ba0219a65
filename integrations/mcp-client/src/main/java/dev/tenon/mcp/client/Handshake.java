package dev.tenon.mcp.client;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.node.TextNode;
import dev.tenon.tool.Cancellation;
import io.modelcontextprotocol.modern.JsonRpc.JSONRPCNotification;
import io.modelcontextprotocol.modern.JsonRpc.JSONRPCResponse;
import io.modelcontextprotocol.modern.JsonRpc.JSONRPCResponse.JSONRPCError;
import io.modelcontextprotocol.modern.McpSchema.ErrorCodes;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import reactor.core.publisher.Mono;

/** Opens sessions with one server: in the current revision if it can, and else in an earlier one. */
final class Handshake implements Connection.Opener {
    /** Some earlier servers leave a method that they do not know unanswered. */
    private static final Duration PATIENCE = Duration.ofSeconds(5);

    private final Supplier<Channel> channels;
    private final Duration timeout;

    Handshake(Supplier<Channel> channels, Duration timeout) {
        this.channels = channels;
        this.timeout = timeout;
    }

    // Each session asks anew, since a server that restarts may be another version.
    @Override
    public McpSession open(Cancellation closed) {
        ChannelSession session = open(true, closed);
        ClientLog.debug(
                "The MCP server speaks the revision " + session.messenger().revision() + ".");
        return session;
    }

    private ChannelSession open(boolean probes, Cancellation closed) {
        Channel channel = channels.get();
        try {
            return probes ? negotiate(channel, closed) : initialize(channel, closed);
        } catch (Failure failure) {
            boolean exited = channel.isOver();
            channel.close();
            if (probes && exited && !closed.isCancelled()) {
                // Some earlier servers exit if the first request is not initialize.
                return open(false, closed);
            }
            throw new Failure(failure.kind(), failure.getMessage() + channel.lastWords(), failure.getCause());
        } catch (RuntimeException e) {
            channel.close();
            throw e;
        }
    }

    private ChannelSession negotiate(Channel channel, Cancellation closed) {
        Messenger current = new Messenger(channel, Revisions.CURRENT);
        CompletableFuture<JSONRPCResponse> probe = current.exchange(Request.of(Request.DISCOVER, ExactJson.object()))
                .toFuture();
        try {
            Duration patience = Collections.min(List.of(PATIENCE, timeout.dividedBy(3)));
            Optional<ChannelSession> discovered = discovered(current, probe, patience, closed);
            if (discovered.isPresent()) {
                return discovered.get();
            }
            try {
                return initialize(channel, closed);
            } catch (Failure failure) {
                // A server that speaks only the current revision may just have been slow.
                boolean answered = failure.kind() == Failure.Kind.ERROR;
                Duration longer = answered ? timeout : Duration.ZERO;
                return discovered(current, probe, longer, closed).orElseThrow(() -> failure);
            }
        } finally {
            probe.cancel(true);
        }
    }

    private static Optional<ChannelSession> discovered(
            Messenger current, CompletableFuture<JSONRPCResponse> probe, Duration limit, Cancellation closed) {
        JSONRPCResponse response;
        try {
            response = Background.await(probe.copy(), limit, closed);
        } catch (Failure failure) {
            // Earlier servers refuse in every way there is. A real fault shows again in initialize.
            return Optional.empty();
        }
        JSONRPCError error = response.error();
        if (error != null) {
            JsonNode supported = ExactJson.tree(error.data()).path("supported");
            boolean speaksEarlier = Revisions.EARLIER.stream().anyMatch(revision -> lists(supported, revision));
            if (error.code() == ErrorCodes.UNSUPPORTED_PROTOCOL_VERSION && !supported.isEmpty() && !speaksEarlier) {
                throw Revisions.noneShared(current.channel().secrets().quote(supported.toString()));
            }
            return Optional.empty();
        }
        JsonNode result = ExactJson.tree(response.result());
        if (!lists(result.path("supportedVersions"), Revisions.CURRENT)) {
            return Optional.empty();
        }
        return Optional.of(new ChannelSession(current, instructions(result)));
    }

    private ChannelSession initialize(Channel channel, Cancellation closed) {
        String offered = Revisions.EARLIER.get(0);
        ObjectNode params = ExactJson.object().put("protocolVersion", offered);
        params.putObject("capabilities");
        params.set("clientInfo", ExactJson.tree(Messenger.CLIENT_INFO));
        JsonNode result = Background.await(
                new Messenger(channel, offered).ask(Request.of(Request.INITIALIZE, params)), timeout, closed);
        String agreed = result.path("protocolVersion").asText();
        if (!Revisions.EARLIER.contains(agreed)) {
            throw Revisions.noneShared('"' + channel.secrets().quote(agreed) + '"');
        }
        Mono<Void> told = channel.tell(new JSONRPCNotification("notifications/initialized"), agreed);
        Background.await(told.toFuture(), timeout, closed);
        return new ChannelSession(new Messenger(channel, agreed), instructions(result));
    }

    private static boolean lists(JsonNode revisions, String revision) {
        return ExactJson.elements(revisions).contains(TextNode.valueOf(revision));
    }

    private static Optional<String> instructions(JsonNode result) {
        return Optional.ofNullable(result.path("instructions").textValue()).filter(text -> !text.isBlank());
    }
}
