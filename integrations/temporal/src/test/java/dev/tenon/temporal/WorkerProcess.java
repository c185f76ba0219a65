package dev.tenon.temporal;

import dev.tenon.agent.Agent;
import io.temporal.worker.WorkerFactory;
import io.temporal.worker.WorkerOptions;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;

/** A worker in a process of its own, which a test can kill. */
final class WorkerProcess {
    private WorkerProcess() {}

    /** The process gets the folder as its argument, and writes to the file "log" there. */
    static Process start(Class<?> main, Path folder) throws IOException {
        return new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-XX:TieredStopAtLevel=1",
                        "-XX:+UseSerialGC",
                        "-cp",
                        System.getProperty("java.class.path"),
                        main.getName(),
                        folder.toString())
                .redirectErrorStream(true)
                .redirectOutput(
                        ProcessBuilder.Redirect.appendTo(folder.resolve("log").toFile()))
                .start();
    }

    static void serve(String queue, Agent agent) throws IOException {
        WorkerOptions quickHandover = WorkerOptions.newBuilder()
                .setStickyQueueScheduleToStartTimeout(Duration.ofSeconds(1))
                .build();
        WorkerFactory workers = WorkerFactory.newInstance(PayingWorker.connect());
        TemporalWorkers.register(workers.newWorker(queue, quickHandover), agent);
        workers.start();
        // The input ends when the test's process does.
        System.in.readAllBytes();
        System.exit(0);
    }
}
