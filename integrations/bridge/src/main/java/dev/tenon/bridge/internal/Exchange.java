package dev.tenon.bridge.internal;

import dev.tenon.model.Delta;
import dev.tenon.model.ModelException;
import dev.tenon.model.ModelReply;
import dev.tenon.model.ModelRequest;
import dev.tenon.tool.Cancellation;
import java.time.Duration;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * One request to a host's model. The host works on other threads, which may block where no interrupt reaches. The caller
 * waits here, so it gets the deltas on its own thread and can leave at any time.
 */
public final class Exchange {
    /** Some clients report nothing at all when a stream ends early. */
    private static final Duration LONGEST_SILENCE = Duration.ofMinutes(10);

    private static final Object STILL_WRITING = new Object();

    private final BlockingQueue<Object> events = new LinkedBlockingQueue<>();
    private final Cancellation abandoned = new Cancellation();

    private Exchange() {}

    /** Starts the work, which must lead to {@link #finish} or {@link #fail} or throw, and waits for its end. */
    public static ModelReply run(String model, ModelRequest request, Consumer<Delta> deltas, Consumer<Exchange> work) {
        if (request.cancellation().isCancelled() || Thread.currentThread().isInterrupted()) {
            throw cancelled(model);
        }
        Exchange exchange = new Exchange();
        Thread worker = new Thread(() -> work.accept(exchange), "tenon-host-model");
        worker.setDaemon(true);
        worker.setUncaughtExceptionHandler((thread, thrown) -> exchange.fail(thrown));
        Cancellation.Registration wake = request.cancellation().onCancel(exchange::stillWriting);
        try (wake) {
            worker.start();
            return exchange.await(model, request, deltas);
        } catch (RuntimeException | Error e) {
            exchange.abandoned.cancel();
            worker.interrupt();
            throw e;
        }
    }

    public void delta(Delta.Kind kind, @Nullable String text) {
        events.add(text == null || text.isEmpty() ? STILL_WRITING : Delta.of(kind, text));
    }

    public void stillWriting() {
        events.add(STILL_WRITING);
    }

    public void finish(HostReply reply) {
        events.add(reply);
    }

    public void fail(Throwable thrown) {
        events.add(thrown);
    }

    /** Runs the action once the caller has left without a reply, or now if it has. */
    public void onAbandoned(Runnable action) {
        abandoned.onCancel(action);
    }

    private ModelReply await(String model, ModelRequest request, Consumer<Delta> deltas) {
        long start = System.nanoTime();
        while (true) {
            Duration left = request.timeLimit()
                    .map(limit -> limit.minusNanos(System.nanoTime() - start))
                    .orElse(LONGEST_SILENCE);
            boolean limitComesFirst = left.compareTo(LONGEST_SILENCE) < 0;
            Object event = left.isNegative() ? null : next(model, limitComesFirst ? left : LONGEST_SILENCE);
            if (request.cancellation().isCancelled()) {
                throw cancelled(model);
            }
            if (event == null) {
                String why = limitComesFirst
                        ? " gave no whole reply within the time limit. Allow more time, or ask for less."
                        : " was silent for " + LONGEST_SILENCE.toMinutes() + " minutes. Try again.";
                throw new ModelException(ModelException.Kind.NETWORK, model + why);
            }
            if (event instanceof Delta delta) {
                deltas.accept(delta);
            } else if (event instanceof HostReply reply) {
                return reply.judged(model);
            } else if (event instanceof Error error) {
                throw error;
            } else if (event instanceof Throwable thrown) {
                return Failures.refusalOrThrow(model, thrown);
            }
        }
    }

    private @Nullable Object next(String model, Duration wait) {
        try {
            return events.poll(wait.toNanos(), TimeUnit.NANOSECONDS);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw cancelled(model);
        }
    }

    private static ModelException cancelled(String model) {
        return new ModelException(ModelException.Kind.CANCELLED, "The request to " + model + " was cancelled.");
    }
}
