package dev.tenon.tests.provider.gemini;

import static dev.tenon.tests.provider.Chat.q;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.tenon.model.Message;
import dev.tenon.model.ModelReply;
import dev.tenon.model.ModelRequest;
import dev.tenon.provider.ModelBuilder;
import dev.tenon.tests.provider.Chat;
import dev.tenon.tests.support.GeminiMock;
import dev.tenon.tests.support.HttpReply;
import dev.tenon.tests.support.LoopbackServer;
import java.io.IOException;
import java.util.List;
import java.util.function.UnaryOperator;

/** What the tests of the Gemini client share. JSON is written here with single quotes. */
final class Content {
    static final GeminiMock MOCK = new GeminiMock();
    static final HttpReply HELLO = HttpReply.json(chunk("{'text':'Hello'}", "STOP"));

    private Content() {}

    static String chunk(String parts, String finish) {
        return q("{'candidates':[{'content':{'parts':[" + parts + "]}"
                + (finish.isEmpty() ? "" : ",'finishReason':'" + finish + "'") + "}]}");
    }

    static ModelBuilder at(LoopbackServer server) {
        return MOCK.client(server.url());
    }

    static ModelReply read(HttpReply reply) throws IOException {
        try (LoopbackServer server = LoopbackServer.replying(reply)) {
            return at(server).build().complete(Chat.HI);
        }
    }

    /** Returns the body of a request, which must be one that the service takes. */
    static JsonNode sent(UnaryOperator<ModelBuilder> settings, ModelRequest request) throws IOException {
        try (LoopbackServer server = LoopbackServer.replying(HELLO)) {
            settings.apply(at(server)).build().complete(request);
            assertThat(MOCK.refusal(server.requests().get(0))).isEmpty();
            return server.requests().get(0).json();
        }
    }

    static JsonNode contents(Message... messages) throws IOException {
        return sent(
                        model -> model,
                        ModelRequest.builder().messages(List.of(messages)).build())
                .get("contents");
    }
}
