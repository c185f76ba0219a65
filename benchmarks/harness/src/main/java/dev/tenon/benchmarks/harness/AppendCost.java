package dev.tenon.benchmarks.harness;

import dev.tenon.agent.Agent;
import dev.tenon.model.ModelReply;
import dev.tenon.run.Run;
import dev.tenon.store.RunStore;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/** Times one more turn in a store (a lease and three appends), with few turns stored and with many. */
final class AppendCost {
    private static final int SAMPLES = 400;
    private static final int THREADS = 8;

    private AppendCost() {}

    static void print() throws IOException {
        Table table = new Table("Store");
        for (Stores kind : Stores.values()) {
            kind.use(store -> measure(store, kind.label, table));
        }
        table.print();
    }

    private static void measure(RunStore store, String row, Table table) {
        Agent agent = Agent.builder()
                .model(request -> ModelReply.of("An answer of ordinary length."))
                .store(store)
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
        table.put(row, "A turn after 50", "%.2f ms", Table.median(Arrays.stream(nanos[0])) / 1e6);
        table.put(row, "After 5,000", "%.2f ms", Table.median(Arrays.stream(nanos[1])) / 1e6);
        table.put(row, "Opening the long run", "%d ms", openingNanos(agent, large) / 1_000_000);
        table.put(row, "Turns a second, " + THREADS + " runs at once", "%,.0f", turnsPerSecond(agent));
        store.list().forEach(store::delete);
    }

    private static long openingNanos(Agent agent, Run run) {
        return Table.median(LongStream.range(0, 11).map(sample -> {
            long start = System.nanoTime();
            Run found = agent.find(run.id()).orElseThrow();
            long nanos = System.nanoTime() - start;
            if (!found.equals(run)) {
                throw new IllegalStateException("The store gave another run than was written.");
            }
            return nanos;
        }));
    }

    private static double turnsPerSecond(Agent agent) {
        int turns = 250;
        long start = System.nanoTime();
        List<CompletableFuture<Run>> runs = Stream.generate(() ->
                        CompletableFuture.supplyAsync(() -> grown(agent, turns), task -> new Thread(task).start()))
                .limit(THREADS)
                .toList();
        runs.forEach(CompletableFuture::join);
        return THREADS * turns * 1e9 / (System.nanoTime() - start);
    }

    private static Run grown(Agent agent, int turns) {
        Run run = agent.run("Begin.");
        for (int i = 1; i < turns; i++) {
            run = agent.reply(run, "And then?");
        }
        return run;
    }
}
