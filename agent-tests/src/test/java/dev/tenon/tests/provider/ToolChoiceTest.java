package dev.tenon.tests.provider;

import static dev.tenon.tests.provider.Chat.HI;
import static dev.tenon.tests.provider.Chat.PING;
import static dev.tenon.tests.provider.Chat.after;
import static dev.tenon.tests.provider.Chat.q;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tenon.model.Model;
import dev.tenon.model.ModelRequest;
import dev.tenon.model.ToolChoice;
import dev.tenon.tests.support.LoopbackServer;
import dev.tenon.tests.support.MockProvider;
import dev.tenon.tool.ToolCall;
import java.io.IOException;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class ToolChoiceTest {
    @ParameterizedTest
    @MethodSource("dev.tenon.tests.support.MockProvider#all")
    void aCallIsRequiredAfterAResultOnlyIfAToolCanEndTheRun(MockProvider mock) throws IOException {
        List<ToolCall> calls = List.of(ToolCall.of("a", "ping", q("{'device':'router-1'}")));
        try (LoopbackServer server =
                LoopbackServer.start(request -> mock.reply(request, "", calls).toReply())) {
            Model model =
                    mock.client(server.url()).toolChoice(ToolChoice.REQUIRED).build();
            ModelRequest first = HI.toBuilder().tools(List.of(PING)).build();
            ModelRequest second = after(first, model.complete(first).message());
            model.complete(second);
            model.complete(second.toBuilder()
                    .tools(List.of(PING.toBuilder().finishes(true).build()))
                    .build());
            model.complete(second.toBuilder().toolChoice(ToolChoice.REQUIRED).build());

            assertThat(server.requests())
                    .extracting(request -> (request.json().path("tool_choice") + " "
                                    + request.json().path("toolConfig"))
                            .matches("(?i).*(required|any).*"))
                    .containsExactly(true, false, true, true);
        }
    }
}
