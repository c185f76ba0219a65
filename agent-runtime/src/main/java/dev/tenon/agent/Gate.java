package dev.tenon.agent;

import static java.util.Objects.requireNonNull;

import dev.tenon.agent.internal.log.Entry;
import dev.tenon.agent.internal.log.OpenCall;
import dev.tenon.agent.internal.log.RunState;
import dev.tenon.internal.Log;
import dev.tenon.tool.Observation;
import dev.tenon.tool.Preparation;
import dev.tenon.tool.PreparedCall;
import dev.tenon.tool.ToolCall;
import dev.tenon.tool.internal.Wording;
import org.jspecify.annotations.Nullable;

/** Checks an open call against everything that can keep it from running. It changes nothing. */
final class Gate {
    /** What is to become of a call. */
    sealed interface Verdict {}

    record Admit(
            PreparedCall call,
            Entry.Resolved resolved,
            @Nullable String inheritedKey) implements Verdict {}

    record Refuse(Observation observation, Entry.@Nullable Resolved resolved, Entry.Effect effect) implements Verdict {}

    /** A person must decide first. */
    record Hold(Entry.Resolved resolved) implements Verdict {}

    record Replan(Entry.Planned entry) implements Verdict {}

    private final Loop loop;
    private final Prompts prompts;

    private final Session session;

    Gate(Loop loop, Session session) {
        this.session = session;
        this.loop = loop;
        this.prompts = loop.settings.prompts;
    }

    Verdict check(OpenCall open, RunState run) {
        ToolCall call = open.call();
        Preparation preparation = loop.planner.tools().prepare(call.name(), call.arguments());
        PreparedCall prepared = preparation.call().orElse(null);
        if (open.started() != null) {
            return again(prepared, open.started());
        }
        if (open.decision() != null && !open.decision().approved()) {
            return close(open, "");
        }
        if (open.held() != null
                && (prepared == null || !Entry.Resolved.of(prepared).equals(open.held()))) {
            return refuse(skipped("the tool has changed since the call was put to a person"), null);
        }
        if (prepared == null) {
            Observation earlier = loop.repetition.blocksRefused(call, run.pastCalls());
            return refuse(
                    earlier != null ? repeated(earlier) : preparation.refusal().orElseThrow(), null);
        }
        Entry.Planned plan = loop.planner.entryFor(prepared, run);
        if (plan != null) {
            return new Replan(plan);
        }
        if (loop.planner.awaitsFirstPlan(run)) {
            return refuse(new Observation.Skipped(loop.planner.text(BuiltInPrompt.PLAN_MISSING, run)), null);
        }
        return guard(open, prepared, Entry.Resolved.of(prepared), run);
    }

    /** The result of a call that will not run now. What is known of it outranks the reason. */
    Refuse close(OpenCall open, String reason) {
        if (open.started() != null) {
            return interrupted(open.started());
        }
        return open.decision() != null && !open.decision().approved()
                ? refuse(denied(open.decision().reason()), open.held())
                : refuse(skipped(reason), null);
    }

    private Verdict guard(OpenCall open, PreparedCall prepared, Entry.Resolved resolved, RunState run) {
        Observation earlier = loop.repetition.blocks(resolved, prepared.spec(), run.pastCalls());
        if (earlier != null) {
            return refuse(repeated(earlier), resolved);
        }
        if (prepared.spec().cost() > loop.settings.maxToolCost - run.spent().cost()) {
            return new Refuse(skipped("it would pass the budget for tools"), resolved, Entry.Effect.OVER_BUDGET);
        }
        String inheritedKey = prepared.spec().idempotent() ? run.doubts().keyOf(resolved) : null;
        ApprovalPolicy.Decision policy = policy(open, prepared, inheritedKey);
        if (policy.denial != null) {
            return refuse(denied(policy.denial), resolved);
        }
        boolean needsPerson = policy.asks || prepared.spec().approval() || open.held() != null;
        return needsPerson && open.decision() == null
                ? new Hold(resolved)
                : new Admit(prepared, resolved, inheritedKey);
    }

    private ApprovalPolicy.Decision policy(OpenCall open, PreparedCall prepared, @Nullable String inheritedKey) {
        ApprovalPolicy policy = loop.settings.approval;
        try {
            return policy == null
                    ? ApprovalPolicy.Decision.run()
                    : requireNonNull(
                            policy.decide(
                                    prepared,
                                    session.context(
                                                    inheritedKey != null
                                                            ? inheritedKey
                                                            : session.run().callKey(open))
                                            .cancellation(session.cancellation)
                                            .build()),
                            "The policy returned null.");
        } catch (Exception e) {
            Log.warn(
                    "The approval policy threw for a call of " + prepared.name() + ", which therefore does not run.",
                    e);
            return ApprovalPolicy.Decision.deny("It could not be checked.");
        }
    }

    private Observation denied(String reason) {
        return new Observation.Denied(prompts.get(BuiltInPrompt.DENIED, "reason", reason));
    }

    /** A call that started and has no result runs again only if that is harmless, and it is still the same call. */
    private static Verdict again(@Nullable PreparedCall prepared, Entry.Started started) {
        boolean harmless = prepared != null
                && (prepared.spec().readOnly() || prepared.spec().idempotent())
                && Entry.Resolved.of(prepared).equals(started.call());
        return harmless
                ? new Admit(requireNonNull(prepared), started.call(), started.inheritedKey())
                : interrupted(started);
    }

    private static Refuse interrupted(Entry.Started started) {
        return refuse(
                new Observation.Interrupted(Wording.interrupted(started.call().tool())), null);
    }

    private Observation skipped(String reason) {
        return new Observation.Skipped(prompts.get(BuiltInPrompt.SKIPPED, "reason", reason));
    }

    private Observation repeated(Observation earlier) {
        return new Observation.Repeated(prompts.get(BuiltInPrompt.REPEATED, "result", earlier.text()));
    }

    private static Refuse refuse(Observation observation, Entry.@Nullable Resolved resolved) {
        return new Refuse(observation, resolved, Entry.Effect.NONE);
    }
}
