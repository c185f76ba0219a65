package dev.tenon.provider.internal;

import dev.tenon.internal.Log;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.locks.LockSupport;
import okhttp3.Call;
import org.jspecify.annotations.Nullable;

/**
 * One exchange, watched from another thread. The caller does the I/O itself, which saves two hand-overs a request, but a
 * blocked socket notices neither an interrupt nor a deadline. So one daemon thread looks at all open attempts every few
 * milliseconds, and closes the sockets of those that must end. It exits when there has been nothing to watch for a while.
 */
final class Attempt implements AutoCloseable {
    static final long TICK_NANOS = 10_000_000;
    private static final int IDLE_TICKS = 100;
    private static final Map<Thread, Attempt> OPEN = new ConcurrentHashMap<>();
    private static final AtomicBoolean WATCHING = new AtomicBoolean();

    private final Limits limits;
    private final long start = System.nanoTime();
    private final long timeoutNanos;
    private final long idleNanos;
    // A listener may make a request of its own while this thread is in the middle of a stream.
    private final @Nullable Attempt outer;
    private volatile @Nullable Call call;
    private boolean streaming;
    private volatile boolean waiting;
    private volatile long waitingSince;

    /** Whether the request got a connection, and whether that had served another request before. */
    volatile boolean connected;

    volatile boolean reusedConnection;

    private Attempt(Limits limits, Timeouts timeouts) {
        this.limits = limits;
        this.timeoutNanos = TimeUnit.NANOSECONDS.convert(timeouts.whole());
        this.idleNanos = TimeUnit.NANOSECONDS.convert(timeouts.idle());
        this.outer = current();
    }

    static Attempt open(Limits limits, Timeouts timeouts) {
        Attempt attempt = new Attempt(limits, timeouts);
        OPEN.put(Thread.currentThread(), attempt);
        if (!WATCHING.get() && WATCHING.compareAndSet(false, true)) {
            startDaemon("tenon-watchdog", Attempt::watchAll);
        }
        return attempt;
    }

    static int count() {
        return OPEN.size();
    }

    static @Nullable Attempt current() {
        return OPEN.get(Thread.currentThread());
    }

    static void startDaemon(String name, Runnable work) {
        Thread thread = new Thread(null, work, name, 0, false);
        thread.setDaemon(true);
        thread.start();
    }

    private static void watchAll() {
        do {
            int idle = 0;
            while (idle < IDLE_TICKS) {
                // Looking at thousands takes a while, so it is done less often.
                LockSupport.parkNanos(TICK_NANOS * (1 + count() / 1000));
                idle = OPEN.isEmpty() ? idle + 1 : 0;
                for (Attempt attempt : OPEN.values()) {
                    attempt.cancelIfEnded();
                }
            }
            WATCHING.set(false);
        } while (!OPEN.isEmpty() && WATCHING.compareAndSet(false, true));
    }

    private void cancelIfEnded() {
        Call watched = call;
        if (watched != null && ended() != null) {
            try {
                watched.cancel();
            } catch (RuntimeException e) {
                Log.warn("An event listener of the HTTP client threw while a request was cancelled.", e);
            }
        }
    }

    Call watch(Call call) {
        this.call = call;
        connected = false;
        reusedConnection = false;
        return call;
    }

    /** From now on, silence ends the attempt. A reply that is not streamed is rightly silent until it is whole. */
    void expectStream() {
        streaming = true;
    }

    /** Only time spent waiting for the server counts as silence, and not the time that a listener takes. */
    void startWaiting() {
        waitingSince = System.nanoTime();
        waiting = streaming;
    }

    void stopWaiting() {
        waiting = false;
    }

    /** Returns why the attempt must end now, or null. */
    Fault.@Nullable Reason ended() {
        Fault.Reason reason = limits.reached();
        if (reason != null) {
            return reason;
        }
        if (System.nanoTime() - start >= timeoutNanos) {
            return Fault.Reason.TIMEOUT;
        }
        boolean stalled = waiting && System.nanoTime() - waitingSince >= idleNanos;
        return stalled ? Fault.Reason.STALLED : null;
    }

    void check() throws Fault {
        Fault.Reason reason = ended();
        if (reason != null) {
            throw Fault.of(reason);
        }
    }

    @Override
    public void close() {
        if (outer == null) {
            OPEN.remove(Thread.currentThread());
        } else {
            OPEN.put(Thread.currentThread(), outer);
        }
    }
}
