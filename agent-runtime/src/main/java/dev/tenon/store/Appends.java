package dev.tenon.store;

/** What must hold before any store appends. */
final class Appends {
    private Appends() {}

    static void check(String runId, boolean holdsLease, long length, long expectedLength) {
        if (!holdsLease) {
            throw new RunStoreException(RunStoreException.Kind.BUSY, runId, "this lease is closed", null);
        }
        if (length != expectedLength) {
            throw new RunStoreException(
                    RunStoreException.Kind.STALE, runId, "it has " + length + " entries, not " + expectedLength, null);
        }
    }
}
