package dev.tenon.eval.internal.trial;

import static java.util.Objects.requireNonNull;

import dev.tenon.agent.Agent;
import dev.tenon.agent.RunOptions;
import dev.tenon.run.Outcome;
import dev.tenon.run.Run;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Plays the user's side of a case. */
final class ScriptPlayer {
    private static final int MOST_PAUSES = 100;

    private final Agent agent;
    private final Script script;
    private @Nullable Run latest;
    private int turnsSent;
    private boolean isInAgent;

    ScriptPlayer(Agent agent, Script script) {
        this.agent = agent;
        this.script = script;
    }

    /** Sends each message, unless a turn fails. */
    Run play() {
        for (Script.Turn turn : script.turns()) {
            Run before = latest;
            turnsSent++;
            Run run = drive(() -> before == null
                    ? agent.run(turn.message(), turn.options())
                    : agent.reply(before, turn.message(), turn.options()));
            if (finish(run, turn.options()).outcome() instanceof Outcome.Failed) {
                break;
            }
        }
        return requireNonNull(latest);
    }

    private Run finish(Run started, RunOptions options) {
        Run run = started;
        for (int pauses = 0; run.outcome() instanceof Outcome.Paused; pauses++) {
            if (pauses == MOST_PAUSES) {
                throw new IllegalStateException("The run paused more than " + MOST_PAUSES
                        + " times in one turn. Give the agent a lower maxSteps.");
            }
            Run settled = requireNonNull(script.settler().apply(agent, run), "whenPaused returned null, not the run.");
            latest = settled;
            if (settled.outcome() instanceof Outcome.Paused && waits(settled).equals(waits(run))) {
                return settled;
            }
            run = drive(() -> agent.resume(settled, options));
        }
        return run;
    }

    private static List<String> waits(Run run) {
        return run.waiting().stream()
                .map(waiting -> waiting.kind() + " " + waiting.call().id())
                .toList();
    }

    private Run drive(Supplier<Run> work) {
        isInAgent = true;
        Run run = work.get();
        isInAgent = false;
        latest = run;
        return run;
    }

    Optional<Run> latest() {
        return Optional.ofNullable(latest);
    }

    boolean sentAll() {
        return turnsSent == script.turns().size();
    }

    /** Whether the agent threw, and so never returned its last turn. */
    boolean lostTurn() {
        return isInAgent;
    }
}
