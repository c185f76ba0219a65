package dev.tenon.agent.internal.calls;

import dev.tenon.agent.internal.log.Entry;
import dev.tenon.agent.internal.log.OpenCall;
import dev.tenon.agent.internal.memory.Clipper;
import dev.tenon.agent.internal.session.Session;
import dev.tenon.agent.internal.settings.AgentSettings;
import dev.tenon.internal.Log;
import dev.tenon.run.Outcome;
import dev.tenon.tool.Observation;
import dev.tenon.tool.PreparedCall;
import dev.tenon.tool.ToolException;
import dev.tenon.tool.ToolSpec;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.Executor;
import org.jspecify.annotations.Nullable;

/** Gives open calls their results, in the order of the calls. */
public final class ToolCalls {
    private final Session session;
    private final AgentSettings settings;
    private final Clipper clipper;
    private final Gate gate;

    private record Running(OpenCall open, Verdict.Admit admitted, Execution execution) {}

    public ToolCalls(AgentSettings settings, Gate gate, Clipper clipper, Session session) {
        this.settings = settings;
        this.gate = gate;
        this.clipper = clipper;
        this.session = session;
    }

    public void skip(String reason) {
        OpenCall open = session.run().open().first();
        Verdict.Refuse closed = gate.close(open, reason);
        observe(open, closed.observation(), closed.resolved(), closed.effect(), 0);
    }

    public void act() {
        OpenCall open = session.run().open().first();
        Verdict verdict = gate.check(open, session);
        if (verdict instanceof Verdict.Refuse refuse) {
            warnOfRepeat(refuse);
            observe(open, refuse.observation(), refuse.resolved(), refuse.effect(), 0);
        } else if (verdict instanceof Verdict.Hold) {
            pause();
        } else if (verdict instanceof Verdict.Answer answer) {
            session.append(answer.handled().entry());
            observe(open, new Observation.Success(answer.handled().text()), null, Entry.Effect.NONE, 0);
        } else {
            run(open, (Verdict.Admit) verdict);
        }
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
        for (OpenCall open : session.run().open().all()) {
            if (open.held() != null) {
                if (open.isUndecided()) {
                    asked.add(open.held());
                }
            } else if (gate.check(open, session) instanceof Verdict.Hold hold && asked.add(hold.resolved())) {
                session.append(new Entry.Held(open.call().id(), hold.resolved()));
            }
        }
        session.end(new Outcome.Paused(session.run().undecided()));
    }

    private void run(OpenCall open, Verdict.Admit admitted) {
        Running first = start(open, admitted);
        Executor executor = settings.executor();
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
        List<OpenCall> open = session.run().open().all();
        for (OpenCall next : open.subList(1, open.size())) {
            if (!(gate.check(next, session) instanceof Verdict.Admit admitted)
                    || !admitted.call().spec().readOnly()
                    || !(calls.add(admitted.resolved())
                            || admitted.call().spec().repeatable()
                            || settings.repeats().areAllowed())) {
                break;
            }
            batch.add(start(next, admitted));
        }
        return batch;
    }

    private Running start(OpenCall open, Verdict.Admit admitted) {
        ToolSpec spec = admitted.call().spec();
        session.append(new Entry.Started(
                open.call().id(), admitted.resolved(), spec.readOnly(), spec.cost(), admitted.inheritedKey()));
        String key = admitted.inheritedKey() != null
                ? admitted.inheritedKey()
                : session.run().callKey(open);
        return new Running(open, admitted, new Execution(admitted.call(), key, session));
    }

    private void finish(Running running) {
        PreparedCall call = running.admitted().call();
        Observation result = running.execution().result();
        Observation observation = result;
        try {
            if (result instanceof Observation.Failed failed && settings.failureMapper() != null) {
                observation = new Observation.Failed(settings.failureMapper().apply(call, failed), failed.cause());
            }
        } finally {
            // Even if the mapper ends the run, the call has its result.
            boolean finishes = call.spec().finishes() && result instanceof Observation.Success;
            observe(
                    running.open(),
                    observation,
                    null,
                    finishes ? Entry.Effect.FINISHES : Entry.Effect.NONE,
                    running.execution().charged());
        }
    }

    private void observe(
            OpenCall open,
            Observation observation,
            Entry.@Nullable Resolved resolved,
            Entry.Effect effect,
            long charged) {
        String shown = clipper.shown(observation.text(), session.run(), open.callsInReply());
        boolean isDeclined =
                observation instanceof Observation.Failed failed && failed.cause() instanceof ToolException;
        session.append(new Entry.Observed(
                open.call().id(),
                clipper.kept(observation),
                shown,
                resolved,
                effect,
                isDeclined,
                charged,
                session.millis()));
    }
}
