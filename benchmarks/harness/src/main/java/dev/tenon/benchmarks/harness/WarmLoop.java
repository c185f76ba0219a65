package dev.tenon.benchmarks.harness;

import dev.tenon.benchmarks.Program;
import dev.tenon.benchmarks.Work;
import dev.tenon.benchmarks.tenon.HandWritten;
import java.io.IOException;
import java.util.List;
import java.util.function.BinaryOperator;

/** Dispatch in a plain loop. Each figure is from a JVM of its own with default flags, which runs both tools by turns. */
public final class WarmLoop {
    private static final String BY_HAND = "BY_HAND";
    private static final int RUNS = 3;
    private static final long NANOS_OF_A_RUN = 8_000_000_000L;
    private static final int CALLS_IN_A_BATCH = 20_000;
    private static final List<String> WORK = List.of("2 scalars", "3 nested records");

    private WarmLoop() {}

    static void print() throws IOException, InterruptedException {
        Table table = new Table("A call in a plain loop");
        for (int run = 1; run <= RUNS; run++) {
            String[] byHand = inChild(BY_HAND);
            String[] tenon = inChild(Library.TENON.name());
            String[] peer = inChild(Library.LANGCHAIN4J.name());
            for (int work = 0; work < WORK.size(); work++) {
                String row = WORK.get(work) + ", run " + run;
                table.put(row, "By hand", "%s ns", byHand[work]);
                table.put(row, "Tenon", "%s ns", tenon[work]);
                table.put(row, "LangChain4j", "%s ns", peer[work]);
                table.put(
                        row, "Times as fast", "%.1f", Double.parseDouble(peer[work]) / Double.parseDouble(tenon[work]));
            }
        }
        table.print();
    }

    static void check() {
        Library.check(BY_HAND, HandWritten.call("stock", Work.SCALARS), "24");
        Library.check(
                BY_HAND,
                HandWritten.call("place", Work.NESTED),
                Library.TENON.contender().call("place", Work.NESTED));
    }

    private static String[] inChild(String contender) throws IOException, InterruptedException {
        List<String> command = List.of(
                Child.jdkProgram("java"),
                "-cp",
                System.getProperty("java.class.path"),
                WarmLoop.class.getName(),
                contender);
        return Child.run(command).output().split(" ", -1);
    }

    /** Prints the fastest batch of each tool, since a shared machine only ever adds time. */
    public static void main(String[] arguments) throws IOException {
        BinaryOperator<String> tools = arguments[0].equals(BY_HAND)
                ? HandWritten::call
                : Library.valueOf(arguments[0]).contender()::call;
        long scalars = Long.MAX_VALUE;
        long nested = Long.MAX_VALUE;
        for (long start = System.nanoTime(); System.nanoTime() - start < NANOS_OF_A_RUN; ) {
            scalars = Math.min(scalars, nanosOfACall(tools, "stock", Work.SCALARS));
            nested = Math.min(nested, nanosOfACall(tools, "place", Work.NESTED));
        }
        Program.finish(scalars + " " + nested);
    }

    private static long nanosOfACall(BinaryOperator<String> tools, String tool, String arguments) {
        long characters = 0;
        long start = System.nanoTime();
        for (int i = 0; i < CALLS_IN_A_BATCH; i++) {
            characters += tools.apply(tool, arguments).length();
        }
        long nanos = System.nanoTime() - start;
        if (characters < CALLS_IN_A_BATCH) {
            throw new IllegalStateException(tool + " gave nothing.");
        }
        return nanos / CALLS_IN_A_BATCH;
    }
}
