package dev.tenon.temporal.internal;

import dev.tenon.tool.Cancellation;
import io.temporal.activity.Activity;
import io.temporal.activity.ActivityExecutionContext;
import io.temporal.client.ActivityCanceledException;
import io.temporal.client.ActivityCompletionException;
import io.temporal.failure.TimeoutFailure;
import java.util.concurrent.ScheduledFuture;
import java.util.concurrent.ScheduledThreadPoolExecutor;
import java.util.concurrent.TimeUnit;

/** Tells Temporal that the current activity lives while its thread is in a model or a tool, and hears a cancellation. */
final class Heartbeat implements AutoCloseable {
    private static final ScheduledThreadPoolExecutor TIMER = timer();

    private final ActivityExecutionContext context = Activity.getExecutionContext();
    private final Cancellation cancellation = new Cancellation();
    private final ScheduledFuture<?> beats;

    Heartbeat() {
        long period = context.getInfo().getHeartbeatTimeout().toMillis() / 10;
        beats = TIMER.scheduleWithFixedDelay(this::beat, period, period, TimeUnit.MILLISECONDS);
    }

    Cancellation cancellation() {
        return cancellation;
    }

    private void beat() {
        try {
            context.heartbeat(null);
        } catch (ActivityCanceledException e) {
            // The SDK throws the same when it cannot reach the server in time, which is nobody's wish to stop.
            if (!(e.getCause() instanceof TimeoutFailure)) {
                cancellation.cancel();
            }
        } catch (ActivityCompletionException e) {
            // A lost attempt or a stopping worker must not end the run. The step finishes, and its lease holds off the
            // retry.
        }
    }

    @Override
    public void close() {
        beats.cancel(false);
    }

    private static ScheduledThreadPoolExecutor timer() {
        ScheduledThreadPoolExecutor timer = new ScheduledThreadPoolExecutor(4, work -> {
            Thread thread = new Thread(work, "tenon-temporal-heartbeat");
            thread.setDaemon(true);
            return thread;
        });
        timer.setRemoveOnCancelPolicy(true);
        timer.setKeepAliveTime(1, TimeUnit.MINUTES);
        timer.allowCoreThreadTimeOut(true);
        return timer;
    }
}
