package dev.tenon.benchmarks.harness;

import dev.tenon.benchmarks.tenon.TenonContender;
import dev.tenon.benchmarks.tenon.TenonShop;
import dev.tenon.benchmarks.tenon.TenonShopToolbox;
import dev.tenon.tool.Toolbox;
import java.io.File;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.function.Supplier;

/**
 * A step today and in 0.1.0, the first line of {@code .ci/release}. Each version has a class loader of its own, and they
 * take short turns on one thread, so that both meet the same machine.
 */
final class AgainstRelease {
    /** Where {@code benchmarks/run} builds it. */
    static final Path RELEASE = Path.of("target/release/benchmarks");

    /** Each loads both versions anew, since the JIT's choices differ by a tenth from one time to the next. */
    private static final int TRIALS = 15;

    private static final int WARM_UP_TURNS = 100;
    private static final int TURNS = 51;
    private static final int STEPS_IN_A_TURN = 4000;

    private record Trial(double releaseNanos, double todayNanos) {
        double ratio() {
            return todayNanos / releaseNanos;
        }
    }

    private AgainstRelease() {}

    static void print() throws IOException, ReflectiveOperationException {
        Table table = new Table("One step of a run of");
        for (int steps : List.of(200, 2000)) {
            List<Trial> trials = new ArrayList<>();
            for (int i = 0; i < TRIALS; i++) {
                trials.add(trial(steps));
            }
            trials.sort(Comparator.comparingDouble(Trial::ratio));
            Trial median = trials.get(TRIALS / 2);
            String row = steps + " steps";
            table.put(row, "The release", "%.2f µs", median.releaseNanos() / 1000);
            table.put(row, "Today", "%.2f µs", median.todayNanos() / 1000);
            table.put(row, "Ratio", "%.2f", median.ratio());
            table.put(
                    row,
                    "Range",
                    "%.2f to %.2f",
                    trials.get(0).ratio(),
                    trials.get(TRIALS - 1).ratio());
        }
        table.print();
    }

    private static Trial trial(int steps) throws IOException, ReflectiveOperationException {
        try (URLClassLoader releaseLoader = loader(RELEASE);
                URLClassLoader todayLoader = loader(Path.of(""))) {
            Supplier<?> release = scripted(releaseLoader, steps);
            Supplier<?> today = scripted(todayLoader, steps);
            long[] releaseNanos = new long[WARM_UP_TURNS + TURNS];
            long[] todayNanos = new long[WARM_UP_TURNS + TURNS];
            for (int turn = 0; turn < releaseNanos.length; turn++) {
                releaseNanos[turn] = cpuNanos(release, steps);
                todayNanos[turn] = cpuNanos(today, steps);
            }
            return new Trial(perStep(releaseNanos), perStep(todayNanos));
        }
    }

    private static double perStep(long[] turns) {
        return (double) Table.median(Arrays.stream(turns).skip(WARM_UP_TURNS)) / STEPS_IN_A_TURN;
    }

    private static long cpuNanos(Supplier<?> run, int steps) {
        String expected = String.valueOf(steps + 6);
        long start = ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime();
        for (int done = 0; done < STEPS_IN_A_TURN; done += steps) {
            Object answer = run.get();
            if (!expected.equals(answer)) {
                throw new IllegalStateException("The run gave " + answer + ", not " + expected + ".");
            }
        }
        return ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime() - start;
    }

    private static URLClassLoader loader(Path benchmarks) throws IOException {
        List<URL> urls = new ArrayList<>();
        for (String entry : Library.TENON.classPath(benchmarks).split(File.pathSeparator, -1)) {
            urls.add(Path.of(entry).toUri().toURL());
        }
        return new URLClassLoader(urls.toArray(URL[]::new), ClassLoader.getPlatformClassLoader());
    }

    /** {@code new TenonContender(TenonShopToolbox.of(new TenonShop())).scripted(steps)}, with the loader's classes. */
    private static Supplier<?> scripted(ClassLoader loader, int steps) throws ReflectiveOperationException {
        Class<?> shop = loader.loadClass(TenonShop.class.getName());
        Object tools = loader.loadClass(TenonShopToolbox.class.getName())
                .getMethod("of", shop)
                .invoke(null, shop.getConstructor().newInstance());
        Object contender = loader.loadClass(TenonContender.class.getName())
                .getConstructor(loader.loadClass(Toolbox.class.getName()))
                .newInstance(tools);
        return (Supplier<?>)
                contender.getClass().getMethod("scripted", int.class).invoke(contender, steps);
    }
}
