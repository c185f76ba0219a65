package dev.tenon.agent.internal.log;

import dev.tenon.run.Outcome;
import dev.tenon.tool.Observation;
import dev.tenon.tool.internal.Wording;

/** Ends the run of a child whose call was closed over its head. The entries follow from the parent's, and are not stored. */
final class ClosedChild {
    private ClosedChild() {}

    static RunState of(RunState child) {
        Outcome outcome = child.outcome();
        boolean couldGoOn = outcome instanceof Outcome.Paused
                || outcome instanceof Outcome.Unfinished
                || !child.open().isEmpty();
        if (!couldGoOn) {
            return child;
        }
        long millis = child.spent().millis();
        RunState closed = child;
        for (OpenCall call : child.open().withoutResult().toList()) {
            Observation result = resultOf(call);
            closed = closed.after(new Entry.Observed(
                    call.call().id(),
                    result,
                    "",
                    result.text(),
                    null,
                    Entry.Effect.NONE,
                    false,
                    false,
                    null,
                    0,
                    millis));
        }
        return closed.after(new Entry.Ended(new Outcome.Stopped(Outcome.Stopped.Reason.CANCELLED), millis));
    }

    private static Observation resultOf(OpenCall call) {
        if (call.supplied() != null) {
            return call.supplied().observation();
        } else if (call.started() != null) {
            return new Observation.Interrupted(
                    Wording.interrupted(call.started().call().tool()));
        }
        return new Observation.Skipped("Not run: the task was closed first.");
    }
}
