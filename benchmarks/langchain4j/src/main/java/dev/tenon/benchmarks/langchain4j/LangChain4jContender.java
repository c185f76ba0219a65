package dev.tenon.benchmarks.langchain4j;

import static java.util.Objects.requireNonNull;

import dev.langchain4j.agent.tool.ToolExecutionRequest;
import dev.langchain4j.data.message.AiMessage;
import dev.langchain4j.data.message.ChatMessage;
import dev.langchain4j.data.message.ToolExecutionResultMessage;
import dev.langchain4j.invocation.InvocationContext;
import dev.langchain4j.model.chat.ChatModel;
import dev.langchain4j.model.chat.request.ChatRequest;
import dev.langchain4j.model.chat.response.ChatResponse;
import dev.langchain4j.model.openai.OpenAiChatModel;
import dev.langchain4j.model.output.TokenUsage;
import dev.langchain4j.service.AiServices;
import dev.langchain4j.service.tool.AiServiceTool;
import dev.langchain4j.service.tool.ToolExecutor;
import dev.langchain4j.service.tool.ToolService;
import dev.tenon.benchmarks.Contender;
import dev.tenon.benchmarks.Work;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/** LangChain4j's executors, and {@code AiServices} with no memory. */
public final class LangChain4jContender implements Contender {
    /** What {@code AiServices} implements. */
    public interface Assistant {
        String chat(String goal);
    }

    private final List<AiServiceTool> tools;
    private final Map<String, ToolExecutor> executors = new HashMap<>();
    private final InvocationContext context = InvocationContext.builder().build();

    public LangChain4jContender(Object annotated) {
        tools = ToolService.findTools(annotated);
        for (AiServiceTool tool : tools) {
            executors.put(tool.name(), tool.toolExecutor());
        }
    }

    @Override
    public String call(String tool, String arguments) {
        return requireNonNull(executors.get(tool))
                .executeWithContext(request("call", tool, arguments), context)
                .resultText();
    }

    @Override
    public Supplier<String> scripted(int steps) {
        List<ChatResponse> calls = IntStream.range(1, steps)
                .mapToObj(step -> response(AiMessage.from(request("call_" + step, "stock", Work.stockArguments(step)))))
                .toList();
        Assistant assistant = assistant(steps, new ChatModel() {
            @Override
            public ChatResponse doChat(ChatRequest request) {
                List<ChatMessage> messages = request.messages();
                int done = messages.size() / 2;
                return done < calls.size()
                        ? calls.get(done)
                        : response(AiMessage.from(((ToolExecutionResultMessage) messages.get(2 * done)).text()));
            }
        });
        return () -> assistant.chat(Work.GOAL);
    }

    @Override
    public String overHttp(String baseUrl) {
        ChatModel model = OpenAiChatModel.builder()
                .baseUrl(baseUrl)
                .apiKey("none")
                .modelName("m")
                .build();
        return assistant(30, model).chat(Work.GOAL);
    }

    private Assistant assistant(int steps, ChatModel model) {
        return AiServices.builder(Assistant.class)
                .chatModel(model)
                .tools(tools)
                .maxToolCallingRoundTrips(steps)
                .build();
    }

    private static ToolExecutionRequest request(String id, String tool, String arguments) {
        return ToolExecutionRequest.builder()
                .id(id)
                .name(tool)
                .arguments(arguments)
                .build();
    }

    private static ChatResponse response(AiMessage message) {
        return ChatResponse.builder()
                .aiMessage(message)
                .tokenUsage(new TokenUsage(100, 10))
                .build();
    }
}
