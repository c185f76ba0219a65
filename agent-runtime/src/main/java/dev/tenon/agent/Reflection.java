package dev.tenon.agent;

import static java.util.Objects.requireNonNull;

import dev.tenon.agent.internal.settings.AgentSettings;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * When a model critiques its own answer. A flaw sends it back to work, with tools. A round costs one step for the
 * critique, and whatever the repair takes; if a budget ends meanwhile, the answer stands, unless the repair has run a write.
 */
public final class Reflection {
    final AgentSettings.Critiques critiques;

    private Reflection(int rounds, boolean needsFailure, @Nullable Predicate<String> check) {
        if (rounds < 0) {
            throw new IllegalArgumentException("Reflection has " + rounds + " rounds. Give zero or more.");
        }
        this.critiques = new AgentSettings.Critiques(rounds, needsFailure, check);
    }

    /** Never. */
    public static Reflection none() {
        return always(0);
    }

    /** If any observation of the turn was not a success, at most so many times a turn. */
    public static Reflection onFailure(int rounds) {
        return new Reflection(rounds, true, null);
    }

    /** Until a critique finds no flaw, at most so many times a turn. */
    public static Reflection always(int rounds) {
        return new Reflection(rounds, false, null);
    }

    /** If a check returns true for the answer's text, as for a weak or unsure one, at most so many times a turn. */
    public static Reflection when(Predicate<String> check, int rounds) {
        return new Reflection(rounds, false, requireNonNull(check, "check"));
    }
}
