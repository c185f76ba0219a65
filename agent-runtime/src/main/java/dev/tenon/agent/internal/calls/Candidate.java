package dev.tenon.agent.internal.calls;

import dev.tenon.agent.internal.log.Entry;
import dev.tenon.agent.internal.log.OpenCall;
import dev.tenon.agent.internal.log.RunState;
import dev.tenon.agent.internal.session.Session;
import dev.tenon.tool.PreparedCall;
import org.jspecify.annotations.Nullable;

/** A call that has been prepared, and would run unless a {@link Guard} objects. */
record Candidate(OpenCall open, PreparedCall call, Entry.Resolved resolved, Session session) {
    RunState run() {
        return session.run();
    }

    @Nullable
    String inheritedKey() {
        return call.spec().idempotent() ? run().doubts().keyOf(resolved) : null;
    }

    String callKey() {
        String inherited = inheritedKey();
        return inherited != null ? inherited : run().callKey(open);
    }
}
