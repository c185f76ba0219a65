package dev.tenon.temporal.internal;

import dev.tenon.agent.Agent;
import dev.tenon.agent.RunOptions;
import dev.tenon.run.Outcome;
import dev.tenon.run.Run;
import dev.tenon.store.RunStoreException;
import dev.tenon.tool.Cancellation;
import io.temporal.activity.Activity;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/** Hands each activity to the agent. The stored log, not Temporal's history, says what has already happened. */
public final class AgentActivities implements RunActivities {
    private static final System.Logger LOGGER = System.getLogger("dev.tenon");
    private static final int CACHED_RUNS = 100;

    private final Agent agent;
    private final WorkerRunOptions options;

    /** Runs under way, oldest first, by workflow execution: a deleted run's id may be used again. */
    private final Map<String, Run> cache = new LinkedHashMap<>();

    /** Creates the activities of one worker. */
    public AgentActivities(Agent agent, BiConsumer<String, RunOptions.Builder> options) {
        this.agent = agent;
        this.options = new WorkerRunOptions(options);
    }

    @Override
    public boolean step(String runId) {
        String execution = Activity.getExecutionContext().getInfo().getWorkflowRunId();
        try (Heartbeat heartbeat = new Heartbeat()) {
            RunOptions oneAction = options.forStep(runId)
                    .cancellation(heartbeat.cancellation())
                    .build();
            Optional<Run> after =
                    advanceOrFail(runId, take(execution), oneAction).filter(AgentActivities::isUnderWay);
            after.ifPresent(run -> keep(execution, run));
            return after.isPresent();
        } catch (RuntimeException e) {
            throw Refusal.toTemporal(e);
        } catch (Error e) {
            throw Refusal.lasting(e);
        }
    }

    private Optional<Run> advanceOrFail(String runId, @Nullable Run cached, RunOptions oneAction) {
        try {
            return advance(runId, cached, oneAction);
        } catch (Error e) {
            LOGGER.log(System.Logger.Level.ERROR, "A step threw an Error, so its run fails until it is resumed.", e);
            return agent.find(runId)
                    .filter(AgentActivities::isUnderWay)
                    .map(run -> FatalStep.failing(agent, e).resume(run, oneAction));
        }
    }

    private Optional<Run> advance(String runId, @Nullable Run cached, RunOptions oneAction) {
        if (cached != null) {
            try {
                return Optional.of(agent.resume(cached, oneAction));
            } catch (RunStoreException e) {
                if (e.kind() != RunStoreException.Kind.STALE) {
                    throw e;
                }
            }
        }
        // Resuming a run that has stopped would grant it a budget that nobody asked for.
        return agent.find(runId).filter(AgentActivities::isUnderWay).map(run -> agent.resume(run, oneAction));
    }

    @Override
    public void apply(String runId, Command command, @Nullable String origin) {
        Heartbeat heartbeat = new Heartbeat();
        try (heartbeat) {
            Optional<Run> found = origin == null ? agent.find(runId) : Optional.of(sameRun(runId, origin));
            switch (command.action()) {
                case SAY -> say(runId, found, command.seen(), command.text());
                case APPROVE -> agent.approve(existing(runId, found), command.callId(), command.by());
                case APPROVE_EDITED -> agent.approve(existing(runId, found), command.editedCall(), command.by());
                case SUPPLY_SUCCESS, SUPPLY_DECLINED, SUPPLY_FAILURE ->
                    agent.supply(existing(runId, found), command.callId(), command.result());
                case DENY -> agent.deny(existing(runId, found), command.callId(), command.text(), command.by());
                case RESUME -> resume(existing(runId, found), command.seen());
                case CANCEL -> cancel(existing(runId, found));
            }
        } catch (RuntimeException e) {
            throw Refusal.toTemporal(e);
        } catch (Error e) {
            throw Refusal.lasting(e);
        }
    }

    /** Any other {@code STALE} means that the run went on meanwhile, and a retry mends it. This one lasts. */
    private Run sameRun(String runId, String origin) {
        try {
            return Origin.find(agent, runId, origin);
        } catch (RunStoreException e) {
            throw e.kind() == RunStoreException.Kind.STALE ? Refusal.lasting(e) : e;
        }
    }

    private void say(String runId, Optional<Run> run, int earlier, String text) {
        List<String> said = run.map(Command::userTexts).orElse(List.of());
        if (said.size() == earlier) {
            RunOptions recordOnly = options.forCommand(runId).build();
            if (run.isPresent()) {
                agent.reply(run.get(), text, recordOnly);
            } else {
                agent.run(text, recordOnly);
            }
        } else if (said.size() < earlier || !said.get(earlier).equals(text)) {
            RunStoreException.Kind kind = earlier == 0 ? RunStoreException.Kind.EXISTS : RunStoreException.Kind.STALE;
            throw Refusal.lasting(new RunStoreException(kind, runId, "", null));
        }
    }

    private void resume(Run run, int seen) {
        if (Command.progress(run) == seen) {
            agent.resume(run, options.forCommand(run.id()).build());
        }
    }

    private void cancel(Run run) {
        if (isUnderWay(run)) {
            Cancellation given = new Cancellation();
            given.cancel();
            agent.resume(run, options.forCommand(run.id()).cancellation(given).build());
        }
    }

    /** Returns a run that must exist. */
    public static Run stored(Agent agent, String runId) {
        return existing(runId, agent.find(runId));
    }

    private static Run existing(String runId, Optional<Run> found) {
        return found.orElseThrow(() -> new IllegalArgumentException(
                "The store has no run \"" + runId + "\". Check the id, and that clients and workers share one store."));
    }

    private static boolean isUnderWay(Run run) {
        return run.outcome() instanceof Outcome.Unfinished;
    }

    private synchronized @Nullable Run take(String execution) {
        return cache.remove(execution);
    }

    private synchronized void keep(String execution, Run run) {
        cache.put(execution, run);
        if (cache.size() > CACHED_RUNS) {
            cache.remove(cache.keySet().iterator().next());
        }
    }
}
