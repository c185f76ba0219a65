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
    private static final int CACHED_RUNS = 100;

    private final Agent agent;
    private final BiConsumer<String, RunOptions.Builder> options;

    /** Runs under way, oldest first, by workflow execution: a deleted run's id may be used again. */
    private final Map<String, Run> cache = new LinkedHashMap<>();

    /** Creates the activities of one worker. */
    public AgentActivities(Agent agent, BiConsumer<String, RunOptions.Builder> options) {
        this.agent = agent;
        this.options = options;
    }

    @Override
    public boolean step(String runId) {
        String execution = Activity.getExecutionContext().getInfo().getWorkflowRunId();
        try (Heartbeat heartbeat = new Heartbeat()) {
            RunOptions oneAction =
                    options(runId, 1).cancellation(heartbeat.cancellation()).build();
            Optional<Run> after = advance(runId, take(execution), oneAction).filter(AgentActivities::isUnderWay);
            after.ifPresent(run -> keep(execution, run));
            return after.isPresent();
        } catch (RuntimeException e) {
            throw Refusal.toTemporal(e);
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
    public void apply(String runId, Command command) {
        Heartbeat heartbeat = new Heartbeat();
        try (heartbeat) {
            switch (command.action()) {
                case SAY -> say(runId, command.seen(), command.text());
                case APPROVE -> agent.approve(stored(agent, runId), command.callId(), command.by());
                case DENY -> agent.deny(stored(agent, runId), command.callId(), command.text(), command.by());
                case RESUME -> resume(stored(agent, runId), command.seen());
                case CANCEL -> cancel(stored(agent, runId));
            }
        } catch (RuntimeException e) {
            throw Refusal.toTemporal(e);
        }
    }

    private void say(String runId, int earlier, String text) {
        Optional<Run> run = agent.find(runId);
        List<String> said = run.map(Command::userTexts).orElse(List.of());
        if (said.size() == earlier) {
            RunOptions recordOnly = options(runId, 0).build();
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
            agent.resume(run, options(run.id(), 0).build());
        }
    }

    private void cancel(Run run) {
        if (isUnderWay(run)) {
            Cancellation given = new Cancellation();
            given.cancel();
            agent.resume(run, options(run.id(), 0).cancellation(given).build());
        }
    }

    /** Returns a run that must exist. */
    public static Run stored(Agent agent, String runId) {
        return agent.find(runId)
                .orElseThrow(() -> new IllegalArgumentException("The store has no run \"" + runId
                        + "\". Check the id, and that clients and workers share one store."));
    }

    private RunOptions.Builder options(String runId, int actions) {
        RunOptions.Builder builder = RunOptions.builder();
        options.accept(runId, builder);
        return builder.id(runId).yieldAfter(actions);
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
