package dev.tenon.temporal.internal;

import dev.tenon.agent.Agent;
import dev.tenon.run.Run;
import dev.tenon.store.RunStoreException;

/**
 * The {@link Run#identity} of a caller's copy. It travels as an argument after the {@link Command}, not in it:
 * workers of 0.1.0 refuse a field that they do not know, and pass over a further argument.
 */
public final class Origin {
    private Origin() {}

    /** Returns the run as it is stored now, and refuses as {@code STALE} if the id no longer names it. */
    public static Run find(Agent agent, String runId, String origin) {
        return agent.find(runId)
                .filter(stored -> stored.identity().equals(origin))
                .orElseThrow(() -> new RunStoreException(
                        RunStoreException.Kind.STALE,
                        runId,
                        "it was deleted, its id now names another run, or it is of another store",
                        null));
    }
}
