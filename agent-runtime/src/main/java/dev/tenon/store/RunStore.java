package dev.tenon.store;

import dev.tenon.internal.Log;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;

/**
 * Keeps runs as lists of entries. To a store an entry is opaque: one line of JSON, of any length, with no NUL. A run
 * exists once it has an entry. An id is any text of 1 to 1,000 characters, compared exactly.
 *
 * <p>Give an agent a store, and any process can go on with its runs:
 *
 * <pre>{@code
 * Agent agent = Agent.builder().model(model).store(RunStore.inFolder(Path.of("runs"))).build();
 * agent.run("Refund order 17.", RunOptions.builder().id("case-17").build());
 *
 * // Later, perhaps in another process:
 * Run run = agent.resume(agent.find("case-17").orElseThrow());
 * }</pre>
 *
 * <p>Every method may throw {@link RunStoreException}. A store is shared between threads.
 */
public interface RunStore {
    /** Returns a store of one file for each run in a folder, which is created when needed. Processes can share it. */
    static RunStore inFolder(Path folder) {
        return new FolderStore(folder);
    }

    /** Returns a store that lasts as long as it is referred to, as for a test. */
    static RunStore inMemory() {
        return new MemoryStore();
    }

    /**
     * Takes the sole right to append to a run, which need not exist yet. It does not wait, and creates no run.
     *
     * @throws RunStoreException of kind {@code BUSY} if another has it, in this process or any other
     */
    Lease acquire(String runId);

    /** Returns a run's entries, or none if there is no such run. It needs no lease, and changes nothing. */
    List<String> read(String runId);

    /**
     * Returns a run's first entry, which tells it from any other run that had its id, or nothing if there is no such
     * run. It may be called while the run's lease is held. The default reads the whole run: override it if your store
     * can do better.
     */
    default Optional<String> firstEntry(String runId) {
        return read(runId).stream().findFirst();
    }

    /** Returns the ids of all runs, sorted. */
    List<String> list();

    /**
     * Hands over each run's id with its last entry, in any order. A damaged run is passed over. A store should override
     * this to read no more than that, since it is how an agent finds its paused runs.
     */
    default void forEachLastEntry(BiConsumer<String, String> visitor) {
        for (String id : list()) {
            List<String> entries = List.of();
            try {
                entries = read(id);
            } catch (RunStoreException e) {
                if (e.kind() == RunStoreException.Kind.UNAVAILABLE) {
                    throw e;
                }
                Log.warn("A stored run is passed over, since it cannot be read.", e);
            }
            if (!entries.isEmpty()) {
                visitor.accept(id, entries.get(entries.size() - 1));
            }
        }
    }

    /**
     * Deletes a run, and returns whether there was one.
     *
     * @throws RunStoreException of kind {@code BUSY} if it is being driven
     */
    boolean delete(String runId);

    /** The right to append to one run, until it is closed or its process dies. One thread uses it at a time. */
    interface Lease extends AutoCloseable {
        /** Returns how many entries the run has, in a time that does not depend on that. */
        long length();

        /**
         * Appends an entry whole or not at all. On return it is durable, outside any transaction of the caller's.
         *
         * @throws RunStoreException of kind {@code STALE} if the run has another length, or {@code BUSY} if the lease
         *     has been lost; nothing is written then
         */
        void append(long expectedLength, String entry);

        /** Gives the right up. Closing twice is harmless. */
        @Override
        void close();
    }
}
