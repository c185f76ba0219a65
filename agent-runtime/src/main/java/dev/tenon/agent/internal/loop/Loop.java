package dev.tenon.agent.internal.loop;

import dev.tenon.agent.internal.calls.Offers;
import dev.tenon.agent.internal.calls.ToolCalls;
import dev.tenon.agent.internal.catalogue.Catalogue;
import dev.tenon.agent.internal.dialogue.Dialogue;
import dev.tenon.agent.internal.log.Entry;
import dev.tenon.agent.internal.log.RunState;
import dev.tenon.agent.internal.memory.Clipper;
import dev.tenon.agent.internal.memory.Compactor;
import dev.tenon.agent.internal.session.Drive;
import dev.tenon.agent.internal.session.Session;
import dev.tenon.agent.internal.settings.Budgets;
import dev.tenon.model.Message;
import dev.tenon.run.Outcome;
import dev.tenon.run.Run;
import dev.tenon.store.RunStoreException;
import dev.tenon.tool.Media;
import dev.tenon.tool.ToolSpec;
import java.util.List;
import java.util.UUID;
import java.util.function.Predicate;

/** The loop: asks the decider what comes next and does it, until the turn ends. */
public final class Loop {
    private final Session session;
    private final Decider decider;
    private final ModelCalls model;
    private final ToolCalls tools;

    public Loop(Engine engine, Session session) {
        this.session = session;
        Predicate<ToolSpec> isPermitted = Offers.of(session);
        boolean isFixed = isPermitted.equals(Catalogue.ALL) && !engine.catalogue.hasSearch();
        Dialogue dialogue = isFixed ? engine.dialogue : new StepDialogue(engine, session, isPermitted);
        Compactor compactor = new Compactor(engine.settings, dialogue);
        Clipper clipper = new Clipper(engine.settings, dialogue);
        this.decider = new Decider(engine.settings, engine.planner, engine.critic, compactor, clipper, engine.unmarked);
        this.model = new ModelCalls(session, engine, dialogue, compactor);
        this.tools = new ToolCalls(engine.gate, clipper, session, isPermitted);
    }

    public Run ask(String text, List<Message> earlier, List<Media> attached, boolean isUntrusted) {
        while (!session.run().open().isEmpty()) {
            tools.close(session.run().open().first(), "the user wrote again first");
        }
        session.append(new Entry.Asked(
                text,
                session.drive.caller.contextKeys(),
                UUID.randomUUID().toString(),
                earlier,
                attached,
                isUntrusted));
        return drive();
    }

    public Run resume() {
        RunState run = session.run();
        Outcome outcome = run.outcome();
        if (outcome instanceof Outcome.Answered || (outcome instanceof Outcome.Paused && run.isBlocked())) {
            return run;
        }
        List<String> contextKeys = session.drive.caller.contextKeys();
        if (!(outcome instanceof Outcome.Unfinished)
                || !run.turn().contextKeys().equals(contextKeys)) {
            session.append(new Entry.Resumed(outcome instanceof Outcome.Stopped, contextKeys));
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
        while (!session.run().hasEnded() && !session.drive.isUnwinding()) {
            try {
                Next next = decider.next(
                        session.run(), millisAgainstLimit(), session.isCancelled(), session.isOutOfMoney());
                if (mayTake(next)) {
                    carryOut(next);
                }
                Outcome.Stopped.Reason metByChild = session.drive.arriveAt(session);
                if (metByChild != null) {
                    session.end(new Outcome.Stopped(metByChild));
                }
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

    /** Reading the clock is a noticeable part of a step, and only a limit needs it here. */
    private long millisAgainstLimit() {
        return session.settings.limits().millis() == Budgets.NONE ? 0 : session.millis();
    }

    /** Calling the model or a tool is an action, which the caller and the runs above may forbid. Going back into a child is none. */
    private boolean mayTake(Next next) {
        boolean callsModel = next instanceof Next.Ask;
        boolean callsTool = next instanceof Next.Act act && act.call().child() == null;
        if (!callsModel && !callsTool) {
            return true;
        }
        Drive.Halt halt = session.ancestors.isEmpty() ? null : AncestorLimits.met(session, callsModel);
        if (halt != null) {
            session.drive.halt(halt);
            return false;
        }
        return session.drive.takeAction();
    }

    private void carryOut(Next next) {
        if (next instanceof Next.Ask ask) {
            model.ask(ask.purpose());
        } else if (next instanceof Next.Act act) {
            tools.act(act.call());
        } else if (next instanceof Next.Skip skip) {
            tools.close(skip.call(), skip.reason());
        } else if (next instanceof Next.Append append) {
            session.append(append.entry());
        } else {
            session.end(((Next.End) next).outcome());
        }
    }
}
