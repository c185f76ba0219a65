package dev.tenon.agent.internal.loop;

import static java.util.Objects.requireNonNull;

import dev.tenon.agent.internal.injection.UnmarkedText;
import dev.tenon.agent.internal.log.Entry;
import dev.tenon.agent.internal.log.Meaning;
import dev.tenon.agent.internal.log.OpenCall;
import dev.tenon.agent.internal.log.Review;
import dev.tenon.agent.internal.log.RunState;
import dev.tenon.agent.internal.log.Spent;
import dev.tenon.agent.internal.log.Turn;
import dev.tenon.agent.internal.memory.Clipper;
import dev.tenon.agent.internal.memory.Compactor;
import dev.tenon.agent.internal.planning.Critic;
import dev.tenon.agent.internal.planning.Planner;
import dev.tenon.agent.internal.settings.AgentSettings;
import dev.tenon.agent.internal.settings.Budgets;
import dev.tenon.agent.internal.settings.Phrase;
import dev.tenon.agent.internal.text.Transcript;
import dev.tenon.internal.Texts;
import dev.tenon.model.ModelException;
import dev.tenon.run.Outcome;
import dev.tenon.run.Outcome.Stopped.Reason;
import dev.tenon.run.Purpose;
import dev.tenon.tool.Observation;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** The loop's rules, as a pure function: the same state, time and signals always give the same decision. */
final class Decider {
    private static final int MAX_QUOTED_CALL = 200;

    private final AgentSettings settings;
    private final Budgets limits;
    private final Planner planner;
    private final Critic critic;
    private final Compactor compactor;
    private final Clipper clipper;
    private final AnswerRules answers;
    private final UnmarkedText unmarked;

    Decider(
            AgentSettings settings,
            Planner planner,
            Critic critic,
            Compactor compactor,
            Clipper clipper,
            UnmarkedText unmarked) {
        this.unmarked = unmarked;
        this.clipper = clipper;
        this.answers = new AnswerRules(settings);
        this.settings = settings;
        this.limits = settings.limits();
        this.planner = planner;
        this.critic = critic;
        this.compactor = compactor;
    }

    /** The time is the working time that the turn has used. */
    Next next(RunState run, long millis, boolean cancelled, boolean isOutOfMoney) {
        Reason halt = halt(run.spent(), millis, cancelled);
        if (!run.open().isEmpty()) {
            return forOpenCall(run, halt);
        }
        Reason stop = halt != null ? halt : stop(run, isOutOfMoney);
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

    /** The result of a tool that finishes must pass as an answer, as the model's own words must. */
    private Next forResult(String result, RunState run, @Nullable Reason stop) {
        Meaning judged = answers.judge(Meaning.of(Meaning.Kind.ANSWER, result));
        if (judged.kind() == Meaning.Kind.ANSWER) {
            return forAnswer(judged.text(), run, stop);
        }
        return stop != null ? new Next.End(new Outcome.Stopped(stop)) : note(Entry.Topic.REMINDER, judged.text());
    }

    private static Next forOpenCall(RunState run, @Nullable Reason halt) {
        OpenCall call = run.open().next();
        Turn turn = run.turn();
        if (call == null) {
            return new Next.End(halt == Reason.CANCELLED ? new Outcome.Stopped(halt) : new Outcome.Paused(List.of()));
        } else if (turn.is(Meaning.Kind.CUT_CALLS)) {
            String tooLong = "your reply was cut off at the output limit, so write less at a time";
            return new Next.Skip(call, turn.text().isEmpty() ? tooLong : turn.text());
        } else if (turn.is(Meaning.Kind.REFUSED)) {
            return new Next.Skip(call, "the reply was declined");
        } else if (halt == null || call.child() != null) {
            // A child that is under way meets the limit itself, and its call stays open.
            return new Next.Act(call);
        }
        return new Next.Skip(call, "the run was stopped (" + halt.name().toLowerCase(Locale.ROOT) + ")");
    }

    /** First whatever the model must be told, then room for it, then the call. */
    private Next towardsModel(RunState run) {
        if (!settings.isTextProtocol() && run.turn().emptyReplies() > 1) {
            return new Next.End(new Outcome.Failed(new ModelException(
                    ModelException.Kind.SERVER,
                    "The model gave two empty replies in a row. Resume the run to ask again, or try another model.")));
        }
        Entry mark = unmarked.markFor(run);
        if (mark != null) {
            return new Next.Append(mark);
        }
        if (run.turn().is(Meaning.Kind.MISTAKE) || run.turn().is(Meaning.Kind.FLAWED)) {
            return note(Entry.Topic.REMINDER, run.turn().text());
        }
        if (run.window().endsWithModel()) {
            return note(Entry.Topic.REMINDER, settings.phrases().get(Phrase.CONTINUE));
        }
        boolean critiquing = run.review().stage() == Review.Stage.CRITIQUING;
        OpenCall arrived = critiquing ? null : run.late().arrived();
        if (arrived != null) {
            return new Next.Append(delivery(arrived, run));
        }
        Entry aboutPlan = critiquing ? null : planner.note(run);
        if (aboutPlan != null) {
            return new Next.Append(aboutPlan);
        }
        Entry lightening = compactor.lightening(run);
        if (lightening != null) {
            return new Next.Append(lightening);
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

    private Entry delivery(OpenCall call, RunState run) {
        Observation result = requireNonNull(call.supplied()).observation();
        String text = settings.phrases()
                .get(
                        result instanceof Observation.Success ? Phrase.LATE_RESULT : Phrase.LATE_FAILURE,
                        "call",
                        Texts.oneLine(call.exact().name() + " " + call.exact().arguments(), MAX_QUOTED_CALL),
                        "result",
                        Transcript.quoted(clipper.shown(result.text(), run, 1)));
        return new Entry.Delivered(call.call().id(), text, result.media());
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
    private @Nullable Reason stop(RunState run, boolean isOutOfMoney) {
        if (run.turn().is(Meaning.Kind.REFUSED)) {
            return Reason.REFUSED;
        } else if (run.turn().is(Meaning.Kind.TRUNCATED)) {
            return Reason.TRUNCATED;
        } else if (run.spent().steps() >= limits.steps()) {
            return Reason.STEPS;
        } else if (isOutOfMoney) {
            return Reason.COST;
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
