package dev.tenon.benchmarks.harness;

import java.util.function.Supplier;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/** A whole run on a model in this process, divided by its steps. */
@State(Scope.Thread)
@SuppressWarnings("NullAway.Init") // JMH sets the fields
public class StepBenchmark {
    @Param
    public Library library;

    private Supplier<String> shortRun;
    private Supplier<String> longRun;

    static Supplier<String> checked(Library library, int steps) {
        Supplier<String> run = library.contender().scripted(steps);
        library.check(run.get(), String.valueOf(steps + 6));
        return run;
    }

    @Setup
    public void setUp() {
        shortRun = checked(library, 200);
        longRun = checked(library, 2000);
    }

    @Benchmark
    @OperationsPerInvocation(200)
    public String of200Steps() {
        return shortRun.get();
    }

    @Benchmark
    @OperationsPerInvocation(2000)
    public String of2000Steps() {
        return longRun.get();
    }
}
