package dev.tenon.benchmarks.harness;

import dev.tenon.agent.Agent;
import dev.tenon.agent.RunOptions;
import dev.tenon.benchmarks.Program;
import dev.tenon.model.Model;
import dev.tenon.model.ModelReply;
import dev.tenon.run.Run;
import dev.tenon.store.RunStore;
import dev.tenon.tool.Observation;
import dev.tenon.tool.ToolCall;
import dev.tenon.tool.ToolSpec;
import dev.tenon.tool.Toolbox;
import java.io.IOException;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;

/** One process writes a run of 46 MB in a heap of 256 MiB. Another opens it in the same heap, and goes on with it. */
public final class LargeRun {
    private static final String ID = "large";
    private static final int CHARACTERS = 46_000_000;

    enum Shape {
        MANY("2,300 results of 20 kB", 2300, 'x'),
        FEW("6 results of 7.7 MB", 6, 'x'),
        /** One character past Latin-1 doubles what a string takes. */
        WIDE("46 results of 1 MB, each with a euro sign", 46, '\u20ac');

        final String label;
        final int results;
        final char first;

        Shape(String label, int results, char first) {
            this.label = label;
            this.results = results;
            this.first = first;
        }

        String result() {
            return first + "x".repeat(CHARACTERS / results - 1);
        }
    }

    private LargeRun() {}

    static void print(List<Stores> stores, List<Shape> shapes) throws IOException, InterruptedException {
        Table table = new Table("A run of 46 MB, in 256 MiB");
        for (Stores store : stores) {
            for (Shape shape : shapes) {
                inChild("write", store, shape);
                table.put(shape.label, store.label, "opens in %s ms", inChild("open", store, shape));
            }
        }
        table.print();
    }

    private static String inChild(String action, Stores store, Shape shape) throws IOException, InterruptedException {
        return Child.run(List.of(
                        Child.jdkProgram("java"),
                        "-Xmx256m",
                        "-cp",
                        System.getProperty("java.class.path"),
                        LargeRun.class.getName(),
                        action,
                        store.name(),
                        shape.name()))
                .output();
    }

    public static void main(String[] arguments) throws Exception {
        Shape shape = Shape.valueOf(arguments[2]);
        StringBuilder output = new StringBuilder();
        Stores.valueOf(arguments[1])
                .use(store -> output.append(arguments[0].equals("write") ? write(store, shape) : open(store, shape)));
        Program.finish(output.toString());
    }

    private static String write(RunStore store, Shape shape) {
        store.delete(ID);
        AtomicInteger asked = new AtomicInteger();
        Model model = request -> asked.incrementAndGet() > shape.results
                ? ModelReply.of("Done.")
                : ModelReply.of("", ToolCall.of("c" + asked, "read", "{\"page\":" + asked + "}"));
        return agent(store, model, shape)
                .run("Read it all.", RunOptions.builder().id(ID).build())
                .answerOrThrow();
    }

    /** Returns the milliseconds that opening took. */
    private static String open(RunStore store, Shape shape) {
        Agent agent = agent(store, request -> ModelReply.of("Still here."), shape);
        long start = System.nanoTime();
        Run run = agent.find(ID).orElseThrow();
        long millis = (System.nanoTime() - start) / 1_000_000;
        String expected = shape.result();
        long whole = run.steps().stream()
                .flatMap(step -> step.observations().stream())
                .filter(seen -> seen.text().equals(expected))
                .count();
        if (whole != shape.results) {
            throw new IllegalStateException("Only " + whole + " results came back whole.");
        }
        agent.reply(run, "And now?").answerOrThrow();
        store.delete(ID);
        return String.valueOf(millis);
    }

    private static Agent agent(RunStore store, Model model, Shape shape) {
        ToolSpec read = ToolSpec.builder("read", "Reads a page.", "{\"type\":\"object\"}")
                .build();
        return Agent.builder()
                .model(model)
                .tools(Toolbox.of(read, (arguments, context) -> new Observation.Success(shape.result())))
                .maxSteps(shape.results + 1)
                .store(store)
                .build();
    }
}
