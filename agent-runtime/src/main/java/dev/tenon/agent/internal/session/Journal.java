package dev.tenon.agent.internal.session;

import static java.util.Objects.requireNonNull;

import dev.tenon.agent.internal.log.Entry;
import dev.tenon.agent.internal.log.RunState;
import dev.tenon.agent.internal.stored.EntryReader;
import dev.tenon.agent.internal.stored.EntryWriter;
import dev.tenon.store.RunStore;
import dev.tenon.store.RunStoreException;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The hold on one stored run while it is changed. Without a store it does nothing. */
public final class Journal implements AutoCloseable {
    private final RunStore.@Nullable Lease lease;

    private Journal(RunStore.@Nullable Lease lease) {
        this.lease = lease;
    }

    /** Takes the run, and checks that the store has exactly what the caller has. */
    public static Journal open(@Nullable RunStore store, RunState run) {
        if (store == null) {
            return new Journal(null);
        }
        Journal journal = new Journal(uninterrupted(() -> store.acquire(run.id())));
        try {
            long stored = uninterrupted(requireNonNull(journal.lease)::length);
            int known = run.log().size();
            if (stored != known) {
                throw new RunStoreException(
                        known == 0 ? RunStoreException.Kind.EXISTS : RunStoreException.Kind.STALE,
                        run.id(),
                        known == 0 ? "" : "the store has " + stored + " entries, and this copy " + known,
                        null);
            }
            if (known > 0 && !isSameRun(store, run)) {
                throw new RunStoreException(
                        RunStoreException.Kind.STALE, run.id(), "its id now names another run", null);
            }
            return journal;
        } catch (RuntimeException e) {
            journal.close();
            throw e;
        }
    }

    private static boolean isSameRun(RunStore store, RunState run) {
        return uninterrupted(() -> store.firstEntry(run.id()))
                .map(EntryReader::identity)
                .filter(run.identity()::equals)
                .isPresent();
    }

    public void append(RunState before, Entry entry) {
        RunStore.Lease held = lease;
        if (held != null) {
            uninterrupted(() -> {
                try {
                    held.append(before.log().size(), EntryWriter.write(entry, before));
                    return held;
                } catch (RuntimeException e) {
                    // Whatever a store throws must end the work: going on would act on what was never stored.
                    throw e instanceof RunStoreException typed
                            ? typed
                            : new RunStoreException(
                                    RunStoreException.Kind.UNAVAILABLE,
                                    before.id(),
                                    e.getClass().getName(),
                                    e);
                }
            });
        }
    }

    @Override
    public void close() {
        RunStore.Lease held = lease;
        if (held != null) {
            uninterrupted(() -> {
                held.close();
                return held;
            });
        }
    }

    /** An interrupt cancels the run, and that must still be stored. Channels and pools would refuse an interrupted thread. */
    private static <T> T uninterrupted(Supplier<T> work) {
        boolean interrupted = Thread.interrupted();
        try {
            return work.get();
        } finally {
            if (interrupted) {
                Thread.currentThread().interrupt();
            }
        }
    }
}
