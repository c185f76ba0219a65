package dev.tenon.agent.internal.log;

import dev.tenon.run.Purpose;
import dev.tenon.tool.Observation;
import org.jspecify.annotations.Nullable;

/**
 * Where reflection on the turn's answer stands.
 *
 * @param standing the last answer that was put up for critique, until a write makes it out of date
 * @param hadFailure whether any observation of the turn was no success
 */
public record Review(@Nullable String standing, Stage stage, int rounds, boolean hadFailure) {
    static final Review NONE = new Review(null, Stage.WORKING, 0, false);

    /** What the model is doing. */
    public enum Stage {
        WORKING,
        CRITIQUING,
        SETTLED
    }

    Review after(Entry entry, Turn before) {
        if (entry instanceof Entry.Asked) {
            return NONE;
        } else if (entry instanceof Entry.Noted noted
                && noted.topic() == Entry.Topic.CRITIQUE
                && before.pending() != null) {
            return new Review(before.pending().text(), Stage.CRITIQUING, rounds, hadFailure);
        } else if (entry instanceof Entry.Replied replied && replied.purpose() == Purpose.REFLECTING) {
            return new Review(
                    standing,
                    replied.meaning().kind() == Meaning.Kind.FLAWED ? Stage.WORKING : Stage.SETTLED,
                    rounds + 1,
                    hadFailure);
        } else if (entry instanceof Entry.Started started && !started.readOnly() && standing != null) {
            return new Review(null, stage, rounds, hadFailure);
        } else if (entry instanceof Entry.Observed observed
                && !(observed.observation() instanceof Observation.Success)) {
            return new Review(standing, stage, rounds, true);
        }
        return this;
    }
}
