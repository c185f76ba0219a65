package dev.tenon.agent.internal.planning;

import static java.util.Objects.requireNonNull;

import dev.tenon.agent.internal.catalogue.BuiltInTool;
import dev.tenon.agent.internal.dialogue.Dialogue;
import dev.tenon.agent.internal.log.Entry;
import dev.tenon.agent.internal.log.Meaning;
import dev.tenon.agent.internal.log.Planning;
import dev.tenon.agent.internal.log.RunState;
import dev.tenon.agent.internal.settings.AgentSettings;
import dev.tenon.agent.internal.settings.Phrase;
import dev.tenon.run.Purpose;
import dev.tenon.tool.ToolCall;
import dev.tenon.tool.internal.Names;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The rules of planning. A plan is written by calling one more tool, so it works under every protocol. */
public final class Planner {
    private final boolean checksPlan;
    private final @Nullable PlanTool tool;

    public Planner(AgentSettings settings) {
        this.checksPlan = settings.plans() == AgentSettings.Plans.CHECKED;
        boolean plans = settings.plans() != AgentSettings.Plans.NONE;
        this.tool = plans ? new PlanTool(settings.tools().specs(), settings.phrases(), checksPlan) : null;
    }

    public List<BuiltInTool> tools() {
        return tool == null ? List.of() : List.of(tool);
    }

    /** Returns what the model must be told about the plan before its next step, if anything. */
    public @Nullable Entry note(RunState run) {
        if (tool == null) {
            return null;
        }
        return switch (run.planning().stage()) {
            case UNASKED ->
                new Entry.Noted(
                        Entry.Topic.PLAN_REQUEST,
                        tool.text(Phrase.PLAN, run.planning().plan()));
            case STUMBLED ->
                new Entry.Noted(
                        Entry.Topic.PLAN_REQUEST,
                        tool.text(Phrase.REVISE_PLAN, run.planning().plan()));
            case PROGRESSED ->
                checksPlan
                        ? new Entry.Noted(
                                Entry.Topic.PLAN_CHECK,
                                tool.text(Phrase.CHECK_PLAN, run.planning().plan()))
                        : null;
            case ASKED, CURRENT, DROPPED -> null;
        };
    }

    public boolean hasAsked(RunState run) {
        return tool != null && run.planning().stage() == Planning.Stage.ASKED;
    }

    public boolean awaitsFirstPlan(RunState run) {
        return hasAsked(run) && run.planning().plan() == null;
    }

    /** What a call is told that came before the first plan. */
    public String planMissing() {
        return requireNonNull(tool).text(Phrase.PLAN_MISSING, null);
    }

    /** A step is spent on planning if it does nothing else. */
    public Purpose purposeOf(Dialogue.Read read, RunState run) {
        if (tool == null || read.meaning().kind() == Meaning.Kind.ANSWER) {
            return Purpose.ACTING;
        }
        List<ToolCall> calls = read.reply().calls();
        boolean onlyPlans = !calls.isEmpty() && calls.stream().allMatch(call -> Names.alike(call.name(), tool.name()));
        return onlyPlans || awaitsFirstPlan(run) ? Purpose.PLANNING : Purpose.ACTING;
    }

    /** Asked for a plan, a model may write a list. Returns the call that it amounts to. */
    public @Nullable ToolCall asPlanCall(String text, RunState run) {
        return tool != null && awaitsFirstPlan(run) ? tool.callFor(text) : null;
    }
}
