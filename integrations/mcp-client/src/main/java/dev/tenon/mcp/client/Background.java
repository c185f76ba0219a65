package dev.tenon.mcp.client;

import dev.tenon.tool.Cancellation;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;

/** The client's threads, none of which keeps the JVM alive, and how a caller waits for them. */
final class Background {
    static final ExecutorService WORKERS = Executors.newCachedThreadPool(task -> {
        Thread thread = new Thread(task, "tenon-mcp-client");
        thread.setDaemon(true);
        return thread;
    });

    private Background() {}

    /** Waits for an answer, and cancels it if the wait ends for any other reason. */
    static <T> T await(Future<T> answer, Duration limit, Cancellation... signals) {
        // Cancelling wakes the waiter first and tells the server second. The lock keeps the waiter from overtaking.
        Object lock = new Object();
        Runnable cancel = () -> {
            synchronized (lock) {
                answer.cancel(true);
            }
        };
        List<Cancellation.Registration> registrations = new ArrayList<>();
        for (Cancellation signal : signals) {
            registrations.add(signal.onCancel(cancel));
        }
        try {
            return answer.get(TimeUnit.NANOSECONDS.convert(limit), TimeUnit.NANOSECONDS);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new Failure(Failure.Kind.CUT_OFF, "The thread was interrupted.", e);
        } catch (CancellationException e) {
            throw new Failure(Failure.Kind.CUT_OFF, "The request was cancelled.", e);
        } catch (TimeoutException e) {
            throw new Failure(Failure.Kind.TIMED_OUT, "No answer came in " + limit.toMillis() + " ms.", e);
        } catch (ExecutionException e) {
            if (e.getCause() instanceof Failure failure) {
                throw failure;
            }
            throw new Failure(Failure.Kind.CUT_OFF, "The connection broke.", e.getCause());
        } finally {
            cancel.run();
            registrations.forEach(Cancellation.Registration::close);
        }
    }
}
