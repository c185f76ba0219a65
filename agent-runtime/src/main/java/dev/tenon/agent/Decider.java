package dev.tenon.agent;

import static java.util.Objects.requireNonNull;

import dev.tenon.agent.internal.log.Entry;
import dev.tenon.agent.internal.log.Meaning;
import dev.tenon.agent.internal.log.RunState;
import dev.tenon.agent.internal.log.Spent;
import dev.tenon.agent.internal.log.Turn;
import dev.tenon.run.Outcome;
import dev.tenon.run.Outcome.Stopped.Reason;
import dev.tenon.run.Purpose;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** The loop's rules, as a pure function: the same state and signals always give the same decision. */
final class Decider {
    private final Settings settings;
    private final RepetitionGuard repetition;

    Decider(Settings settings) {
        this.settings = settings;
        this.repetition = new RepetitionGuard(settings.repetition);
    }

    Decision next(RunState run, boolean cancelled) {
        Turn turn = run.turn();
        Reason halt = halt(run.spent(), cancelled);
        if (!run.open().isEmpty()) {
            return forOpenCall(turn, halt);
        }
        if (turn.is(Meaning.Kind.ANSWER)) {
            return new Decision.End(
                    new Outcome.Answered(requireNonNull(turn.pending()).text()));
        }
        Reason stop = halt != null ? halt : stop(run);
        if (stop != null) {
            return new Decision.End(new Outcome.Stopped(stop));
        }
        if (turn.is(Meaning.Kind.MISTAKE)) {
            return note(Entry.Topic.REMINDER, requireNonNull(turn.pending()).text());
        }
        if (run.window().endsWithModel()) {
            return note(Entry.Topic.REMINDER, settings.prompts.get(BuiltInPrompt.CONTINUE));
        }
        return new Decision.Ask(Purpose.ACTING);
    }

    private static Decision forOpenCall(Turn turn, @Nullable Reason halt) {
        if (turn.is(Meaning.Kind.CUT_CALLS)) {
            return new Decision.Skip("your reply was cut off at the output limit, so write less at a time");
        } else if (turn.is(Meaning.Kind.REFUSED)) {
            return new Decision.Skip("the reply was declined");
        }
        return halt == null
                ? new Decision.Act()
                : new Decision.Skip("the run was stopped (" + halt.name().toLowerCase(Locale.ROOT) + ")");
    }

    /** The reasons that stop tools as well as the model. */
    private @Nullable Reason halt(Spent spent, boolean cancelled) {
        if (cancelled) {
            return Reason.CANCELLED;
        }
        return repetition.stops(spent) ? Reason.REPETITION : null;
    }

    /** The reasons not to call the model again. */
    private @Nullable Reason stop(RunState run) {
        if (run.turn().is(Meaning.Kind.REFUSED)) {
            return Reason.REFUSED;
        } else if (run.turn().is(Meaning.Kind.TRUNCATED)) {
            return Reason.TRUNCATED;
        }
        return run.spent().steps() >= settings.maxSteps ? Reason.STEPS : null;
    }

    static Decision note(Entry.Topic topic, String text) {
        return new Decision.Append(new Entry.Noted(topic, text));
    }
}
