package dev.tenon.agent;

import dev.tenon.agent.internal.log.Entry;
import dev.tenon.run.Outcome;
import dev.tenon.run.Run;

/** The loop: asks the decider what comes next and does it, until the turn ends. */
final class Driver {
    private final Session session;
    private final Decider decider;
    private final ModelTurn model;
    private final ToolTurn tools;

    Driver(Session session, Parts parts) {
        this.session = session;
        this.decider = parts.decider;
        this.model = new ModelTurn(session, parts);
        this.tools = new ToolTurn(session, parts);
    }

    Run ask(String text) {
        while (!session.run().open().isEmpty()) {
            tools.skip("the user wrote again first");
        }
        session.append(new Entry.Asked(text, session.options.contextKeys()));
        return drive();
    }

    Run resume() {
        session.append(
                new Entry.Resumed(session.run().outcome() instanceof Outcome.Stopped, session.options.contextKeys()));
        return drive();
    }

    private Run drive() {
        session.begin();
        while (!session.run().hasEnded()) {
            try {
                carryOut(decider.next(session.run(), session.millis(), session.isCancelled()));
            } catch (RuntimeException e) {
                session.end(new Outcome.Failed(e));
            }
        }
        return session.run();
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
