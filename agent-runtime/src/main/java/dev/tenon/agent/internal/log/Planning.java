package dev.tenon.agent.internal.log;

import dev.tenon.run.Outcome;
import dev.tenon.run.Purpose;
import dev.tenon.tool.Observation;
import org.jspecify.annotations.Nullable;

/** The turn's plan, and what the model has yet to be told about it. */
public record Planning(@Nullable LoggedPlan plan, Stage stage) {
    static final Planning NONE = new Planning(null, Stage.UNASKED);

    /** Where planning stands. */
    public enum Stage {
        UNASKED,
        /** The model has been asked for a plan, or for a new one. */
        ASKED,
        CURRENT,
        /** Tools have run since the model last saw the plan. */
        PROGRESSED,
        /** One of them failed. */
        STUMBLED,
        DROPPED
    }

    Planning after(Entry entry, @Nullable OpenCall call) {
        if (entry instanceof Entry.Asked) {
            return NONE;
        } else if (entry instanceof Entry.Planned planned) {
            return new Planning(planned.plan(), planned.plan() == null ? Stage.DROPPED : Stage.CURRENT);
        } else if (entry instanceof Entry.Noted noted && noted.topic() == Entry.Topic.PLAN_REQUEST) {
            return new Planning(plan, Stage.ASKED);
        } else if (plan == null) {
            return this;
        } else if (entry instanceof Entry.Noted noted && noted.topic() == Entry.Topic.PLAN_CHECK) {
            return new Planning(plan, Stage.CURRENT);
        } else if (entry instanceof Entry.Replied replied
                && stage == Stage.ASKED
                && replied.purpose() != Purpose.SUMMARIZING) {
            return new Planning(plan, Stage.CURRENT);
        } else if (entry instanceof Entry.Ended ended && ended.outcome() instanceof Outcome.Answered) {
            return new Planning(plan.passedUpTo(plan.items().size()), stage);
        }
        return entry instanceof Entry.Observed observed && call != null ? afterResult(plan, observed, call) : this;
    }

    /** A call that was refused for its form is a slip that the model repairs, and says nothing about the plan. */
    private Planning afterResult(LoggedPlan current, Entry.Observed observed, OpenCall call) {
        Entry.Resolved tried = call.started() != null
                ? call.started().call()
                : observed.observation() instanceof Observation.Denied ? observed.resolved() : null;
        if (tried == null) {
            return this;
        }
        boolean succeeded = observed.observation() instanceof Observation.Success;
        return new Planning(
                current.afterCall(tried.tool(), succeeded),
                succeeded && stage != Stage.STUMBLED ? Stage.PROGRESSED : Stage.STUMBLED);
    }
}
