package dev.tenon.jdbc;

import dev.tenon.store.RunStoreException;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;

/** Paces the attempts at one operation, from its first failure until a lease's time has gone by. */
final class Outage {
    private static final long FIRST_PAUSE_MILLIS = 10;
    private static final long LONGEST_PAUSE_MILLIS = 250;

    private final long start = System.nanoTime();
    private final Duration limit;
    private long pauseMillis = FIRST_PAUSE_MILLIS;
    private boolean over;

    Outage(Duration limit) {
        this.limit = limit;
    }

    /**
     * Drivers and pools report an outage in too many ways to list, so this names what no wait mends: the SQLSTATE classes
     * of an unsupported feature, bad data, a constraint, a missing table or right, and a size limit.
     */
    static boolean mayPass(RunStoreException failure) {
        return failure.kind() == RunStoreException.Kind.UNAVAILABLE
                && Stream.of("0A", "22", "23", "42", "54").noneMatch(state -> Database.hasState(failure, state));
    }

    /** Pauses, and returns whether to try again. The last attempt starts after the limit. An interrupt is left set. */
    boolean awaitAttempt() {
        if (over) {
            return false;
        }
        CompletableFuture<Boolean> pause = new CompletableFuture<>();
        Database.later(Duration.ofMillis(pauseMillis), () -> pause.complete(true));
        pause.join();
        pauseMillis = Math.min(2 * pauseMillis, LONGEST_PAUSE_MILLIS);
        over = System.nanoTime() - start > limit.toNanos();
        return true;
    }
}
