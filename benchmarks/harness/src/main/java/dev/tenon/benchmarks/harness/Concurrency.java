package dev.tenon.benchmarks.harness;

import dev.tenon.benchmarks.tenon.ManyRuns;
import java.io.IOException;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** Runs many agents at once on virtual threads, in a small heap. The model answers none until all have asked. */
final class Concurrency {
    private Concurrency() {}

    static void print(int runs) throws IOException, InterruptedException {
        String jdk = System.getProperty("jdk25", "");
        if (jdk.isEmpty()) {
            throw new IllegalStateException("This benchmark needs JDK 25. Set JDK25_HOME to its folder.");
        }
        try (LoopbackModel model = new LoopbackModel(runs)) {
            Child child = Child.run(List.of(
                    jdk + "/bin/java",
                    "-Xmx1g",
                    "-cp",
                    Library.TENON.classPath(),
                    ManyRuns.class.getName(),
                    model.url(),
                    String.valueOf(runs)));
            if (!child.output().equals(Map.of(LoopbackModel.ANSWER, runs).toString())) {
                throw new IllegalStateException("Not every run gave the answer: " + child.output());
            }
            Table table = new Table("3-step runs at once");
            String row = String.format(Locale.ROOT, "%,d, all answered", runs);
            table.put(row, "Time", "%,d ms", child.millis());
            table.put(row, "Peak memory", "%d MiB", child.mebibytes());
            table.put(row, "Requests", "%,d", model.requests());
            table.print();
        }
    }
}
