import static java.util.stream.Collectors.joining;

import java.lang.management.ManagementFactory;
import java.lang.reflect.Proxy;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.ServiceLoader;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.IntStream;
import javax.annotation.processing.Processor;
import javax.tools.JavaCompiler;
import javax.tools.StandardJavaFileManager;
import javax.tools.ToolProvider;

/** Prints the CPU time spent inside the processor for classes of several sizes. processor-time starts it. */
public class ProcessorTime {
    private static final int WARM_UPS = 3;
    private static final int RUNS = 5;
    private static final String TOOL = """
            public record Item%1$d(String name, int count, List<String> tags) {}
            /** Stocks item %1$d.
             *  @param shelf where it goes */
            @Tool public Item%1$d stock%1$d(String shelf, Item%1$d item) { return item; }
            """;

    public static void main(String[] args) throws Exception {
        Path folder = Path.of(args[0]);
        for (int i = 0; i < WARM_UPS; i++) {
            nanos(folder, 300);
        }
        for (int tools : List.of(100, 300, 1000)) {
            long[] times = new long[RUNS];
            for (int i = 0; i < RUNS; i++) {
                times[i] = nanos(folder, tools);
            }
            Arrays.sort(times);
            double millis = times[RUNS / 2] / 1e6;
            System.out.printf("%5d tools: %6.0f ms, %.2f ms a tool%n", tools, millis, millis / tools);
        }
    }

    private static long nanos(Path folder, int tools) throws Exception {
        Path out = Files.createTempDirectory(folder, "run");
        Path source = Files.writeString(
                out.resolve("Tools.java"),
                IntStream.range(0, tools)
                        .mapToObj(TOOL::formatted)
                        .collect(joining(
                                "",
                                "package shop; import dev.tenon.annotation.Tool; import java.util.List; public class Tools {",
                                "}")));
        AtomicLong spent = new AtomicLong();
        JavaCompiler javac = ToolProvider.getSystemJavaCompiler();
        try (StandardJavaFileManager files = javac.getStandardFileManager(null, null, null)) {
            JavaCompiler.CompilationTask task = javac.getTask(
                    null, files, null, List.of("-proc:only", "-d", out.toString()), null, files.getJavaFileObjects(source));
            task.setProcessors(List.of(timed(ServiceLoader.load(Processor.class).findFirst().orElseThrow(), spent)));
            if (!task.call() || !Files.exists(out.resolve("shop/ToolsToolbox.java"))) {
                throw new IllegalStateException("No toolbox was written for " + source);
            }
        }
        return spent.get();
    }

    private static Processor timed(Processor processor, AtomicLong spent) {
        return (Processor) Proxy.newProxyInstance(
                ProcessorTime.class.getClassLoader(), new Class<?>[] {Processor.class}, (proxy, method, arguments) -> {
                    long start = ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime();
                    Object result = method.invoke(processor, arguments);
                    spent.addAndGet(ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime() - start);
                    return result;
                });
    }
}
