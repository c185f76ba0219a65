package dev.tenon.tests.store;

import dev.tenon.agent.Agent;
import dev.tenon.model.ModelReply;
import dev.tenon.run.Run;
import dev.tenon.store.RunStore;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;

/** Prints what one more turn costs in the file store, with few turns stored and with many. It is a benchmark, not a test. */
public final class AppendCost {
    private static final int SAMPLES = 400;

    private AppendCost() {}

    public static void main(String[] arguments) throws IOException {
        Path folder = Files.createTempDirectory(Path.of("agent-tests/target"), "append-cost");
        Agent agent = Agent.builder()
                .model(request -> ModelReply.of("An answer of ordinary length."))
                .store(RunStore.inFolder(folder))
                .build();
        Run large = grown(agent, 5000);
        Run small = grown(agent, 50);
        long[][] nanos = new long[2][SAMPLES];
        // In turns, so that both meet the same disk and the same JIT.
        for (int i = 0; i < SAMPLES; i++) {
            small = i % 10 == 0 ? grown(agent, 50) : small;
            long start = System.nanoTime();
            small = agent.reply(small, "And then?");
            long middle = System.nanoTime();
            large = agent.reply(large, "And then?");
            nanos[0][i] = middle - start;
            nanos[1][i] = System.nanoTime() - middle;
        }
        Arrays.sort(nanos[0]);
        Arrays.sort(nanos[1]);
        System.out.printf(
                "Median of a turn (a lease and three appends): %d us at 50 turns, %d us at 5,000.%n",
                nanos[0][SAMPLES / 2] / 1000, nanos[1][SAMPLES / 2] / 1000);
    }

    private static Run grown(Agent agent, int turns) {
        Run run = agent.run("Begin.");
        for (int i = 1; i < turns; i++) {
            run = agent.reply(run, "And then?");
        }
        return run;
    }
}
