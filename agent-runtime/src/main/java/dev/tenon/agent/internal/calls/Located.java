package dev.tenon.agent.internal.calls;

import dev.tenon.agent.internal.catalogue.Catalogue;
import dev.tenon.agent.internal.log.Entry;
import dev.tenon.agent.internal.log.OpenCall;
import dev.tenon.agent.internal.log.RunState;
import dev.tenon.run.Run;
import dev.tenon.run.RunCall;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A call that has no result yet, with the calls that lead to it if it is a child's. */
record Located(List<OpenCall> path, OpenCall call) {
    static @Nullable Located in(RunState root, String callId) {
        List<OpenCall> path = new ArrayList<>();
        RunState run = root;
        for (String owner = run.family().owners().get(callId);
                owner != null;
                owner = run.family().owners().get(callId)) {
            OpenCall leading = run.open().find(owner);
            if (leading == null) {
                return null;
            }
            path.add(leading);
            run = run.childOf(leading);
        }
        OpenCall open = run.open().find(callId);
        OpenCall call = open != null ? open : run.late().find(callId);
        return call == null ? null : new Located(path, call);
    }

    /** The entry as the root's log takes it. */
    Entry forRoot(Entry entry) {
        Entry wrapped = entry;
        for (int i = path.size() - 1; i >= 0; i--) {
            wrapped = new Entry.InChild(path.get(i).call().id(), wrapped);
        }
        return wrapped;
    }

    /** The tools of the agent that made a call, which may have ended since. */
    static Catalogue toolsOf(Run run, String callId, Catalogue own) {
        String owner = ((RunState) run).family().owners().get(callId);
        if (owner == null) {
            return own;
        }
        RunCall leading = run.calls().stream()
                .filter(each -> each.call().id().equals(owner))
                .findFirst()
                .orElseThrow();
        Delegate child = own.prepare(leading.call(), Catalogue.ALL)
                .call()
                .map(prepared -> Delegate.of(prepared.spec()))
                .orElseThrow(() -> new IllegalArgumentException(
                        "This agent has no child " + leading.call().name()
                                + ", whose tools must check the edited arguments. Use the agent that ran the run."));
        return toolsOf(leading.child().orElseThrow(), callId, child.catalogue());
    }
}
