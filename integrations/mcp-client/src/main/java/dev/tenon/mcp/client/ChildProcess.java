package dev.tenon.mcp.client;

import io.modelcontextprotocol.client.transport.ServerParameters;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/** A server's process, with all that it starts in turn. */
final class ChildProcess {
    private static final Duration GRACE = Duration.ofSeconds(2);

    private final Process process;
    private final Set<ProcessHandle> family = ConcurrentHashMap.newKeySet();

    ChildProcess(ServerParameters server) {
        List<String> words = new ArrayList<>(List.of(server.getCommand()));
        words.addAll(server.getArgs());
        ProcessBuilder builder = new ProcessBuilder(words);
        // Or the server would inherit the providers' keys. The SDK's parameters put back PATH and the like.
        builder.environment().clear();
        builder.environment().putAll(server.getEnv());
        try {
            process = builder.start();
        } catch (IOException e) {
            throw new Failure(Failure.Kind.UNAVAILABLE, e.getMessage() + ".", e);
        }
        family.add(process.toHandle());
    }

    Process process() {
        return process;
    }

    /** Notes the descendants of now, which cannot be found once their parent has exited. */
    void noteFamily() {
        family.removeIf(member -> !member.isAlive());
        for (ProcessHandle member : List.copyOf(family)) {
            member.descendants().forEach(family::add);
        }
    }

    /** Asks the server to exit, then signals the whole family, then kills it. */
    synchronized void stop(Runnable ask) {
        noteFamily();
        // On a worker, because closing a pipe waits for a write that the server may never read.
        Background.WORKERS.execute(ask);
        awaitExit(Set.of(process.toHandle()));
        noteFamily();
        family.forEach(ProcessHandle::destroy);
        awaitExit(family);
        noteFamily();
        family.forEach(ProcessHandle::destroyForcibly);
        awaitExit(family);
        family.clear();
    }

    // Polls, because the JDK looks at a process that is not its own child only every few hundred milliseconds.
    private static void awaitExit(Set<ProcessHandle> processes) {
        boolean interrupted = false;
        long start = System.nanoTime();
        while (processes.stream().anyMatch(ProcessHandle::isAlive) && System.nanoTime() - start < GRACE.toNanos()) {
            try {
                Thread.sleep(10);
            } catch (InterruptedException e) {
                interrupted = true;
            }
        }
        if (interrupted) {
            Thread.currentThread().interrupt();
        }
    }
}
