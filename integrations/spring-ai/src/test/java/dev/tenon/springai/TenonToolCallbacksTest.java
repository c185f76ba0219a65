package dev.tenon.springai;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tenon.agent.Agent;
import dev.tenon.examples.helpdesk.HelpDesk;
import dev.tenon.examples.helpdesk.HelpDeskToolbox;
import dev.tenon.loopback.LoopbackModel;
import dev.tenon.loopback.Samples;
import dev.tenon.model.ModelReply;
import java.io.IOException;
import java.util.Map;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.springframework.ai.chat.client.ChatClient;
import org.springframework.ai.openai.OpenAiChatModel;
import org.springframework.ai.openai.OpenAiChatOptions;

class TenonToolCallbacksTest {
    @AutoClose
    private final LoopbackModel model = new LoopbackModel();

    @Test
    void chatClientFinishesTheHelpDeskRun() {
        HelpDesk desk = new HelpDesk();
        Samples.fixTheWifi(model);
        TenonToolCallbacks tools = TenonToolCallbacks.of(HelpDeskToolbox.of(desk));
        String answer = ask(tools);
        assertThat(answer).contains("NET-1042");
        assertThat(desk.tickets()).hasSize(1);
        assertThat(model.results())
                .contains("Error: router-2 does not answer, so it cannot be restarted remotely.")
                .anySatisfy(text -> assertThat(text).contains("URGENT", "HIGH"));
    }

    @Test
    void theModelIsToldOfAnImageThatItDoesNotGet() {
        model.call("pay", "{}");
        assertThat(ask(TenonToolCallbacks.of(Samples.drawing(Samples.pay()))))
                .contains(Samples.CHART + " is not shown");
    }

    @Test
    void theSchemaAndEveryDigitGetThrough() throws IOException {
        model.call("pay", Samples.EXACT);
        assertThat(ask(TenonToolCallbacks.of(Samples.echo(Samples.pay())))).isEqualTo("Seen: " + Samples.EXACT);
        assertThat(model.schema()).isEqualTo(LoopbackModel.json(Samples.SCHEMA));
    }

    @Test
    void aDeferredToolAndAnAgentAreRefused() {
        model.call("pay", "{}");
        assertThat(ask(TenonToolCallbacks.of(Samples.echo(Samples.pay().deferred(true)))))
                .contains("Not run", "only a Tenon agent can wait");
        Agent child = Agent.builder().model(request -> ModelReply.of("Paid.")).build();
        model.call("pay", "{\"task\":\"Pay.\"}");
        assertThat(ask(TenonToolCallbacks.of(child.asTool("pay", "Pays."))))
                .contains("Not run", "only a Tenon agent can wait");
    }

    @Test
    void aToolThatNeedsApprovalRunsOnlyOnAYes() {
        TenonToolCallbacks tools =
                TenonToolCallbacks.of(Samples.echo(Samples.pay().approval(true)));
        model.call("pay", "{}");
        assertThat(ask(tools)).contains("Not run", "approval");
        model.call("pay", "{}");
        assertThat(ask(tools.withApprover((call, context) -> false))).contains("Not run");
        model.call("pay", "{}");
        assertThat(ask(tools.withApprover((call, context) -> {
                    throw new IllegalStateException("secret");
                })))
                .contains("IllegalStateException")
                .doesNotContain("secret");
        model.call("pay", "{}");
        assertThat(ask(tools.withApprover((call, context) -> call.name().equals("pay"))))
                .isEqualTo("Seen: {}");
    }

    @Test
    void theToolContextSuppliesAValue() {
        model.call("pay", "{}");
        TenonToolCallbacks tools = TenonToolCallbacks.of(Samples.echo(Samples.pay()))
                .withContext((given, context) -> context.value(Samples.USER, (String) given.get("user")));
        assertThat(ask(tools)).isEqualTo("Seen: user-7{}");
    }

    @Test
    void aFinishingToolEndsTheLoopEvenWhenItIsRefused() {
        TenonToolCallbacks tools =
                TenonToolCallbacks.of(Samples.echo(Samples.pay().finishes(true)));
        model.call("pay", "{}");
        assertThat(ask(tools)).isEqualTo("{}");
        model.call("pay", "{\"amount\": NaN}");
        assertThat(ask(tools)).contains("NaN").doesNotContain("Seen");
    }

    @Test
    void springAiThrowsForAWrongName() {
        model.call("pay_now", "{}");
        assertThatThrownBy(() -> ask(TenonToolCallbacks.of(Samples.echo(Samples.pay()))))
                .hasMessageContaining("pay_now");
    }

    private String ask(TenonToolCallbacks tools) {
        var options = OpenAiChatOptions.builder()
                .baseUrl(model.url())
                .apiKey("none")
                .model("m")
                .build();
        var chatModel = OpenAiChatModel.builder().options(options).build();
        return ChatClient.create(chatModel)
                .prompt("Get the Delhi office wifi fixed.")
                .tools(tools)
                .toolContext(Map.of("user", "user-7"))
                .call()
                .content();
    }
}
