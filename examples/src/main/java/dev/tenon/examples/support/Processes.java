package dev.tenon.examples.support;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.io.IOException;
import java.io.PrintStream;
import java.net.URI;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Runs each stage of the example in a JVM of its own, so that only files pass between them. */
final class Processes {
    private Processes() {}

    static void runInTurn(List<String> stages, Path folder, PrintStream out) throws IOException, InterruptedException {
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        String classPath = classPath();
        for (String stage : stages) {
            Process process = new ProcessBuilder(
                            java, "-cp", classPath, Refunds.class.getName(), stage, folder.toString())
                    .redirectErrorStream(true)
                    .start();
            out.println("\n== " + stage + ", in process " + process.pid());
            process.inputReader(UTF_8).lines().forEach(out::println);
            if (process.waitFor() != 0) {
                throw new IllegalStateException("The stage " + stage + " failed. Its output says why.");
            }
        }
    }

    /** Under exec:java, the property java.class.path is Maven's own, and the example has a loader to itself. */
    private static String classPath() {
        if (Refunds.class.getClassLoader() instanceof URLClassLoader loader) {
            return Stream.of(loader.getURLs())
                    .map(url -> Path.of(URI.create(url.toString())).toString())
                    .collect(Collectors.joining(File.pathSeparator));
        }
        return System.getProperty("java.class.path");
    }
}
