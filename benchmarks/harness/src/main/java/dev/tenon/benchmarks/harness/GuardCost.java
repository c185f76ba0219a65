package dev.tenon.benchmarks.harness;

import dev.tenon.agent.Agent;
import dev.tenon.agent.InjectionGuard;
import dev.tenon.agent.RunOptions;
import dev.tenon.model.Model;
import dev.tenon.model.ModelReply;
import dev.tenon.tool.Observation;
import dev.tenon.tool.ToolCall;
import dev.tenon.tool.ToolSpec;
import dev.tenon.tool.Toolbox;
import java.lang.management.ManagementFactory;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** What the injection guard adds to a step. The run looks an account up and pays into it, by turns. */
final class GuardCost {
    private static final int WARM_UPS = 30;
    private static final int SAMPLES = 31;
    private static final int STEPS_IN_A_SAMPLE = 4000;

    private GuardCost() {}

    static void print() {
        Table table = new Table("One step of a run of");
        List<Integer> lengths = List.of(200, 2000);
        List<String> columns = List.of("No labels, guard off", "No labels", "Guarded");
        long[][][] nanos = new long[lengths.size()][columns.size()][SAMPLES];
        for (int sample = -WARM_UPS; sample < SAMPLES; sample++) {
            for (int row = 0; row < lengths.size(); row++) {
                int slot = Math.max(0, sample);
                nanos[row][0][slot] = cpuNanos(lengths.get(row), false, InjectionGuard.OFF);
                nanos[row][1][slot] = cpuNanos(lengths.get(row), false, InjectionGuard.ASK);
                nanos[row][2][slot] = cpuNanos(lengths.get(row), true, InjectionGuard.ASK);
            }
        }
        for (int row = 0; row < lengths.size(); row++) {
            for (int column = 0; column < columns.size(); column++) {
                double micros = Table.median(Arrays.stream(nanos[row][column])) / 1000.0 / STEPS_IN_A_SAMPLE;
                table.put(lengths.get(row) + " steps", columns.get(column), "%.2f µs", micros);
            }
        }
        table.print();
    }

    static void check() {
        cpuNanos(200, true, InjectionGuard.ASK);
    }

    private static long cpuNanos(int steps, boolean isLabelled, InjectionGuard guard) {
        List<ModelReply> replies = IntStream.range(1, steps)
                .mapToObj(step -> step % 2 == 1
                        ? ToolCall.of("c" + step, "find", "{\"n\":" + step + "}")
                        : ToolCall.of("c" + step, "pay", "{\"to\":\"account-" + (step - 1) + "\"}"))
                .map(call -> ModelReply.of("", call))
                .toList();
        Model model = request -> {
            int done = request.messages().size() / 2;
            return done < replies.size() ? replies.get(done) : ModelReply.of("Done.");
        };
        Agent agent = Agent.builder()
                .model(model)
                .tools(tools(isLabelled))
                .injectionGuard(guard)
                .maxSteps(steps)
                .build();
        RunOptions options = RunOptions.builder().untrusted(isLabelled).build();
        long start = ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime();
        for (int done = 0; done < STEPS_IN_A_SAMPLE; done += steps) {
            agent.run("Pay them all.", options).answerOrThrow();
        }
        return ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime() - start;
    }

    private static Toolbox tools(boolean isLabelled) {
        ToolSpec.Builder find = ToolSpec.builder("find", "Finds an account.", "{\"type\":\"object\"}")
                .readOnly(true);
        ToolSpec.Builder pay = ToolSpec.builder("pay", "Pays.", "{\"type\":\"object\"}");
        if (isLabelled) {
            find.untrusted(false);
            pay.destinations("to");
        }
        return Toolbox.of(
                Toolbox.of(
                        find.build(),
                        (arguments, context) ->
                                new Observation.Success("{\"account\":\"account-" + numberIn(arguments) + "\"}")),
                Toolbox.of(pay.build(), (arguments, context) -> new Observation.Success("Paid.")));
    }

    private static String numberIn(String arguments) {
        return arguments.substring(arguments.indexOf(':') + 1, arguments.length() - 1);
    }
}
