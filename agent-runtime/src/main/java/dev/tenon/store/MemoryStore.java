package dev.tenon.store;

import dev.tenon.internal.AppendList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.BiConsumer;

/** Runs in a map. */
final class MemoryStore implements RunStore {
    private final Map<String, AppendList<String>> runs = new ConcurrentHashMap<>();
    private final Map<String, Lease> holders = new ConcurrentHashMap<>();

    @Override
    public Lease acquire(String runId) {
        Lease lease = new Held(runId);
        if (holders.putIfAbsent(runId, lease) != null) {
            throw new RunStoreException(RunStoreException.Kind.BUSY, runId, "", null);
        }
        return lease;
    }

    @Override
    public List<String> read(String runId) {
        return runs.getOrDefault(runId, AppendList.empty());
    }

    @Override
    public List<String> list() {
        return runs.keySet().stream().sorted().toList();
    }

    @Override
    public void forEachLastEntry(BiConsumer<String, String> visitor) {
        runs.forEach((id, entries) -> visitor.accept(id, entries.get(entries.size() - 1)));
    }

    @Override
    public boolean delete(String runId) {
        Lease lease = acquire(runId);
        try (lease) {
            return runs.remove(runId) != null;
        }
    }

    private final class Held implements Lease {
        private final String runId;

        Held(String runId) {
            this.runId = runId;
        }

        @Override
        public long length() {
            return read(runId).size();
        }

        @Override
        public void append(long expectedLength, String entry) {
            Appends.check(runId, equals(holders.get(runId)), length(), expectedLength);
            runs.put(runId, AppendList.copyOf(read(runId)).plus(entry));
        }

        @Override
        public void close() {
            holders.remove(runId, this);
        }
    }
}
