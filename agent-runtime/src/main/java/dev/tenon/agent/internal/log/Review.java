package dev.tenon.agent.internal.log;

import dev.tenon.run.Purpose;
import dev.tenon.tool.Observation;
import org.jspecify.annotations.Nullable;

/**
 * Where reflection on the turn's answer stands.
 *
 * @param standing the last answer that was put up for critique, until a write makes it out of date
 * @param beforeLastCall what stood when the last call started, which stands again if that call only begins a child
 * @param hadFailure whether any observation of the turn was no success
 */
public record Review(
        @Nullable String standing, @Nullable String beforeLastCall, Stage stage, int rounds, boolean hadFailure) {
    static final Review NONE = new Review(null, null, Stage.WORKING, 0, false);

    /** What the model is doing. */
    public enum Stage {
        WORKING,
        CRITIQUING,
        SETTLED
    }

    Review after(Entry entry, Entry innermost, Turn before) {
        if (entry instanceof Entry.Asked) {
            return NONE;
        } else if (entry instanceof Entry.Noted noted
                && noted.topic() == Entry.Topic.CRITIQUE
                && before.pending() != null) {
            return new Review(before.pending().text(), null, Stage.CRITIQUING, rounds, hadFailure);
        } else if (entry instanceof Entry.Replied replied && replied.purpose() == Purpose.REFLECTING) {
            Stage next = replied.meaning().kind() == Meaning.Kind.FLAWED ? Stage.WORKING : Stage.SETTLED;
            return new Review(standing, null, next, rounds + 1, hadFailure);
        } else if (entry instanceof Entry.Observed observed
                && !(observed.observation() instanceof Observation.Success)) {
            return new Review(standing, null, stage, rounds, true);
        }
        return standing == null && beforeLastCall == null ? this : afterWork(innermost);
    }

    /** A child's writes count as the turn's own. Handing it a task is none. */
    private Review afterWork(Entry innermost) {
        if (innermost instanceof Entry.Started started) {
            return new Review(started.readOnly() ? standing : null, standing, stage, rounds, hadFailure);
        } else if (innermost instanceof Entry.Asked) {
            return new Review(beforeLastCall, null, stage, rounds, hadFailure);
        }
        return this;
    }
}
