package dev.tenon.mcp.client;

import dev.tenon.tool.Cancellation;
import dev.tenon.tool.ToolContext;
import io.modelcontextprotocol.client.McpSyncClient;
import java.time.Duration;
import java.time.Instant;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Function;

/** Waits for the SDK's client, which by itself notices neither a deadline, a cancellation nor a server's exit. */
final class Connection {
    private static final ExecutorService WAITERS = Executors.newCachedThreadPool(task -> {
        Thread thread = new Thread(task, "tenon-mcp-client");
        thread.setDaemon(true);
        return thread;
    });

    private final McpSyncClient client;
    private final Duration timeout;
    private final Cancellation gone;
    private final Runnable release;
    private final AtomicBoolean closed = new AtomicBoolean();

    Connection(McpSyncClient client, Duration timeout, Cancellation gone, Runnable release) {
        this.client = client;
        this.timeout = timeout;
        this.gone = gone;
        this.release = release;
    }

    boolean isGone() {
        return gone.isCancelled();
    }

    <T> T ask(Function<McpSyncClient, T> request, ToolContext context)
            throws ExecutionException, InterruptedException, TimeoutException {
        Duration limit = context.deadline()
                .map(deadline -> Duration.between(Instant.now(), deadline))
                .filter(left -> left.compareTo(timeout) < 0)
                .orElse(timeout);
        Future<T> answer = WAITERS.submit(() -> request.apply(client));
        Cancellation.Registration onExit = gone.onCancel(() -> answer.cancel(true));
        Cancellation.Registration onCancel = context.cancellation().onCancel(() -> answer.cancel(true));
        try (onExit;
                onCancel) {
            return answer.get(TimeUnit.NANOSECONDS.convert(limit), TimeUnit.NANOSECONDS);
        } finally {
            answer.cancel(true);
        }
    }

    /** Asks outside a tool call, where a failure is the programmer's to see. */
    <T> T require(Function<McpSyncClient, T> request) {
        try {
            return ask(request, ToolContext.empty());
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new IllegalStateException("The thread was interrupted.", e);
        } catch (CancellationException e) {
            throw new IllegalStateException("The server exited, or never started.", e);
        } catch (TimeoutException e) {
            throw new IllegalStateException("No answer came in " + timeout.toMillis() + " ms.", e);
        } catch (ExecutionException e) {
            throw new IllegalStateException(e.getCause());
        }
    }

    void close() {
        if (closed.compareAndSet(false, true)) {
            gone.cancel();
            release.run();
        }
    }
}
