package dev.tenon.eval.internal.trial;

import dev.tenon.agent.Agent;
import dev.tenon.run.Run;
import dev.tenon.run.Waiting;
import dev.tenon.tool.PreparedCall;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/** Stands in for the person who decides on calls. */
public record Approver(Predicate<PreparedCall> test) implements BiFunction<Agent, Run, Run> {
    private static final String NAME = "eval";

    @Override
    public Run apply(Agent agent, Run paused) {
        Set<String> undecided = paused.waiting().stream()
                .filter(waiting -> waiting.kind() == Waiting.Kind.APPROVAL)
                .map(waiting -> waiting.call().id())
                .collect(Collectors.toSet());
        Run run = paused;
        for (MadeCall call : MadeCall.allOf(paused, agent.tools())) {
            if (undecided.contains(call.id())) {
                run = test.test(call.prepared())
                        ? agent.approve(run, call.id(), NAME)
                        : agent.deny(run, call.id(), "", NAME);
            }
        }
        return run;
    }
}
