package dev.tenon.langchain4j;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.langchain4j.memory.chat.MessageWindowChatMemory;
import dev.langchain4j.model.openai.OpenAiChatModel;
import dev.langchain4j.service.AiServices;
import dev.langchain4j.service.MemoryId;
import dev.langchain4j.service.Result;
import dev.langchain4j.service.UserMessage;
import dev.tenon.agent.Agent;
import dev.tenon.examples.helpdesk.HelpDesk;
import dev.tenon.examples.helpdesk.HelpDeskToolbox;
import dev.tenon.loopback.LoopbackModel;
import dev.tenon.loopback.Samples;
import dev.tenon.model.ModelReply;
import java.io.IOException;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;

class TenonToolProviderTest {
    interface Assistant {
        Result<String> chat(@MemoryId String user, @UserMessage String message);

        CompletableFuture<String> later(@MemoryId String user, @UserMessage String message);
    }

    @AutoClose
    private final LoopbackModel model = new LoopbackModel();

    @Test
    void aiServicesFinishesTheHelpDeskRun() {
        HelpDesk desk = new HelpDesk();
        model.call("check_device_status", "{}");
        Samples.fixTheWifi(model);
        TenonToolProvider tools = TenonToolProvider.of(HelpDeskToolbox.of(desk));
        String answer = ask(tools);
        assertThat(model.results().get(0)).contains("get_device_status");
        assertThat(answer).contains("NET-1042");
        assertThat(desk.tickets()).hasSize(1);
        assertThat(model.results())
                .contains("Error: router-2 does not answer, so it cannot be restarted remotely.")
                .anySatisfy(text -> assertThat(text).contains("URGENT", "HIGH"));
    }

    @Test
    void theModelIsToldOfAnImageThatItDoesNotGet() {
        model.call("pay", "{}");
        assertThat(ask(TenonToolProvider.of(Samples.drawing(Samples.pay())))).contains(Samples.CHART + " is not shown");
    }

    @Test
    void theSchemaAndEveryDigitGetThrough() throws IOException {
        model.call("pay", Samples.EXACT);
        assertThat(ask(TenonToolProvider.of(Samples.echo(Samples.pay())))).isEqualTo("Seen: " + Samples.EXACT);
        // Their client writes the root itself, and leaves this keyword out.
        assertThat(model.schema())
                .isEqualTo(((ObjectNode) LoopbackModel.json(Samples.SCHEMA)).without("additionalProperties"));
    }

    @Test
    void aDeferredToolAndAnAgentAreRefused() {
        model.call("pay", "{}");
        assertThat(ask(TenonToolProvider.of(Samples.echo(Samples.pay().deferred(true)))))
                .contains("Not run", "only a Tenon agent can wait");
        Agent child = Agent.builder().model(request -> ModelReply.of("Paid.")).build();
        model.call("pay", "{\"task\":\"Pay.\"}");
        assertThat(ask(TenonToolProvider.of(child.asTool("pay", "Pays."))))
                .contains("Not run", "only a Tenon agent can wait");
    }

    @Test
    void aToolThatNeedsApprovalRunsOnlyOnAYes() {
        TenonToolProvider tools =
                TenonToolProvider.of(Samples.echo(Samples.pay().approval(true)));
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
    void theMemoryIdSuppliesAValue() {
        model.call("pay", "{}");
        TenonToolProvider tools = TenonToolProvider.of(Samples.echo(Samples.pay()))
                .withContext((invocation, context) -> context.value(Samples.USER, (String) invocation.chatMemoryId()));
        assertThat(ask(tools)).isEqualTo("Seen: user-7{}");
    }

    @Test
    void aFinishingToolEndsTheLoopOnlyWhenItSucceeds() {
        model.call("pay", "{\"amount\": NaN}").call("pay", "{}");
        Result<String> result =
                chat(TenonToolProvider.of(Samples.echo(Samples.pay().finishes(true))));
        assertThat(model.results()).singleElement().asString().contains("NaN");
        assertThat(result.toolExecutions().get(1).result()).isEqualTo("{}");
    }

    @Test
    void anAsynchronousServiceRunsTheToolsToo() {
        model.call("pay", "{}");
        Assistant assistant = assistant(TenonToolProvider.of(Samples.echo(Samples.pay())));
        assertThat(assistant.later("user-7", "Pay.").join()).isEqualTo("Seen: {}");
    }

    private String ask(TenonToolProvider tools) {
        return chat(tools).content();
    }

    private Result<String> chat(TenonToolProvider tools) {
        return assistant(tools).chat("user-7", "Get the Delhi office wifi fixed.");
    }

    private Assistant assistant(TenonToolProvider tools) {
        var chatModel = OpenAiChatModel.builder()
                .baseUrl(model.url())
                .apiKey("none")
                .modelName("m")
                .strictTools(true)
                .maxRetries(0)
                .build();
        return AiServices.builder(Assistant.class)
                .chatModel(chatModel)
                .chatMemoryProvider(id -> MessageWindowChatMemory.withMaxMessages(50))
                .toolProvider(tools)
                .hallucinatedToolNameStrategy(tools::unknownTool)
                .build();
    }
}
