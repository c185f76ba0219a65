package dev.tenon.tests.provider.anthropic;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tenon.model.ModelRequest;
import dev.tenon.provider.Anthropic;
import dev.tenon.provider.ModelBuilder;
import dev.tenon.tests.provider.Chat;
import dev.tenon.tests.support.AnthropicMock;
import dev.tenon.tests.support.HttpReply;
import dev.tenon.tests.support.LoopbackServer;
import dev.tenon.tool.ToolCall;
import java.io.IOException;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;

/** What the tests of the Messages client share. */
final class Claude {
    static final AnthropicMock MOCK = new AnthropicMock();
    static final ModelRequest ASK = Chat.HI.toBuilder()
            .instructions("Be brief.")
            .tools(List.of(Chat.PING))
            .build();

    private Claude() {}

    static ModelBuilder at(LoopbackServer server, String model) {
        return Anthropic.messages(model).baseUrl(server.url()).apiKey("key-of-the-mock");
    }

    /** Starts a server that checks each request, and calls ping until it has done so that often. */
    static LoopbackServer pinging(int times) throws IOException {
        AtomicInteger replies = new AtomicInteger();
        return LoopbackServer.start(request -> {
            assertThat(MOCK.refusal(request)).isEmpty();
            int n = replies.incrementAndGet();
            ToolCall call = ToolCall.of("same", "ping", "{\"device\":\"router-" + n + "\"}");
            return (n <= times ? MOCK.reply(request, "", List.of(call)) : MOCK.reply(request, "Done.", List.of()))
                    .toReply();
        });
    }

    static HttpReply message(String blocks, String stopReason) {
        return HttpReply.json(Chat.q("{'content':[" + blocks + "],'stop_reason':'" + stopReason
                + "','usage':{'input_tokens':3,'output_tokens':2}}"));
    }
}
