package dev.tenon.agent.internal.calls;

import java.util.Optional;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.Future;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.function.Consumer;

/** Takes a tool's progress from any thread to the listeners, who are called only on the thread that drives the run. */
final class Progress implements Consumer<String> {
    private static final int MAX_PENDING = 1000;

    private final Thread driver = Thread.currentThread();
    private final Consumer<String> listeners;

    /** An empty one only wakes the driver. */
    private final BlockingQueue<Optional<String>> pending = new LinkedBlockingQueue<>(MAX_PENDING);

    private boolean isOver;

    Progress(Consumer<String> listeners) {
        this.listeners = listeners;
    }

    @Override
    public void accept(String text) {
        var unused = pending.offer(Optional.of(text));
        if (Thread.currentThread().equals(driver) && !isOver) {
            drain();
        }
    }

    void wake() {
        var unused = pending.offer(Optional.empty());
    }

    /** The task must call {@link #wake} when it is done. */
    void relayUntilDone(Future<?> task) throws InterruptedException {
        while (!task.isDone()) {
            pending.take().ifPresent(listeners);
        }
    }

    void end() {
        drain();
        isOver = true;
    }

    private void drain() {
        for (int left = pending.size(); left > 0; left--) {
            pending.remove().ifPresent(listeners);
        }
    }
}
