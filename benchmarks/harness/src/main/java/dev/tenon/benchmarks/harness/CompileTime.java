package dev.tenon.benchmarks.harness;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.TimeUnit;

/** Times whole javac processes on one class of many tools. The floor compiles the generated source as if it were hand-written. */
final class CompileTime {
    private static final int RUNS = 5;

    private CompileTime() {}

    static void print() throws IOException, InterruptedException {
        Table table = new Table("javac");
        for (int tools : List.of(10, 100, 1000)) {
            Desk desk = Desk.write(Library.TENON, tools);
            Path generated = desk.compile("-proc:only").resolve("desk/DeskToolbox.java");
            long[] without = new long[RUNS];
            long[] byHand = new long[RUNS];
            long[] with = new long[RUNS];
            // In turns, so that whatever else the machine does falls on all alike.
            for (int run = 0; run < RUNS; run++) {
                without[run] = millis(desk, "-proc:none");
                byHand[run] = millis(desk, "-proc:none", generated.toString());
                with[run] = millis(desk);
            }
            String row = tools + " tools";
            table.put(row, "No toolbox", "%.1f s", seconds(without));
            table.put(
                    row,
                    "The toolbox by hand",
                    "%.1f s (%.1f times)",
                    seconds(byHand),
                    seconds(byHand) / seconds(without));
            table.put(
                    row, "With the processor", "%.1f s (%.1f times)", seconds(with), seconds(with) / seconds(without));
        }
        table.print();
    }

    private static double seconds(long[] millis) {
        return Table.median(Arrays.stream(millis)) / 1000.0;
    }

    private static long millis(Desk desk, String... arguments) throws IOException, InterruptedException {
        long start = System.nanoTime();
        desk.compile(arguments);
        return TimeUnit.NANOSECONDS.toMillis(System.nanoTime() - start);
    }
}
