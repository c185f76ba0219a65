package dev.tenon.benchmarks.tenon;

import dev.tenon.agent.Agent;
import dev.tenon.benchmarks.Program;
import dev.tenon.benchmarks.Work;
import dev.tenon.provider.OpenAi;
import dev.tenon.run.Run;
import java.util.Collections;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;

/** Starts many runs of one agent, each on a virtual thread, and prints how many gave each outcome. It needs JDK 21. */
public final class ManyRuns {
    private ManyRuns() {}

    public static void main(String[] arguments) throws Exception {
        Agent agent = Agent.builder()
                .model(OpenAi.chat("m").baseUrl(arguments[0]).build())
                .tools(TenonShopToolbox.of(new TenonShop()))
                .build();
        Callable<String> run = () -> {
            Run ended = agent.run(Work.GOAL);
            return ended.answer().orElse(ended.outcome().toString());
        };
        // By name, since the module is compiled for Java 17.
        ExecutorService threads = (ExecutorService)
                Executors.class.getMethod("newVirtualThreadPerTaskExecutor").invoke(null);
        Map<String, Integer> outcomes = new TreeMap<>();
        for (Future<String> outcome : threads.invokeAll(Collections.nCopies(Integer.parseInt(arguments[1]), run))) {
            outcomes.merge(outcome.get(), 1, Integer::sum);
        }
        Program.finish(outcomes.toString());
    }
}
