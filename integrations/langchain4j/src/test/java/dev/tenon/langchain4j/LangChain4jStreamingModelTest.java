package dev.tenon.langchain4j;

import dev.langchain4j.model.openai.OpenAiStreamingChatModel;
import dev.tenon.loopback.HostModelContract;
import dev.tenon.model.Model;

class LangChain4jStreamingModelTest extends HostModelContract {
    @Override
    protected Model model() {
        return LangChain4jModel.streaming(OpenAiStreamingChatModel.builder()
                .baseUrl(server.url())
                .apiKey(KEY)
                .modelName("m")
                .temperature(0.5)
                .returnThinking(true)
                .sendThinking(true)
                .build());
    }

    @Override
    protected boolean streams() {
        return true;
    }
}
