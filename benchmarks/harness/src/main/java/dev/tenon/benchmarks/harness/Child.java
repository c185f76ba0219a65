package dev.tenon.benchmarks.harness;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.TimeUnit;

/**
 * What was seen of a process that prints one line and then waits. Linux is needed, to read its memory.
 *
 * @param millis from before its start to that line
 * @param mebibytes its peak resident memory
 */
record Child(String output, long millis, long mebibytes) {
    static String jdkProgram(String name) {
        return Path.of(System.getProperty("java.home"), "bin", name).toString();
    }

    static Child run(List<String> command) throws IOException, InterruptedException {
        ProcessBuilder builder = new ProcessBuilder(command).redirectError(ProcessBuilder.Redirect.INHERIT);
        long start = System.nanoTime();
        Process process = builder.start();
        try {
            String output = process.inputReader(UTF_8).readLine();
            long millis = TimeUnit.NANOSECONDS.toMillis(System.nanoTime() - start);
            if (output == null) {
                throw new IllegalStateException("This process printed nothing: " + command);
            }
            return new Child(output, millis, peakKibibytes(process) / 1024);
        } finally {
            process.destroyForcibly().waitFor();
        }
    }

    private static long peakKibibytes(Process process) throws IOException {
        return Files.readAllLines(Path.of("/proc/" + process.pid() + "/status")).stream()
                .filter(line -> line.startsWith("VmHWM:"))
                .mapToLong(line -> Long.parseLong(line.replaceAll("\\D", "")))
                .sum();
    }
}
