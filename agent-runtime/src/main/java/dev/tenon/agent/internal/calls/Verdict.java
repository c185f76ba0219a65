package dev.tenon.agent.internal.calls;

import dev.tenon.agent.internal.catalogue.BuiltInTool;
import dev.tenon.agent.internal.log.Entry;
import dev.tenon.agent.internal.session.Drive;
import dev.tenon.tool.Observation;
import dev.tenon.tool.PreparedCall;
import org.jspecify.annotations.Nullable;

/** What is to become of an open call. */
sealed interface Verdict {
    /** The key is that of an earlier call which this one repeats, if there is one. */
    record Admit(
            PreparedCall call,
            Entry.Resolved resolved,
            @Nullable String inheritedKey) implements Verdict {}

    /** It gets this result without running. */
    record Refuse(Observation observation, Entry.@Nullable Resolved resolved, Entry.Effect effect) implements Verdict {
        Refuse(Observation observation, Entry.@Nullable Resolved resolved) {
            this(observation, resolved, Entry.Effect.NONE);
        }
    }

    /** A person must decide first. */
    record Hold(Entry.Held entry) implements Verdict {}

    /** It would pass a budget of a run above this one, which stops. */
    record Halt(Drive.Halt halt) implements Verdict {}

    /** A built-in tool answers it. */
    record Answer(BuiltInTool tool, PreparedCall call) implements Verdict {}
}
