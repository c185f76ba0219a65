package dev.tenon.springai;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tenon.loopback.HostModelContract;
import dev.tenon.loopback.Samples;
import dev.tenon.model.Model;
import dev.tenon.model.ModelRequest;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.springframework.ai.chat.messages.AssistantMessage;
import org.springframework.ai.chat.model.ChatModel;
import org.springframework.ai.chat.model.ChatResponse;
import org.springframework.ai.chat.model.Generation;
import org.springframework.ai.chat.prompt.Prompt;
import org.springframework.ai.openai.OpenAiChatModel;
import org.springframework.ai.openai.OpenAiChatOptions;

class SpringAiModelTest extends HostModelContract {
    @Override
    protected Model model() {
        var options = OpenAiChatOptions.builder()
                .baseUrl(server.url())
                .apiKey(KEY)
                .model("m")
                .temperature(0.5)
                .maxRetries(0)
                .build();
        ChatModel chatModel = OpenAiChatModel.builder().options(options).build();
        return SpringAiModel.of(chatModel);
    }

    @Override
    protected boolean streams() {
        return false;
    }

    @Test
    void aChatModelThatCannotStreamIsCalled() {
        ChatModel plain = prompt -> new ChatResponse(List.of(new Generation(new AssistantMessage("Hi."))));
        List<String> deltas = new ArrayList<>();
        ModelRequest request = ModelRequest.of("Hello.").toBuilder()
                .tools(List.of(Samples.pay().build()))
                .build();
        assertThat(SpringAiModel.of(plain).stream(request, delta -> deltas.add(delta.text()))
                        .text())
                .isEqualTo("Hi.");
        assertThat(deltas).containsExactly("Hi.");
    }

    @Test
    void aReplyOfAVendorsOwnClassAndSignaturesInBytesGoBack() {
        var calls = List.of(new AssistantMessage.ToolCall("c1", "function", "pay", "{}"));
        AssistantMessage own =
                new AssistantMessage("", Map.of("signatures", List.of(new byte[] {7})), calls, List.of()) {};
        List<Prompt> prompts = new ArrayList<>();
        ChatModel vendor = prompt -> {
            prompts.add(prompt);
            return new ChatResponse(List.of(new Generation(own)));
        };
        Model model = SpringAiModel.of(vendor);
        ModelRequest first = ModelRequest.of("Pay.");
        ModelRequest next =
                first.toBuilder().message(model.complete(first).message()).build();
        model.complete(next);
        assertThat(prompts.get(1).getInstructions().get(1)).isSameAs(own);
        SpringAiModel.of(vendor).complete(next);
        assertThat(prompts.get(2).getInstructions().get(1).getMetadata().get("signatures"))
                .usingRecursiveComparison()
                .isEqualTo(List.of(new byte[] {7}));
    }
}
