package dev.tenon.benchmarks.harness;

import dev.tenon.benchmarks.Contender;
import dev.tenon.benchmarks.Work;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/** From a tool's name and JSON arguments to the text for the model. */
@State(Scope.Thread)
@SuppressWarnings({"NullAway.Init", "FieldCanBeFinal"}) // JMH sets the fields, and final ones would be folded
public class DispatchBenchmark {
    @Param
    public Library library;

    private Contender contender;
    private String scalars = Work.SCALARS;
    private String nested = Work.NESTED;

    static Contender checked(Library library) {
        Contender contender = library.contender();
        library.check(contender.call("stock", Work.SCALARS), "24");
        library.check(
                contender.call("place", Work.NESTED),
                "{\"order\":\"A-1042\",\"email\":\"c7@example.com\",\"total\":42.25}");
        return contender;
    }

    @Setup
    public void setUp() {
        contender = checked(library);
    }

    @Benchmark
    public String twoScalars() {
        return contender.call("stock", scalars);
    }

    @Benchmark
    public String threeNestedRecords() {
        return contender.call("place", nested);
    }
}
