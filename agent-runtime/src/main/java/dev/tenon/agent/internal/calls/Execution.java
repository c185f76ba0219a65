package dev.tenon.agent.internal.calls;

import static java.util.Objects.requireNonNull;

import dev.tenon.agent.internal.session.Session;
import dev.tenon.agent.internal.settings.Budgets;
import dev.tenon.tool.Cancellation;
import dev.tenon.tool.Observation;
import dev.tenon.tool.PreparedCall;
import dev.tenon.tool.ToolCall;
import dev.tenon.tool.ToolContext;
import dev.tenon.tool.internal.Wording;
import java.time.Instant;
import java.util.Objects;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Executor;
import java.util.concurrent.Executors;
import java.util.concurrent.FutureTask;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/**
 * One call being run. That happens on the caller's thread, which is never interrupted, unless the tool has a timeout or
 * is launched beside others. A worker is interrupted and left behind when its time is up or the run is cancelled.
 */
final class Execution {
    private final PreparedCall call;
    private final String callKey;
    private final Session session;
    private final @Nullable Progress progress;
    private volatile @Nullable ToolContext context;
    private @Nullable Worker worker;
    private volatile boolean timedOut;

    private record Worker(FutureTask<Observation> task, Cancellation signal) {
        void abandon() {
            if (task.cancel(true)) {
                signal.cancel();
            }
        }
    }

    Execution(PreparedCall call, ToolCall asked, String callKey, Session session) {
        this.progress = session.audience.isEmpty()
                ? null
                : new Progress(text -> session.audience.progressed(session.run(), asked, text));
        this.call = call;
        this.callKey = callKey;
        this.session = session;
    }

    void launch(Executor executor) {
        long timeout = call.spec().timeoutMillis();
        long limit = timeout == 0 ? session.millisLeft() : Math.min(timeout, session.millisLeft());
        Cancellation signal = new Cancellation();
        ToolContext own = newContext(signal, limit).build();
        CompletableFuture<Boolean> inTime = new CompletableFuture<>();
        Worker launched = new Worker(
                new FutureTask<>(() -> run(own)) {
                    @Override
                    protected void done() {
                        inTime.complete(true);
                        if (progress != null) {
                            progress.wake();
                        }
                    }
                },
                signal);
        try {
            // A tool's own timeout should not be spent in someone's queue.
            (timeout == 0 ? executor : Workers.POOL).execute(launched.task());
        } catch (RejectedExecutionException e) {
            return;
        }
        worker = launched;
        if (limit < Budgets.ENDLESS_MILLIS) {
            // On a timer, since the caller may be waiting for a neighbour when this call's time is up.
            var unused = inTime.orTimeout(limit, TimeUnit.MILLISECONDS)
                    .exceptionallyAsync(late -> timeOut(launched), Workers.POOL);
        }
    }

    private boolean timeOut(Worker late) {
        timedOut = true;
        late.abandon();
        return false;
    }

    Observation result() {
        if (worker == null && call.spec().timeoutMillis() > 0) {
            launch(Workers.POOL);
        }
        return ended(
                worker == null
                        ? run(newContext(session.drive.cancellation, session.millisLeft())
                                .build())
                        : await(worker));
    }

    /** A child appends to the run, so it works on the thread that drives it, whatever the spec says of time. */
    Observation resultOf(ChildCall child) {
        ToolContext.Builder own = newContext(session.drive.cancellation, session.millisLeft());
        return ended(run(own.value(ChildCall.KEY, child).build()));
    }

    private Observation ended(Observation result) {
        if (progress != null) {
            progress.end();
        }
        return result;
    }

    String callKey() {
        return callKey;
    }

    long charged() {
        ToolContext used = context;
        return used == null ? 0 : used.charged();
    }

    void abandon() {
        if (worker != null) {
            worker.abandon();
        }
    }

    private ToolContext.Builder newContext(Cancellation signal, long limitMillis) {
        ToolContext.Builder builder = session.context(callKey).cancellation(signal);
        if (limitMillis < Budgets.ENDLESS_MILLIS) {
            builder.deadline(Instant.now().plusMillis(limitMillis));
        }
        return progress == null ? builder : builder.onProgress(progress);
    }

    private Observation run(ToolContext own) {
        context = own;
        try {
            return requireNonNull(call.run(own), "The toolbox returned null, not an Observation.");
        } catch (Exception e) {
            return Observation.Failed.of(call.name(), e);
        }
    }

    private Observation await(Worker running) {
        Cancellation.Registration registration = session.drive.cancellation.onCancel(this::abandon);
        try (registration) {
            if (progress != null) {
                progress.relayUntilDone(running.task());
            }
            return running.task().get();
        } catch (InterruptedException | CancellationException e) {
            if (e instanceof InterruptedException) {
                Thread.currentThread().interrupt();
            }
            return timedOut
                    ? new Observation.TimedOut(Wording.timedOut(call.name()))
                    : new Observation.Interrupted(Wording.interrupted(call.name()));
        } catch (ExecutionException e) {
            if (e.getCause() instanceof Error error) {
                throw error;
            }
            return Observation.Failed.of(call.name(), Objects.requireNonNullElse(e.getCause(), e));
        } finally {
            abandon();
        }
    }

    /** Daemons, so that a tool that was left behind cannot keep the program from exiting. */
    private static final class Workers {
        static final Executor POOL = Executors.newCachedThreadPool(task -> {
            Thread thread = new Thread(task, "tenon-tool");
            thread.setDaemon(true);
            return thread;
        });
    }
}
