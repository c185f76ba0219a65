package dev.tenon.tests.provider;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.tenon.model.Message;
import dev.tenon.model.ModelRequest;
import dev.tenon.model.Part;
import dev.tenon.provider.ModelBuilder;
import dev.tenon.tests.support.LoopbackServer;
import dev.tenon.tests.support.MockProvider;
import dev.tenon.tool.Media;
import dev.tenon.tool.ToolCall;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/** Shows what a client sends. */
final class Sent {
    private Sent() {}

    /** Returns the body of a request that the provider's mock accepts. */
    static JsonNode accepted(MockProvider provider, Function<String, ModelBuilder> client, ModelRequest request) {
        LoopbackServer.Received received = by(provider, client, request);
        assertThat(provider.refusal(received)).isEmpty();
        return received.json();
    }

    static LoopbackServer.Received by(
            MockProvider provider, Function<String, ModelBuilder> client, ModelRequest request) {
        try (LoopbackServer server = LoopbackServer.start(
                asked -> provider.reply(asked, "Seen.", List.of()).toReply())) {
            client.apply(server.url()).build().complete(request);
            return server.requests().get(0);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Returns a request that ends with a result for each list of media. */
    static ModelRequest withResults(boolean failed, List<List<Media>> media) {
        List<Part> calls = new ArrayList<>();
        List<Part> results = new ArrayList<>();
        for (List<Media> own : media) {
            ToolCall call = ToolCall.of("call_" + calls.size(), "ping", "{}");
            calls.add(Part.call(call));
            results.add(Part.result(call, own.toString(), failed, own));
        }
        return Chat.HI.toBuilder()
                .tools(List.of(Chat.PING))
                .message(Message.of(Message.Role.ASSISTANT, calls))
                .message(Message.of(Message.Role.TOOL, results))
                .build();
    }

    static ModelRequest withAttached(List<Media> media) {
        return ModelRequest.builder().message(Message.user("Look.", media)).build();
    }
}
