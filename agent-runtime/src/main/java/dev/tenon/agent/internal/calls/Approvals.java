package dev.tenon.agent.internal.calls;

import static java.util.Objects.requireNonNull;

import dev.tenon.agent.internal.log.Entry;
import dev.tenon.agent.internal.log.OpenCall;
import dev.tenon.agent.internal.log.RunState;
import dev.tenon.agent.internal.session.Journal;
import dev.tenon.agent.internal.stored.EntryReader;
import dev.tenon.internal.Texts;
import dev.tenon.run.Approval;
import dev.tenon.run.Run;
import dev.tenon.store.RunStore;
import dev.tenon.store.RunStoreException;
import dev.tenon.tool.ToolCall;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/** Records a person's decisions. */
public final class Approvals {
    private Approvals() {}

    public static Run decide(
            @Nullable RunStore store, RunState run, String callId, boolean approved, String reason, String by) {
        if (isAlreadyDecided(run, callId, approved)) {
            return run;
        }
        OpenCall open = run.open().find(callId);
        if (open == null || !open.isUndecided()) {
            throw new IllegalArgumentException("No call " + Texts.quote(callId) + " of the run "
                    + Texts.quote(run.id()) + " waits for a decision. Those that do: "
                    + run.undecided().stream().map(ToolCall::id).toList() + ".");
        }
        Entry entry = new Entry.Decided(
                open.asHeld(), approved, requireNonNull(by, "by"), requireNonNull(reason, "reason"), Instant.now());
        try (Journal journal = Journal.open(store, run)) {
            journal.append(run, entry);
            return run.after(entry);
        } catch (RunStoreException e) {
            // A second click on the same button comes with the same old copy of the run.
            boolean hasMovedOn = e.kind() == RunStoreException.Kind.STALE || e.kind() == RunStoreException.Kind.BUSY;
            if (store != null && hasMovedOn) {
                RunState stored = EntryReader.read(run.id(), store.read(run.id()));
                if (stored.decisionOn(callId) != null
                        && stored.identity().equals(run.identity())
                        && isAlreadyDecided(stored, callId, approved)) {
                    return stored;
                }
            }
            throw e;
        }
    }

    private static boolean isAlreadyDecided(RunState run, String callId, boolean approved) {
        Approval earlier = run.decisionOn(callId);
        if (earlier != null && earlier.approved() != approved) {
            throw new IllegalStateException(
                    "The call " + Texts.quote(callId) + " was already " + (earlier.approved() ? "approved" : "denied")
                            + (earlier.by().isEmpty() ? "" : " by " + Texts.quote(earlier.by()))
                            + ", and a decision is final. To change course, reply to the run.");
        }
        return earlier != null;
    }
}
