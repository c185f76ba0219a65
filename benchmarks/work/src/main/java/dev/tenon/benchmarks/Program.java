package dev.tenon.benchmarks;

import java.io.IOException;

/** The body of a process whose start is timed. */
public final class Program {
    private Program() {}

    /** Runs against the model at the URL in the arguments, or with none makes one call. */
    public static void run(Contender contender, String[] arguments) throws IOException {
        finish(arguments.length == 0 ? contender.call("stock", Work.SCALARS) : contender.overHttp(arguments[0]));
    }

    /** Prints the result, and stays until the harness has read the process's memory. */
    public static void finish(String result) throws IOException {
        System.out.println(result);
        System.in.read();
        System.exit(0);
    }
}
