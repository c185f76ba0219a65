package dev.tenon.benchmarks.harness;

import static java.util.Objects.requireNonNull;

import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.profile.GCProfiler;
import org.openjdk.jmh.results.Result;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.Options;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.TimeValue;

/** Runs one class of JMH benchmarks. */
final class Jmh {
    private Jmh() {}

    static void print(Class<?> benchmarks, String title) throws RunnerException {
        Options options = new OptionsBuilder()
                .include(benchmarks.getName())
                .mode(Mode.AverageTime)
                .timeUnit(TimeUnit.MICROSECONDS)
                .forks(3)
                .warmupIterations(5)
                .warmupTime(TimeValue.seconds(1))
                .measurementIterations(5)
                .measurementTime(TimeValue.seconds(1))
                .jvmArgs("-Xms1g", "-Xmx1g")
                .addProfiler(GCProfiler.class)
                .shouldFailOnError(true)
                .output("harness/target/" + benchmarks.getSimpleName() + ".log")
                .build();
        Table table = new Table(title);
        for (RunResult run : new Runner(options).run()) {
            Result<?> time = run.getPrimaryResult();
            double bytes = requireNonNull(run.getSecondaryResults().get("gc.alloc.rate.norm"))
                    .getScore();
            table.put(
                    time.getLabel(),
                    Library.valueOf(run.getParams().getParam("library")).label,
                    "%.2f ± %.2f us, %,.0f B",
                    time.getScore(),
                    time.getScoreError(),
                    bytes);
        }
        table.print();
    }
}
