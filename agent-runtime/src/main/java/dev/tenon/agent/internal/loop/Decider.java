package dev.tenon.agent.internal.loop;

import dev.tenon.agent.internal.log.Entry;
import dev.tenon.agent.internal.log.Meaning;
import dev.tenon.agent.internal.log.Review;
import dev.tenon.agent.internal.log.RunState;
import dev.tenon.agent.internal.log.Spent;
import dev.tenon.agent.internal.log.Turn;
import dev.tenon.agent.internal.memory.Compactor;
import dev.tenon.agent.internal.planning.Critic;
import dev.tenon.agent.internal.planning.Planner;
import dev.tenon.agent.internal.settings.AgentSettings;
import dev.tenon.agent.internal.settings.Budgets;
import dev.tenon.agent.internal.settings.Phrase;
import dev.tenon.model.ModelException;
import dev.tenon.run.Outcome;
import dev.tenon.run.Outcome.Stopped.Reason;
import dev.tenon.run.Purpose;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** The loop's rules, as a pure function: the same state, time and signal always give the same decision. */
final class Decider {
    private final AgentSettings settings;
    private final Budgets limits;
    private final Planner planner;
    private final Critic critic;
    private final Compactor compactor;

    Decider(AgentSettings settings, Planner planner, Critic critic, Compactor compactor) {
        this.settings = settings;
        this.limits = settings.limits();
        this.planner = planner;
        this.critic = critic;
        this.compactor = compactor;
    }

    /** The time is the working time that the turn has used. */
    Next next(RunState run, long millis, boolean cancelled) {
        Reason halt = halt(run.spent(), millis, cancelled);
        if (!run.open().isEmpty()) {
            return forOpenCall(run.turn(), halt);
        }
        Reason stop = halt != null ? halt : stop(run);
        String standing = run.review().standing();
        if (run.turn().is(Meaning.Kind.ANSWER)) {
            return forAnswer(run.turn().text(), run, stop);
        } else if (run.turn().is(Meaning.Kind.RESULT)) {
            return forResult(run.turn().text(), run, stop);
        }
        boolean isOutOfBudget = stop != null && stop != Reason.CANCELLED;
        if (standing != null && (run.review().stage() == Review.Stage.SETTLED || isOutOfBudget)) {
            return answered(standing);
        }
        return stop != null ? new Next.End(new Outcome.Stopped(stop)) : towardsModel(run);
    }

    private Next forAnswer(String answer, RunState run, @Nullable Reason stop) {
        String standing = run.review().standing();
        if (answer.isBlank() && standing != null) {
            return answered(standing);
        }
        Entry critique = stop == null ? critic.noteOn(answer, run.review()) : null;
        return critique != null ? new Next.Append(critique) : answered(answer);
    }

    /** The result of a tool that finishes must have the answer's type, as the model's own words must. */
    private Next forResult(String result, RunState run, @Nullable Reason stop) {
        String answer;
        try {
            answer = settings.answerType() == null
                    ? result
                    : settings.answerType().canonical(result);
        } catch (IllegalArgumentException e) {
            String problems = settings.phrases().get(Phrase.INVALID_ANSWER, "problems", String.valueOf(e.getMessage()));
            return stop != null ? new Next.End(new Outcome.Stopped(stop)) : note(Entry.Topic.REMINDER, problems);
        }
        return forAnswer(answer, run, stop);
    }

    private static Next forOpenCall(Turn turn, @Nullable Reason halt) {
        if (turn.is(Meaning.Kind.CUT_CALLS)) {
            return new Next.Skip(
                    turn.text().isEmpty()
                            ? "your reply was cut off at the output limit, so write less at a time"
                            : turn.text());
        } else if (turn.is(Meaning.Kind.REFUSED)) {
            return new Next.Skip("the reply was declined");
        }
        return halt == null
                ? new Next.Act()
                : new Next.Skip("the run was stopped (" + halt.name().toLowerCase(Locale.ROOT) + ")");
    }

    /** First whatever the model must be told, then room for it, then the call. */
    private Next towardsModel(RunState run) {
        if (!settings.isTextProtocol() && run.turn().emptyReplies() > 1) {
            return new Next.End(new Outcome.Failed(new ModelException(
                    ModelException.Kind.SERVER,
                    "The model gave two empty replies in a row. Resume the run to ask again, or try another model.")));
        }
        if (run.turn().is(Meaning.Kind.MISTAKE) || run.turn().is(Meaning.Kind.FLAWED)) {
            return note(Entry.Topic.REMINDER, run.turn().text());
        }
        if (run.window().endsWithModel()) {
            return note(Entry.Topic.REMINDER, settings.phrases().get(Phrase.CONTINUE));
        }
        boolean critiquing = run.review().stage() == Review.Stage.CRITIQUING;
        Entry aboutPlan = critiquing ? null : planner.note(run);
        if (aboutPlan != null) {
            return new Next.Append(aboutPlan);
        }
        if (compactor.isDue(run)) {
            return compactor.wantsSummary(run)
                    ? new Next.Ask(Purpose.SUMMARIZING)
                    : new Next.Append(compactor.compaction(run));
        }
        if (critiquing) {
            return new Next.Ask(Purpose.REFLECTING);
        }
        return new Next.Ask(planner.hasAsked(run) ? Purpose.PLANNING : Purpose.ACTING);
    }

    /** The reasons that stop tools as well as the model. */
    private @Nullable Reason halt(Spent spent, long millis, boolean cancelled) {
        if (cancelled) {
            return Reason.CANCELLED;
        } else if (millis >= limits.millis()) {
            return Reason.TIME;
        } else if (spent.overBudget() || spent.cost() > limits.toolCost()) {
            return Reason.COST;
        }
        return spent.blockedReplies() >= settings.repeats().blockedReplies() ? Reason.REPETITION : null;
    }

    /** The reasons not to call the model again. */
    private @Nullable Reason stop(RunState run) {
        if (run.turn().is(Meaning.Kind.REFUSED)) {
            return Reason.REFUSED;
        } else if (run.turn().is(Meaning.Kind.TRUNCATED)) {
            return Reason.TRUNCATED;
        } else if (run.spent().steps() >= limits.steps()) {
            return Reason.STEPS;
        }
        return run.spent().tokens() >= limits.tokens() ? Reason.TOKENS : null;
    }

    private static Next answered(String answer) {
        return new Next.End(new Outcome.Answered(answer));
    }

    private static Next note(Entry.Topic topic, String text) {
        return new Next.Append(new Entry.Noted(topic, text));
    }
}
