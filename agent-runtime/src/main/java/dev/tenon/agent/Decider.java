package dev.tenon.agent;

import dev.tenon.agent.internal.log.Entry;
import dev.tenon.agent.internal.log.Meaning;
import dev.tenon.agent.internal.log.Review;
import dev.tenon.agent.internal.log.RunState;
import dev.tenon.agent.internal.log.Spent;
import dev.tenon.agent.internal.log.Turn;
import dev.tenon.model.ModelException;
import dev.tenon.run.Outcome;
import dev.tenon.run.Outcome.Stopped.Reason;
import dev.tenon.run.Purpose;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** The loop's rules, as a pure function: the same state, time and signal always give the same decision. */
final class Decider {
    private final Settings settings;
    private final RepetitionGuard repetition;
    private final Planner planner;
    private final Critic critic;
    private final Compactor compactor;

    Decider(Settings settings, RepetitionGuard repetition, Planner planner, Critic critic, Compactor compactor) {
        this.settings = settings;
        this.repetition = repetition;
        this.planner = planner;
        this.critic = critic;
        this.compactor = compactor;
    }

    /** The time is the working time that the turn has used. */
    Decision next(RunState run, long millis, boolean cancelled) {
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
        if (standing != null
                && (run.review().stage() == Review.Stage.SETTLED || (stop != null && stop != Reason.CANCELLED))) {
            return answered(standing);
        }
        return stop != null ? new Decision.End(new Outcome.Stopped(stop)) : towardsModel(run);
    }

    private Decision forAnswer(String answer, RunState run, @Nullable Reason stop) {
        String standing = run.review().standing();
        if (answer.isBlank() && standing != null) {
            return answered(standing);
        }
        return stop == null && critic.wants(answer, run.review()) ? critic.ask(answer) : answered(answer);
    }

    /** The result of a tool that finishes must have the answer's type, as the model's own words must. */
    private Decision forResult(String result, RunState run, @Nullable Reason stop) {
        String answer;
        try {
            answer = settings.answerType == null ? result : settings.answerType.canonical(result);
        } catch (IllegalArgumentException e) {
            String problems =
                    settings.prompts.get(BuiltInPrompt.INVALID_ANSWER, "problems", String.valueOf(e.getMessage()));
            return stop != null ? new Decision.End(new Outcome.Stopped(stop)) : note(Entry.Topic.REMINDER, problems);
        }
        return forAnswer(answer, run, stop);
    }

    private static Decision forOpenCall(Turn turn, @Nullable Reason halt) {
        if (turn.is(Meaning.Kind.CUT_CALLS)) {
            return new Decision.Skip(
                    turn.text().isEmpty()
                            ? "your reply was cut off at the output limit, so write less at a time"
                            : turn.text());
        } else if (turn.is(Meaning.Kind.REFUSED)) {
            return new Decision.Skip("the reply was declined");
        }
        return halt == null
                ? new Decision.Act()
                : new Decision.Skip("the run was stopped (" + halt.name().toLowerCase(Locale.ROOT) + ")");
    }

    /** First whatever the model must be told, then room for it, then the call. */
    private Decision towardsModel(RunState run) {
        if (settings.protocol == Protocol.NATIVE && run.turn().emptyReplies() > 1) {
            return new Decision.End(new Outcome.Failed(new ModelException(
                    ModelException.Kind.SERVER,
                    "The model gave two empty replies in a row. Resume the run to ask again, or try another model.")));
        }
        if (run.turn().is(Meaning.Kind.MISTAKE) || run.turn().is(Meaning.Kind.FLAWED)) {
            return note(Entry.Topic.REMINDER, run.turn().text());
        }
        if (run.window().endsWithModel()) {
            return note(Entry.Topic.REMINDER, settings.prompts.get(BuiltInPrompt.CONTINUE));
        }
        boolean critiquing = run.review().stage() == Review.Stage.CRITIQUING;
        Decision first = critiquing ? null : planner.next(run);
        first = first != null ? first : compactor.next(run);
        return first != null
                ? first
                : new Decision.Ask(
                        critiquing ? Purpose.REFLECTING : planner.hasAsked(run) ? Purpose.PLANNING : Purpose.ACTING);
    }

    /** The reasons that stop tools as well as the model. */
    private @Nullable Reason halt(Spent spent, long millis, boolean cancelled) {
        if (cancelled) {
            return Reason.CANCELLED;
        } else if (millis >= settings.maxMillis) {
            return Reason.TIME;
        } else if (spent.overBudget() || spent.cost() > settings.maxToolCost) {
            return Reason.COST;
        }
        return repetition.stops(spent) ? Reason.REPETITION : null;
    }

    /** The reasons not to call the model again. */
    private @Nullable Reason stop(RunState run) {
        if (run.turn().is(Meaning.Kind.REFUSED)) {
            return Reason.REFUSED;
        } else if (run.turn().is(Meaning.Kind.TRUNCATED)) {
            return Reason.TRUNCATED;
        } else if (run.spent().steps() >= settings.maxSteps) {
            return Reason.STEPS;
        }
        return run.spent().tokens() >= settings.maxTotalTokens ? Reason.TOKENS : null;
    }

    private static Decision answered(String answer) {
        return new Decision.End(new Outcome.Answered(answer));
    }

    static Decision note(Entry.Topic topic, String text) {
        return new Decision.Append(new Entry.Noted(topic, text));
    }
}
