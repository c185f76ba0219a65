package dev.tenon.tests.provider.anthropic;

import static dev.tenon.tests.provider.anthropic.Claude.ASK;
import static dev.tenon.tests.provider.anthropic.Claude.MOCK;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tenon.agent.Agent;
import dev.tenon.agent.History;
import dev.tenon.annotation.Tool;
import dev.tenon.model.Model;
import dev.tenon.model.ModelRequest;
import dev.tenon.model.ToolChoice;
import dev.tenon.provider.OpenAi;
import dev.tenon.run.Run;
import dev.tenon.tests.provider.Chat;
import dev.tenon.tests.support.LoopbackServer;
import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The mock refuses thinking whose prefix has changed, so these tests also count what was kept. */
class AnthropicThinkingTest {
    static class Network {
        @Tool("Pings a device.")
        String ping(String device) {
            return device + " is up";
        }
    }

    private static Agent.Builder agent(LoopbackServer server, boolean stream) {
        return Agent.builder()
                .model(MOCK.client(server.url()).stream(stream).build())
                .instructions("Be brief.")
                .tools(AnthropicThinkingTestNetworkToolbox.of(new Network()));
    }

    private static List<Integer> thoughts(LoopbackServer server) {
        return server.requests().stream()
                .map(request -> request.json().findValues("signature").size())
                .toList();
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void itStaysWhileTheConversationOnlyGrowsAndGoesWithNewInstructions(boolean stream) throws IOException {
        try (LoopbackServer server = Claude.pinging(2)) {
            Agent agent = agent(server, stream).build();
            Run run = agent.reply(agent.run("Ping."), "Thanks.");
            Agent changed = agent.toBuilder().instructions("Be kind.").build();
            run = changed.reply(changed.reply(run, "Again."), "Once more.");

            assertThat(run.answer()).contains("Done.");
            assertThat(thoughts(server)).containsExactly(0, 1, 2, 3, 0, 1);
        }
    }

    @Test
    void itGoesAtACompactionAndThenGathersAgain() throws IOException {
        try (LoopbackServer server = Claude.pinging(7)) {
            assertThat(agent(server, false)
                            .history(History.keepLast(2))
                            .build()
                            .run("Ping.")
                            .answer())
                    .contains("Done.");
            assertThat(thoughts(server)).containsExactly(0, 1, 2, 3, 4, 0, 1, 2);
        }
    }

    @Test
    void itComesBackToANewClientAndGoesWithOtherToolsOrAnotherModel() throws IOException {
        try (LoopbackServer server = Claude.pinging(1)) {
            ModelRequest next = Chat.after(
                    ASK, MOCK.client(server.url()).build().complete(ASK).message());
            MOCK.client(server.url())
                    .build()
                    .complete(next.toBuilder().toolChoice(ToolChoice.NONE).build());
            MOCK.client(server.url())
                    .build()
                    .complete(next.toBuilder().tools(List.of()).build());
            Claude.at(server, "claude-haiku-4-5").build().complete(next);
            assertThat(thoughts(server)).containsExactly(0, 1, 0, 0);
        }
    }

    @Test
    void aConversationMovesToAnotherProviderAndBack() throws IOException {
        try (LoopbackServer server = Claude.pinging(1);
                LoopbackServer other =
                        LoopbackServer.replying(Chat.message("{'content':'Up','reasoning':'Foreign'}", "stop"))) {
            Model claude = MOCK.client(server.url()).build();
            ModelRequest second = Chat.after(ASK, claude.complete(ASK).message());
            claude.complete(Chat.after(
                    second,
                    OpenAi.chat("m")
                            .baseUrl(other.url())
                            .build()
                            .complete(second)
                            .message()));

            assertThat(other.requests().get(0).body()).contains("router-1").doesNotContain("Thought", "signature");
            assertThat(server.requests().get(1).body())
                    .contains("Thought 1", "Up")
                    .doesNotContain("Foreign");
        }
    }

    @Test
    void aBudgetIsLeftOutWhereItWouldBeRefused() throws IOException {
        try (LoopbackServer server = Claude.pinging(1)) {
            Model model = Claude.at(server, "claude-sonnet-4-5")
                    .reasoningEffort("low")
                    .build();
            ModelRequest next = Chat.after(ASK, model.complete(ASK).message());
            model.complete(next);
            model.complete(next.toBuilder().instructions("Other.").build());
            model.complete(ASK.toBuilder().toolChoice(ToolChoice.REQUIRED).build());
            assertThat(server.requests())
                    .extracting(request -> request.json().has("thinking"))
                    .containsExactly(true, true, false, false);
        }
    }
}
