package dev.tenon.agent.internal.loop;

import dev.tenon.agent.internal.calls.ToolCalls;
import dev.tenon.agent.internal.log.Entry;
import dev.tenon.agent.internal.log.RunState;
import dev.tenon.agent.internal.session.Session;
import dev.tenon.run.Outcome;
import dev.tenon.run.Run;
import dev.tenon.store.RunStoreException;
import java.util.UUID;

/** The loop: asks the decider what comes next and does it, until the turn ends. */
public final class Loop {
    private final Session session;
    private final Decider decider;
    private final ModelCalls model;
    private final ToolCalls tools;

    public Loop(Engine engine, Session session) {
        this.session = session;
        this.decider = engine.decider;
        this.model = new ModelCalls(session, engine);
        this.tools = new ToolCalls(engine.settings, engine.gate, engine.clipper, session);
    }

    public Run ask(String text) {
        while (!session.run().open().isEmpty()) {
            tools.skip("the user wrote again first");
        }
        session.append(new Entry.Asked(
                text, session.caller.contextKeys(), UUID.randomUUID().toString()));
        return drive();
    }

    public Run resume() {
        RunState run = session.run();
        Outcome outcome = run.outcome();
        if (outcome instanceof Outcome.Answered
                || (outcome instanceof Outcome.Paused
                        && !run.open().isEmpty()
                        && run.open().first().isUndecided())) {
            return run;
        }
        if (!(outcome instanceof Outcome.Unfinished)
                || !run.turn().contextKeys().equals(session.caller.contextKeys())) {
            session.append(new Entry.Resumed(outcome instanceof Outcome.Stopped, session.caller.contextKeys()));
        }
        return drive();
    }

    private Run drive() {
        try {
            session.begin();
            work();
        } catch (RuntimeException | Error e) {
            session.audience.threw(session.run(), e);
            throw e;
        }
        session.audience.left(session.run());
        return session.run();
    }

    private void work() {
        long actionsLeft = session.caller.yieldAfter();
        while (!session.run().hasEnded()) {
            try {
                Next next = decider.next(session.run(), session.millis(), session.isCancelled());
                if ((next instanceof Next.Ask || next instanceof Next.Act) && actionsLeft-- == 0) {
                    return;
                }
                carryOut(next);
            } catch (RunStoreException e) {
                throw e;
            } catch (RuntimeException e) {
                session.end(new Outcome.Failed(e));
            } catch (Exception e) { // Kotlin and Lombok throw checked ones too.
                if (e instanceof InterruptedException) {
                    Thread.currentThread().interrupt();
                } else {
                    session.end(new Outcome.Failed(new IllegalStateException(e)));
                }
            }
        }
    }

    private void carryOut(Next next) {
        if (next instanceof Next.Ask ask) {
            model.ask(ask.purpose());
        } else if (next instanceof Next.Act) {
            tools.act();
        } else if (next instanceof Next.Skip skip) {
            tools.skip(skip.reason());
        } else if (next instanceof Next.Append append) {
            session.append(append.entry());
        } else {
            session.end(((Next.End) next).outcome());
        }
    }
}
