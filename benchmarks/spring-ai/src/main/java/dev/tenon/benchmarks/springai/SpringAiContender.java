package dev.tenon.benchmarks.springai;

import static java.util.Objects.requireNonNull;

import dev.tenon.benchmarks.Contender;
import dev.tenon.benchmarks.Work;
import io.micrometer.observation.ObservationRegistry;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.springframework.ai.chat.client.ChatClient;
import org.springframework.ai.chat.client.advisor.ToolCallingAdvisor;
import org.springframework.ai.chat.messages.AssistantMessage;
import org.springframework.ai.chat.messages.Message;
import org.springframework.ai.chat.messages.ToolResponseMessage;
import org.springframework.ai.chat.metadata.ChatResponseMetadata;
import org.springframework.ai.chat.metadata.DefaultUsage;
import org.springframework.ai.chat.model.ChatModel;
import org.springframework.ai.chat.model.ChatResponse;
import org.springframework.ai.chat.model.Generation;
import org.springframework.ai.chat.prompt.ChatOptions;
import org.springframework.ai.chat.prompt.Prompt;
import org.springframework.ai.model.tool.DefaultToolCallingManager;
import org.springframework.ai.model.tool.ToolCallingChatOptions;
import org.springframework.ai.openai.OpenAiChatModel;
import org.springframework.ai.openai.OpenAiChatOptions;
import org.springframework.ai.support.ToolCallbacks;
import org.springframework.ai.tool.ToolCallback;

/** Spring AI's callbacks, and {@code ChatClient} with no application context. */
public final class SpringAiContender implements Contender {
    private final Map<String, ToolCallback> tools = new LinkedHashMap<>();

    public SpringAiContender(Object annotated) {
        for (ToolCallback tool : ToolCallbacks.from(annotated)) {
            tools.put(tool.getToolDefinition().name(), tool);
        }
    }

    @Override
    public String call(String tool, String arguments) {
        return requireNonNull(tools.get(tool)).call(arguments);
    }

    @Override
    public Supplier<String> scripted(int steps) {
        List<ChatResponse> calls = IntStream.range(1, steps)
                .mapToObj(step ->
                        new AssistantMessage.ToolCall("call_" + step, "function", "stock", Work.stockArguments(step)))
                .map(call -> response(AssistantMessage.builder()
                        .content("")
                        .toolCalls(List.of(call))
                        .build()))
                .toList();
        ChatOptions options = ToolCallingChatOptions.builder().build();
        ChatModel model = new ChatModel() {
            @Override
            public ChatResponse call(Prompt prompt) {
                List<Message> messages = prompt.getInstructions();
                int done = messages.size() / 2;
                return done < calls.size() ? calls.get(done) : answer((ToolResponseMessage) messages.get(2 * done));
            }

            @Override
            public ChatOptions getOptions() {
                return options;
            }
        };
        var unlimited = DefaultToolCallingManager.builder()
                .unlimitedCallsPerTool()
                .unlimitedTotalToolCalls()
                .build();
        var loop = ToolCallingAdvisor.builder().toolCallingManager(unlimited);
        ChatClient client = withTools(ChatClient.builder(model, ObservationRegistry.NOOP, null, null, loop));
        return () -> ask(client);
    }

    @Override
    public String overHttp(String baseUrl) {
        var options = OpenAiChatOptions.builder()
                .baseUrl(baseUrl)
                .apiKey("none")
                .model("m")
                .build();
        return ask(withTools(
                ChatClient.builder(OpenAiChatModel.builder().options(options).build())));
    }

    private ChatClient withTools(ChatClient.Builder client) {
        return client.defaultTools(tools.values().toArray()).build();
    }

    private static String ask(ChatClient client) {
        return requireNonNull(client.prompt(Work.GOAL).call().content());
    }

    private static ChatResponse answer(ToolResponseMessage last) {
        return response(new AssistantMessage(last.getResponses().get(0).responseData()));
    }

    private static ChatResponse response(AssistantMessage message) {
        return new ChatResponse(
                List.of(new Generation(message)),
                ChatResponseMetadata.builder().usage(new DefaultUsage(100, 10)).build());
    }
}
