package dev.tenon.benchmarks.harness;

import dev.tenon.agent.Agent;
import dev.tenon.model.ModelReply;
import dev.tenon.run.Outcome;
import dev.tenon.run.Run;
import dev.tenon.store.RunStore;
import dev.tenon.tool.Observation;
import dev.tenon.tool.ToolCall;
import dev.tenon.tool.ToolSpec;
import dev.tenon.tool.Toolbox;
import java.lang.management.ManagementFactory;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;

/** What ten times the calls, or ten times the approvals, cost. It counts the thread's CPU time, on a store in memory. */
final class Growth {
    private static final int WARM_UPS = 10;
    private static final int SAMPLES = 11;

    private enum Work {
        CALLS("calls in one reply", 3000),
        APPROVALS("approvals in one reply", 300),
        PAUSES("approvals, each in a reply of its own", 300);

        final String label;
        final int size;

        Work(String label, int size) {
            this.label = label;
            this.size = size;
        }
    }

    private Growth() {}

    static void print() {
        Table table = new Table("A whole run of");
        for (Work work : Work.values()) {
            long[][] nanos = new long[2][SAMPLES];
            for (int i = -WARM_UPS; i < SAMPLES; i++) {
                // Ten small runs to a sample, so that both sizes meet the same JIT for as long.
                nanos[0][Math.max(0, i)] = IntStream.range(0, 10)
                                .mapToLong(run -> cpuNanos(work, work.size))
                                .sum()
                        / 10;
                nanos[1][Math.max(0, i)] = cpuNanos(work, 10 * work.size);
            }
            double small = Table.median(Arrays.stream(nanos[0])) / 1e6;
            double large = Table.median(Arrays.stream(nanos[1])) / 1e6;
            String row = String.format(Locale.ROOT, "%,d %s", work.size, work.label);
            table.put(row, "CPU time", "%.1f ms", small);
            table.put(row, "Of ten times as many", "%.1f ms", large);
            table.put(row, "Ratio", "%.1f", large / small);
        }
        table.print();
    }

    static void check() {
        for (Work work : Work.values()) {
            cpuNanos(work, 10);
        }
    }

    private static long cpuNanos(Work work, int size) {
        AtomicInteger paid = new AtomicInteger();
        Agent agent = agent(work, size, paid);
        long start = ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime();
        Run run = agent.run("Pay them all.");
        while (run.outcome() instanceof Outcome.Paused paused) {
            for (ToolCall call : paused.calls()) {
                run = agent.approve(run, call.id());
            }
            run = agent.resume(run);
        }
        long nanos = ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime() - start;
        if (run.answer().isEmpty() || paid.get() != size) {
            throw new IllegalStateException(paid + " of " + size + " calls ran in " + run + ".");
        }
        return nanos;
    }

    private static Agent agent(Work work, int size, AtomicInteger paid) {
        List<ToolCall> calls = IntStream.range(0, size)
                .mapToObj(n -> ToolCall.of("c" + n, "pay", "{\"invoice\":" + n + "}"))
                .toList();
        List<ModelReply> replies = work == Work.PAUSES
                ? calls.stream().map(call -> ModelReply.of("", call)).toList()
                : List.of(ModelReply.of("", calls.toArray(ToolCall[]::new)));
        var next = replies.iterator();
        ToolSpec pay = ToolSpec.builder("pay", "Pays an invoice.", "{\"type\":\"object\"}")
                .approval(work != Work.CALLS)
                .build();
        return Agent.builder()
                .model(request -> next.hasNext() ? next.next() : ModelReply.of("Done."))
                .tools(Toolbox.of(
                        pay, (arguments, context) -> new Observation.Success("paid " + paid.incrementAndGet())))
                .maxSteps(size + 1)
                .store(RunStore.inMemory())
                .build();
    }
}
