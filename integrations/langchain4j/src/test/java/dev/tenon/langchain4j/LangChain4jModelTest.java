package dev.tenon.langchain4j;

import dev.langchain4j.model.chat.ChatModel;
import dev.langchain4j.model.openai.OpenAiChatModel;
import dev.tenon.loopback.HostModelContract;
import dev.tenon.model.Model;

class LangChain4jModelTest extends HostModelContract {
    @Override
    protected Model model() {
        ChatModel chatModel = OpenAiChatModel.builder()
                .baseUrl(server.url())
                .apiKey(KEY)
                .modelName("m")
                .temperature(0.5)
                .returnThinking(true)
                .sendThinking(true)
                .maxRetries(0)
                .build();
        return LangChain4jModel.of(chatModel);
    }

    @Override
    protected boolean streams() {
        return false;
    }
}
