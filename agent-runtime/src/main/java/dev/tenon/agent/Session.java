package dev.tenon.agent;

import dev.tenon.agent.internal.log.Entry;
import dev.tenon.agent.internal.log.RunState;
import dev.tenon.internal.Log;
import dev.tenon.internal.Texts;
import dev.tenon.run.Outcome;
import dev.tenon.tool.Cancellation;
import dev.tenon.tool.ToolContext;
import java.util.concurrent.TimeUnit;

/** One thread's work on one run: the only place where the run changes, with the clock and the caller's signals. */
final class Session {
    /** A limit of more than a century is none. */
    static final long ENDLESS_MILLIS = TimeUnit.DAYS.toMillis(36_500);

    private final Settings settings;
    final RunOptions options;
    final Cancellation cancellation;
    final Audience audience;

    private final Journal journal;
    private RunState run;
    private long startNanos = System.nanoTime();
    private long millisBefore;

    Session(Settings settings, RunOptions options, RunState run, Journal journal) {
        this.settings = settings;
        this.journal = journal;
        this.options = options;
        this.cancellation = options.cancellation == null ? new Cancellation() : options.cancellation;
        this.audience = new Audience(settings.listeners, options.listeners);
        this.run = run;
        this.millisBefore = run.spent().millis();
    }

    RunState run() {
        return run;
    }

    /** Starts the clock where the turn left it, so that a pause costs no time. */
    void begin() {
        startNanos = System.nanoTime();
        millisBefore = run.spent().millis();
        audience.started(run);
    }

    void append(Entry entry) {
        RunState before = run;
        RunState after = run.after(entry);
        journal.append(before, entry);
        run = after;
        audience.appended(before, entry, run);
    }

    void end(Outcome outcome) {
        if (outcome instanceof Outcome.Failed failed) {
            Log.warn("The run " + Texts.quote(run.id()) + " failed. Resuming it tries again.", failed.cause());
        }
        append(new Entry.Ended(outcome, millis()));
    }

    /** The working time that the turn has used. */
    long millis() {
        return millisBefore + TimeUnit.NANOSECONDS.toMillis(System.nanoTime() - startNanos);
    }

    long millisLeft() {
        return settings.maxMillis == Long.MAX_VALUE ? Long.MAX_VALUE : settings.maxMillis - millis();
    }

    ToolContext.Builder context(String callKey) {
        return options.context().runId(run.id()).callKey(callKey);
    }

    boolean isCancelled() {
        return cancellation.isCancelled() || Thread.currentThread().isInterrupted();
    }
}
