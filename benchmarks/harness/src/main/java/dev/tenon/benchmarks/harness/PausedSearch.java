package dev.tenon.benchmarks.harness;

import dev.tenon.agent.Agent;
import dev.tenon.benchmarks.Work;
import dev.tenon.benchmarks.tenon.TenonShop;
import dev.tenon.benchmarks.tenon.TenonShopToolbox;
import dev.tenon.model.ModelReply;
import dev.tenon.run.Outcome;
import dev.tenon.run.Run;
import dev.tenon.store.RunStore;
import dev.tenon.tool.ToolCall;
import dev.tenon.tool.Toolbox;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/** Times {@link Agent#findPaused} beside reading every run of the store. */
final class PausedSearch {
    private static final int PAUSED = 20;
    private static final int SAMPLES = 3;

    private PausedSearch() {}

    static void print(List<Stores> kinds, int runs) throws IOException {
        Table table = new Table(PAUSED + " paused runs among " + runs);
        for (Stores kind : kinds) {
            kind.use(store -> measure(store, runs, kind.label, table));
        }
        table.print();
    }

    private static void measure(RunStore store, int runs, String row, Table table) {
        Agent agent = fill(store, runs);
        long[] finding = new long[SAMPLES];
        long[] reading = new long[SAMPLES];
        for (int i = 0; i < SAMPLES; i++) {
            reading[i] = nanos(() -> readAll(agent, store));
            finding[i] = nanos(agent::findPaused);
        }
        double found = Table.median(Arrays.stream(finding)) / 1e6;
        double read = Table.median(Arrays.stream(reading)) / 1e6;
        table.put(row, "`findPaused`", "%,.0f ms", found);
        table.put(row, "Reading all", "%,.0f ms", read);
        table.put(row, "Ratio", "1 to %.0f", read / found);
        store.list().parallelStream().forEach(store::delete);
    }

    /** Each run makes one call, and then has its answer or waits for approval. */
    private static Agent fill(RunStore store, int runs) {
        store.list().forEach(store::delete);
        Toolbox tools = TenonShopToolbox.of(new TenonShop());
        Agent agent = Agent.builder()
                .model(request -> request.messages().size() == 1
                        ? ModelReply.of("", ToolCall.of("call_1", "stock", Work.SCALARS))
                        : ModelReply.of("An answer of ordinary length."))
                .tools(tools)
                .store(store)
                .build();
        Agent asking = agent.toBuilder()
                .tools(tools.withSpecs(spec -> spec.toBuilder().approval(true).build()))
                .build();
        IntStream.range(0, runs).parallel().forEach(number -> {
            Agent driver = number % (runs / PAUSED) == 0 ? asking : agent;
            driver.run(Work.GOAL);
        });
        return agent;
    }

    private static List<Run> readAll(Agent agent, RunStore store) {
        return store.list().stream()
                .flatMap(id -> agent.find(id).stream())
                .filter(run -> run.outcome() instanceof Outcome.Paused)
                .toList();
    }

    private static long nanos(Supplier<List<Run>> search) {
        long start = System.nanoTime();
        int found = search.get().size();
        long nanos = System.nanoTime() - start;
        if (found != PAUSED) {
            throw new IllegalStateException(found + " paused runs were found, not " + PAUSED + ".");
        }
        return nanos;
    }
}
