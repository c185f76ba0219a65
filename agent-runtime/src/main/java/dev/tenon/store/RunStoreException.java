package dev.tenon.store;

import dev.tenon.internal.Texts;
import org.jspecify.annotations.Nullable;

/** A run could not be read or written. What was stored before is untouched. */
public final class RunStoreException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    /** What went wrong, for a program to act on. Later releases may add kinds. */
    public enum Kind {
        /** Another driver holds the run. */
        BUSY,
        /** The run has changed, or been deleted, since it was read. */
        STALE,
        /** A new run was given an id that is in use. */
        EXISTS,
        /** What is stored is not what was written. */
        DAMAGED,
        /** A later release wrote the run. */
        NEWER_FORMAT,
        /** The disk or database failed. */
        UNAVAILABLE
    }

    private final Kind kind;
    private final String runId;

    /** Creates an exception whose message names the run, gives the detail, which may be empty, and says what to do. */
    public RunStoreException(Kind kind, String runId, String detail, @Nullable Throwable cause) {
        super(message(kind, runId, detail), cause);
        this.kind = kind;
        this.runId = runId;
    }

    private static String message(Kind kind, String runId, String detail) {
        String subject = runId.isEmpty() ? "The store" : "The run " + Texts.quote(runId);
        String more = detail.isEmpty() ? "" : " (" + Texts.printable(detail) + ")";
        return subject
                + switch (kind) {
                    case BUSY -> " is held by another driver" + more + ". Let that finish, then find the run again.";
                    case STALE ->
                        " has changed since it was read" + more
                                + ". Get it again with Agent.find, and go on from that.";
                    case EXISTS -> " already exists" + more + ". Choose another id, or get it with Agent.find.";
                    case DAMAGED -> " is damaged" + more + ". Restore it from a backup, or delete it.";
                    case NEWER_FORMAT -> " was written by a later Tenon" + more + ". Upgrade to open it.";
                    case UNAVAILABLE ->
                        " could not be read or written" + more
                                + ". Mend the disk or database, then find the run and resume it.";
                };
    }

    /** Returns what went wrong. */
    public Kind kind() {
        return kind;
    }

    /** Returns the run's id, which is empty if the failure is of no one run. */
    public String runId() {
        return runId;
    }
}
