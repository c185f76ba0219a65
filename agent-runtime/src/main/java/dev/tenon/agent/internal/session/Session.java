package dev.tenon.agent.internal.session;

import dev.tenon.agent.internal.log.Entry;
import dev.tenon.agent.internal.log.RunState;
import dev.tenon.agent.internal.settings.AgentSettings;
import dev.tenon.agent.internal.settings.Caller;
import dev.tenon.agent.internal.settings.Budgets;
import dev.tenon.internal.Log;
import dev.tenon.internal.Texts;
import dev.tenon.run.Outcome;
import dev.tenon.tool.Cancellation;
import dev.tenon.tool.ToolContext;
import java.util.Objects;
import java.util.concurrent.TimeUnit;

/** One thread's work on one run: the only place where the run changes, with the clock and the caller's signals. */
public final class Session {
    private final AgentSettings settings;
    public final Caller caller;
    public final Cancellation cancellation;
    public final Audience audience;

    private final Journal journal;
    private RunState run;
    private long startNanos = System.nanoTime();
    private long millisBefore;

    public Session(AgentSettings settings, Caller caller, RunState run, Journal journal) {
        this.settings = settings;
        this.journal = journal;
        this.caller = caller;
        this.cancellation = Objects.requireNonNullElseGet(caller.cancellation(), Cancellation::new);
        this.audience = new Audience(settings.listeners(), caller.listeners());
        this.run = run;
        this.millisBefore = run.spent().millis();
    }

    public RunState run() {
        return run;
    }

    /** Starts the clock where the turn left it, so that a pause costs no time. */
    public void begin() {
        startNanos = System.nanoTime();
        millisBefore = run.spent().millis();
        audience.started(run);
    }

    public void append(Entry entry) {
        RunState before = run;
        RunState after = run.after(entry);
        journal.append(before, entry);
        run = after;
        audience.appended(before, entry, run);
    }

    public void end(Outcome outcome) {
        if (outcome instanceof Outcome.Failed failed) {
            Log.warn("The run " + Texts.quote(run.id()) + " failed. Resuming it tries again.", failed.cause());
        }
        append(new Entry.Ended(outcome, millis()));
    }

    /** The working time that the turn has used. */
    public long millis() {
        return millisBefore + TimeUnit.NANOSECONDS.toMillis(System.nanoTime() - startNanos);
    }

    public long millisLeft() {
        return settings.limits().millis() == Budgets.NONE
                ? Budgets.NONE
                : settings.limits().millis() - millis();
    }

    public ToolContext.Builder context(String callKey) {
        return caller.context().get().runId(run.id()).callKey(callKey);
    }

    public boolean isCancelled() {
        return cancellation.isCancelled() || Thread.currentThread().isInterrupted();
    }
}
