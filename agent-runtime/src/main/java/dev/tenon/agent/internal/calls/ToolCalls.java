package dev.tenon.agent.internal.calls;

import static java.util.Objects.requireNonNull;

import dev.tenon.agent.internal.catalogue.BuiltInTool;
import dev.tenon.agent.internal.log.Entry;
import dev.tenon.agent.internal.log.OpenCall;
import dev.tenon.agent.internal.memory.Clipper;
import dev.tenon.agent.internal.session.Session;
import dev.tenon.internal.Log;
import dev.tenon.internal.Trust;
import dev.tenon.internal.Unseen;
import dev.tenon.run.Outcome;
import dev.tenon.tool.Observation;
import dev.tenon.tool.ToolSpec;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.Executor;
import java.util.function.Predicate;

/** Gives open calls their results, in the order of the calls. */
public final class ToolCalls {
    private final Session session;
    private final Gate gate;
    private final Predicate<ToolSpec> isPermitted;
    private final CallResults results;

    private record Running(OpenCall open, Verdict.Admit admitted, Execution execution) {}

    public ToolCalls(Gate gate, Clipper clipper, Session session, Predicate<ToolSpec> isPermitted) {
        this.isPermitted = isPermitted;
        this.gate = gate;
        this.session = session;
        this.results = new CallResults(session, clipper);
    }

    /** Gives a call a result without running it. */
    public void close(OpenCall open, String reason) {
        if (open.deferred() != null) {
            results.ofDeferred(open);
        } else {
            results.give(open, gate.close(open, reason));
        }
    }

    public void act(OpenCall open) {
        if (open.deferred() != null) {
            results.ofDeferred(open);
            return;
        }
        Verdict verdict = gate.check(open, session, isPermitted);
        if (verdict instanceof Verdict.Refuse refuse) {
            warnOfRepeat(refuse);
            results.give(open, refuse);
        } else if (verdict instanceof Verdict.Hold) {
            pause();
        } else if (verdict instanceof Verdict.Halt halt) {
            session.drive.halt(halt.halt());
        } else if (verdict instanceof Verdict.Answer answer) {
            answer(open, answer);
        } else {
            run(open, (Verdict.Admit) verdict);
        }
    }

    private void answer(OpenCall open, Verdict.Answer answer) {
        BuiltInTool.Handled handled = answer.tool().handle(answer.call(), session.run(), isPermitted);
        if (handled.entry() != null) {
            session.append(handled.entry());
        }
        results.give(open, new Verdict.Refuse(handled.result(), null));
    }

    /** The tool may be one that should be asked again, such as a clock. Once a turn is enough to say so. */
    private void warnOfRepeat(Verdict.Refuse refuse) {
        boolean isFirstBlock = refuse.observation() instanceof Observation.Repeated
                && session.run().spent().blockedReplies() == 0;
        if (isFirstBlock && refuse.resolved() != null) {
            Log.warn(
                    "The model repeated a call of " + refuse.resolved().tool()
                            + ", which was not run again. If the same call can give a new result, mark the tool repeatable = true.");
        }
    }

    /** Puts all of the reply's calls that need a decision to a person at once, but no call twice. */
    private void pause() {
        Set<Entry.Resolved> asked = new HashSet<>();
        for (OpenCall open : session.run().open().withoutResult().toList()) {
            if (open.isUndecided()) {
                asked.add(requireNonNull(open.asApproved()));
            } else if (isUntouched(open)
                    && gate.check(open, session, isPermitted) instanceof Verdict.Hold hold
                    && asked.add(hold.entry().call())) {
                session.append(hold.entry());
            }
        }
        session.end(new Outcome.Paused(session.run().undecided()));
    }

    private static boolean isUntouched(OpenCall open) {
        return open.held() == null && open.started() == null;
    }

    private void run(OpenCall open, Verdict.Admit admitted) {
        Delegate delegate = Delegate.of(admitted.call().spec());
        if (delegate != null) {
            runChild(open, admitted, delegate);
            return;
        }
        Running first = start(open, admitted);
        Executor executor = session.settings.executor();
        if (executor == null || !admitted.call().spec().readOnly()) {
            finish(first);
            return;
        }
        List<Running> batch = withNeighbours(first);
        try {
            if (batch.size() > 1) {
                batch.forEach(running -> running.execution().launch(executor));
            }
            batch.forEach(this::finish);
        } finally {
            batch.forEach(running -> running.execution().abandon());
        }
    }

    /** Starts the read-only calls that follow. A twin waits, so that the repetition guard sees the first one's result. */
    private List<Running> withNeighbours(Running first) {
        List<Running> batch = new ArrayList<>(List.of(first));
        Set<Entry.Resolved> calls = new HashSet<>(Set.of(first.admitted().resolved()));
        for (OpenCall next : session.run().open().after(first.open())) {
            boolean isDue = next.result() == null && next.deferred() == null;
            if (!isDue || !(gate.check(next, session, isPermitted) instanceof Verdict.Admit admitted)) {
                break;
            }
            ToolSpec spec = admitted.call().spec();
            boolean mayRepeat = spec.repeatable() || session.settings.repeats().areAllowed();
            boolean isTwin = !calls.add(admitted.resolved());
            if (!spec.readOnly() || Delegate.of(spec) != null || (isTwin && !mayRepeat)) {
                break;
            }
            batch.add(start(next, admitted));
        }
        return batch;
    }

    private void runChild(OpenCall open, Verdict.Admit admitted, Delegate delegate) {
        Execution execution;
        if (open.started() == null) {
            execution = start(open, admitted).execution();
        } else {
            session.audience.reentered(session.run(), open.call());
            execution = execution(open, admitted);
        }
        ChildCall child = new ChildCall(
                session, delegate, open.call().id(), admitted.call().name());
        Observation result = execution.resultOf(child);
        if (!child.staysOpen()) {
            boolean mayHoldUntrustedText = child.wasBypassed() && delegate.hasUntrustedTool();
            if (mayHoldUntrustedText && session.run().taint().source() == null) {
                session.append(
                        new Entry.Tainted("the result of " + admitted.call().name()));
            }
            results.returned(open, admitted.call(), result, execution);
        } else if (child.isPaused()) {
            pause();
        } else if (child.isCancelled()) {
            session.end(new Outcome.Stopped(Outcome.Stopped.Reason.CANCELLED));
        }
    }

    private Running start(OpenCall open, Verdict.Admit admitted) {
        ToolSpec spec = admitted.call().spec();
        session.append(new Entry.Started(
                open.call().id(),
                admitted.resolved(),
                spec.readOnly(),
                spec.cost(),
                admitted.inheritedKey(),
                trustOf(spec)));
        return new Running(open, admitted, execution(open, admitted));
    }

    /** A model wrote a child's answer, so that never makes a value known. */
    private static Trust trustOf(ToolSpec spec) {
        Trust stated = Unseen.access().trustOf(spec);
        return stated == Trust.TRUSTED && Delegate.of(spec) != null ? Trust.UNSTATED : stated;
    }

    private Execution execution(OpenCall open, Verdict.Admit admitted) {
        String key = admitted.inheritedKey() != null
                ? admitted.inheritedKey()
                : session.run().callKey(open);
        return new Execution(admitted.call(), open.call(), key, session);
    }

    private void finish(Running running) {
        Execution execution = running.execution();
        results.returned(running.open(), running.admitted().call(), execution.result(), execution);
    }
}
