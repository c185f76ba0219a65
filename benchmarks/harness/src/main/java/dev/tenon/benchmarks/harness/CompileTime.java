package dev.tenon.benchmarks.harness;

import java.io.IOException;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.stream.LongStream;

/** Times whole javac processes on one class of many tools. */
final class CompileTime {
    private static final int RUNS = 3;

    private CompileTime() {}

    static void print() throws IOException, InterruptedException {
        Table table = new Table("javac");
        for (int tools : List.of(100, 300, 1000)) {
            Desk desk = Desk.write(Library.TENON, tools);
            table.put(tools + " tools", "No processor", "%,d ms", millis(desk, "-proc:none"));
            table.put(tools + " tools", "Generating only", "%,d ms", millis(desk, "-proc:only"));
            table.put(tools + " tools", "Generating and compiling", "%,d ms", millis(desk));
        }
        table.print();
    }

    private static long millis(Desk desk, String... arguments) throws IOException, InterruptedException {
        LongStream.Builder times = LongStream.builder();
        for (int run = 0; run < RUNS; run++) {
            long start = System.nanoTime();
            desk.compile(arguments);
            times.add(TimeUnit.NANOSECONDS.toMillis(System.nanoTime() - start));
        }
        return Table.median(times.build());
    }
}
