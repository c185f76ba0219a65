package dev.tenon.agent.internal.stored;

import dev.tenon.internal.Log;
import dev.tenon.run.Outcome;
import dev.tenon.run.Run;
import dev.tenon.store.RunStore;
import dev.tenon.store.RunStoreException;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;

/** Finds the paused runs of a store, and reads only those whole that their last entry leaves in doubt. */
public final class PausedRuns {
    private PausedRuns() {}

    public static List<Run> in(RunStore store) {
        Set<String> candidates = new TreeSet<>();
        store.forEachLastEntry((id, entry) -> {
            if (EntryReader.mayLeavePaused(entry)) {
                candidates.add(id);
            }
        });
        List<Run> paused = new ArrayList<>();
        for (String id : candidates) {
            try {
                Run run = EntryReader.read(id, store.read(id));
                if (run.outcome() instanceof Outcome.Paused) {
                    paused.add(run);
                }
            } catch (RunStoreException e) {
                if (e.kind() == RunStoreException.Kind.UNAVAILABLE) {
                    throw e;
                }
                Log.warn("A stored run is passed over, since it cannot be read.", e);
            }
        }
        return List.copyOf(paused);
    }
}
