package dev.tenon.benchmarks.harness;

import dev.tenon.agent.Agent;
import dev.tenon.model.ModelReply;
import dev.tenon.run.Run;
import dev.tenon.store.RunStore;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;

/** Times one more turn in the file store (a lease and three appends), with few turns stored and with many. */
final class AppendCost {
    private static final int SAMPLES = 400;

    private AppendCost() {}

    static void print() throws IOException {
        Path folder = Files.createTempDirectory(Path.of("harness/target"), "append-cost");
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
        Table table = new Table("The file store");
        table.put("A turn", "At 50 turns", "%d us", Table.median(Arrays.stream(nanos[0])) / 1000);
        table.put("A turn", "At 5,000 turns", "%d us", Table.median(Arrays.stream(nanos[1])) / 1000);
        table.print();
    }

    private static Run grown(Agent agent, int turns) {
        Run run = agent.run("Begin.");
        for (int i = 1; i < turns; i++) {
            run = agent.reply(run, "And then?");
        }
        return run;
    }
}
