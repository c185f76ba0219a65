package dev.tenon.benchmarks.harness;

import dev.tenon.benchmarks.tenon.BareProgram;
import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Times new JVMs, with default flags, that register 50 tools and then make one call or one run. */
final class StartUp {
    private static final int TOOLS = 50;

    private StartUp() {}

    static void print(int runs) throws IOException, InterruptedException {
        Map<String, List<String>> programs = new LinkedHashMap<>();
        programs.put(
                "By hand",
                List.of(Child.jdkProgram("java"), "-cp", Library.TENON.classPath(), BareProgram.class.getName()));
        for (Library library : Library.values()) {
            programs.put(library.label, Desk.write(library, TOOLS).build());
        }
        print(programs, runs);
    }

    /** The same program, built and run with today's jars and with those of 0.1.0. */
    static void printBesideRelease(int runs) throws IOException, InterruptedException {
        Desk desk = Desk.write(Library.TENON, TOOLS);
        Map<String, List<String>> programs = new LinkedHashMap<>();
        programs.put("The release", desk.onRelease().build());
        programs.put("Today", desk.build());
        print(programs, runs);
    }

    private static void print(Map<String, List<String>> programs, int runs) throws IOException, InterruptedException {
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
            Map<String, List<String>> programs,
            List<String> arguments,
            String expected,
            int runs)
            throws IOException, InterruptedException {
        Map<String, List<Child>> seen = new LinkedHashMap<>();
        // In turns, so that whatever else the machine does falls on all alike.
        for (int run = 0; run < runs; run++) {
            for (Map.Entry<String, List<String>> program : programs.entrySet()) {
                Child child = Child.run(Stream.concat(program.getValue().stream(), arguments.stream())
                        .toList());
                Library.check(program.getKey(), child.output(), expected);
                seen.computeIfAbsent(program.getKey(), name -> new ArrayList<>())
                        .add(child);
            }
        }
        seen.forEach((name, children) -> table.put(
                row,
                name,
                "%,d ms, %d MiB",
                Table.median(children.stream().mapToLong(Child::millis)),
                Table.median(children.stream().mapToLong(Child::mebibytes))));
    }
}
