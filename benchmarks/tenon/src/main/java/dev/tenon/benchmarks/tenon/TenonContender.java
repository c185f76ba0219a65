package dev.tenon.benchmarks.tenon;

import dev.tenon.agent.Agent;
import dev.tenon.benchmarks.Contender;
import dev.tenon.benchmarks.Work;
import dev.tenon.model.Message;
import dev.tenon.model.Model;
import dev.tenon.model.ModelReply;
import dev.tenon.model.Usage;
import dev.tenon.provider.OpenAi;
import dev.tenon.tool.ToolCall;
import dev.tenon.tool.Toolbox;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/** Tenon with its defaults, the repetition guard among them. */
public final class TenonContender implements Contender {
    private final Toolbox tools;

    public TenonContender(Toolbox tools) {
        this.tools = tools;
    }

    @Override
    public String call(String tool, String arguments) {
        return tools.call(tool, arguments).text();
    }

    @Override
    public Supplier<String> scripted(int steps) {
        Usage usage = Usage.of(100, 10);
        List<ModelReply> calls = IntStream.range(1, steps)
                .mapToObj(step -> ToolCall.of("call_" + step, "stock", Work.stockArguments(step)))
                .map(call -> ModelReply.of("", call).withUsage(usage))
                .toList();
        Model model = request -> {
            List<Message> messages = request.messages();
            int done = messages.size() / 2;
            return done < calls.size()
                    ? calls.get(done)
                    : ModelReply.of(messages.get(messages.size() - 1).text()).withUsage(usage);
        };
        Agent agent = Agent.builder().model(model).tools(tools).maxSteps(steps).build();
        return () -> agent.run(Work.GOAL).answerOrThrow();
    }

    @Override
    public String overHttp(String baseUrl) {
        Model model = OpenAi.chat("m").baseUrl(baseUrl).apiKey("none").build();
        return Agent.builder().model(model).tools(tools).build().run(Work.GOAL).answerOrThrow();
    }
}
