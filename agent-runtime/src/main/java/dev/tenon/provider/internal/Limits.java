package dev.tenon.provider.internal;

import dev.tenon.model.ModelRequest;
import dev.tenon.tool.Cancellation;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** What ends a request early: its time limit, its cancellation, or an interrupt of the thread that made it. */
final class Limits {
    private final Thread caller = Thread.currentThread();
    private final long start = System.nanoTime();
    private final long allowedNanos;
    private final Cancellation cancellation;

    Limits(ModelRequest request) {
        Optional<Duration> limit = request.timeLimit();
        this.allowedNanos = limit.isPresent() ? Math.max(0, TimeUnit.NANOSECONDS.convert(limit.get())) : Long.MAX_VALUE;
        this.cancellation = request.cancellation();
    }

    /** Returns why the request must end now, or null. Any thread may ask. */
    Fault.@Nullable Reason reached() {
        if (cancellation.isCancelled()) {
            return Fault.Reason.CANCELLED;
        }
        if (caller.isInterrupted()) {
            return Fault.Reason.INTERRUPTED;
        }
        return nanosLeft() <= 0 ? Fault.Reason.TIME_LIMIT : null;
    }

    private long nanosLeft() {
        return allowedNanos - (System.nanoTime() - start);
    }

    /** Waits that long, or until a limit is reached. */
    void pause(Duration wait) {
        CountDownLatch cancelled = new CountDownLatch(1);
        Cancellation.Registration registration = cancellation.onCancel(cancelled::countDown);
        try (registration) {
            cancelled.await(Math.min(wait.toNanos(), nanosLeft()), TimeUnit.NANOSECONDS);
        } catch (InterruptedException e) {
            caller.interrupt();
        }
    }
}
