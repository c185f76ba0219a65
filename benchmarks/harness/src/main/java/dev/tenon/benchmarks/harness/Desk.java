package dev.tenon.benchmarks.harness;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The source of a program with many tools. One is {@code stock}, and each of the others has a record of its own.
 *
 * @param benchmarks that folder of the checkout whose jars it is built with
 */
record Desk(Library library, Path folder, Path benchmarks) {
    private static final String PROGRAM = """
            package desk;

            import dev.tenon.benchmarks.*;
            import java.util.List;

            public class Desk {
                %s"Counts what is on a shelf.")
                public int stock(String sku, int shelf) { return Work.stock(sku, shelf); }
                %s
            }
            """;
    private static final String TOOL = """
                public record Item%2$d(String name, int count, List<String> tags) {}

                %1$s"Puts item %2$d on a shelf.")
                public Item%2$d put%2$d(String shelf, Item%2$d item) { return item; }
            """;
    private static final String MAIN = """
            package desk;

            public class Main {
                public static void main(String[] arguments) throws Exception {
                    dev.tenon.benchmarks.Program.run(%s, arguments);
                }
            }
            """;

    static Desk write(Library library, int tools) throws IOException {
        Path folder = Files.createDirectories(Path.of("harness/target/desks", library.module + "-" + tools));
        String others = IntStream.range(1, tools)
                .mapToObj(number -> TOOL.formatted(library.annotation, number))
                .collect(Collectors.joining());
        Files.writeString(folder.resolve("Desk.java"), PROGRAM.formatted(library.annotation, others));
        Files.writeString(folder.resolve("Main.java"), MAIN.formatted(library.constructor));
        return new Desk(library, folder.toAbsolutePath(), Path.of(""));
    }

    Desk onRelease() {
        return new Desk(library, folder, AgainstRelease.RELEASE);
    }

    /** Compiles the program, and returns the command that runs it. */
    List<String> build() throws IOException, InterruptedException {
        Path classes = compile("-parameters", folder.resolve("Main.java").toString());
        return List.of(
                Child.jdkProgram("java"),
                "-cp",
                classes + File.pathSeparator + library.classPath(benchmarks),
                "desk.Main");
    }

    /** Runs javac on the tools, into a new folder, which it returns. */
    Path compile(String... arguments) throws IOException, InterruptedException {
        Path classes = Files.createTempDirectory(folder, "classes");
        List<String> command =
                new ArrayList<>(List.of(Child.jdkProgram("javac"), "-cp", library.classPath(benchmarks)));
        command.addAll(List.of("-processorpath", processorPath(), "-d", classes.toString()));
        command.addAll(List.of(arguments));
        command.add(folder.resolve("Desk.java").toString());
        if (new ProcessBuilder(command).inheritIO().start().waitFor() != 0) {
            throw new IllegalStateException("The tools in " + folder + " do not compile.");
        }
        return classes;
    }

    private String processorPath() throws IOException {
        Path checkout = benchmarks.toAbsolutePath().resolve("..");
        List<String> entries = new ArrayList<>();
        for (String module : List.of("agent-processor", "agent-annotations")) {
            try (var jars = Files.newDirectoryStream(checkout.resolve(module).resolve("target"), "*[0-9].jar")) {
                jars.forEach(jar -> entries.add(jar.toString()));
            }
        }
        Stream.of(System.getProperty("java.class.path").split(File.pathSeparator, -1))
                .filter(entry -> entry.contains("javapoet"))
                .forEach(entries::add);
        return String.join(File.pathSeparator, entries);
    }
}
