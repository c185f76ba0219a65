package dev.tenon.tests.support;

import dev.tenon.provider.ModelBuilder;
import dev.tenon.tool.ToolCall;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** One wire format's side of a server, which refuses what the real service refuses. It keeps no state between requests. */
public interface MockProvider {
    static Stream<MockProvider> all() {
        return Stream.of(new ChatMock(), new ResponsesMock(), new AnthropicMock(), new GeminiMock());
    }
    /** Starts a client of this format for a loopback server, whose URL has no path. */
    ModelBuilder client(String serverUrl);

    /** Returns why the real service would refuse a request, if it would. */
    Optional<String> refusal(LoopbackServer.Received request);

    /** Returns the texts of the tool results in a request, oldest first. */
    List<String> results(LoopbackServer.Received request);

    /** Returns the body of a reply with this text, which may be empty, and these calls: as events if the request streams. */
    Body reply(LoopbackServer.Received request, String text, List<ToolCall> calls);

    /** Returns the body of an error in this format. */
    String error(int status, String message);

    /** The content of a successful response. */
    record Body(String contentType, String text) {
        public HttpReply toReply() {
            return HttpReply.of(200, contentType, text);
        }
    }
}
