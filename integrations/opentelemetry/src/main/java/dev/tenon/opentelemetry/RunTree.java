package dev.tenon.opentelemetry;

import dev.tenon.run.Outcome;
import dev.tenon.run.Run;
import dev.tenon.run.Step;
import dev.tenon.tool.Preparation;
import io.opentelemetry.context.Context;
import io.opentelemetry.context.ContextKey;
import io.opentelemetry.context.Scope;
import java.time.Instant;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import org.jspecify.annotations.Nullable;

/**
 * The traces of a run and of the children that are at work below it. A child has no event for its start or end: it starts
 * with its first event, and has ended when a run above it is heard again.
 */
final class RunTree {
    /** Lets the instrumentation of a child find the tree that its root has begun. */
    static final ContextKey<RunTree> NEAREST = ContextKey.named("tenon.tree");

    /** The root first. A tool on a worker may look at it. */
    private final List<RunTrace> working = new CopyOnWriteArrayList<>();

    final String runId;
    final RunTraces owner;
    private Scope scope = Scope.noop();
    private @Nullable TracedCall lastPrepared;
    private @Nullable Newcomer newcomer;

    /** What is to happen to the trace of an event's run. */
    interface Event {
        void applyTo(RunTrace trace, Instant time);
    }

    /** A child's first event. It is held back, because the child's own instrumentation, if it has any, hears it next. */
    private record Newcomer(Run run, RunTrace parent, ToolSpans.Open call, Event event, Instant time) {}

    RunTree(RunTraces owner, String runId) {
        this.owner = owner;
        this.runId = runId;
    }

    @SuppressWarnings("MustBeClosedChecker") // an agent follows onStart with onEnd or onError, on the same thread
    void enter(Run run, ContextKey<RunTree> key) {
        Context caller = Context.current().with(key, this).with(NEAREST, this);
        RunTrace root = new RunTrace(owner.spans, owner, run, caller, Instant.now());
        working.add(root);
        scope = root.context.makeCurrent();
    }

    /** Returns null once the run has ended, which a tool that was left behind may outlive. */
    @Nullable
    RunTrace innermost() {
        admitNewcomer(null);
        return working.stream().reduce((above, below) -> below).orElse(null);
    }

    Preparation traced(Preparation preparation) {
        TracedCall traced = preparation.call().map(TracedCall::new).orElse(null);
        lastPrepared = traced;
        return traced == null ? preparation : Preparation.ready(traced);
    }

    /** An agent announces a call right after it has prepared and checked it. */
    @Nullable
    TracedCall justPrepared() {
        return lastPrepared;
    }

    void hear(Run run, Event event) {
        Instant now = Instant.now();
        lastPrepared = null;
        admitNewcomer(null);
        for (int depth = 0; depth < working.size(); depth++) {
            RunTrace trace = working.get(depth);
            if (trace.parentCall.equals(run.parentCall())) {
                endBelow(depth, run, now);
                event.applyTo(trace, now);
                return;
            }
        }
        RunTrace parent = innermost();
        if (parent != null) {
            ToolSpans.Open call = run.parentCall().map(parent.tools::find).orElse(null);
            newcomer = call == null ? null : new Newcomer(run, parent, call, event, now);
        }
    }

    /** An instrumentation hears of all runs below its agent's, so only the first that it hears of is its own. */
    void offer(RunTraces instrumentation) {
        if (newcomer != null && working.stream().noneMatch(trace -> instrumentation.equals(trace.instrumentation))) {
            admitNewcomer(instrumentation);
        }
    }

    private void admitNewcomer(@Nullable RunTraces own) {
        Newcomer child = newcomer;
        if (child == null) {
            return;
        }
        newcomer = null;
        Spans spans = own == null ? child.parent().spans.named(child.call().tool()) : own.spans;
        Context underCall = child.parent().context.with(child.call().span());
        RunTrace trace = new RunTrace(spans, own, child.run(), underCall, child.time());
        working.add(trace);
        child.event().applyTo(trace, child.time());
    }

    /** Ends the children below the trace at this depth, whose run says how they ended. */
    private void endBelow(int depth, @Nullable Run run, Instant now) {
        if (depth + 1 == working.size()) {
            return;
        }
        RunTrace child = working.get(depth + 1);
        ToolSpans.Open call = working.get(depth).tools.find(child.parentCall.orElseThrow());
        Instant end = call == null ? now : call.end(now);
        Run childsRun = run == null ? null : runOf(child, run);
        endBelow(depth + 1, childsRun, end);
        working.remove(depth + 1);
        child.returned(childsRun == null ? new Outcome.Unfinished() : childsRun.outcome(), end);
    }

    private static @Nullable Run runOf(RunTrace child, Run parent) {
        List<Step> steps = parent.steps();
        return steps.get(steps.size() - 1).children().stream()
                .filter(run -> run.parentCall().equals(child.parentCall))
                .findFirst()
                .orElse(null);
    }

    void returned(Run run) {
        scope.close();
        hear(run, (root, time) -> root.returned(run.outcome(), time));
        working.clear();
    }

    void threw(Throwable cause) {
        scope.close();
        admitNewcomer(null);
        while (!working.isEmpty()) {
            working.remove(working.size() - 1).threw(cause, Instant.now());
        }
    }
}
