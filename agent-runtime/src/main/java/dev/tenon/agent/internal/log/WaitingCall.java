package dev.tenon.agent.internal.log;

import static java.util.Objects.requireNonNull;

import dev.tenon.run.Waiting;
import dev.tenon.tool.ToolCall;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** A waiting call as users see it, read off the state. */
public record WaitingCall(ToolCall call, Kind kind, String reason, String callKey) implements Waiting {
    private static final String USUAL_REASON = "The call needs a person's approval.";

    /** The call is undecided, or awaits its result. */
    public static Waiting of(OpenCall open, RunState run) {
        Entry.Deferred deferred = open.deferred();
        if (deferred != null) {
            return new WaitingCall(open.exact(), Kind.RESULT, deferred.text(), deferred.callKey());
        }
        Entry.Held held = requireNonNull(open.held());
        return new WaitingCall(
                open.asHeld(),
                Kind.APPROVAL,
                held.reason().isEmpty() ? USUAL_REASON : held.reason(),
                held.inheritedKey() != null ? held.inheritedKey() : run.callKey(open));
    }

    static List<Waiting> all(RunState run) {
        Stream<Waiting> late =
                run.late().calls().stream().filter(OpenCall::awaitsResult).map(call -> of(call, run));
        return Stream.concat(late, amongOpen(run).stream()).toList();
    }

    /** Those that keep the turn from going on. */
    static List<Waiting> amongOpen(RunState run) {
        List<Waiting> waiting = new ArrayList<>();
        run.open().withoutResult().forEach(open -> {
            if (open.child() != null) {
                waiting.addAll(amongOpen(open.child()));
            } else if (open.isUndecided() || open.awaitsResult()) {
                waiting.add(of(open, run));
            }
        });
        return waiting;
    }

    @Override
    public String toString() {
        return call.id() + " (" + call.name() + ", for " + (kind == Kind.APPROVAL ? "a decision" : "its result") + ")";
    }
}
