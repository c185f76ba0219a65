package dev.tenon.agent;

import static java.util.Objects.requireNonNull;

import dev.tenon.agent.internal.log.Entry;
import dev.tenon.agent.internal.log.LoggedPlan;
import dev.tenon.agent.internal.log.Meaning;
import dev.tenon.agent.internal.log.Planning;
import dev.tenon.agent.internal.log.RunState;
import dev.tenon.run.Purpose;
import dev.tenon.tool.PreparedCall;
import dev.tenon.tool.ToolCall;
import dev.tenon.tool.Toolbox;
import dev.tenon.tool.internal.Names;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The rules of {@link Strategy}. A plan is written by calling one more tool, so it works under every protocol. */
final class Planner {
    private static final int HYBRID_REVISIONS = 2;

    private final Strategy strategy;
    private final Prompts prompts;
    private final Toolbox tools;
    private final @Nullable PlanTool tool;

    Planner(Strategy strategy, Toolbox userTools, Prompts prompts) {
        this.strategy = strategy;
        this.prompts = prompts;
        this.tool = strategy.plans ? new PlanTool(userTools.specs(), prompts.get(BuiltInPrompt.PLAN_TOOL)) : null;
        this.tools = tool == null ? UserTools.reconciled(userTools) : Toolbox.of(userTools, tool.toolbox());
    }

    /** The user's tools, and the one for plans if there is a need for it. */
    Toolbox tools() {
        return tools;
    }

    /** Returns what the model must be told about the plan before its next step, if anything. */
    @Nullable
    Decision next(RunState run) {
        if (tool == null) {
            return null;
        }
        return switch (run.planning().stage()) {
            case UNASKED -> Decider.note(Entry.Topic.PLAN_REQUEST, text(BuiltInPrompt.PLAN, run));
            case STUMBLED -> Decider.note(Entry.Topic.PLAN_REQUEST, text(BuiltInPrompt.REVISE_PLAN, run));
            case PROGRESSED ->
                strategy.isHybrid ? Decider.note(Entry.Topic.PLAN_CHECK, text(BuiltInPrompt.CHECK_PLAN, run)) : null;
            case ASKED, CURRENT, DROPPED -> null;
        };
    }

    boolean hasAsked(RunState run) {
        return tool != null && run.planning().stage() == Planning.Stage.ASKED;
    }

    boolean awaitsFirstPlan(RunState run) {
        return hasAsked(run) && run.planning().plan() == null;
    }

    /** A step is spent on planning if it does nothing else. */
    Purpose purposeOf(Dialogue.Read read, RunState run) {
        if (tool == null || read.meaning().kind() == Meaning.Kind.ANSWER) {
            return Purpose.ACTING;
        }
        List<ToolCall> calls = read.reply().calls();
        return awaitsFirstPlan(run)
                        || (!calls.isEmpty() && calls.stream().allMatch(call -> Names.alike(call.name(), tool.name())))
                ? Purpose.PLANNING
                : Purpose.ACTING;
    }

    /** Asked for a plan, a model may write a list. Returns the call that it amounts to. */
    @Nullable
    ToolCall asPlanCall(String text, RunState run) {
        return tool != null && awaitsFirstPlan(run) ? tool.callFor(text) : null;
    }

    /** Returns the entry that a call makes, if it is one of the plan's tool. */
    Entry.@Nullable Planned entryFor(PreparedCall call, RunState run) {
        if (tool == null || !(call.typed().orElse(null) instanceof PlanTool.Steps steps)) {
            return null;
        }
        LoggedPlan before = run.planning().plan();
        LoggedPlan plan = before == null ? new LoggedPlan(steps.items(), 0) : before.revisedTo(steps.items());
        boolean dropped = run.planning().stage() == Planning.Stage.DROPPED
                || (strategy.isHybrid && plan.revisions() >= HYBRID_REVISIONS);
        return new Entry.Planned(dropped ? null : plan);
    }

    String text(BuiltInPrompt prompt, RunState run) {
        return prompts.get(
                prompt,
                "tool",
                requireNonNull(tool).name(),
                "plan",
                String.valueOf(run.planning().plan()));
    }
}
