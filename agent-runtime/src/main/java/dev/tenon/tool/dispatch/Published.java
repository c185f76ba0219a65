package dev.tenon.tool.dispatch;

import dev.tenon.tool.Cancellation;
import dev.tenon.tool.ToolContext;
import java.time.Duration;
import java.time.Instant;
import java.util.Iterator;
import java.util.Objects;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.Flow;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The items of a publisher, taken one by one on the tool's thread, until the call's deadline or cancellation. */
final class Published<T> implements Iterable<T>, AutoCloseable {
    private static final int AHEAD = 64;

    /** The publisher failed, or the call was given up. That is the tool's own end, and no fault of its result. */
    static final class Stopped extends RuntimeException {
        private static final long serialVersionUID = 1L;

        Stopped(Throwable cause) {
            super(null, cause, false, false);
        }
    }

    /** An item, a failure, or with neither, the end. */
    private record Signal<T>(@Nullable T item, @Nullable Throwable failure) {}

    private final Flow.Publisher<? extends T> publisher;
    private final ToolContext context;
    private final BlockingQueue<Signal<T>> signals = new LinkedBlockingQueue<>();
    private Cancellation.@Nullable Registration registration;
    private volatile Flow.@Nullable Subscription subscription;
    private volatile boolean isOver;

    Published(Flow.Publisher<? extends T> publisher, ToolContext context) {
        this.publisher = publisher;
        this.context = context;
    }

    @Override
    public Iterator<T> iterator() {
        registration = context.cancellation().onCancel(() -> giveUp(false));
        publisher.subscribe(new Receiver());
        return Stream.iterate(take(), Objects::nonNull, previous -> take()).iterator();
    }

    /** Returns the next item, or null at the end. */
    private @Nullable T take() {
        Signal<T> signal;
        try {
            signal = signals.poll(nanosLeft(), TimeUnit.NANOSECONDS);
        } catch (InterruptedException e) {
            throw new Stopped(e);
        }
        if (signal == null) {
            throw new Stopped(new Stages.Abandoned(true));
        } else if (signal.failure() != null) {
            throw new Stopped(signal.failure());
        }
        Flow.Subscription current = subscription;
        if (current != null && !isOver) {
            current.request(1);
        }
        return signal.item();
    }

    private long nanosLeft() {
        return context.deadline()
                .map(deadline -> TimeUnit.NANOSECONDS.convert(Duration.between(Instant.now(), deadline)))
                .orElse(Long.MAX_VALUE);
    }

    private void giveUp(boolean timedOut) {
        signals.add(new Signal<>(null, new Stages.Abandoned(timedOut)));
        unsubscribe();
    }

    private void unsubscribe() {
        boolean wasOver = isOver;
        isOver = true;
        Flow.Subscription current = subscription;
        if (current != null && !wasOver) {
            current.cancel();
        }
    }

    @Override
    public void close() {
        unsubscribe();
        if (registration != null) {
            registration.close();
        }
    }

    private final class Receiver implements Flow.Subscriber<T> {
        @Override
        public void onSubscribe(Flow.Subscription given) {
            subscription = given;
            if (isOver) {
                given.cancel();
            } else {
                given.request(AHEAD);
            }
        }

        /** A publisher may emit on the tool's own thread, which then never waits, so time is checked here too. */
        @Override
        public void onNext(T item) {
            signals.add(new Signal<>(item, null));
            if (nanosLeft() < 0) {
                giveUp(true);
            }
        }

        @Override
        public void onError(Throwable failure) {
            isOver = true;
            signals.add(new Signal<>(null, failure));
        }

        @Override
        public void onComplete() {
            isOver = true;
            signals.add(new Signal<>(null, null));
        }
    }
}
