package dev.tenon.agent;

import dev.tenon.agent.internal.log.Entry;
import dev.tenon.agent.internal.log.RunState;
import dev.tenon.run.Outcome;
import dev.tenon.run.Run;
import dev.tenon.store.RunStoreException;
import java.util.UUID;

/** The loop: asks the decider what comes next and does it, until the turn ends. */
final class Driver {
    private final Session session;
    private final Decider decider;
    private final ModelTurn model;
    private final ToolTurn tools;

    Driver(Session session, Loop loop) {
        this.session = session;
        this.decider = loop.decider;
        this.model = new ModelTurn(session, loop);
        this.tools = new ToolTurn(session, loop);
    }

    Run ask(String text) {
        while (!session.run().open().isEmpty()) {
            tools.skip("the user wrote again first");
        }
        session.append(new Entry.Asked(
                text, session.options.contextKeys(), UUID.randomUUID().toString()));
        return drive();
    }

    Run resume() {
        RunState run = session.run();
        Outcome outcome = run.outcome();
        if (outcome instanceof Outcome.Answered
                || (outcome instanceof Outcome.Paused
                        && !run.open().isEmpty()
                        && run.open().first().isUndecided())) {
            return run;
        }
        if (!(outcome instanceof Outcome.Unfinished)
                || !run.turn().contextKeys().equals(session.options.contextKeys())) {
            session.append(new Entry.Resumed(outcome instanceof Outcome.Stopped, session.options.contextKeys()));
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
        long actionsLeft = session.options.yieldAfter;
        while (!session.run().hasEnded()) {
            try {
                Decision decision = decider.next(session.run(), session.millis(), session.isCancelled());
                if ((decision instanceof Decision.Ask || decision instanceof Decision.Act) && actionsLeft-- == 0) {
                    return;
                }
                carryOut(decision);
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

    private void carryOut(Decision decision) {
        if (decision instanceof Decision.Ask ask) {
            model.ask(ask.purpose());
        } else if (decision instanceof Decision.Act) {
            tools.act();
        } else if (decision instanceof Decision.Skip skip) {
            tools.skip(skip.reason());
        } else if (decision instanceof Decision.Append append) {
            session.append(append.entry());
        } else {
            session.end(((Decision.End) decision).outcome());
        }
    }
}
