package dev.tenon.benchmarks.harness;

import java.util.List;

/** Runs the named benchmarks, or all, from the folder {@code benchmarks}. */
public final class Main {
    private static final List<String> ALL = List.of(
            "arguments",
            "dispatch",
            "loop",
            "steps",
            "release",
            "start-up",
            "compile",
            "concurrency",
            "growth",
            "heap",
            "store",
            "paused",
            "media",
            "guard",
            "search",
            "page");

    private Main() {}

    public static void main(String[] names) throws Exception {
        System.out.printf(
                "Java %s, %d cores%n", Runtime.version(), Runtime.getRuntime().availableProcessors());
        for (String name : names.length == 0 ? ALL : List.of(names)) {
            switch (name) {
                case "arguments" -> Arguments.print();
                case "dispatch" -> Jmh.print(DispatchBenchmark.class, "A call");
                case "loop" -> WarmLoop.print();
                case "steps" -> Jmh.print(StepBenchmark.class, "A step");
                case "release" -> {
                    AgainstRelease.print();
                    StartUp.printBesideRelease(41);
                }
                case "start-up" -> StartUp.print(21);
                case "compile" -> CompileTime.print();
                case "concurrency" -> Concurrency.print(10_000);
                case "growth" -> Growth.print();
                case "heap" ->
                    LargeRun.print(List.of(Stores.FOLDER, Stores.POSTGRESQL), List.of(LargeRun.Shape.values()));
                case "store" -> AppendCost.print();
                case "paused" -> PausedSearch.print(20_000);
                case "media" -> MediaRun.print();
                case "guard" -> GuardCost.print();
                case "search" -> Search.print();
                case "page" -> PageOpening.print();
                case "check" -> check();
                default ->
                    throw new IllegalArgumentException("There is no benchmark " + name + ". Name some of " + ALL + ".");
            }
        }
    }

    private static void check() throws Exception {
        for (Library library : Library.values()) {
            DispatchBenchmark.checked(library);
            StepBenchmark.checked(library, 200);
        }
        StartUp.print(1);
        WarmLoop.check();
        Growth.check();
        GuardCost.check();
        LargeRun.print(List.of(Stores.FOLDER), List.of(LargeRun.Shape.WIDE));
        System.out.println("The libraries give the same outputs.");
    }
}
