package dev.tenon.benchmarks.harness;

import java.io.IOException;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Times new JVMs, with default flags, that register 50 tools and then make one call or one run. */
final class StartUp {
    private static final int TOOLS = 50;

    private StartUp() {}

    static void print(int runs) throws IOException, InterruptedException {
        Map<Library, List<String>> programs = new EnumMap<>(Library.class);
        for (Library library : Library.values()) {
            programs.put(library, Desk.write(library, TOOLS).build());
        }
        Table table = new Table("From JVM start");
        measure(table, "To the first call", programs, List.of(), "24", runs);
        try (LoopbackModel model = new LoopbackModel(1)) {
            measure(table, "To the end of a 3-step run", programs, List.of(model.url()), LoopbackModel.ANSWER, runs);
        }
        table.print();
    }

    private static void measure(
            Table table,
            String row,
            Map<Library, List<String>> programs,
            List<String> arguments,
            String expected,
            int runs)
            throws IOException, InterruptedException {
        Map<Library, List<Child>> seen = new EnumMap<>(Library.class);
        // In turns, so that whatever else the machine does falls on all alike.
        for (int run = 0; run < runs; run++) {
            for (Map.Entry<Library, List<String>> program : programs.entrySet()) {
                Child child = Child.run(Stream.concat(program.getValue().stream(), arguments.stream())
                        .toList());
                program.getKey().check(child.output(), expected);
                seen.computeIfAbsent(program.getKey(), library -> new ArrayList<>())
                        .add(child);
            }
        }
        seen.forEach((library, children) -> table.put(
                row,
                library.label,
                "%,d ms, %d MiB",
                Table.median(children.stream().mapToLong(Child::millis)),
                Table.median(children.stream().mapToLong(Child::mebibytes))));
    }
}
