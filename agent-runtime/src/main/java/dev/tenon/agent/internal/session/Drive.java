package dev.tenon.agent.internal.session;

import dev.tenon.agent.internal.settings.Caller;
import dev.tenon.run.Outcome;
import dev.tenon.tool.Cancellation;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** What the sessions of one call of an agent share: the root's, and those of its children. */
public final class Drive {
    public final Caller caller;
    public final Cancellation cancellation;
    final Journal journal;

    private long actionsLeft;
    private boolean hasYielded;
    private @Nullable Halt halt;

    /** A limit of an ancestor's, which a child has met. The sessions below that one return with their runs unfinished. */
    public record Halt(Session ancestor, Outcome.Stopped.Reason reason) {}

    public Drive(Caller caller, Journal journal) {
        this.caller = caller;
        this.journal = journal;
        this.cancellation = Objects.requireNonNullElseGet(caller.cancellation(), Cancellation::new);
        this.actionsLeft = caller.yieldAfter();
    }

    /** Returns false, and has every session return, if the caller's actions are used up. */
    public boolean takeAction() {
        hasYielded = actionsLeft-- <= 0;
        return !hasYielded;
    }

    public void halt(Halt met) {
        halt = met;
    }

    public boolean isUnwinding() {
        return hasYielded || halt != null;
    }

    /** Returns why a session must stop, if it is the one whose limit was met. The unwinding ends there. */
    public Outcome.Stopped.@Nullable Reason arriveAt(Session session) {
        Halt met = halt;
        if (met == null || !met.ancestor().equals(session)) {
            return null;
        }
        halt = null;
        return met.reason();
    }
}
