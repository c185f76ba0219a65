package dev.tenon.agent.internal.session;

import static java.util.Objects.requireNonNull;

import dev.tenon.agent.internal.log.Entry;
import dev.tenon.agent.internal.log.RunState;
import dev.tenon.agent.internal.settings.AgentSettings;
import dev.tenon.agent.internal.settings.Budgets;
import dev.tenon.agent.internal.settings.MoneyLimit;
import dev.tenon.internal.Log;
import dev.tenon.internal.Texts;
import dev.tenon.internal.Unseen;
import dev.tenon.run.Outcome;
import dev.tenon.tool.ToolContext;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One thread's work on one run, or on a child's: the only place where it changes, with its clock. */
public final class Session {
    public final AgentSettings settings;
    public final Drive drive;
    public final Audience audience;

    /** Those of the runs above this one, the nearest first. */
    public final List<Session> ancestors;

    private final ToolContext values;
    private final @Nullable Purse purse;
    private RunState run;
    private long startNanos = System.nanoTime();
    private long millisBefore;

    private Session(
            AgentSettings settings,
            Drive drive,
            Audience audience,
            List<Session> ancestors,
            ToolContext values,
            RunState run) {
        this.settings = settings;
        this.drive = drive;
        this.audience = audience;
        this.ancestors = ancestors;
        this.values = values;
        this.run = run;
        MoneyLimit money = settings.limits().money();
        this.purse = money == null ? null : new Purse(money);
        this.millisBefore = run.spent().millis();
    }

    public static Session ofRoot(AgentSettings settings, Drive drive, RunState run) {
        Audience audience = Audience.ofRoot(settings.listeners(), drive.caller.listeners());
        return new Session(settings, drive, audience, List.of(), drive.caller.values(), run);
    }

    /** The child's tools get the values of the context that its call ran with. */
    public Session ofChild(AgentSettings childSettings, String callId, ToolContext context) {
        List<Session> above = Stream.concat(Stream.of(this), ancestors.stream()).toList();
        return new Session(
                childSettings, drive, audience.ofChild(childSettings.listeners()), above, context, childOf(callId));
    }

    private RunState childOf(String callId) {
        return run.childOf(requireNonNull(run.open().find(callId)));
    }

    public RunState run() {
        return run;
    }

    public RunState rootRun() {
        return ancestors.isEmpty() ? run : ancestors.get(ancestors.size() - 1).run;
    }

    /** Starts the clock where the turn left it, so that a pause costs no time. */
    public void begin() {
        startNanos = System.nanoTime();
        millisBefore = run.spent().millis();
        audience.started(run);
    }

    public void append(Entry entry) {
        RunState before = run;
        store(entry);
        audience.appended(before, entry, run);
    }

    private void store(Entry entry) {
        if (ancestors.isEmpty()) {
            RunState after = run.after(entry);
            drive.journal.append(run, entry);
            run = after;
        } else {
            Session parent = ancestors.get(0);
            String callId = run.parentCall().orElseThrow();
            parent.store(new Entry.InChild(callId, entry));
            run = parent.childOf(callId);
        }
    }

    public void end(Outcome outcome) {
        if (outcome instanceof Outcome.Failed failed) {
            String message = ancestors.isEmpty()
                    ? "The run " + Texts.quote(run.id()) + " failed. Resuming it tries again."
                    : "A child of the run " + Texts.quote(run.id()) + " failed, and its parent is told.";
            Log.warn(message, failed.cause());
        }
        append(new Entry.Ended(outcome, millis()));
    }

    /** The working time that the turn has used. */
    public long millis() {
        return millisBefore + TimeUnit.NANOSECONDS.toMillis(System.nanoTime() - startNanos);
    }

    /** Until the first time limit, of this run or of one above it. */
    public long millisLeft() {
        long limit = settings.limits().millis();
        long own = limit == Budgets.NONE ? Budgets.NONE : limit - millis();
        return ancestors.isEmpty() ? own : Math.min(own, ancestors.get(0).millisLeft());
    }

    public ToolContext.Builder context(String callKey) {
        ToolContext.Builder withValues = (ToolContext.Builder) Unseen.access().valuesOf(values);
        return withValues.runId(run.id()).callKey(callKey).cancellation(drive.cancellation);
    }

    public boolean isOutOfMoney() {
        return purse != null && purse.isEmpty(run.log());
    }

    public boolean isCancelled() {
        return drive.cancellation.isCancelled() || Thread.currentThread().isInterrupted();
    }
}
